import {
  type Context,
  definePredicate,
  type Example,
  mapDefined,
  type Predicate,
  type SimpleBuilder,
  type Span,
} from "@wrapsmith/core/builder";
import * as v from "valibot";
import { hasLeft, hasRight, leftsOf, rightsOf, type Sample, samplesOf, valueIn } from "./contexts.ts";
import { covers, generalBrackets, raterFor } from "./generalize.ts";
import { type Bracket, bracketSchema, describeBracket } from "./rule.ts";
import { compileBracket, padded } from "./scan.ts";

const identity = { name: "bracket", package: "@wrapsmith/builder-bracket", version: 1 };

/** The builder of rules that find text by the strings before and after it, or by its shape. */
export function bracket(): SimpleBuilder {
  return {
    ...identity,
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
    read: (rule) => toPredicate({ bracket: v.parse(bracketSchema, rule) }),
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

function toPredicate({ bracket, fragility }: { bracket: Bracket; fragility?: number }): Predicate {
  const scan = compileBracket(bracket);
  return definePredicate(identity, {
    data: bracket,
    execute: (scope: Span) => mapDefined(scan(padded(scope)), ([start, end]) => scope.slice(start - 1, end - 1)),
    describe: () => describeBracket(bracket),
    traits: {
      family: "text",
      byWords: true,
      words: [bracket.from, bracket.left, bracket.right].filter((text) => text !== undefined),
    },
    fragility,
  });
}
