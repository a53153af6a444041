import type { Context, Example, Span } from "@wrapsmith/core/builder";
import { type Chain, compileAutomaton, NOWHERE } from "../automaton.ts";
import { compileRanges, isInline, lineEndIn, type Range, skipInline } from "../extract.ts";
import type { LandmarkRule } from "../rule.ts";
import { type Tokens, tokensOf } from "../tokens.ts";
import { isWildcard, type Wildcards } from "../wildcards.ts";
import type { Goal, Part } from "./candidates.ts";
import { type Automaton, learnAutomata, type Trap } from "./cover.ts";
import { learnListEnd } from "./list-end.ts";
import { type Judge, judgeByOtherScopes, judgeByRepetition } from "./trust.ts";

/** The examples of one scope, in page order. */
export interface Labelled {
  readonly tokens: Tokens;
  readonly values: readonly Range[];
}

export interface LearnedRule {
  readonly rule: LandmarkRule;
  readonly fragility: number;
}

const LIMITS = { rules: 8, ends: 3, iterations: 3, traps: 8 };
/** An end rule has only a little text to go wrong in. */
const END_WEIGHT = 0.5;

/** Rules that cover all the examples: the least general, and then the others, best first. */
export function learnRules(examples: readonly Example[], context: Context, wildcards: Wildcards): LearnedRule[] {
  const scopes = locate(examples);
  if (!scopes) return [];
  const judge = judgeByOtherScopes(context);
  const learn = (part: Part, goals: Goal[], judged: Judge, traps: Trap[] = []): Automaton[] =>
    learnAutomata({ part, goals, traps, wildcards, judge: judged });

  const isList = context.many || scopes.some(({ values }) => values.length > 1);
  const itemJudge = judgeByRepetition(scopes.reduce((fewest, { values }) => Math.min(fewest, values.length), Infinity));

  const ends = learn("end", scopes.flatMap(endGoals), isList ? itemJudge : judge).slice(0, LIMITS.ends);
  if (ends.length === 0) return [];
  const traps = trapsIn(context, scopes);
  const firstGoals = scopes.map(({ tokens, values }) => startGoal(tokens, values[0] as Range, 0));
  const starts = learn("start", firstGoals, judge, traps);

  let heads: { start: Automaton; next?: Automaton }[] = starts.map((start) => ({ start }));
  if (isList) {
    const goals = scopes.flatMap((scope) => nextGoals(scope, context));
    // With no second item to learn from, the way to the next is taken to end as the way to the first does.
    const lessons = goals.length > 0 ? goals : firstGoals.map((goal) => ({ ...goal, isOpen: true }));
    const learned = learn("next", lessons, itemJudge);
    const repeating = learned.filter((next) => goals.length > 0 || goesOn(next, firstGoals, wildcards));
    const nexts = (repeating.length > 0 ? repeating : learned).slice(0, LIMITS.iterations);
    heads = nexts.flatMap((next) => [next, ...starts.slice(0, 2)].map((start) => ({ start, next })));
    // Items may also be left out before the first, where only the iteration rule can find the way.
    heads = heads.filter(({ start }) => firstGoals.every((goal) => isOnTheWay(start, goal, wildcards)));
  }

  const oneLine = scopes.every(({ tokens, values }) => values.every((value) => lineEndIn(tokens, value) === NOWHERE));
  const drafts = heads.flatMap(({ start, next }, index) =>
    ends.slice(0, index < 2 ? ends.length : 1).map((end) => ({
      rule: { start: start.chains, end: end.chains, next: next?.chains, oneLine },
      fragility: Math.max(start.fragility, next?.fragility ?? 0) + END_WEIGHT * end.fragility,
    })),
  );
  const checked = drafts.flatMap((draft) => check(draft, scopes, context, wildcards) ?? []);
  checked.sort((a, b) => Number(a.isLoose) - Number(b.isLoose) || a.fragility - b.fragility);
  const kept = checked.slice(0, LIMITS.rules);
  const [least] = kept.toSorted(
    (a, b) => Number(a.isLoose) - Number(b.isLoose) || demandsOf(b.rule) - demandsOf(a.rule),
  );
  return least ? [least, ...kept.filter((other) => other !== least)] : [];
}

/**
 * How many tokens a page must have for the rule to find a value, by its easiest alternatives. A longer landmark stops
 * elsewhere and need not extract a subset, so this count stands in for generality. A wildcard is half a demand.
 */
