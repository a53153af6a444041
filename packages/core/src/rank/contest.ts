import { squeeze } from "@wrapsmith/html";
import { groupBy, sampleEvenly, sum } from "@wrapsmith/values";
import { softmax } from "../odds.ts";
import type { Span } from "../span/span.ts";
import type { Candidate, Evidence } from "./ranking.ts";

/** Of a longer list, this many items stand for all. */
const ITEMS_COMPARED = 80;
const CHARACTERS_COMPARED = 2000;

/** The candidates that are ranked together, each with what it finds. */
export interface Contest {
  readonly evidence: Evidence;
  /** The scopes that the labels leave open: the partly labelled ones, then the unlabelled ones. */
  readonly open: readonly Span[];
  readonly trials: readonly Trial[];
}

/** A candidate, with what it finds in each of the open scopes. */
export interface Trial extends Candidate {
  readonly finds: readonly (readonly Span[])[];
  readonly answers: readonly string[];
}

/** Measures one thing about a candidate. It is first given the whole contest, to work out what candidates share. */
export type Feature = (contest: Contest) => (trial: Trial) => number;

export function contestOf(candidates: readonly Candidate[], evidence: Evidence): Contest {
  const open = [...evidence.partlyLabelled, ...evidence.unlabelled];
  const trials = candidates.map((candidate) => {
    const finds = open.map((scope) => candidate.predicate.execute(scope));
    return { ...candidate, finds, answers: finds.map((found) => answerIn(found, evidence)) };
  });
  return { evidence, open, trials };
}

/** What a rule finds in one scope, in a form that compares equal wherever on the page it was found. */
export function answerIn(found: readonly Span[], { kind, meaningOf, hasValue }: Evidence): string {
  if (kind === "records") return String((hasValue ? found.filter(hasValue) : found).length || "");
  return sampleEvenly(kind === "text" ? found.slice(0, 1) : found, ITEMS_COMPARED)
    .map((span) => meaningOf?.(span) ?? span.cached(squeezedText))
    .join("\n");
}

const squeezedText = ({ layout }: Span): string => squeeze(layout.slice(0, CHARACTERS_COMPARED));

/** What speaks against a candidate before it is tried. */
export const handicapOf = ({ predicate, alignment }: Candidate): number => predicate.fragility + alignment.cost;

/** Candidates that have something in common, best first, with the probability that one of them is the right rule. */
export interface Bloc<Member> {
  readonly members: readonly [Member, ...Member[]];
  readonly probability: number;
}

/** Groups candidates by a key, with the likeliest bloc first. */
export function blocsOf<Member extends { readonly score: number }>(
  ranked: readonly Member[],
  keyOf: (member: Member) => unknown,
): Bloc<Member>[] {
  const probabilities = softmax(ranked.map(({ score }) => score));
  return [...groupBy(ranked.keys(), (at) => keyOf(ranked[at] as Member)).values()]
    .map((places) => ({
      members: places.map((at) => ranked[at]) as [Member, ...Member[]],
      probability: sum(places.map((at) => probabilities[at] as number)),
    }))
    .sort((a, b) => b.probability - a.probability);
}
