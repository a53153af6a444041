import { mapDefined, type Span } from "@wrapsmith/core/builder";
import { compileAutomaton, Matcher, NOWHERE } from "./automaton.ts";
import type { LandmarkRule } from "./rule.ts";
import { type Tokens, tokensOf } from "./tokens.ts";
import type { Wildcards } from "./wildcards.ts";

/** A value, as the tokens from `from` up to `to`. */
export type Range = readonly [from: number, to: number];

/** Whether the token is a start or end tag within a line. Whether a value has a link around it must not matter. */
export function isInline(tokens: Tokens, at: number, kind: "open" | "close"): boolean {
  return tokens.kind(at) === kind && !tokens.endsLine(at);
}

export function skipInline(tokens: Tokens, from: number, kind: "open" | "close"): number {
  let at = from;
  while (isInline(tokens, at, kind)) at++;
  return at;
}

/** The first token in the range that ends a line. */
export function lineEndIn(tokens: Tokens, [from, to]: Range): number {
  for (let at = from; at < to; at++) if (tokens.endsLine(at)) return at;
  return NOWHERE;
}

/** Compiles a rule into the function that finds its values' ranges. */
export function compileRanges(rule: LandmarkRule, wildcards: Wildcards): (tokens: Tokens) => Iterable<Range> {
  const bindStart = compileAutomaton(rule.start, "first", wildcards);
  const bindEnd = compileAutomaton(rule.end, "nearest", wildcards);
  const bindNext = rule.next && compileAutomaton(rule.next, "nearest", wildcards);
  const until = rule.until && new Matcher(rule.until, wildcards);
  return function* (tokens: Tokens): Generator<Range> {
    const [findEnd, findNext] = [bindEnd(tokens), bindNext?.(tokens)];
    let start = bindStart(tokens)(0);
    const limit = until && start !== NOWHERE ? until.find(tokens, start) : NOWHERE;
    while (start !== NOWHERE && tokens.has(start) && (limit === NOWHERE || start < limit)) {
      const from = skipInline(tokens, start, "open");
      const to = tokens.isShown(from) ? findEnd(from) : NOWHERE;
      const lineEnd = rule.oneLine ? lineEndIn(tokens, [from, to]) : NOWHERE;
      let cursor = Math.max(from, lineEnd);
      if (to > from && lineEnd === NOWHERE) {
        yield [from, to];
        cursor = to;
      }
      if (!findNext) break;
      const next = findNext(skipInline(tokens, cursor, "close"));
      // A rule that stops before its landmark would stand still at an item that has no end.
      start = next === NOWHERE || next > from ? next : findNext(from + 1);
    }
  };
}

export function compileRule(rule: LandmarkRule, wildcards: Wildcards): (scope: Span) => Span[] {
  const findRanges = compileRanges(rule, wildcards);
  return (scope) => {
    const tokens = tokensOf(scope);
    return mapDefined([...findRanges(tokens)], ([from, to]) => tokens.span(from, to));
  };
}
