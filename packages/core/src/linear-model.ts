// The arithmetic of the fitted models. A score is the logarithm of odds.
import { sum } from "./collections.ts";

/** What was measured of one thing, by the name of each feature. */
export type Features = Readonly<Record<string, number | boolean>>;
export type Weights = Readonly<Record<string, number>>;

/** The sum of each feature times its weight. A feature with no weight counts for nothing. */
export function scoreOf(features: Features, weights: Weights): number {
  let score = 0;
  for (const name in features) score += Number(features[name]) * (weights[name] ?? 0);
  return score;
}

/** The same with its terms, for a table that has a weight for every feature. */
export function weigh<Name extends string>(
  features: Partial<Record<Name, number>>,
  weights: Readonly<Record<Name, number>>,
): { score: number; terms: Record<string, number> } {
  const terms: Record<string, number> = {};
  let score = 0;
  for (const name in features) {
    terms[name] = (features[name] ?? 0) * weights[name];
    score += terms[name];
  }
  return { score, terms };
}

/** The probabilities of outcomes with these scores, of which one is true. An infinite score takes it all. */
export function softmax(scores: readonly number[]): number[] {
  const top = scores.reduce((most, score) => Math.max(most, score), -Infinity);
  const odds = scores.map((score) => (score === top ? 1 : Math.exp(score - top)));
  const total = sum(odds);
  return odds.map((own) => own / total);
}

export const probabilityOf = (score: number): number => 1 / (1 + Math.exp(-score));

const SUREST = 0.999;

/** The inverse of `probabilityOf`, kept finite. */
export function logOddsOf(probability: number): number {
  const bounded = Math.min(SUREST, Math.max(1 - SUREST, probability));
  return Math.log(bounded / (1 - bounded));
}

/** To two decimal places, as the wrapper file has its numbers. */
export const rounded = (value: number): number => Math.round(100 * value) / 100 || 0;

/** An upper bound (Chernoff's) on the chance that so large a share of some trials succeeds, if each does at a lower `rate`. */
export function chanceOfAsMany(share: number, trials: number, rate: number): number {
  const term = (p: number, q: number): number => (p > 0 ? p * Math.log(p / q) : 0);
  return Math.exp(-trials * (term(share, rate) + term(1 - share, 1 - rate)));
}
