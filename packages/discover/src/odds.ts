import { groupBy, minBy } from "@wrapsmith/core/tools";

/** What was measured of one candidate, by the name of each feature. */
export type Features = Readonly<Record<string, number | boolean>>;
export type Weights = Readonly<Record<string, number>>;

/** The logarithm of the candidate's odds. */
export function scoreOf(features: Features, weights: Weights): number {
  let score = 0;
  for (const name in features) score += Number(features[name]) * (weights[name] ?? 0);
  return score;
}

/** The probability of each of some options, of which one is right. */
export function chancesOf(options: readonly Features[], weights: Weights): number[] {
  const scores = options.map((features) => scoreOf(features, weights));
  const top = scores.reduce((a, b) => Math.max(a, b));
  const odds = scores.map((score) => Math.exp(score - top));
  const total = odds.reduce((a, b) => a + b);
  return odds.map((own) => own / total);
}

export function commonest<T>(items: readonly T[]): T {
  return minBy([...groupBy(items, (item) => item).values()], ({ length }) => -length)?.[0] as T;
}

/** The share of all their members that two sets have in common. */
export function overlapOf<T>(a: ReadonlySet<T>, b: ReadonlySet<T>): number {
  let shared = 0;
  for (const member of a) if (b.has(member)) shared++;
  return shared && shared / (a.size + b.size - shared);
}
