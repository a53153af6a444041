import { scoreOf } from "../linear-model.ts";
import { RANKING_WEIGHTS } from "./weights.ts";

/** What makes it less likely that the user meant one occurrence of a label. These features also guide the search. */
export type OccurrenceFeatures = {
  /** It is a part of a text. */
  readonly part?: number;
  /** How long the rest of that text is. */
  readonly buried?: number;
  /** It is a piece of a longer number. */
  readonly insideNumber?: number;
  readonly spacedOtherwise?: number;
  readonly hidden?: number;
  readonly inScript?: number;
  /** It is in an attribute that holds notes on the content, in one that says how to show it, or in one for its size. */
  readonly noteAttribute?: number;
  readonly otherAttribute?: number;
  readonly layoutAttribute?: number;
  /** It is the address of a link with no words, such as a thumbnail, which other records may lack. */
  readonly wordlessLink?: number;
  /** It is a typed value among words. */
  readonly amongWords?: number;
  /** It is a typed value that the rule has to cut out of such a text. */
  readonly narrowed?: number;
  /** It is a long text in JSON or an attribute, where it has lost its paragraphs. */
  readonly flattened?: number;
  /** An earlier or later field with the same label has the better claim. */
  readonly claimed?: number;
  /** The visible occurrences before it, up to a few. */
  readonly later?: number;
  /** It is far from the other fields' values, in the markup or in decoded data. */
  readonly aloofMarkup?: number;
  readonly aloofInset?: number;
  /** The labels of the field stand in unlike places. */
  readonly scattered?: number;
  /** For records: the cost of how they are placed and framed. */
  readonly unlikelyFraming?: number;
};

/** Their score, in points of fragility, so that the cost of an occurrence and of a rule can be added. */
export function costOf(features: OccurrenceFeatures): number {
  return scoreOf(features, RANKING_WEIGHTS) / RANKING_WEIGHTS.fragility;
}

/** The same thing with more features, and the cost of them all. */
export function withFeatures<Own extends { readonly features?: OccurrenceFeatures; readonly cost: number }>(
  own: Own,
  more: OccurrenceFeatures,
): Own {
  return { ...own, features: { ...own.features, ...more }, cost: own.cost + costOf(more) };
}

export function meanFeatures(all: readonly OccurrenceFeatures[]): OccurrenceFeatures {
  const means: Record<string, number> = {};
  for (const features of all) {
    for (const [name, value] of Object.entries(features)) means[name] = (means[name] ?? 0) + value / all.length;
  }
  return means;
}
