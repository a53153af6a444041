import { definePredicate, type Predicate, refines, type SimpleBuilder, searchingOnce } from "@wrapsmith/core/builder";
import { compileRule } from "./extract.ts";
import { learnRules } from "./learn.ts";
import { narrowerRules } from "./refine.ts";
import { describeRule, type LandmarkRule, parseRule, ruleData, traitsOf } from "./rule.ts";
import { allWildcards, type Wildcard } from "./wildcards.ts";

export { type TokenKind, type Tokens, tokensOf } from "./tokens.ts";
export type { Wildcard } from "./wildcards.ts";

export interface LandmarkOptions {
  /** Classes of tokens besides the built-in ones, by name. A wrapper that uses one needs it again to load. */
  readonly wildcards?: Readonly<Record<string, Wildcard>>;
}

const IDENTITY = { name: "landmark", package: "@wrapsmith/builder-landmark", version: 1 };
/** What a token that only some examples have adds to a rule's fragility. */
const REFINEMENT = 0.5;

/** The builder of STALKER's rules, which find a value's start and end by the tokens on the way. */
export function landmark(options: LandmarkOptions = {}): SimpleBuilder {
  const wildcards = allWildcards(options.wildcards ?? {});
  const predicateOf = (rule: LandmarkRule, fragility?: number): Predicate =>
    definePredicate(IDENTITY, {
      data: ruleData(rule),
      execute: compileRule(rule, wildcards),
      describe: () => describeRule(rule),
      traits: traitsOf(rule),
      fragility,
    });

  const learn = searchingOnce((examples, context) =>
    learnRules(examples, context, wildcards).map(({ rule, fragility }) => predicateOf(rule, fragility)),
  );

  return {
    ...IDENTITY,
    lgg: (examples, context) => learn(examples, context)[0],
    generalize: (examples, context) => learn(examples, context).slice(1),
    refine: (predicate, examples) =>
      narrowerRules(parseRule(predicate.toJSON()), examples, wildcards)
        .map((rule) => predicateOf(rule, predicate.fragility + REFINEMENT))
        .filter((narrower) => refines(narrower, predicate, examples)),
    read: (rule) => predicateOf(parseRule(rule)),
  };
}
