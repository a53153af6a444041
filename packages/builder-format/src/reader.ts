import { definePredicate, type Predicate, type RuleReader } from "@wrapsmith/core/builder";
import * as v from "valibot";
import { aspectsOf, describePattern, marksOf, patternSchema, pick } from "./look.ts";
import { findRuns } from "./runs.ts";

const identity = { name: "format", package: "@wrapsmith/builder-format", version: 1 };

/** A look says little about meaning, and the look of plain text next to nothing. */
const FRAGILITY = { marked: 1.3, plain: 3, aspect: 0.1 };

export const ruleSchema = v.object({ look: patternSchema, multiline: v.optional(v.boolean(), false) });
export type FormatRule = v.InferOutput<typeof ruleSchema>;

/** The half of `format` that reads saved rules. */
export function formatReader(): RuleReader {
  return { ...identity, read: (rule) => toPredicate(v.parse(ruleSchema, rule)) };
}

export function toPredicate({ look, multiline }: FormatRule): Predicate {
  const aspects = aspectsOf(look);
  return definePredicate(identity, {
    data: { look: pick(look, aspects), ...(multiline && { multiline }) },
    execute: (scope) => findRuns(scope, look, multiline),
    describe: () => `the text that is ${describePattern(look)}`,
    fragility: FRAGILITY[marksOf(look).length > 0 ? "marked" : "plain"] + FRAGILITY.aspect * aspects.length,
  });
}
