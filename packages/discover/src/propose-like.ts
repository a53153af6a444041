// Proposes what a schema asks for, be it stated or that of other sites' examples.
import type { Named } from "./choose.ts";
import type { Placed } from "./labels.ts";
import { type MatchedList, matchColumns, matchRecords } from "./match.ts";
import type { Wanted } from "./match-options.ts";
import { nextLink } from "./next-page.ts";
import { Proposal } from "./proposal.ts";
import type { Schema } from "./schema.ts";
import { SchemaAccount, type SchemaOutcome } from "./schema-account.ts";
import { valuesAt } from "./stated-features.ts";
import type { Survey, Table } from "./survey.ts";
import type { TestLearner } from "./trial.ts";

type Field = Schema["fields"][number];

const NEXT = /^next(?:_?page)?(?:_?(?:url|link))?(?::url)?$/i;

const isNext = ({ key, groups }: Field): boolean => NEXT.test(key) && groups.length === 0;

export function proposeLike(survey: Survey, asked: Schema, trial: TestLearner): SchemaOutcome & { proposal: Proposal } {
  const proposal = new Proposal(survey.locator);
  const account = new SchemaAccount(survey, proposal);
  const schema = asRecordsIfListed(asked, survey);
  if (schema !== asked)
    account.notices.push({ field: "items", message: "The page is a list, so the fields are those of its records." });

  for (const { path, schema: inner, expect = {} } of schema.lists) {
    const found = recordsFor(inner.fields, survey);
    const list = found && trial.ofList({ table: found.table, fields: placedOf(inner.fields, found.placed) });
    if (list) {
      proposal.addList(path, list.table, list.fields);
      account.addExpectation(path, expect);
    }
    account.addFields(path, inner.fields, list?.fields, found?.table ?? mainTable(survey));
    account.addLists(path, inner.lists);
  }
  const link = schema.fields.find(isNext);
  const region = link && survey.lists.regions[0];
  const next = region && nextLink(survey.page, region);
  if (link && next) proposal.addLink(link.key, next.text);
  else if (link) account.addFields([], [link]);
  const others = schema.fields.filter((field) => field !== link);
  if (others.length > 0) {
    const own = trial.ofPage(placedOf(others, matchColumns(placeable(others), survey.details, survey, false)));
    for (const field of own) proposal.addField(field);
    account.addFields([], others, own, survey.details);
  }
  return { proposal, ...account };
}

const placeable = (fields: readonly Field[]): Field[] => fields.filter(({ stated }) => !stated?.obstacle);

function recordsFor(fields: readonly Field[], survey: Survey): MatchedList | undefined {
  return placeable(fields).length > 0 ? matchRecords(placeable(fields), survey) : undefined;
}

function mainTable(survey: Survey): Table | undefined {
  const [region] = survey.lists.regions;
  return survey.decoded ?? (region && survey.recordsOf(region));
}

function placedOf(fields: readonly Field[], columns: ReadonlyMap<Wanted, Named>): Placed[] {
  return fields.flatMap((wanted) => {
    const named = columns.get(wanted);
    if (!named) return [];
    const { stated, groups, many } = wanted;
    // "Call us" among prices is no label for a number, and says that there is none.
    const cells = named.column.cells.map((cell) => cell.filter((span) => !stated || valuesAt(span, stated).length > 0));
    return cells.some(({ length }) => length > 0) ? { ...named, column: { ...named.column, cells }, groups, many } : [];
  });
}

/** People state the schema of one thing also for a list of them. It is read in the way that can be expected to place more. */
function asRecordsIfListed(schema: Schema, survey: Survey): Schema {
  const fields = schema.fields.filter((field) => !isNext(field));
  if (schema.lists.length > 0 || !fields[0]?.stated) return schema;
  const chance = survey.decoded ? 1 : survey.lists.chance;
  const inRecords = chance * (recordsFor(fields, survey)?.placed.size ?? 0);
  if (
    inRecords === 0 ||
    inRecords <= (1 - chance) * matchColumns(placeable(fields), survey.details, survey, false).size
  )
    return schema;
  return { fields: schema.fields.filter(isNext), lists: [{ path: ["items"], schema: { fields, lists: [] } }] };
}
