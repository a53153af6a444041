import { sampleEvenly } from "../collections.ts";
import type { Example } from "../language/builder.ts";
import { sourceAttribute } from "../span/images.ts";
import { firstAtLeast } from "../span/page.ts";
import { cellOf, type Place, placeLikeness, placeOf, skeletonOf } from "../span/place.ts";
import type { Span } from "../span/span.ts";
import type { Evidence } from "./ranking.ts";
import { headingsAbove, steadyHeading } from "./sections.ts";
import { type Shape, shapeLikeness, shapeOf } from "./shape.ts";
import { ODDITY } from "./weights.ts";

const MODELS = 5;
const LONG_TEXT = 500;
const MARGINS = ["aside", "footer", "nav", "tfoot", "thead"];

const shapeOfLayout = ({ layout }: Span): Shape => shapeOf(layout);
const placeOfValue = ({ trimmed }: Span): Place => placeOf(trimmed);
const placeOfParent = ({ page, first }: Span): Place => placeOf(page.span(page.parent(first)));
const placeOfOpening = (record: Span): Place => placeOf(opening(record));

/** Makes the function that gives a span's greatest likeness to any of the models, in one trait. */
function nearest<Trait>(
  models: readonly Span[],
  traitOf: (span: Span) => Trait,
  likeness: (model: Trait, own: Trait) => number,
): (span: Span) => number {
  let traits: Trait[] | undefined;
  return (span) => {
    traits ??= models.map(traitOf);
    const own = traitOf(span);
    let best = -Infinity;
    // Nothing is more alike than 1, and most spans are just like the first model.
    for (let at = 0; at < traits.length && best < 1; at++) best = Math.max(best, likeness(traits[at] as Trait, own));
    return best;
  };
}

/** Measures how like the labelled values a span is, from 0 to 1. */
export function likenessTo(examples: readonly Example[], evidence: Evidence): (span: Span) => number {
  const { kind, wholeness } = evidence;
  const models = sampleEvenly(examples, MODELS).map(({ value }) => value);
  const shapeLike = nearest(models, (span) => span.cached(shapeOfLayout), shapeLikeness);
  const skeletonLike = nearest(models, skeletonOf, skeletonLikeness);
  const placeLike = nearest(models, kind === "records" ? placeOfOpening : placeOfValue, placeLikeness);
  const parentLike = nearest(models, placeOfParent, placeLikeness);

  function ofValue(span: Span): number {
    const shape = shapeLike(span);
    const place = placeLike(span);
    return kind === "text" ? 0.7 * shape + 0.3 * place : 0.3 * shape + 0.7 * place;
  }

  function ofRecord(span: Span): number {
    const place = isLeadingRun(span) ? parentLike(span) : placeLike(span);
    const skeleton = skeletonLike(span);
    return wholeness
      ? place ** 0.6 * skeleton ** 0.3 * wholeness(span) ** 0.5
      : 0.5 * place + 0.3 * skeleton + 0.2 * shapeLike(span);
  }

  const oddities = odditiesFor(examples, models, evidence);
  const known = new Map<Span["page"], Map<string | number, number>>();
  return (span) => {
    let onPage = known.get(span.page);
    if (!onPage) {
      onPage = new Map();
      known.set(span.page, onPage);
    }
    const key = span.element ?? span.key;
    let likeness = onPage.get(key);
    if (likeness === undefined) {
      likeness = kind === "records" ? ofRecord(span) : ofValue(span);
      for (const { test, factor } of oddities) if (test(span)) likeness *= factor;
      onPage.set(key, likeness);
    }
    return likeness;
  };
}

/** A part that is missing may be optional. One that is new says more. */
function skeletonLikeness(model: ReadonlySet<string>, own: ReadonlySet<string>): number {
  let shared = 0;
  for (const part of own) if (model.has(part)) shared++;
  return (shared + 1) / (own.size + 1 + (model.size - shared) / 2);
}

/** Signs that a span is something else than the labelled values, which have none of them. */
function odditiesFor(
  examples: readonly Example[],
  models: readonly Span[],
  { kind, unlabelled }: Evidence,
): { test: (span: Span) => boolean; factor: number }[] {
  const isOfPage = kind !== "text" && examples.every(({ scope }) => scope.isPage);
  const section = isOfPage ? steadyHeading(models, unlabelled) : undefined;
  const cells = kind === "text" ? [] : models.map(cellOf);
  const column = cells.length === 1 || new Set(cells.map((cell) => cell?.row)).size > 1 ? cells[0]?.column : undefined;
  return [
    { test: (span: Span) => kind !== "records" && isStruckOut(span), factor: ODDITY.struckOut },
    { test: (span: Span) => kind !== "records" && isUnbalanced(span.layout), factor: ODDITY.unbalanced },
    {
      test: (span: Span) => section !== undefined && !headingsAbove(span).includes(section),
      factor: kind === "records" ? ODDITY.recordInOtherSection : ODDITY.otherSection,
    },
    { test: isImageStandIn, factor: ODDITY.standIn },
    { test: isInTemplate, factor: ODDITY.inTemplate },
    ...MARGINS.map((tag) => ({ test: (span: Span) => placeOf(span).route.includes(tag), factor: ODDITY.inMargin })),
    { test: (span: Span) => column !== undefined && cellOf(span)?.column !== column, factor: ODDITY.otherColumn },
  ].filter(({ test }) => !models.some(test));
}

function isImageStandIn({ page, first, inset }: Span): boolean {
  return inset?.source === "src" && sourceAttribute(page, first) !== "src";
}

function isInTemplate({ page, first }: Span): boolean {
  const templates = page.named("template");
  return page.holds(templates[firstAtLeast(templates, first) - 1] ?? page.size, first);
}

/** A bracket without its partner shows a cut in the wrong place. */
function isUnbalanced(text: string): boolean {
  if (text.length > LONG_TEXT) return false;
  const [open, close] = [text.indexOf("("), text.indexOf(")")];
  return open < 0 !== close < 0 || close < open || text.lastIndexOf(")") < text.lastIndexOf("(");
}

/** It may have no head, so only its parent can be compared. */
function isLeadingRun({ page, first, element, inset }: Span): boolean {
  return !inset && element === undefined && page.parent(first) === first - 1;
}

/** A run or a stretch stands where its first node does. */
function opening(record: Span): Span {
  return record.inset ? record : record.page.span(record.first);
}

/** Whether either end of the text is marked as no longer true. */
function isStruckOut({ page, trimmed, inset }: Span): boolean {
  const strikes = (node: number): boolean => /^(?:del|s|strike)$/.test(page.name(node));
  return (
    !inset &&
    [trimmed.first, trimmed.last].some((node) => strikes(page.parent(node)) || strikes(page.parent(page.parent(node))))
  );
}
