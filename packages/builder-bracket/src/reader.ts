import { definePredicate, mapDefined, type Predicate, type RuleReader, type Span } from "@wrapsmith/core/builder";
import * as v from "valibot";
import { type Bracket, bracketSchema, describeBracket } from "./rule.ts";
import { compileBracket, padded } from "./scan.ts";

const identity = { name: "bracket", package: "@wrapsmith/builder-bracket", version: 1 };

/** The half of `bracket` that reads saved rules. */
export function bracketReader(): RuleReader {
  return { ...identity, read: (rule) => toPredicate({ bracket: v.parse(bracketSchema, rule) }) };
}

export function toPredicate({ bracket, fragility }: { bracket: Bracket; fragility?: number }): Predicate {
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
