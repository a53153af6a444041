// A candidate's score is its features times their fitted weights.

import type { Contest, Entrant, Feature } from "./contest.ts";
import { ANSWER_FEATURES } from "./features/answers.ts";
import { counting, LIST_FEATURES } from "./features/list.ts";
import { OCCURRENCE_FEATURES } from "./features/occurrence.ts";
import { RULE_FEATURES } from "./features/rule.ts";
import { VALUE_FEATURES } from "./features/value.ts";
import type { OccurrenceFeatures } from "./occurrence-cost.ts";
import type { Oddity } from "./oddities.ts";
import { ODDITY_NAMES } from "./oddities.ts";

const ODDITY_FEATURES = Object.fromEntries(ODDITY_NAMES.map((name) => [name, counting(name)])) as Record<
  Oddity,
  Feature
>;
const SHARED = { ...RULE_FEATURES, ...OCCURRENCE_FEATURES, ...ANSWER_FEATURES, ...ODDITY_FEATURES };
const FEATURES = { text: { ...SHARED, ...VALUE_FEATURES }, list: { ...SHARED, ...LIST_FEATURES } };

export type FeatureName = keyof (typeof FEATURES.text & typeof FEATURES.list & OccurrenceFeatures);

/** Makes the function that gives an entrant's features, leaving out those that are 0. */
export function featuresIn(contest: Contest): (entrant: Entrant) => Partial<Record<FeatureName, number>> {
  const features: Record<string, Feature> = FEATURES[contest.evidence.kind === "text" ? "text" : "list"];
  const measures = Object.entries(features).map(([name, feature]) => ({ name, measure: feature(contest) }));
  return (entrant) => {
    const values: Record<string, number> = {};
    for (const [name, value] of Object.entries(entrant.alignment.features ?? {})) if (value) values[name] = value;
    for (const { name, measure } of measures) {
      const value = measure(entrant);
      if (value) values[name] = value;
    }
    return values;
  };
}
