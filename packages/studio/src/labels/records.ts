// Nobody labels a record's bounds, so the studio has to tell which record a clicked value belongs to.
import { compareSpans, type Match, type Span } from "@wrapsmith/core";
import type { Step } from "../protocol.ts";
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

/** The record to which a new value for the field at `steps` belongs, or undefined if it starts one. */
export function recordFor(
  records: readonly KnownRecord[],
  span: Span,
  steps: readonly Step[],
): KnownRecord | undefined {
  const isSingle = steps.every(({ kind }) => kind === "text" || kind === "record");
  const marked = ({ marks }: KnownRecord): Span[] => {
    const inner = steps.reduce<ReturnType<RecordMarks["fields"]["get"]>>(
      (outer, { name }) => (outer?.kind === "record" ? outer.fields.get(name) : outer),
      marks,
    );
    return inner ? spansIn(inner) : [];
  };
  const predicted = ({ matches }: KnownRecord): Span[] =>
    predictedIn(matches.filter(({ field }) => field.name === steps[0]?.name));

  const holder = recordWith(records, span);
  // A value that is predicted for another field shows that the predicted records are wrong.
  const others = holder?.matches.filter(({ field }) => field.name !== steps[0]?.name) ?? [];
  if (holder && !holder.marks && predictedIn(others).some((value) => value.coincides(span))) {
    const labelled = records.flatMap(({ marks }) => (marks ? [{ marks, extent: undefined, matches: [] }] : []));
    return recordFor(labelled, span, steps);
  }
  if (holder) {
    // A lone record may be far too wide, and then a second value starts another rather than replacing the first.
    const isSecond = isSingle && records.length === 1 && marked(holder).some((old) => !overlaps(old, span));
    return isSecond ? undefined : holder;
  }
  const nearest = nearestRecords(records, span);
  const isFree = (record: KnownRecord): boolean => !isSingle || marked(record).length + predicted(record).length === 0;
  return (
    nearest.find((record) => record.marks && marked(record).length === 0 && isFree(record)) ??
    nearest.slice(0, 1).find(isFree)
  );
}

/** The records just before and after `span`, or the one of them that shares a lower branch with it. */
function nearestRecords(records: readonly KnownRecord[], span: Span): KnownRecord[] {
  const placed = records
    .flatMap((record) => {
      const start = record.extent ?? (record.marks && spansIn(record.marks)[0]);
      return start ? [{ record, start }] : [];
    })
    .sort((a, b) => compareSpans(a.start, b.start));
  const before = placed.findLast(({ start }) => compareSpans(start, span) <= 0);
  const after = placed.find(({ start }) => compareSpans(start, span) > 0);
  const neighbours = [before, after].filter((neighbour) => neighbour !== undefined);
  const closeness = neighbours.map(
    ({ start }) => span.page.commonAncestor(span.first, start.first) + sharedSteps(start, span),
  );
  return neighbours.filter((_, index) => closeness[index] === Math.max(...closeness)).map(({ record }) => record);
}

/** How far two values of one JSON tree go the same way. */
function sharedSteps(a: Span, b: Span): number {
  if (!a.inset || !b.inset || a.first !== b.first) return 0;
  const fork = a.inset.path.findIndex((step, depth) => step !== b.inset?.path[depth]);
  return fork < 0 ? a.inset.path.length : fork;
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
