// A list's labelled records, paired with the predicted ones.

import type { Match, Span } from "@wrapsmith/core";
import { compareSpans } from "@wrapsmith/core/builder";
import { type ListMarks, type Mark, type RecordMarks, spansIn } from "./marks.ts";

/** A record on the page: labelled, predicted, or both. */
export interface KnownRecord {
  readonly marks: RecordMarks | undefined;
  readonly extent: Span | undefined;
  readonly matches: readonly Match[];
}

export function knownRecords(list: ListMarks, match: Match | undefined): KnownRecord[] {
  const extents = match?.spans ?? [];
  const paired = new Set<number>();
  const labelled = list.items.flatMap((marks) => {
    if (marks.kind !== "record") return [];
    const spans = spansIn(marks);
    const index = extents.findIndex((extent, at) => !paired.has(at) && spans.some((span) => extent.contains(span)));
    paired.add(index);
    return [{ marks, extent: extents[index], matches: match?.records[index] ?? [] }];
  });
  const predicted = extents.flatMap((extent, index) =>
    paired.has(index) ? [] : [{ marks: undefined, extent, matches: match?.records[index] ?? [] }],
  );
  return [...labelled, ...predicted];
}

/** The record in which `span` is marked or predicted. */
export function recordWith(records: readonly KnownRecord[], span: Span): KnownRecord | undefined {
  const has = ({ marks, matches }: KnownRecord): boolean =>
    [...(marks ? spansIn(marks) : []), ...predictedIn(matches)].some((value) => value.coincides(span));
  return records.find(({ extent }) => extent?.contains(span)) ?? records.find(has);
}

export function overlaps(a: Span, b: Span): boolean {
  if (a.inset || b.inset) return Boolean(a.inset && b.inset) && (a.contains(b) || b.contains(a));
  return !a.precedes(b) && !b.precedes(a);
}

export function predictedIn(matches: readonly Match[]): Span[] {
  return matches.flatMap(({ field, spans, records }) =>
    field.kind === "text" || field.kind === "list" ? spans : records.flatMap(predictedIn),
  );
}

/** Puts an item into a list in page order. It leaves the list as complete or as open as it was at that place. */
export function insertItem(list: ListMarks, item: Mark | RecordMarks, at: Span): void {
  const index = list.items.findLastIndex((other) => spansIn(other).every((span) => compareSpans(span, at) < 0)) + 1;
  list.items.splice(index, 0, item);
  list.gaps.splice(index, 0, list.gaps[index] as boolean);
}

/** Takes items out of a list. They may still be on the page, so their places become gaps. */
export function removeItems(list: ListMarks, isRemoved: (item: Mark | RecordMarks) => boolean): void {
  for (let index = list.items.length - 1; index >= 0; index--) {
    if (!isRemoved(list.items[index] as Mark | RecordMarks)) continue;
    list.items.splice(index, 1);
    list.gaps.splice(index, 2, true);
  }
}
