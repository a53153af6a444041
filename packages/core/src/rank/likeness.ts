import { placeLikeness, skeletonLikeness } from "@wrapsmith/html";
import type { Shape } from "@wrapsmith/values";
import { memoised, sampleEvenly, shapeLikeness, shapeOf } from "@wrapsmith/values";
import { placeOf, skeletonOf } from "../span/place.ts";
import type { Span } from "../span/span.ts";
import type { Alignment, Evidence } from "./ranking.ts";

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

/** How like the labelled ones a value, an item or a record is in all, from 0 to 1. */
export function likenessOf(alignment: Alignment, span: Span, { kind, wholeness }: Evidence): number {
  if (kind !== "records") {
    const [shape, place] = [likeInShape(alignment, span), likeInPlace(alignment, span)];
    return kind === "text" ? 0.7 * shape + 0.3 * place : 0.3 * shape + 0.7 * place;
  }
  const place = (isLeadingRun(span) ? likeInParent : likeInOpening)(alignment, span);
  const skeleton = likeInSkeleton(alignment, span);
  return wholeness
    ? place ** 0.6 * skeleton ** 0.3 * wholeness(span) ** 0.5
    : 0.5 * place + 0.3 * skeleton + 0.2 * likeInShape(alignment, span);
}

/** It may have no head, so only its parent can be compared. */
export function isLeadingRun({ page, first, element, inset }: Span): boolean {
  return !inset && element === undefined && page.parent(first) === first - 1;
}
