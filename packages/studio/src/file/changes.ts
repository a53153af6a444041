import { isObject, isSame, type JsonObject } from "../json.ts";

export type Keys = (string | number)[];

/** A change at one place in a file. A value with an `index` is put in before the entry that is there. */
export type Change = { readonly keys: Keys } & (
  | { readonly type: "set"; readonly value: unknown; readonly index?: number }
  | { readonly type: "rename"; readonly name: string }
  | { readonly type: "remove" }
);

/** Small changes that turn `before` into `after`, key order included, in the order in which to make them. */
export function changesBetween(before: unknown, after: unknown, keys: Keys = []): Change[] {
  if (isSame(before, after)) return [];
  if (isObject(before) && isObject(after)) return objectChanges(before, after, keys);
  if (Array.isArray(before) && Array.isArray(after) && before.length > 0) return listChanges(before, after, keys);
  return [{ type: "set", keys, value: after }];
}

function objectChanges(before: JsonObject, after: JsonObject, keys: Keys): Change[] {
  const [old, next] = [Object.keys(before), Object.keys(after)];
  const [gone, added] = [old.filter((name) => !next.includes(name)), next.filter((name) => !old.includes(name))];
  const [from, to] = [gone[0] as string, added[0] as string];
  if (
    gone.length === 1 &&
    isSame(old.with(old.indexOf(from), to), next) &&
    isSame(Object.values(before), Object.values(after))
  ) {
    return [{ type: "rename", keys: [...keys, from], name: to }];
  }
  const kept = old.filter((name) => next.includes(name));
  // The order of a record's keys is the order of the wrapper's fields. Above `data` it means nothing.
  if (
    keys.length > 2 &&
    !isSame(
      kept,
      next.filter((name) => old.includes(name)),
    )
  )
    return [{ type: "set", keys, value: after }];
  return [
    ...kept.flatMap((name) => changesBetween(before[name], after[name], [...keys, name])),
    ...gone.map((name): Change => ({ type: "remove", keys: [...keys, name] })),
    ...added.map(
      (name): Change => ({ type: "set", keys: [...keys, name], value: after[name], index: next.indexOf(name) }),
    ),
  ];
}

function listChanges(before: readonly unknown[], after: readonly unknown[], keys: Keys): Change[] {
  const shorter = Math.min(before.length, after.length);
  let tail = 0;
  while (tail < shorter && isSame(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  const paired = shorter - tail;
  return [
    ...after.slice(0, paired).flatMap((item, index) => changesBetween(before[index], item, [...keys, index])),
    ...before.slice(paired, before.length - tail).map((): Change => ({ type: "remove", keys: [...keys, paired] })),
    ...after
      .slice(paired, after.length - tail)
      .map(
        (value, offset): Change => ({ type: "set", keys: [...keys, paired + offset], value, index: paired + offset }),
      ),
  ];
}
