import type { PageInput, Wrapper } from "@wrapsmith/core";
import { fieldPath, isObject, toPage } from "@wrapsmith/core/tools";
import { nameOf } from "../check.ts";

/** A value, or a whole item of a list, that two wrappers read differently. It is null where it is absent. */
export interface ValueChange {
  readonly page: string | undefined;
  /** The field's dotted name. */
  readonly field: string;
  /** Where it is in the data, as in `branches[2].city`. The index of an item that has gone is its old one. */
  readonly place: string;
  readonly before: unknown;
  readonly after: unknown;
}

type Pair = readonly [before: number | undefined, after: number | undefined];

/** How far ahead in a list an item's counterpart is looked for. */
const REACH = 200;

/** The values that differ between two wrappers on a page. */
export function diffValues(before: Wrapper, after: Wrapper, input: PageInput): ValueChange[] {
  const [page, name] = [toPage(input), nameOf(input)];
  const changes: ValueChange[] = [];
  const compare = (old: unknown, next: unknown, field: string, place: string, fields: Wrapper["fields"]): void => {
    if (Array.isArray(old ?? []) && Array.isArray(next ?? [])) {
      const [olds, nexts] = [(old ?? []) as unknown[], (next ?? []) as unknown[]];
      for (const [from, to] of aligned(olds, nexts)) {
        const at = `${place}[${to ?? from}]`;
        if (from !== undefined && to !== undefined) compare(olds[from], nexts[to], field, at, fields);
        else
          changes.push({
            page: name,
            field,
            place: at,
            before: olds[from ?? -1] ?? null,
            after: nexts[to ?? -1] ?? null,
          });
      }
    } else if (isObject(old ?? {}) && isObject(next ?? {})) {
      const [olds, nexts] = [new Map(Object.entries(old ?? {})), new Map(Object.entries(next ?? {}))];
      for (const key of new Set([...nexts.keys(), ...olds.keys()])) {
        // The keys of a map are data, and name no field.
        const own = fields.filter((one) => one.name === key);
        const inner = own.flatMap((one) => one.fields);
        compare(olds.get(key), nexts.get(key), own[0] ? fieldPath(field, key) : field, fieldPath(place, key), inner);
      }
    } else if (old !== next) changes.push({ page: name, field, place, before: old ?? null, after: next ?? null });
  };
  compare(before.extract(page).data, after.extract(page).data, "", "", [...before.fields, ...after.fields]);
  return changes;
}

/** Pairs the items of two lists in order, so that one item more does not make all those after it differ. */
function aligned(before: readonly unknown[], after: readonly unknown[]): Pair[] {
  const [olds, nexts] = [before.map(partsOf), after.map(partsOf)];
  const likeness = (from: number, to: number): number =>
    [...(olds[from] ?? [])].filter((part) => nexts[to]?.has(part)).length;
  const pairs: Pair[] = [];
  let [from, to] = [0, 0];
  while (from < olds.length && to < nexts.length) {
    let [best, skip] = [likeness(from, to), 0];
    // Where items repeat, one that has changed has a look-alike ahead. The next pair tells that from a shift.
    const isInStep = olds.length - from === nexts.length - to && likeness(from + 1, to + 1) > 0;
    for (let ahead = 1; ahead <= REACH && !isInStep && best < (olds[from]?.size ?? 0); ahead++) {
      const [gone, added] = [likeness(from + ahead, to), likeness(from, to + ahead)];
      if (Math.max(gone, added) > best) [best, skip] = gone > added ? [gone, -ahead] : [added, ahead];
    }
    for (; skip < 0; skip++) pairs.push([from++, undefined]);
    for (; skip > 0; skip--) pairs.push([undefined, to++]);
    pairs.push([from++, to++]);
  }
  while (from < olds.length) pairs.push([from++, undefined]);
  while (to < nexts.length) pairs.push([undefined, to++]);
  return pairs;
}

/** An item's values, each with its key. */
function partsOf(item: unknown): Set<string> {
  const entries = isObject(item) ? Object.entries(item).filter(([, value]) => value !== null) : [item];
  return new Set(entries.map((entry) => JSON.stringify(entry)));
}
