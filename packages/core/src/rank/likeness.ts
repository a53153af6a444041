import type { Shape } from "@wrapsmith/values";
import { shapeLikeness, shapeOf } from "@wrapsmith/values";
import { memoised, sampleEvenly } from "../collections.ts";
import { probabilityOf, scoreOf } from "../linear-model.ts";
import { placeLikeness, skeletonLikeness } from "../span/markup-place.ts";
import { placeOf, skeletonOf } from "../span/place.ts";
import type { Span } from "../span/span.ts";
import type { Alignment, Evidence } from "./ranking.ts";
import { ITEM_WEIGHTS } from "./weights.ts";

const MODELS = 5;

/** The labelled values that stand for all of an alignment's. */
export const modelsOf = memoised(({ examples }: Alignment): Span[] =>
  sampleEvenly(examples, MODELS).map(({ value }) => value),
);

/** Makes the measure of a span's greatest likeness, from 0 to 1, to any of an alignment's models in one respect. */
function likenessIn<Aspect>(
  aspectOf: (span: Span) => Aspect,
  likeness: (model: Aspect, own: Aspect) => number,
): (alignment: Alignment, span: Span) => number {
  const aspectsOf = memoised((alignment: Alignment) => modelsOf(alignment).map(aspectOf));
  return (alignment, span) => {
    const [models, own] = [aspectsOf(alignment), aspectOf(span)];
    let best = 0;
    // Nothing is more alike than 1, and most spans are just like the first model.
    for (let at = 0; at < models.length && best < 1; at++) best = Math.max(best, likeness(models[at] as Aspect, own));
    return best;
  };
}

const shapeOfLayout = ({ layout }: Span): Shape => shapeOf(layout);

export const likeInShape = likenessIn((span) => span.cached(shapeOfLayout), shapeLikeness);
export const likeInPlace = likenessIn(({ trimmed }) => placeOf(trimmed), placeLikeness);
const likeInSkeleton = likenessIn(skeletonOf, skeletonLikeness);
const likeInParent = likenessIn(({ page, first }) => placeOf(page.span(page.parent(first))), placeLikeness);
// A run or a stretch stands where its first node does.
const likeInOpening = likenessIn((span) => placeOf(span.inset ? span : span.page.span(span.first)), placeLikeness);

const classesOf = ({ page, holder, inset }: Span): readonly string[] => (inset ? [] : page.classes(holder));

/** How an item or a record differs from the labelled ones. A list's `item`, a `frame` whose fields have no rules yet
 * and a whole `record` each have features of their own. */
export function itemFeatures(
  alignment: Alignment,
  span: Span,
  { kind, fieldGaps }: Evidence,
): Partial<Record<keyof typeof ITEM_WEIGHTS, number>> {
  if (kind !== "records") {
    const itemPlace = 1 - likeInPlace(alignment, span);
    // The labels' class vouches for an item with another tag, as for one that is no link.
    const [name] = classesOf(span);
    const isKin = name !== undefined && modelsOf(alignment).every((model) => classesOf(model)[0] === name);
    return { item: 1, itemShape: 1 - likeInShape(alignment, span), itemPlace, kinPlace: itemPlace * Number(isKin) };
  }
  const place = 1 - (isLeadingRun(span) ? likeInParent : likeInOpening)(alignment, span);
  if (!fieldGaps)
    return {
      frame: 1,
      framePlace: place,
      frameSkeleton: 1 - likeInSkeleton(alignment, span),
      frameShape: 1 - likeInShape(alignment, span),
    };
  const { missing, otherShape, otherPlace } = fieldGaps(span);
  return {
    record: 1,
    recordPlace: place,
    missingFields: missing,
    fieldShape: otherShape,
    fieldPlace: otherPlace,
  };
}

/** How likely an item or a record is to belong to the list, as a share of that for one just like the labelled ones. */
export function likenessOf(alignment: Alignment, span: Span, evidence: Evidence): number {
  const features = itemFeatures(alignment, span, evidence);
  const { item = 0, frame = 0, record = 0 } = features;
  return probabilityOf(scoreOf(features, ITEM_WEIGHTS)) / probabilityOf(scoreOf({ item, frame, record }, ITEM_WEIGHTS));
}

/** It may have no head, so only its parent can be compared. */
export function isLeadingRun({ page, first, element, inset }: Span): boolean {
  return !inset && element === undefined && page.parent(first) === first - 1;
}
