import { squeeze } from "@wrapsmith/html";
import { sampleEvenly } from "../collections.ts";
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
  readonly entrants: readonly Entrant[];
}

/** A candidate, with what it finds in each of the open scopes. */
export interface Entrant extends Candidate {
  readonly finds: readonly (readonly Span[])[];
  readonly answers: readonly string[];
}

/** Measures one thing about a candidate. It is first given the whole contest, to work out what candidates share. */
export type Feature = (contest: Contest) => (entrant: Entrant) => number;

/** The feature for fields of one kind only. */
export const onlyFor =
  (kind: Evidence["kind"], feature: Feature): Feature =>
  (contest) =>
    contest.evidence.kind === kind ? feature(contest) : () => 0;

export function contestOf(candidates: readonly Candidate[], evidence: Evidence): Contest {
  const open = [...evidence.partlyLabelled, ...evidence.unlabelled];
  const entrants = candidates.map((candidate) => {
    const finds = open.map((scope) => candidate.predicate.execute(scope));
    return { ...candidate, finds, answers: finds.map((found) => answerIn(found, evidence)) };
  });
  return { evidence, open, entrants };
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
