import type { Bias, Field, Span } from "@wrapsmith/core";
import { AND_SO_ON, type Column, hasValue, isUsual, occurrenceNumber } from "@wrapsmith/core/tools";
import { cluesFor } from "./clues.ts";
import { type Placement, searchColumns, searchList, searchRecords, searchValue } from "./search.ts";

/** What is wrong with a field on one page. A backup may have "carried" it. */
export type Fault = "carried" | "empty" | "odd";

const WHOLE_LIST = 8;

export function faultOf(column: Column, isChanged: boolean): Fault | undefined {
  const { field, scopes, finds, inner, odd, misplaced, verdict } = column;
  if (!field.profile) return field.failed ? "empty" : undefined;
  if (scopes.length === 0) return undefined;
  const count = finds.flat().filter((_, index) => field.kind !== "records" || hasValue(inner, index)).length;
  if (count === 0) return isUsual(field) || isChanged || field.failed ? "empty" : undefined;
  if ("backup" in verdict) return "carried";
  return 2 * odd.length > count || (misplaced && verdict.kind === "disputed") ? "odd" : undefined;
}

export const isLost = (column: Column, isChanged: boolean): boolean =>
  (faultOf(column, isChanged) ?? "carried") !== "carried";

/** Labels from the rules that still work. The fields that they lose are left unlabelled. */
export function labelsFromRules(column: Column, isChanged: boolean, scope = 0): unknown {
  const { field, finds, inner } = column;
  if (field.kind !== "record" && isLost(column, isChanged)) return undefined;
  const found = finds[scope] ?? [];
  if (field.kind === "text") return found[0] ? label(found[0].text) : null;
  if (field.kind === "list") return abridged(found).map((item) => (item === AND_SO_ON ? item : label(item.text)));
  if (field.kind === "record") return recordAt(inner, isChanged, scope);
  const first = finds.slice(0, scope).reduce((sum, { length }) => sum + length, 0);
  const kept = found.map((_, index) => first + index).filter((index) => hasValue(inner, index));
  return abridged(kept).map((index) => (index === AND_SO_ON ? index : recordAt(inner, isChanged, index)));
}

function recordAt(inner: readonly Column[], isChanged: boolean, index: number): Record<string, unknown> {
  return Object.fromEntries(inner.map((own) => [own.field.name, labelsFromRules(own, isChanged, index)]));
}

/** Labels for a list whose records are still found, with the fields that are lost looked for in them. */
export function labelsFromRecords(column: Column, isChanged: boolean, bias: Bias): unknown {
  const { field, finds, inner } = column;
  const lost = inner.filter((own) => own.field.kind !== "record" && isLost(own, isChanged));
  const records = finds[0] ?? [];
  if (field.kind !== "records" || lost.length === 0 || isLost(column, isChanged)) return undefined;
  const kept = [...records.keys()].filter((index) => hasValue(inner, index));
  const taken = inner.flatMap((own) => (lost.includes(own) ? [] : own.finds.flat()));
  const placements = searchColumns(
    field,
    lost.map((own) => own.field),
    kept.map((index) => records[index] as Span),
    taken,
  );
  if (placements.size === 0) return undefined;
  return abridged(kept).map((index) =>
    index === AND_SO_ON
      ? index
      : { ...recordAt(inner, isChanged, index), ...placedIn(records[index] as Span, placements, bias) },
  );
}

/** Labels from the field's profile and clues alone. */
export function labelsFromProfile({ field, scopes }: Column, siblings: readonly Field[], bias: Bias): unknown {
  const { page } = scopes[0] as Span;
  if (field.conversion?.plugIn.locate) {
    const texts = page.root.textNodes.map((node) => page.span(node));
    const marker = texts.find((span) => field.conversion?.valueAt(span) !== field.conversion?.valueAt(undefined));
    return marker && label(marker.text);
  }
  if (field.kind === "text") {
    const text = searchValue(field, page, cluesFor(field, siblings));
    return text && label(text);
  }
  if (field.kind === "list") {
    const texts = searchList(field, page, cluesFor(field, siblings));
    return texts && abridged(texts.map(label));
  }
  const found = searchRecords(field, page);
  return (
    found &&
    abridged(found.records).map((record) => (record === AND_SO_ON ? record : placedIn(record, found.placements, bias)))
  );
}

function placedIn(record: Span, placements: ReadonlyMap<Field, Placement>, bias: Bias): Record<string, unknown> {
  return Object.fromEntries(
    [...placements].flatMap(([{ name }, { find }]) => {
      const value = find(record);
      return value ? [[name, { ...label(value.text), $nth: occurrenceNumber(value, bias)?.nth }]] : [];
    }),
  );
}

function label(text: string): { $text: string } {
  return { $text: text };
}

/** A list's start, middle and end say as much as all of it. */
function abridged<T>(items: readonly T[]): (T | typeof AND_SO_ON)[] {
  if (items.length <= WHOLE_LIST) return [...items];
  return [...items.slice(0, 4), AND_SO_ON, items[items.length >> 1] as T, AND_SO_ON, ...items.slice(-2)];
}

/** The same labels, with a list cut to its first `count` entries and nothing said of how it goes on. */
export function openEnded(labels: unknown, count: number): unknown {
  return Array.isArray(labels) && labels[0] !== AND_SO_ON ? [...labels.slice(0, count), AND_SO_ON] : labels;
}
