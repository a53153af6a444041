/** At most `count` of the items, spread evenly from the first on and in their order. */
export function sampleEvenly<T>(items: readonly T[], count: number): T[] {
  if (items.length <= count) return [...items];
  const sample: T[] = [];
  for (let index = 0; index < count; index++) sample.push(items[Math.floor((index * items.length) / count)] as T);
  return sample;
}

/** `items.flatMap(expand)` for the paths that extraction takes, since V8's own is many times slower. */
export function concatMap<T, U>(items: readonly T[], expand: (item: T, index: number) => readonly U[]): U[] {
  const all: U[] = [];
  for (let index = 0; index < items.length; index++) {
    for (const part of expand(items[index] as T, index)) all.push(part);
  }
  return all;
}

/** What `find` gives for each item, where it gives anything. */
export function mapDefined<T, U>(items: readonly T[], find: (item: T) => U | undefined): U[] {
  const all: U[] = [];
  for (const item of items) {
    const found = find(item);
    if (found !== undefined) all.push(found);
  }
  return all;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return values.length === 0 ? 0 : sum(values) / values.length;
}

/** The share of the items that pass a test, and 0 if there are none. */
export function shareOf<T>(items: readonly T[], test: (item: T, index: number) => unknown): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

export function minBy<T>(items: Iterable<T>, cost: (item: T) => number): T | undefined {
  let best: T | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const own = cost(item);
    if (own < lowest) [best, lowest] = [item, own];
  }
  return best;
}

export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** `compute`, worked out once for each key, for as long as the key lives. */
export function memoised<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

/** An object in JSON's sense: neither null nor an array. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
