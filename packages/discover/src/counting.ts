import { groupBy, minBy } from "@wrapsmith/core/tools";

export function commonest<T>(items: readonly T[]): T {
  return minBy([...groupBy(items, (item) => item).values()], ({ length }) => -length)?.[0] as T;
}

/** The share of all their members that two sets have in common. */
export function overlapOf<T>(a: ReadonlySet<T>, b: ReadonlySet<T>): number {
  let shared = 0;
  for (const member of a) if (b.has(member)) shared++;
  return shared && shared / (a.size + b.size - shared);
}
