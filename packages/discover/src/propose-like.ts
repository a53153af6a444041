// Proposes what a schema asks for.
import type { Named } from "./choose.ts";
import type { Placed } from "./labels.ts";
import { matchColumns, matchRecords } from "./match.ts";
import type { Wanted } from "./match-options.ts";
import { nextLink } from "./next-page.ts";
import { Proposal } from "./proposal.ts";
import type { Schema } from "./schema.ts";
import type { Survey } from "./survey.ts";
import type { TestLearner } from "./trial.ts";

export function proposeLike(
  survey: Survey,
  schema: Schema,
  trial: TestLearner,
): { proposal: Proposal; unplaced: string[] } {
  const proposal = new Proposal();
  const placedOf = ({ fields }: Schema, columns: ReadonlyMap<Wanted, Named>): Placed[] =>
    fields.flatMap((wanted) => {
      const named = columns.get(wanted);
      return named ? { ...named, groups: wanted.groups, many: wanted.many } : [];
    });
  for (const { path, schema: inner } of schema.lists) {
    const found = inner.fields.length > 0 ? matchRecords(inner.fields, survey) : undefined;
    const list = found && trial.ofList({ table: found.table, fields: placedOf(inner, found.placed) });
    if (list) proposal.addList(path, list.table, list.fields);
  }
  const link = schema.fields.find(({ key, groups }) => /^next(?::url)?$/.test(key) && groups.length === 0);
  const region = link && survey.lists.regions[0];
  const next = region && nextLink(survey.page, region);
  if (link && next) proposal.addLink(link.key, next.text);
  const others = schema.fields.filter((field) => field !== link);
  const own = others.length > 0 ? placedOf(schema, matchColumns(others, survey.details, survey, false)) : [];
  for (const field of trial.ofPage(own)) proposal.addField(field);
  const placed = new Set(proposal.fields.map(({ field }) => field));
  return { proposal, unplaced: namesIn(schema, []).filter((name) => !placed.has(name)) };
}

function namesIn({ fields, lists }: Schema, parent: readonly string[]): string[] {
  return [
    ...fields.map(({ groups, key }) => [...parent, ...groups, key].join(".")),
    ...lists.flatMap(({ path, schema }) => namesIn(schema, [...parent, ...path])),
  ];
}
