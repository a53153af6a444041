// Lays what a rule finds on a page beside what the answer says.
import type { Field, Match, Page } from "@wrapsmith/core";
import { squeeze } from "@wrapsmith/core/builder";
import { groupBy, matchesOf, minBy, readColumns } from "@wrapsmith/core/tools";
import type { Cell, Fields, Item, Shape } from "./shape.ts";

/** An item of the answer beside the one that was found. Either may be lacking. */
export interface Pair {
  readonly shape: Shape;
  readonly given: Item | undefined;
  readonly found: Item | undefined;
  /** For records: the pairs of each field. */
  readonly inner: readonly (readonly Pair[])[];
  /** For values: the same, or the same but for its spelling or its end. Records that are paired are the same. */
  readonly verdict: "same" | "reworded" | "different" | "missed" | "extra";
}

/** A longer list is judged by its start. */
const MOST_ITEMS = 300;
/** A value that more items have does not say which is meant. */
const TELLING = 8;

/** What a field of the page finds by its own rules, with no backups. */
export function foundBy(field: Field | undefined, page: Page): Item[] {
  const [match] = field ? (matchesOf(readColumns([field], [page.root]), 1)[0] ?? []) : [];
  return match ? itemsOfMatch(match) : [];
}

function itemsOfMatch({ field: { kind, conversion, rule }, spans, records }: Match): Item[] {
  if (kind === "record" || kind === "records")
    return records.map((record): Fields => new Map(record.map((own) => [own.field.name, itemsOfMatch(own)])));
  return (kind === "text" && rule ? [spans[0]] : spans).flatMap((span) => {
    const value = conversion ? conversion.valueAt(span) : span?.text;
    return value === null || value === undefined ? [] : { value, span };
  });
}

/** The pairs in the page's order, with an item that was not found after the one that the answer has before it. */
export function pairsOf(shape: Shape, allGiven: readonly Item[], allFound: readonly Item[]): Pair[] {
  const [given, found] = [allGiven.slice(0, MOST_ITEMS), allFound.slice(0, MOST_ITEMS)];
  if (!shape.many) return given[0] || found[0] ? [pairOf(shape, given[0], found[0])] : [];
  const partners = partnersOf(shape, given, found);
  const givenAt = new Map(partners.map((partner, at) => [partner, given[at]]));
  let place = -1;
  const missed = groupBy([...given.keys()], (at) => {
    place = partners[at] ?? place;
    return partners[at] === undefined ? place : undefined;
  });
  const missedAfter = (at: number): Pair[] => (missed.get(at) ?? []).map((own) => pairOf(shape, given[own], undefined));
  return [
    ...missedAfter(-1),
    ...found.flatMap((item, at) => [pairOf(shape, givenAt.get(at), item), ...missedAfter(at)]),
  ];
}

function pairOf(shape: Shape, given: Item | undefined, found: Item | undefined): Pair {
  const fieldOf = (item: Item | undefined, { name }: Shape): readonly Item[] =>
    (item as Fields | undefined)?.get(name) ?? [];
  const inner = (shape.fields ?? []).map((own) => pairsOf(own, fieldOf(given, own), fieldOf(found, own)));
  const verdict = !given
    ? "extra"
    : !found
      ? "missed"
      : shape.fields
        ? "same"
        : verdictOn(given as Cell, found as Cell);
  return { shape, given, found, inner, verdict };
}

function verdictOn(given: Cell, found: Cell): Pair["verdict"] {
  if (given.value === found.value) return "same";
  if (typeof given.value !== "string") return "different";
  // Text in a field that is true or false names what means true.
  if (typeof found.value === "boolean") return found.value ? "same" : "different";
  const shown = found.span?.text ?? "";
  const [said, read] = [folded(given.value), folded(shown)];
  if (given.ends) return read.startsWith(said) && read.endsWith(folded(given.ends.to)) ? "same" : "different";
  if (squeeze(given.value) === squeeze(shown)) return "same";
  const isCutShort =
    read.startsWith(said) && 2 * said.length >= read.length && !/^\d\d/.test(read.slice(said.length - 1));
  return said !== "" && (said === read || isCutShort || isFirstWords(given.value, shown)) ? "reworded" : "different";
}

const isFirstWords = (said: string, shown: string): boolean => shown.replace(/ \S+$/, "") === said;

/** Text without its case, accents, signs and spaces. */
function folded(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** For each item of the answer, the found one that has most of its values, or else the one that stands in its place. */
function partnersOf(shape: Shape, given: readonly Item[], found: readonly Item[]): (number | undefined)[] {
  const marks = found.map((item) => new Set(marksOf(item, shape)));
  const holders = groupBy(
    marks.flatMap((own, at) => [...own].map((mark) => ({ mark, at }))),
    ({ mark }) => mark,
  );
  const taken = new Set<number>();
  let last = -1;
  const partners = given.map((item) => {
    const own = marksOf(item, shape);
    const candidates = own.flatMap((mark) => {
      const free = (holders.get(mark) ?? []).filter(({ at }) => !taken.has(at));
      return free.length > TELLING ? (free.find(({ at }) => at > last) ?? []) : free;
    });
    const sharedWith = (at: number): number => own.filter((mark) => marks[at]?.has(mark)).length;
    const best = minBy(candidates, ({ at }) => Math.abs(at - last - 1) / (2 * MOST_ITEMS) - sharedWith(at))?.at;
    // One value in common may be a slip, so an item that is out of its turn needs more than half.
    if (best === undefined || 2 * sharedWith(best) < own.length + Number(best !== last + 1)) return undefined;
    taken.add(best);
    last = best;
    return best;
  });
  partners.forEach((partner, at) => {
    const next = (at === 0 ? -1 : (partners[at - 1] ?? Infinity)) + 1;
    if (partner !== undefined || next >= found.length || taken.has(next)) return;
    partners[at] = next;
    taken.add(next);
  });
  return partners;
}

function marksOf(item: Item, { path, fields }: Shape): string[] {
  if (!fields) return [`${path} ${folded(String((item as Cell).value))}`];
  return fields.flatMap((own) => ((item as Fields).get(own.name) ?? []).flatMap((inner) => marksOf(inner, own)));
}

/** The pairs of values among and under these. */
export function valuePairs(pairs: readonly Pair[]): Pair[] {
  return pairs.flatMap((pair) => (pair.shape.fields ? valuePairs(pair.inner.flat()) : pair));
}

export const isAgreed = ({ verdict }: Pair): boolean => verdict === "same" || verdict === "reworded";
