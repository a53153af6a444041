import type { Outline } from "../read/outline.ts";
import type { Prose } from "../read/prose.ts";
import { featuresOf } from "./features.ts";
import { WEIGHTS } from "./weights.ts";

/** For each block, whether it looks like content. The weights are those of a logistic regression. */
export function classify(outline: Outline, prose: Prose): boolean[] {
  return featuresOf(outline, prose).map(
    (features) => features.reduce((sum, name) => sum + (WEIGHTS[name] ?? 0), 0) > 0,
  );
}
