import type { Predicate } from "../language/predicate.ts";
import type { Span } from "../span/span.ts";
import type { Candidate } from "./ranking.ts";
import { COVERAGE } from "./weights.ts";

/** A candidate with what it finds in each scope that the labels leave open. */
export interface Trial {
  readonly candidate: Candidate;
  readonly finds: readonly (readonly Span[])[];
  /** How like the labelled values a span is, from 0 to 1. */
  readonly likeness: (span: Span) => number;
}

/** 1 for a value just like the labelled ones, 0 at `breakEven`, and less below that. */
export function worth(likeness: number, breakEven: number): number {
  return Math.max(-1.5, (likeness - breakEven) / (1 - breakEven));
}

/** The least that a whole value is worth, whatever it looks like. */
export function floorFor({ fragility }: Predicate): number {
  return COVERAGE.floor - COVERAGE.floorPerFragility * fragility;
}

/** Whether a rule for one value finds several different ones. */
export function isAmbiguous(found: readonly Span[]): boolean {
  return found.slice(1, 4).some((span) => span.text !== found[0]?.text);
}
