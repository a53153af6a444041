import type { Omitting } from "@wrapsmith/core";
import { definePredicate, type RuleReader, type Span } from "@wrapsmith/core/builder";
import { spansOf } from "./read/execute.ts";
import { omissionsOf } from "./read/omissions.ts";
import { selectAll } from "./read/select.ts";
import { describeRegion, type RegionRule, readRegion } from "./rule.ts";

const identity = { name: "region", package: "@wrapsmith/builder-region", version: 2 };

/** The half of `region` that reads saved rules. */
export function regionReader(): RuleReader {
  return { ...identity, read: (rule) => toPredicate(readRegion(rule)) };
}

export function toPredicate(rule: RegionRule, fragility?: number): Omitting {
  const { within } = rule;
  // A scope keeps the results, which both the value and its warning need, and not the outlines that they come from.
  const read = (scope: Span) => {
    const selections = selectAll(rule, scope);
    return { spans: selections.flatMap((own) => spansOf(rule, own)), omissions: selections.flatMap(omissionsOf) };
  };
  const predicate = definePredicate(identity, {
    data: rule,
    execute: (scope) => scope.cached(read).spans,
    describe: () => describeRegion(rule),
    traits: {
      family: within ? "region" : "prose",
      byLooks: true,
      names: [...(within?.classes ?? []), ...(within?.attribute?.slice(1) ?? [])],
    },
    fragility,
  });
  return { ...predicate, omissions: (scope) => scope.cached(read).omissions };
}
