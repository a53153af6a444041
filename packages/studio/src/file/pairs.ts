// Which entry of a record or list has become which, so that an entry keeps its place and its comments.

import { AND_SO_ON } from "@wrapsmith/core/tools";
import { isObject, isSame, type JsonObject, own } from "../json.ts";

/** An entry of the new record or list. */
export interface Pair {
  /** Undefined in a list. */
  readonly name?: string;
  readonly value: unknown;
  /** The key or index of the entry that it was. Undefined if it is new. */
  readonly from: string | number | undefined;
}

/** What pairing two items is worth. Gaps are all alike, so they count least. */
const WORTH = { same: 8, related: 6, replaced: 2, gap: 1, never: -1 };

export const isGap = (value: unknown): boolean => value === AND_SO_ON || value === "…";

/** Undefined unless both are records or both are lists. */
export function pairEntries(before: unknown, after: unknown): Pair[] | undefined {
  if (Array.isArray(before) && Array.isArray(after)) return pairItems(before, after);
  return isObject(before) && isObject(after) ? pairFields(before, after) : undefined;
}

/** A new key that has the value of a lost one is that key, renamed. */
function pairFields(before: JsonObject, after: JsonObject): Pair[] {
  const lost = new Set(Object.keys(before).filter((name) => !Object.hasOwn(after, name)));
  return Object.entries(after).map(([name, value]) => {
    if (Object.hasOwn(before, name)) return { name, value, from: name };
    const from = [...lost].find((old) => isSame(before[old], value));
    if (from !== undefined) lost.delete(from);
    return { name, value, from };
  });
}

/** The pairing in order that is worth most, found as a longest common subsequence is. */
function pairItems(before: readonly unknown[], after: readonly unknown[]): Pair[] {
  const [old, next] = [before.map(likenessOf), after.map(likenessOf)];
  const width = next.length + 1;
  const best = new Int32Array((old.length + 1) * width);
  const bestFrom = (i: number, j: number): number => best[i * width + j] as number;
  const paired = (i: number, j: number): number =>
    worthOf(old[i] as Likeness, next[j] as Likeness) + bestFrom(i + 1, j + 1);
  for (let i = old.length - 1; i >= 0; i--) {
    for (let j = next.length - 1; j >= 0; j--)
      best[i * width + j] = Math.max(paired(i, j), bestFrom(i + 1, j), bestFrom(i, j + 1));
  }
  let i = 0;
  return after.map((value, j) => {
    while (i < old.length && bestFrom(i, j) > Math.max(paired(i, j), bestFrom(i, j + 1))) i++;
    return { value, from: i < old.length && bestFrom(i, j) === paired(i, j) ? i++ : undefined };
  });
}

interface Likeness {
  readonly text: string;
  readonly isGap: boolean;
  /** Set for an example, which is known by its page. */
  readonly page: unknown;
  /** The values that it holds, or the value that it is. */
  readonly parts: readonly string[];
}

function likenessOf(item: unknown): Likeness {
  return {
    text: JSON.stringify(item),
    isGap: isGap(item),
    page: own(item, "data") === undefined ? undefined : own(item, "page"),
    parts: Object.entries(isObject(item) ? item : { item }).flatMap(([key, part]) =>
      key === "$nth" ? [] : JSON.stringify(part),
    ),
  };
}

function worthOf(a: Likeness, b: Likeness): number {
  if (a.isGap || b.isGap) return a.isGap && b.isGap ? WORTH.gap : WORTH.never;
  if (a.text === b.text) return WORTH.same;
  if (a.page !== undefined && b.page !== undefined) return a.page === b.page ? WORTH.related : WORTH.never;
  return a.parts.some((part) => b.parts.includes(part)) ? WORTH.related : WORTH.replaced;
}
