import type { Bias, Field, Span } from "@wrapsmith/core";
import { sampleEvenly } from "@wrapsmith/core/builder";
import { AND_SO_ON, breachesIn, hasValue, isUsual, occurrenceNumber, type Verdict } from "@wrapsmith/core/tools";
import type { Matcher, Placements } from "@wrapsmith/discover";
import { wantedOf } from "./wanted.ts";

/** What is wrong with a field on one page. A backup may have "carried" it. */
export type Fault = "carried" | "empty" | "odd";

const WHOLE_LIST = 8;
const COMPARED_RECORDS = 12;

export function faultOf(column: Verdict): Fault | undefined {
  const { field, scopes, spans, signs, standIn, isChanged } = column;
  if (!field.profile) return field.failed ? "empty" : undefined;
  if (scopes.length === 0) return undefined;
  if (spans.length === 0)
    return isUsual(field) || field.expect?.required || isChanged || field.failed ? "empty" : undefined;
  if (standIn) return "carried";
  if (2 * breachesIn(column).length > scopes.length) return "odd";
  return 2 * column.odd.length > spans.length || (signs.has("caption") && signs.has("disagreement"))
    ? "odd"
    : undefined;
}

export const isLost = (column: Verdict): boolean => (faultOf(column) ?? "carried") !== "carried";

/** Labels from the rules that still work. The fields that they lose are left unlabelled. */
export function labelsFromRules(column: Verdict, scope = 0): unknown {
  const { field, finds, inner } = column;
  if (field.kind !== "record" && isLost(column)) return undefined;
  const found = finds[scope] ?? [];
  if (field.kind === "text") return found[0] ? label(found[0].text) : null;
  if (field.kind === "list") return abridged(found).map((item) => (item === AND_SO_ON ? item : label(item.text)));
  if (field.kind === "record") return recordAt(inner, scope);
  const first = finds.slice(0, scope).reduce((sum, { length }) => sum + length, 0);
  const kept = found.map((_, index) => first + index).filter((index) => hasValue(inner, index));
  return abridged(kept).map((index) => (index === AND_SO_ON ? index : recordAt(inner, index)));
}

function recordAt(inner: readonly Verdict[], index: number): Record<string, unknown> {
  return Object.fromEntries(inner.map((own) => [own.field.name, labelsFromRules(own, index)]));
}

/** Labels for a list whose records are still found, with the fields that are lost looked for in them. */
export function labelsFromRecords(column: Verdict, matcher: Matcher, bias: Bias): unknown {
  const { field, finds, inner } = column;
  const lost = inner.filter((own) => own.field.kind !== "record" && isLost(own));
  const records = finds[0] ?? [];
  if (field.kind !== "records" || lost.length === 0 || isLost(column)) return undefined;
  const kept = [...records.keys()].filter((index) => hasValue(inner, index));
  const taken = inner.flatMap((own) => (lost.includes(own) ? [] : own.finds.flat()));
  const shown = abridged(kept);
  const compared = [
    ...new Set([...shown.filter((index) => index !== AND_SO_ON), ...sampleEvenly(kept, COMPARED_RECORDS)]),
  ];
  const wanted = wantedOf(
    lost.map((own) => own.field),
    field.fields,
  );
  const placements = matcher.inRecords(
    wanted,
    compared.map((index) => records[index] as Span),
    taken,
  );
  if (placements.size === 0) return undefined;
  return shown.map((index) =>
    index === AND_SO_ON ? index : { ...recordAt(inner, index), ...placedIn(compared.indexOf(index), placements, bias) },
  );
}

/** Labels from the field's profile, its name and the words that marked it. */
export function labelsFromProfile(
  { field, scopes }: Verdict,
  siblings: readonly Field[],
  matcher: Matcher,
  bias: Bias,
): unknown {
  const { page } = scopes[0] as Span;
  if (field.conversion?.plugIn.locate) {
    const texts = page.root.textNodes.map((node) => page.span(node));
    const marker = texts.find((span) => field.conversion?.valueAt(span) !== field.conversion?.valueAt(undefined));
    return marker && label(marker.text);
  }
  if (field.kind !== "records") {
    const [wanted] = wantedOf([field], siblings);
    // A field with values of another kind has the first claim to a column that suits it better.
    const rivals = wantedOf(siblings, siblings).filter(
      ({ profiles }) => profiles[0]?.words !== field.profile?.values?.words,
    );
    const labels = wanted ? matcher.onPage(wanted, rivals).map(({ text }) => label(text)) : [];
    return field.kind === "list" && labels.length > 0 ? abridged(labels) : labels[0];
  }
  const found = matcher.inList(wantedOf(field.fields, field.fields));
  if (!found) return undefined;
  const [cells = []] = found.placements.values();
  const filled = [...cells.keys()].filter((at) => cells[at]?.length);
  const labels = abridged(filled).map((at) => (at === AND_SO_ON ? at : placedIn(at, found.placements, bias)));
  return filled.length < found.count ? [...labels, AND_SO_ON] : labels;
}

function placedIn(record: number, placements: Placements, bias: Bias): Record<string, unknown> {
  const pinned = (value: Span): unknown => ({ ...label(value.text), $nth: occurrenceNumber(value, bias)?.nth });
  return Object.fromEntries(
    [...placements].flatMap(([{ key, many }, cells]) => {
      const labels = (cells[record] ?? []).map(pinned);
      return labels.length > 0 ? [[key, many ? labels : labels[0]]] : [];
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
