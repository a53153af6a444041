/** At most `count` of the items, spread evenly from the first on and in their order. */
export function sampleEvenly<T>(items: readonly T[], count: number): T[] {
  if (items.length <= count) return [...items];
  return Array.from({ length: count }, (_, index) => items[Math.floor((index * items.length) / count)] as T);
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

export function mean(values: readonly number[]): number {
  return values.length === 0 ? 0 : values.reduce((sum, value) => sum + value, 0) / values.length;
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
