import type { Json, Traits } from "@wrapsmith/core/builder";
import * as v from "valibot";
import type { Chain, Landmark, Move } from "./automaton.ts";

export interface LandmarkRule {
  /** From the scope's start to the value's, or to the first item's. */
  readonly start: readonly Chain[];
  /** From a value's start to its end. */
  readonly end: readonly Chain[];
  /** The iteration rule of a list: from an item's end to the next one's start. */
  readonly next?: readonly Chain[] | undefined;
  /** No item starts after this landmark. */
  readonly until?: Landmark | undefined;
  /** Whether a value must end on the line where it starts. */
  readonly oneLine: boolean;
}

/** Bounds the work that a rule from a file can ask for at each token. */
const MAX_PARTS = 64;

const landmark = v.pipe(
  v.string(),
  v.transform((terms) => terms.split(" ")),
  v.maxLength(MAX_PARTS),
  v.everyItem((term) => term !== "", "A landmark is one or more terms with single spaces between them"),
);
const step = v.pipe(
  v.strictObject({ skipTo: v.optional(landmark), skipUntil: v.optional(landmark), nextLandmark: v.optional(landmark) }),
  v.transform((moves) =>
    Object.entries(moves).flatMap(([move, landmark]) => (landmark ? { move: move as Move, landmark } : [])),
  ),
  v.length(1, "A step has exactly one of skipTo, skipUntil and nextLandmark"),
);
const chain = v.pipe(
  v.array(step),
  v.maxLength(MAX_PARTS),
  v.transform((steps) => steps.flat()),
);
const automaton = v.pipe(v.array(chain), v.minLength(1), v.maxLength(MAX_PARTS));
const ruleSchema = v.object({
  start: automaton,
  end: automaton,
  next: v.optional(automaton),
  until: v.optional(landmark),
  oneLine: v.optional(v.boolean(), false),
});

export function parseRule(data: unknown): LandmarkRule {
  return v.parse(ruleSchema, data);
}

export function ruleData({ start, end, next, until, oneLine }: LandmarkRule): Record<string, Json> {
  const write = (chains: readonly Chain[]): Json =>
    chains.map((steps) => steps.map(({ move, landmark }) => ({ [move]: landmark.join(" ") })));
  return {
    start: write(start),
    end: write(end),
    ...(next && { next: write(next) }),
    ...(until && { until: until.join(" ") }),
    ...(oneLine && { oneLine }),
  };
}

const show = (landmark: Landmark): string => JSON.stringify(landmark.join(" "));

export function describeRule({ start, end, next, until }: LandmarkRule): string {
  const value = `text that starts ${describeAutomaton(start)} and ends ${describeAutomaton(end)}`;
  if (!next) return `the ${value}`;
  const isRepeated = describeAutomaton(next) === describeAutomaton(start);
  const items = isRepeated ? `each ${value}` : `the ${value}, and each further item ${describeAutomaton(next)}`;
  return until ? `${items}, as far as ${show(until)}` : items;
}

function describeAutomaton(chains: readonly Chain[]): string {
  return chains.map(describeChain).join(" or ");
}

function describeChain(steps: Chain): string {
  const words = { skipTo: "after", skipUntil: "at", nextLandmark: "after an immediate" };
  return steps.map(({ move, landmark }) => `${words[move]} ${show(landmark)}`).join(", then ") || "at once";
}

export function wordsOf(chains: readonly Chain[]): string[] {
  return chains.flat().flatMap(({ landmark }) => landmark.filter((term) => /^\p{L}/u.test(term)));
}

/** Words on the way to a value survive other changes than tags and signs do. */
export function traitsOf({ start, end, next = [] }: LandmarkRule): Partial<Traits> {
  return {
    family: wordsOf(start).length > 0 ? "caption" : "tokens",
    byWords: true,
    words: wordsOf([...start, ...end, ...next]),
  };
}