function demandsOf({ start, end, next }: LandmarkRule): number {
  const ofChain = (chain: Chain): number =>
    chain.flatMap(({ landmark }) => landmark).reduce((sum, term) => sum + (isWildcard(term) ? 0.5 : 1), 0);
  return [start, end, next ?? [[]]].reduce((sum, chains) => sum + Math.min(...chains.map(ofChain)), 0);
}

/** Drops a rule that misses an example, and ends a list that runs on into what the labels rule out. */
function check(
  draft: LearnedRule,
  scopes: readonly Labelled[],
  context: Context,
  wildcards: Wildcards,
): (LearnedRule & { isLoose: boolean }) | undefined {
  const findRanges = compileRanges(draft.rule, wildcards);
  const overruns = new Map<Labelled, number>();
  let isLoose = false;
  for (const scope of scopes) {
    const { tokens, values } = scope;
    let seen = 0;
    for (const [from, to] of findRanges(tokens)) {
      const value = values[seen];
      if (value?.[0] === from && value[1] <= to && !tokens.span(value[1], to)) seen++;
      else if (context.rejects(tokens.scope, tokens.span(from, to) as Span)) {
        if (value) isLoose = true;
        else overruns.set(scope, from);
      }
      // One look past the last example tells whether the list is open-ended.
      if (!value) break;
    }
    if (seen < values.length) return undefined;
  }
  if (overruns.size === 0) return { ...draft, isLoose };
  const until = learnListEnd(scopes, overruns, context);
  return { ...draft, rule: { ...draft.rule, until }, isLoose: isLoose || !until };
}

/** The examples as ranges of tokens, unless one is outside the language. */
function locate(examples: readonly Example[]): Labelled[] | undefined {
  const isText = ({ scope, value }: Example): boolean => value.element === undefined && !scope.inset === !value.inset;
  if (examples.length === 0 || !examples.every(isText)) return undefined;
  const byScope = new Map<Span, Map<string, Range>>();
  for (const { scope, value } of examples) {
    const range = tokensOf(scope).rangeOf(value);
    if (!range) return undefined;
    byScope.set(scope, (byScope.get(scope) ?? new Map()).set(range.join(), range));
  }
  const scopes = Array.from(byScope, ([scope, ranges]) => ({
    tokens: tokensOf(scope),
    values: [...ranges.values()].sort((a, b) => a[0] - b[0]),
  }));
  const overlaps = scopes.some(({ values }) => values.some(([from], index) => from < (values[index - 1]?.[1] ?? 0)));
  return overlaps ? undefined : scopes;
}

function startGoal(tokens: Tokens, value: Range, from: number): Goal {
  let earliest = value[0];
  while (earliest > from && isInline(tokens, earliest - 1, "open")) earliest--;
  return { tokens, value, from, earliest, latest: value[0] };
}

function endGoals({ tokens, values }: Labelled): Goal[] {
  return values.map((value) => {
    const [from, to] = value;
    return { tokens, value, from, earliest: to, latest: skipInline(tokens, to, "close") };
  });
}

function nextGoals({ tokens, values }: Labelled, context: Context): Goal[] {
  return values.slice(1).map((value, index) => {
    const from = skipInline(tokens, (values[index] as Range)[1], "close");
    let word = from;
    while (word < value[0] && tokens.kind(word) !== "word" && tokens.kind(word) !== "number") word++;
    const between = word < value[0] ? tokens.span(word, word + 1) : undefined;
    return { ...startGoal(tokens, value, from), isOpen: !!between && !context.rejects(tokens.scope, between) };
  });
}

function isOnTheWay(start: Automaton, { tokens, latest }: Goal, wildcards: Wildcards): boolean {
  const stop = compileAutomaton(start.chains, "first", wildcards)(tokens)(0);
  return stop !== NOWHERE && stop <= latest;
}

function goesOn(next: Automaton, goals: readonly Goal[], wildcards: Wildcards): boolean {
  const bind = compileAutomaton(next.chains, "nearest", wildcards);
  return (
    next.chains[0]?.[0]?.move === "skipTo" && goals.some(({ tokens, value }) => bind(tokens)(value[1]) !== NOWHERE)
  );
}

function trapsIn(context: Context, scopes: readonly Labelled[]): Trap[] {
  const withExamples = new Set(scopes.map(({ tokens }) => tokens.scope));
  const others = context.labelled.filter((scope) => !withExamples.has(scope)).slice(0, LIMITS.traps);
  return others.map(tokensOf).map((tokens) => ({
    tokens,
    isWrong(stop: number): boolean {
      const from = stop === NOWHERE ? stop : skipInline(tokens, stop, "open");
      return tokens.isShown(from) && context.rejects(tokens.scope, tokens.span(from, from + 1) as Span);
    },
  }));
}
