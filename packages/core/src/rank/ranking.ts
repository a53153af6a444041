import type { Example } from "../language/builder.ts";
import type { Predicate } from "../language/predicate.ts";
import type { Span } from "../span/span.ts";

/** A rule that is consistent with the labels. */
export interface Candidate {
  readonly predicate: Predicate;
  /** The place in the bias of the entry that made it. A rule of the FOIL-like step comes after them all. */
  readonly biasIndex: number;
  readonly isLgg: boolean;
  /** The occurrences of the labels that it was made from. Candidates with the same ones share the array. */
  readonly examples: readonly Example[];
  /** How unlikely it is that the user meant those occurrences, from 0. */
  readonly doubt: number;
}

/** What a ranking may look at besides the pool. */
export interface Evidence {
  readonly kind: "text" | "list" | "records";
  readonly labelled: readonly Span[];
  /** The labelled scopes whose lists have items left out. */
  readonly partlyLabelled: readonly Span[];
  readonly unlabelled: readonly Span[];
  /** For records, once their fields have rules: how much of a record's shape a span has, from 0 to 1. */
  readonly wholeness?: (record: Span) => number;
}

/** Orders a pool, best first, and may leave out the hopeless. The pool comes in bias order and is never empty. */
export type Ranking = (pool: readonly Candidate[], evidence: Evidence) => readonly Candidate[];

/** WL2's own ranking: the first LGG that extracts nothing unlabelled. */
export const firstConsistent: Ranking = (pool, { kind, labelled }) => {
  const isExact = ({ predicate }: Candidate): boolean =>
    kind !== "text" || labelled.every((scope) => new Set(predicate.execute(scope).map((span) => span.text)).size <= 1);
  const tier = (candidate: Candidate): number => (isExact(candidate) ? 0 : 2) + (candidate.isLgg ? 0 : 1);
  return pool.toSorted((a, b) => tier(a) - tier(b));
};
