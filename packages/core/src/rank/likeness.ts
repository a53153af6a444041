import { sampleEvenly } from "../collections.ts";
import type { Example } from "../language/builder.ts";
import type { Span } from "../page/span.ts";
import { overlap, placeLikeness, placeOf, skeletonOf } from "./place.ts";
import type { Evidence } from "./ranking.ts";
import { headingsAbove, steadyHeading } from "./sections.ts";
import { type Shape, shapeLikeness, shapeOf } from "./shape.ts";

const MODELS = 5;
/** The factor for an item under another heading than the one that names the list on every page. */
const OTHER_SECTION = 0.82;

const shapes = new WeakMap<Span, Shape>();

function shapeOfSpan(span: Span): Shape {
  const shape = shapes.get(span) ?? shapeOf(span.text);
  shapes.set(span, shape);
  return shape;
}

/** Measures how like the labelled values a span is, from 0 to 1. */
export function likenessTo(
  examples: readonly Example[],
  { kind, wholeness, unlabelled }: Evidence,
): (span: Span) => number {
  const models = sampleEvenly(examples, MODELS).map(({ value }) => value);
  const best = (measure: (model: Span) => number): number => Math.max(...models.map(measure));

  const isOfPage = kind !== "text" && examples.every(({ scope }) => scope.first === 0);
  const section = isOfPage ? steadyHeading(models, unlabelled) : undefined;
  const inSection = (span: Span): number =>
    section === undefined || headingsAbove(span).includes(section) ? 1 : OTHER_SECTION;

  const placeLike = (span: Span, at: (span: Span) => Span): number =>
    best((model) => placeLikeness(placeOf(at(model)), placeOf(at(span))));

  function measure(span: Span): number {
    const shape = best((model) => shapeLikeness(shapeOfSpan(model), shapeOfSpan(span)));
    if (kind !== "records") {
      const place = placeLike(span, ({ trimmed }) => trimmed);
      const likeness = kind === "text" ? 0.7 * shape + 0.3 * place : 0.3 * shape + 0.7 * place;
      return isStruckOut(span) && !models.some(isStruckOut) ? likeness / 2 : likeness;
    }
    const place = placeLike(span, opening);
    const skeleton = best((model) => overlap(skeletonOf(model), skeletonOf(span)));
    if (!wholeness) return 0.5 * place + 0.3 * skeleton + 0.2 * shape;
    return place ** 0.6 * skeleton ** 0.2 * wholeness(span) ** 0.5;
  }

  const known = new Map<Span["page"], Map<string, number>>();
  return (span) => {
    const onPage = known.get(span.page) ?? new Map<string, number>();
    known.set(span.page, onPage);
    const likeness = onPage.get(span.key) ?? measure(span) * inSection(span);
    onPage.set(span.key, likeness);
    return likeness;
  };
}

/** A run or a stretch stands where its first node does. */
function opening(record: Span): Span {
  return record.inset ? record : record.page.span(record.first);
}

/** Whether any of the text is marked as no longer true. */
function isStruckOut({ page, textNodes }: Span): boolean {
  const strikes = (node: number): boolean => /^(?:del|s|strike)$/.test(page.name(node));
  return textNodes.slice(0, 8).some((node) => strikes(page.parent(node)) || strikes(page.parent(page.parent(node))));
}
