// Nobody labels a record's bounds, so the studio has to tell which record a clicked value belongs to.
// The predicted records are a guide, but after a click or two they are often too wide or too narrow.

import { Span } from "@wrapsmith/core";
import { compareSpans, squeeze } from "@wrapsmith/core/builder";
import type { Step } from "../protocol.ts";
import { type ListMarks, type Marks, spansIn } from "./marks.ts";
import { mayBeParallel } from "./parallel.ts";
import { type KnownRecord, overlaps, predictedIn, recordWith } from "./records.ts";

/** The record to which a new value for the field at `steps` belongs, or undefined if it starts one. */
export function recordFor(known: readonly KnownRecord[], span: Span, steps: readonly Step[]): KnownRecord | undefined {
  const records = areMisleading(known, span, steps)
    ? known.flatMap(({ marks }) => (marks ? [{ marks, extent: undefined, matches: [] }] : []))
    : known;
  const holder = holderOf(records, span, steps);
  const nearest = nearestRecords(records, span);
  if (!isSingle(steps)) {
    return holder ?? nearest.find((record) => record.marks && markedAt(record, steps).length === 0) ?? nearest[0];
  }

  // A lone record may be far too wide, and then a second value starts another rather than replacing the first.
  const isCorrected = (old: Span): boolean => overlaps(old, span) || (records.length > 1 && !mayBeParallel(old, span));
  if (holder && markedAt(holder, steps).every(isCorrected) && !divides(span, holder)) return holder;
  const isFree = (record: KnownRecord): boolean =>
    markedAt(record, steps).length + predictedAt(record, steps).length === 0 && !divides(span, record);
  const free = nearest.filter((record) => record.marks && isFree(record));
  // Between two lists, a value is more likely the heading of the second.
  return free.at(free.every(hasOnlyLists) ? -1 : 0) ?? nearest.slice(0, 1).find(isFree);
}

/** A heading may lie outside the record for which it is predicted, and even inside the one before. */
function holderOf(records: readonly KnownRecord[], span: Span, steps: readonly Step[]): KnownRecord | undefined {
  const predicts = (record: KnownRecord): boolean => predictedAt(record, steps).some((value) => value.coincides(span));
  return records.find((record) => record.marks && predicts(record)) ?? recordWith(records, span);
}

/** Whether the click shows that the predicted records are wrong, so that only the labelled ones count. */
function areMisleading(records: readonly KnownRecord[], span: Span, steps: readonly Step[]): boolean {
  const holder = holderOf(records, span, steps);
  const labelled = records.filter(({ marks }) => marks);
  if (holder?.marks || labelled.length === 0) return false;
  const isNewField = labelled.every((record) => markedAt(record, steps).length === 0);
  if (!holder) return isNewField && isNextValue(span, records);

  // The value is predicted for another field.
  const others = predictedIn(holder.matches.filter(({ field }) => field.name !== steps[0]?.name));
  if (others.some((value) => (isNewField ? overlaps(value, span) : value.coincides(span)))) return true;
  if (!labelled.every(hasOnlyLists)) return false;
  // With no heading to go by, a record may be taken for one item of its list, or run on over the next heading.
  if (!isSingle(steps)) return holder.matches.find(({ field }) => field.name === steps[0]?.name)?.spans.length === 1;
  return holder.extent?.element === undefined && others.every((value) => value.precedes(span));
}

/** Whether only predicted records, which leave no room for more fields, part `span` from a labelled one as near. */
function isNextValue(span: Span, records: readonly KnownRecord[]): boolean {
  const { page } = span;
  const extent = records.findLast((record) => record.marks && record.extent?.precedes(span))?.extent;
  if (!extent || extent.last + 1 >= span.first) return false;
  const between = new Span(page, extent.last + 1, span.first - 1);
  const passed = records.flatMap((record) => (record.extent && between.contains(record.extent) ? record.extent : []));
  const fork = page.commonAncestor(extent.first, span.first);
  return (
    passed.length > 0 &&
    passed.every(({ first }) => page.commonAncestor(first, span.first) === fork) &&
    squeeze(passed.map(({ text }) => text).join("")) === squeeze(between.text)
  );
}

function markedAt({ marks }: KnownRecord, steps: readonly Step[]): Span[] {
  const inner = steps.reduce<Marks | undefined>(
    (outer, { name }) => (outer?.kind === "record" ? outer.fields.get(name) : outer),
    marks,
  );
  return inner ? spansIn(inner) : [];
}

function predictedAt({ matches }: KnownRecord, steps: readonly Step[]): Span[] {
  return predictedIn(matches.filter(({ field }) => field.name === steps[0]?.name));
}

export function isSingle(steps: readonly Step[]): boolean {
  return steps.every(({ kind }) => kind === "text" || kind === "record");
}

function hasOnlyLists({ marks }: KnownRecord): boolean {
  return [...(marks?.fields.values() ?? [])].every((inner) => inner.kind === "list" || spansIn(inner).length === 0);
}

/** Whether `span` stands between the items of a record that has nothing else, as the next record's heading would. */
function divides(span: Span, record: KnownRecord): boolean {
  if (!record.marks || !hasOnlyLists(record)) return false;
  return [...record.marks.fields.values()].some(
    (list) => list.kind === "list" && list.items.slice(1).some((item) => follows(item, span)) && !follows(list, span),
  );
}

function follows(marks: Marks, span: Span): boolean {
  return spansIn(marks).every((value) => compareSpans(span, value) < 0);
}

/** Takes out of the record that runs on past `heading` the list items after it. They are the heading's. */
export function takeItemsAfter(heading: Span, records: readonly KnownRecord[]): [name: string, list: ListMarks][] {
  const before = records.findLast(({ marks }) => marks && !follows(marks, heading));
  if (!before?.marks || before.extent?.contains(heading) === false) return [];
  return [...before.marks.fields].flatMap(([name, list]): [string, ListMarks][] => {
    const cut = list.kind === "list" ? list.items.findIndex((item) => follows(item, heading)) : -1;
    if (list.kind !== "list" || cut < 0) return [];
    const [items, gaps] = [list.items.splice(cut), list.gaps.splice(cut, Infinity, true)];
    const rejected = list.rejected.filter((item) => follows(item, heading));
    list.rejected = list.rejected.filter((item) => !rejected.includes(item));
    return [[name, { kind: "list", items, gaps, rejected }]];
  });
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
