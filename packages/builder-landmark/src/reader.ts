import { definePredicate, type Predicate, type RuleReader } from "@wrapsmith/core/builder";
import { compileRule } from "./extract.ts";
import { describeRule, type LandmarkRule, parseRule, ruleData, traitsOf } from "./rule.ts";
import { allWildcards, type Wildcard, type Wildcards } from "./wildcards.ts";

export interface LandmarkOptions {
  /** Classes of tokens besides the built-in ones, by name. A wrapper that uses one needs it again to load. */
  readonly wildcards?: Readonly<Record<string, Wildcard>>;
}

const identity = { name: "landmark", package: "@wrapsmith/builder-landmark", version: 1 };

/** The half of `landmark` that reads saved rules. */
export function landmarkReader(options: LandmarkOptions = {}): RuleReader {
  const wildcards = allWildcards(options.wildcards ?? {});
  return { ...identity, read: (rule) => toPredicate(parseRule(rule), wildcards) };
}

export function toPredicate(rule: LandmarkRule, wildcards: Wildcards, fragility?: number): Predicate {
  return definePredicate(identity, {
    data: ruleData(rule),
    execute: compileRule(rule, wildcards),
    describe: () => describeRule(rule),
    traits: traitsOf(rule),
    fragility,
  });
}
