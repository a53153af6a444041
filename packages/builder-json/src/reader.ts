import { definePredicate, type Predicate, type RuleReader } from "@wrapsmith/core/builder";
import * as v from "valibot";
import { compileSearch, inPageOrder } from "./execute.ts";
import { describeRule, type JsonRule, jsonRule, namesIn } from "./rule.ts";

const identity = { name: "json", package: "@wrapsmith/builder-json", version: 2 };

/** The half of `json` that reads saved rules. */
export function jsonReader(): RuleReader {
  return { ...identity, read: (rule) => toPredicate(v.parse(jsonRule, rule), undefined, rule.version) };
}

export function toPredicate(rule: JsonRule, fragility?: number, version = identity.version): Predicate {
  const search = compileSearch(rule, { orLiterally: version === 1 });
  return definePredicate(
    { ...identity, version },
    {
      data: rule,
      execute: (scope) => inPageOrder(search(scope)),
      describe: () => describeRule(rule),
      traits: { family: "embedded data", declared: true, names: namesIn(rule) },
      fragility,
    },
  );
}
