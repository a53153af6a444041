import { definePredicate, type Predicate, type RuleReader } from "@wrapsmith/core/builder";
import * as v from "valibot";
import { executeRule } from "./execute.ts";
import { type CaptionRule, describeRule, ruleSchema } from "./rule.ts";
import { selectorOf } from "./selector.ts";

const identity = { name: "label", package: "@wrapsmith/builder-label", version: 1 };

/** The half of `label` that reads saved rules. */
export function labelReader(): RuleReader {
  return { ...identity, read: (rule) => toPredicate(v.parse(ruleSchema, rule)) };
}

export function toPredicate(rule: CaptionRule, fragility?: number): Predicate {
  return definePredicate(identity, {
    data: rule,
    execute: (scope) => executeRule(rule, scope),
    describe: () => describeRule(rule),
    selector: (request) => selectorOf(rule, request),
    traits: { family: "caption", byWords: true, words: [rule.caption], names: rule.class ? [rule.class] : [] },
    fragility,
  });
}
