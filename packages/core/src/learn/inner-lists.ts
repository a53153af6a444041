// One or two items say little about a list inside a record, but the record around it says more.
import { mean } from "../collections.ts";
import { type Locator, occurrencesIn } from "../labels/locate.ts";
import type { Candidate, Ranking } from "../rank/ranking.ts";
import type { Field } from "../run/field.ts";
import { placeLikeness, placeOf } from "../span/place.ts";
import type { Span } from "../span/span.ts";
import type { LabelledScope, Outcome, RankedPool } from "./lesson.ts";

/** A place likeness of 1, but for rounding. */
const SAME_PLACE = 0.999;
const RECORDS_COMPARED = 30;
/** The share of records that must have a value of their own. */
const DISTINCT = 0.9;

/**
 * Whether the records, given for each scope, seem cut to fit one item of a list: the list never has a
 * second item, and no field tells the records apart.
 */
export function isCramped(records: readonly (readonly Span[])[], { field, pools }: Outcome): boolean {
  const samples = records.filter((own) => own.length > 1).map((own) => own.slice(0, RECORDS_COMPARED));
  const tellsApart = ({ kind, rule }: Field): boolean => {
    const valuesIn = (own: readonly Span[]): Set<string> =>
      new Set(own.flatMap((record) => rule?.execute(record)[0]?.text ?? []));
    return kind === "text" && mean(samples.map((own) => valuesIn(own).size / own.length)) >= DISTINCT;
  };
  return pools.some(neverRepeats) && !field.fields.some(tellsApart);
}

function neverRepeats({ ranked: [best], evidence: { kind, labelled, unlabelled } }: RankedPool): boolean {
  if (!best || kind === "text") return false;
  // For want of more items, the rule may take in other things.
  const blocks = new Set(best.examples.map(({ value }) => blockOf(value)));
  const itemsIn = (scope: Span): Span[] => best.predicate.execute(scope).filter((item) => blocks.has(blockOf(item)));
  return [...labelled, ...unlabelled].every((scope) => itemsIn(scope).length <= 1);
}

const blockOf = ({ page, trimmed: { first } }: Span): string | undefined => placeOf(page.span(first)).route[0];

/** The ranking, without the list rules that take a record's labelled heading for an item, if there are others. */
export function sparingHeadings(ranking: Ranking, records: readonly LabelledScope[], locator: Locator): Ranking {
  const labellings = new Map(records.map(({ scope, labelling }) => [scope, labelling]));
  const singlesIn = (scope: Span): Span[] => {
    const record = labellings.get(scope);
    return [...(record?.kind === "record" ? record.fields.values() : [])].flatMap((field) => {
      const occurrences = field.kind === "text" ? occurrencesIn(locator.find(field, scope.page), scope) : [];
      return occurrences.find(({ isVisible }) => isVisible)?.span ?? [];
    });
  };
  return (pool, evidence) => {
    if (evidence.kind === "text") return ranking(pool, evidence);
    const singles = new Map(evidence.partlyLabelled.map((scope) => [scope, singlesIn(scope)]));
    const takesHeading = ({ predicate, examples: [example] }: Candidate): boolean => {
      if (!example) return false;
      const { scope, value } = example;
      const headings = singles.get(scope)?.filter((single) => single.precedes(value)) ?? [];
      const item = predicate.execute(scope).find((own) => headings.some((heading) => own.contains(heading)));
      // A value that stands where the items do, such as the first author, may well be one of them.
      return item !== undefined && placeLikeness(placeOf(item), placeOf(value)) < SAME_PLACE;
    };
    const others = pool.filter((candidate) => !takesHeading(candidate));
    return ranking(others.length > 0 ? others : pool, evidence);
  };
}
