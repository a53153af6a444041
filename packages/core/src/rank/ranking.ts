import type { Example } from "../language/builder.ts";
import type { Predicate } from "../language/predicate.ts";
import type { Span } from "../span/span.ts";
import type { OccurrenceFeatures } from "./occurrence-cost.ts";

/** One choice among the occurrences of a field's labels. */
export interface Alignment {
  readonly examples: readonly Example[];
  readonly features?: OccurrenceFeatures;
  /** How unlikely they make it that the user meant these occurrences, in points of fragility and about 0 for the likeliest. */
  readonly cost: number;
}

/** A rule that is consistent with the labels. */
export interface Candidate<Own extends Alignment = Alignment> {
  readonly predicate: Predicate;
  /** The place in the bias of the entry that made it. A rule of the FOIL-like step comes after them all. */
  readonly biasIndex: number;
  readonly isLgg: boolean;
  /** What it was made from. */
  readonly alignment: Own;
  /** A ranking may add this: the logarithm of the rule's odds, up to a constant. Otherwise its place in the order decides. */
  readonly score?: number;
  /** And this: the named parts that the score is the sum of. */
  readonly terms?: Readonly<Record<string, number>>;
}

/** The shares of a record's fields that are missing, and how unlike the labelled ones the others' values are. */
export interface FieldGaps {
  readonly missing: number;
  readonly otherShape: number;
  readonly otherPlace: number;
}

/** What a ranking may look at besides the pool. */
export interface Evidence {
  /** The field's dotted name. */
  readonly field?: string;
  /** The same with a backslash before a dot that is part of a name, so that no two fields share one. */
  readonly key?: string;
  readonly kind: "text" | "list" | "records";
  readonly labelled: readonly Span[];
  /** The labelled scopes whose lists have items left out. */
  readonly partlyLabelled: readonly Span[];
  /** Whether an example rejects a value. */
  readonly hasRejections?: boolean;
  readonly unlabelled: readonly Span[];
  /** More unlabelled scopes, too many to try every rule on. */
  readonly spare?: readonly Span[];
  /** For records, once their fields have rules: how a span's fields differ from the labelled records'. */
  readonly fieldGaps?: (record: Span) => FieldGaps;
  /** And whether it has any value, without which it is left out of the data. */
  readonly hasValue?: (record: Span) => boolean;
  /** For a typed field: a text that is equal for spans with the same value, such as "$7.50" and "7.5". */
  readonly meaningOf?: ((span: Span) => string | undefined) | undefined;
  /** Whether something that a rule finds in a scope belongs to another field. */
  readonly isTaken?: ((span: Span, scope: Span, alignment: Alignment) => boolean) | undefined;
  /** For a field with markers: the share of scopes in which a rule misses one, or finds one that is not there. */
  readonly markerSlips?: ((rule: Predicate) => number) | undefined;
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
