import { WrapsmithError } from "../errors.ts";
import type { Labelling, RecordLabelling } from "../labels/labelling.ts";
import type { Locator } from "../labels/locate.ts";
import type { Schema } from "../labels/schema.ts";
import type { Typing } from "../labels/typing.ts";
import type { Bias } from "../language/builder.ts";
import type { Predicate } from "../language/predicate.ts";
import type { Candidate, Evidence, Ranking } from "../rank/ranking.ts";
import type { FRAMING_WEIGHTS } from "../rank/weights.ts";
import type { Field } from "../run/field.ts";
import type { Span } from "../span/span.ts";
import type { Aligned } from "./task.ts";
import type { WrittenExpectation } from "./written-expectation.ts";

/** What stays the same while one wrapper is learned. */
export interface Setting {
  readonly bias: Bias;
  readonly ranking: Ranking;
  readonly locator: Locator;
  readonly typing: Typing;
  readonly pinned: ReadonlyMap<string, Predicate>;
  /** What must hold of fields, as the user wrote it, by their dotted names. */
  readonly expect: Readonly<Record<string, WrittenExpectation>>;
  /** Throws once learning has taken too long. */
  checkTime(): void;
}

/** What an example says of a field in one page or record. */
export interface LabelledScope {
  readonly scope: Span;
  readonly example: string;
  readonly labelling: Labelling;
  /** The record that it is a field of. */
  readonly record?: RecordLabelling;
}

/** A field of the catalog tree, with all that there is to learn it from. */
export interface Lesson {
  readonly name: string;
  readonly path: string;
  readonly schema: Schema;
  readonly labelled: readonly LabelledScope[];
  readonly unlabelled: readonly Span[];
  /** More unlabelled scopes, which only the best few rules are tried on. */
  readonly spare: readonly Span[];
  /** No unlabelled scope is taken to lack a marker for want of its words, and no list to lack the items of another. */
  readonly presumesNothing?: boolean;
}

export interface FieldMessage {
  readonly field: string;
  readonly message: string;
}

/** A field's pool, and what was chosen from it. */
export interface RankedPool {
  readonly path: string;
  readonly candidates: readonly Candidate<Aligned>[];
  readonly evidence: Evidence;
  /** The field's rule, and then the others that the ranking kept. */
  readonly ranked: readonly [Ranked, ...Ranked[]];
  /** For records: the framings in which their fields were learned, which the weights are fitted on. */
  readonly framings?: readonly TriedFraming[];
}

export type FramingFeatures = Readonly<Record<keyof typeof FRAMING_WEIGHTS, number>>;

export interface TriedFraming {
  readonly field: Field;
  readonly features: FramingFeatures;
}

export type Ranked = Candidate<Aligned> & { readonly score: number };

/** What came of a lesson, for the field and all those under it. */
export interface Outcome {
  readonly field: Field;
  readonly pools: readonly RankedPool[];
  readonly failures: readonly FieldMessage[];
  readonly notices: readonly FieldMessage[];
  /** For a record: the outcome of each of its fields. */
  readonly parts?: readonly Outcome[];
  /** For a field with a rule, whose pool is the first: the outcome if the pool is ranked otherwise. A record's fields may get another setting. */
  readonly withPool?: (pool: RankedPool, setting?: Setting) => Outcome;
}

export type Learn = (lesson: Lesson, setting: Setting) => Outcome;

/** Gives a better outcome of a lesson if it can, and otherwise the same. */
export type Attempt = (outcome: Outcome, lesson: Lesson, setting: Setting, learn: Learn) => Outcome;

/** The outcome of a record, from those of its fields. */
export function recordOf(record: Omit<Field, "fields">, parts: readonly Outcome[]): Outcome {
  return {
    field: { ...record, fields: parts.map(({ field }) => field) },
    pools: parts.flatMap(({ pools }) => pools),
    failures: parts.flatMap(({ failures }) => failures),
    notices: parts.flatMap(({ notices }) => notices),
    parts,
  };
}

/** Why one field cannot be learned. The other fields go on. */
export class FieldFailure extends Error {}

/** Calls a conversion, whose complaint about the labels fails only the one field. */
export function asFieldFailure<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    throw error instanceof WrapsmithError ? new FieldFailure(error.message) : error;
  }
}
