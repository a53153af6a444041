import { refines, type SimpleBuilder, searchingOnce } from "@wrapsmith/core/builder";
import { type LandmarkOptions, landmarkReader, toPredicate } from "../reader.ts";
import { parseRule } from "../rule.ts";
import { allWildcards } from "../wildcards.ts";
import { narrowerRules } from "./refine.ts";
import { learnRules } from "./rules.ts";

/** What a token that only some examples have adds to a rule's fragility. */
const REFINEMENT = 0.5;

/** The builder of STALKER's rules, which find a value's start and end by the tokens on the way. */
export function landmark(options: LandmarkOptions = {}): SimpleBuilder {
  const wildcards = allWildcards(options.wildcards ?? {});
  const learn = searchingOnce((examples, context) =>
    learnRules(examples, context, wildcards).map(({ rule, fragility }) => toPredicate(rule, wildcards, fragility)),
  );

  return {
    ...landmarkReader(options),
    lgg: (examples, context) => learn(examples, context)[0],
    generalize: (examples, context) => learn(examples, context).slice(1),
    refine: (predicate, examples) =>
      narrowerRules(parseRule(predicate.toJSON()), examples, wildcards)
        .map((rule) => toPredicate(rule, wildcards, predicate.fragility + REFINEMENT))
        .filter((narrower) => refines(narrower, predicate, examples)),
  };
}
