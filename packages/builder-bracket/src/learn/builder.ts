import type { Context, Example, Predicate, SimpleBuilder } from "@wrapsmith/core/builder";
import * as v from "valibot";
import { bracketReader, toPredicate } from "../reader.ts";
import { type Bracket, bracketSchema } from "../rule.ts";
import { hasLeft, hasRight, leftsOf, rightsOf, type Sample, samplesOf, valueIn } from "./contexts.ts";
import { covers, generalBrackets, raterFor } from "./generalize.ts";

/** The builder of rules that find text by the strings before and after it, or by its shape. */
export function bracket(): SimpleBuilder {
  return {
    ...bracketReader(),
    lgg(examples: readonly Example[], context: Context): Predicate | undefined {
      const samples = samplesOf(examples);
      const found = longestBracket(samples);
      return found && toPredicate(raterFor(samples, context)(found));
    },
    generalize(examples, context): Predicate[] {
      const samples = samplesOf(examples);
      return samples.length === 0 ? [] : generalBrackets(samples, context).map(toPredicate);
    },
    refine(predicate: Predicate, examples: readonly Example[], context: Context): Predicate[] {
      const [wider, samples] = [v.parse(bracketSchema, predicate.toJSON()), samplesOf(examples)];
      const longer = (options: string[], than = ""): string | undefined =>
        options.find(({ length }) => length > than.length);
      const drafts = samples.flatMap((sample) => {
        const [left, right] = [longer(leftsOf(sample), wider.left), longer(rightsOf(sample), wider.right)];
        return [...(left ? [{ ...wider, left }] : []), ...(right ? [{ ...wider, right }] : [])];
      });
      return [...new Map(drafts.map((draft) => [JSON.stringify(draft), draft])).values()]
        .filter((draft) => {
          const covered = samples.filter((sample) => covers(draft, [sample]));
          return covered.length > 0 && covered.length < samples.length && covers(wider, covered);
        })
        .map(raterFor(samples, context))
        .map(toPredicate);
    },
  };
}

/** All that the samples' contexts have in common. */
function longestBracket(samples: readonly Sample[]): Bracket | undefined {
  const [first] = samples;
  if (!first) return undefined;
  const left = leftsOf(first).findLast((text) => samples.every((sample) => hasLeft(sample, text)));
  const right = rightsOf(first).findLast((text) => samples.every((sample) => hasRight(sample, text)));
  if (!left || !right) return undefined;
  const plain = { left, right, multiline: samples.some((sample) => valueIn(sample).includes("\n")) || undefined };
  return [plain, { ...plain, lastLeft: true }, { ...plain, lastRight: true }].find((draft) => covers(draft, samples));
}
