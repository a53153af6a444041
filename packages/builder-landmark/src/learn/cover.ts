import { type Chain, compileChain, NOWHERE, type Walk } from "../automaton.ts";
import { wordsOf } from "../rule.ts";
import type { Tokens } from "../tokens.ts";
import { isWildcard, type Wildcards } from "../wildcards.ts";
import { type Candidate, chainKey, type Goal, type Part, Seed } from "./candidates.ts";
import type { Judge } from "./trust.ts";

/** A scope without an example, in which some stops are wrong. */
export interface Trap {
  readonly tokens: Tokens;
  isWrong(stop: number): boolean;
}

export interface Task {
  readonly part: Part;
  readonly goals: readonly Goal[];
  readonly traps: readonly Trap[];
  readonly wildcards: Wildcards;
  readonly judge: Judge;
}

export interface Automaton {
  readonly chains: readonly Chain[];
  readonly fragility: number;
}

/** How a candidate did on the goals. */
interface TriedRule {
  readonly candidate: Candidate;
  readonly fragility: number;
  readonly reached: readonly Goal[];
  readonly wrong: number;
  /** Lower is better: as an alternative, and as a candidate to refine. */
  readonly cost: number;
  readonly promise: number;
}

/** `runUp` is how many tokens before an open goal a candidate sets out from. */
const SEARCH = { runUp: 100, rounds: 6, roundsOncePerfect: 2, beam: 3, alternatives: 4, offered: 5 };
const COST = { alternative: 0.8, goalsLeft: 2, wrong: 0.5, shortfall: 0.15 };

/** Automata of different styles that reach all the goals, best first. */
export function learnAutomata(task: Task): Automaton[] {
  const trials = search(task, task.goals);
  const isWhole = (trial: TriedRule): boolean => trial.reached.length === task.goals.length;
  const styles = new Map<string, TriedRule>();
  for (const trial of trials) {
    // Completing a disjunction takes more searches, so only the best first alternative is tried.
    const style = isWhole(trial) ? styleOf(trial.candidate) : "disjunction";
    if (!styles.has(style) && styles.size < SEARCH.offered) styles.set(style, trial);
  }
  return [...styles.values()].flatMap((first) => cover(task, first) ?? []).sort((a, b) => a.fragility - b.fragility);
}

/** Sequential covering: keep the best chain, remove the goals that it reaches, and search again. */
function cover(task: Task, first: TriedRule): Automaton | undefined {
  const chosen = [first];
  let left = without(task.goals, first.reached);
  while (left.length > 0) {
    const [best] = chosen.length < SEARCH.alternatives ? search(task, left) : [];
    if (!best) return undefined;
    chosen.push(best);
    left = without(left, best.reached);
  }
  return {
    chains: chosen.map(({ candidate }) => candidate),
    fragility: Math.max(...chosen.map(({ fragility }) => fragility)) + (chosen.length - 1) * COST.alternative,
  };
}

/** The perfect chains, best first: right on some goals and wrong on none. If there is none, the least wrong. */
function search(task: Task, goals: readonly Goal[]): TriedRule[] {
  const length = (goal: Goal): number => (goal.isOpen ? Number.MAX_SAFE_INTEGER : goal.latest - goal.from);
  const shortest = goals.reduce((a, b) => (length(b) < length(a) ? b : a));
  const seed = new Seed(shortest, task.part, task.wildcards, task.judge);
  const trials = new Map<string, TriedRule>();
  let candidates = seed.initial();
  let isSolved = false;
  for (let round = 0; round < (isSolved ? SEARCH.roundsOncePerfect : SEARCH.rounds); round++) {
    const fresh: TriedRule[] = [];
    for (const candidate of candidates) {
      const key = chainKey(candidate);
      if (trials.has(key)) continue;
      const trial = attempt(task, goals, candidate, seed.fragility(candidate));
      trials.set(key, trial);
      fresh.push(trial);
      isSolved ||= trial.wrong === 0 && trial.reached.length === goals.length && trial.fragility < 2;
    }
    const beam = fresh.sort((a, b) => a.promise - b.promise).slice(0, SEARCH.beam);
    candidates = beam.flatMap(({ candidate }) => [...seed.lengthen(candidate), ...seed.addLandmark(candidate)]);
  }
  const useful = [...trials.values()].filter(({ reached }) => reached.length > 0);
  useful.sort((a, b) => a.wrong - b.wrong || a.cost - b.cost);
  return useful[0]?.wrong === 0 ? useful.filter(({ wrong }) => wrong === 0) : useful.slice(0, 1);
}

function attempt(task: Task, goals: readonly Goal[], candidate: Candidate, fragility: number): TriedRule {
  const bind = compileChain(candidate, task.wildcards);
  const walks = new Map<Tokens, Walk>();
  const stopFor = (goal: Goal): number => {
    const walk = walks.get(goal.tokens) ?? bind(goal.tokens);
    walks.set(goal.tokens, walk);
    let stop = walk(goal.isOpen ? Math.max(goal.from, goal.earliest - SEARCH.runUp) : goal.from);
    while (goal.isOpen && stop !== NOWHERE && stop < goal.earliest) stop = walk(stop + 1);
    return stop;
  };
  const reached: Goal[] = [];
  let [early, late, shortfall] = [0, 0, 0];
  for (const goal of goals) {
    const stop = stopFor(goal);
    if (stop > goal.latest) late++;
    else if (stop >= goal.earliest) reached.push(goal);
    else if (stop !== NOWHERE) {
      early++;
      shortfall += Math.log2(1 + goal.earliest - stop);
    }
  }
  // Of a start's alternatives the first that matches counts. Elsewhere the nearest does, even over earlier ones.
  const isEarly = (goal: Goal): boolean => stopFor(goal) !== NOWHERE && stopFor(goal) < goal.earliest;
  let wrong = early + (task.part === "start" ? late : without(task.goals, goals).filter(isEarly).length);
  wrong += task.traps.filter(({ tokens, isWrong }) => isWrong(bind(tokens)(0))).length;
  const costOfLeaving = (count: number): number =>
    count === 0 ? 0 : COST.alternative + (COST.goalsLeft * count) / goals.length;
  // Refining only moves a stop onwards, so a goal that is passed or not matched is lost.
  const lost = goals.length - reached.length - early;
  return {
    candidate,
    fragility,
    reached,
    wrong,
    cost: fragility + costOfLeaving(goals.length - reached.length),
    promise:
      fragility + costOfLeaving(lost) + (wrong > 0 ? COST.wrong : 0) + (COST.shortfall * shortfall) / goals.length,
  };
}

function without(goals: readonly Goal[], removed: readonly Goal[]): Goal[] {
  if (removed.length === goals.length) return [];
  const gone = new Set(removed);
  return goals.filter((goal) => !gone.has(goal));
}

function styleOf(chain: Chain): string {
  const hasWildcards = chain.some(({ landmark }) => landmark.some(isWildcard));
  return `${wordsOf([chain]).length > 0} ${hasWildcards} ${chain.at(-1)?.move}`;
}
