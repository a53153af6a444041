// Where headings divide a list, other pages have items before the first heading, or no heading at all.
import type { Labelling, ListLabelling } from "../labels/labelling.ts";
import { groups, isListItem, rowsOf, spanOver } from "../language/groups.ts";
import { type Predicate, remembering } from "../language/predicate.ts";
import type { Candidate, Ranking } from "../rank/ranking.ts";
import type { Field } from "../run/field.ts";
import { fieldPath, isList } from "../run/field.ts";
import { isMap } from "../run/map.ts";
import { Span } from "../span/span.ts";
import type { Attempt, Ranked } from "./lesson.ts";
import { isConsistent } from "./task.ts";

/** Learns the items of all the groups as one list, whose rule then finds those that no heading leads to. */
export const withHeadlessGroups: Attempt = (outcome, lesson, setting, learn) => {
  const { field, pools, failures, withPool } = outcome;
  const [pool] = pools;
  const [list, other] = field.fields.filter(isList);
  const schema = list && lesson.schema.fields.get(list.name);
  if (field.kind !== "records" || !pool || !withPool || failures.length > 0) return outcome;
  if (!list?.rule || !schema || other || isMap(field) || setting.pinned.has(lesson.schema.key)) return outcome;

  const [{ predicate: headed, alignment }, inner] = [pool.ranked[0], list.rule];
  const record = alignment.examples.at(-1)?.value;
  const own = record ? inner.execute(record) : [];
  if (!record || !own[0] || own.some(({ inset }) => inset)) return outcome;
  // A group with an element of its own needs no heading to be found, unless that element is just like an item's.
  const rows = rowsOf(own, record.first);
  const isNested = isListItem(record) && rows.every(isListItem);
  if (!alignment.wrap && !isNested) return outcome;

  const labelled = lesson.labelled.map(({ scope, example, labelling }) => ({
    scope,
    example,
    labelling: joined(labelling, list.name),
  }));
  const flat = { ...lesson, name: list.name, path: fieldPath(lesson.path, list.name), schema, labelled };
  const items = learn(flat, { ...setting, ranking: fitToGroups(headed, inner, schema.key, setting.ranking) }).field
    .rule;
  if (!items) return outcome;

  const grouped = (candidate: Ranked): Ranked => {
    const predicate = remembering(groups(candidate.predicate, items));
    return isConsistent(predicate, candidate.alignment, "records") ? { ...candidate, predicate } : candidate;
  };
  const [best, ...rest] = pool.ranked.map(grouped) as [Ranked, ...Ranked[]];
  if (best === pool.ranked[0]) return outcome;
  const headless = isNested
    ? new Span(record.page, (rows[0] as Span).first, (rows.at(-1) as Span).last)
    : spanOver(rows, record);
  const ranking = fitWithoutHeading(record, headless, setting.ranking);
  const second = withPool({ ...pool, ranked: [best, ...rest] }, { ...setting, ranking });
  return second.failures.length === 0 ? second : outcome;
};

/** A ranking of the rules that find what the groups have on the labelled pages, and rest on no group's own words. */
function fitToGroups(headed: Predicate, inner: Predicate, key: string, ranking: Ranking): Ranking {
  return (pool, evidence) => {
    const pages = (evidence.key === key ? evidence.labelled : []).map((scope) => ({
      scope,
      records: headed.execute(scope),
    }));
    const fits = ({ predicate }: Candidate): boolean =>
      pages.every(({ scope, records }) =>
        records.every((record) => {
          const [wanted, found] = [
            inner.execute(record),
            predicate.execute(scope).filter(({ trimmed }) => record.contains(trimmed)),
          ];
          const isTied = predicate.traits.words.some((word) =>
            record.text.toLowerCase().startsWith(word.toLowerCase()),
          );
          // The last group may run on past its items.
          const isWhole =
            record === records.at(-1) ? found.length > 0 || wanted.length === 0 : found.length === wanted.length;
          return !isTied && isWhole && found.every((item, at) => item.text === wanted[at]?.text);
        }),
      );
    return ranking(pool.some(fits) ? pool.filter(fits) : pool, evidence);
  };
}

/** A ranking of the rules that find in a record's items alone what they find among those in the whole record. */
function fitWithoutHeading(record: Span, headless: Span, ranking: Ranking): Ranking {
  const textsOf = (found: readonly Span[]): string => found.map(({ text }) => text).join("\n");
  return (pool, evidence) => {
    const isOfRecord = evidence.labelled.some((scope) => scope.page === record.page && scope.first === record.first);
    const fitting = pool.filter(({ predicate }) => {
      const found = isOfRecord ? predicate.execute(record) : [];
      const [own] = evidence.kind === "text" ? found : [];
      const kept = own?.precedes(headless) ? [] : found.filter((span) => !span.precedes(headless));
      return found.every((span) => record.contains(span)) && textsOf(predicate.execute(headless)) === textsOf(kept);
    });
    return ranking(isOfRecord && fitting.length > 0 ? fitting : pool, evidence);
  };
}

/** The labels of a list in each record, as those of one list. */
function joined(records: Labelling, name: Field["name"]): Labelling {
  if (records.kind !== "list") return records.kind === "absent" ? records : { kind: "rejected", rejected: [] };
  const [items, rejected]: [ListLabelling["items"][0][], ListLabelling["rejected"][0][]] = [[], []];
  for (const record of records.items) {
    const own = record.kind === "record" ? record.fields.get(name) : undefined;
    if (own?.kind === "list") items.push(...own.items);
    if (own && "rejected" in own) rejected.push(...own.rejected);
  }
  // The headings may be built as the items are, so anything may come between those.
  const gaps = [records.gaps[0] === true, ...items.map(() => true)];
  return { kind: "list", items, gaps, rejected };
}
