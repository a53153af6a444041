import { overlap, siblingsLeftOut } from "@wrapsmith/html";
import { concatMap, sampleEvenly } from "@wrapsmith/values";
import { skeletonOf } from "../span/place.ts";
import type { Span } from "../span/span.ts";
import { type Column, hasValue } from "./column.ts";
import { wholenessOf } from "./vote.ts";

const EXAMINED = 12;
/** How alike in markup a span must be to a record: when it has the fields too, and when it has none. */
const ALIKE = { withFields: 0.7, withoutFields: 0.85 };

/** Some of what looks like a list's records and is not in its data: siblings of records, and records with no value. */
export function skippedRecords({ field, finds, inner }: Column): Span[] {
  const records = concatMap(finds, (spans) => spans);
  const [kept, dropped]: [Span[], Span[]] = [[], []];
  records.forEach((record, index) => {
    (hasValue(inner, index) ? kept : dropped).push(record);
  });
  const models = sampleEvenly(kept, 3);
  const resembles = (span: Span, least: number): boolean =>
    models.some((model) => overlap(skeletonOf(model), skeletonOf(span)) >= least) && span.hasText;
  return [
    ...sampleEvenly(strays(records), EXAMINED).filter(
      (span) => resembles(span, ALIKE.withFields) && wholenessOf(field, span) === 1,
    ),
    ...sampleEvenly(dropped, EXAMINED).filter((span) => resembles(span, ALIKE.withoutFields)),
  ];
}

/** The records' siblings that have their tag and are no records. */
function strays(records: readonly Span[]): Span[] {
  const page = records[0]?.page;
  if (!page || records.some(({ element }) => element === undefined)) return [];
  const elements = records.map(({ first }) => first);
  return siblingsLeftOut(page, elements).map((sibling) => page.span(sibling));
}
