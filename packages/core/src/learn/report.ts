import { type Explanation, explainRule } from "../run/explain.ts";
import type { RankedPool } from "./lesson.ts";

const RUNNERS_UP = 8;

/** A field's rule, and the best of the others that fit the examples. */
export interface FieldReport extends Explanation {
  readonly confidence: number;
  readonly runnersUp: readonly Explanation[];
}

export function reportOn(
  { path, ranked: [best, ...others] }: RankedPool,
  explained: readonly Explanation[],
): FieldReport {
  // One of each family first, so that there is a real choice.
  const kinds = new Set([best.predicate.traits.family]);
  const varied = others.filter(
    ({ predicate }) => !kinds.has(predicate.traits.family) && kinds.add(predicate.traits.family),
  );
  // Rules that read the same offer no choice.
  const worded = new Set([best.predicate.describe()]);
  const runnersUp = [...others.slice(0, 2), ...varied, ...others].filter(
    ({ predicate }) => worded.size <= RUNNERS_UP && worded.size < worded.add(predicate.describe()).size,
  );
  return {
    ...explainRule(path, best.predicate),
    confidence: explained.find(({ field }) => field === path)?.confidence ?? 0,
    runnersUp: runnersUp.map(({ predicate }) => explainRule(path, predicate)),
  };
}
