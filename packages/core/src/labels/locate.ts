import { partitionPoint, squeeze } from "@wrapsmith/html";
import { isWordEdge } from "@wrapsmith/values";
import { numberConversion } from "../conversions/readers.ts";
import { type Bias, type SimpleBuilder, simpleBuilders } from "../language/builder.ts";
import { ZERO_FRACTION } from "../language/care.ts";
import type { Conversion, Value } from "../language/conversion.ts";
import { costOf, type OccurrenceFeatures, withFeatures } from "../rank/occurrence-cost.ts";
import type { Page } from "../span/page.ts";
import { compareSpans, endsItsNode, type Span, startsItsNode } from "../span/span.ts";
import { type Hit, pageHaystack } from "./haystack.ts";
import { findWithHoles, withEdgeSigns, withLaterEnds, withoutParts } from "./holes.ts";
import type { Label } from "./labelling.ts";
import { indexMentions, type Mentions, widened } from "./mentions.ts";
import { Haystack } from "./text-search.ts";

/** A place where a label's text stands. */
export interface Occurrence {
  readonly span: Span;
  readonly isVisible: boolean;
  /** The whole of an element, a line or an inset has none. */
  readonly features?: OccurrenceFeatures;
  /** How unlikely they make it that the user meant it. */
  readonly cost: number;
  /** For a typed value in a longer text: the value alone, which a rule may cut out instead. */
  readonly narrow?: Occurrence;
}

/** Attributes that hold a page's content, and those that hold notes on it. The rest say how to show it. */
const CONTENT_ATTRIBUTE = /^(?:href|src|content|datetime)$/;
const NOTE_ATTRIBUTE = /^(?:srcset|value|alt|title|label|poster|action|aria-label|data-.*)$/;
const LAYOUT_ATTRIBUTE = /^(?:width|height|size|border|\w+span|cell\w+)$/;
/** The text around a value counts from about two words, and its doublings are brought to about 1 for a paragraph. */
const REST = { characters: 12, doublings: 4 };

/** Finds labels on pages, with the help of the builders that decode insets. */
export class Locator {
  readonly #builders: readonly SimpleBuilder[];
  readonly #found = new WeakMap<Page, Map<string, readonly Occurrence[]>>();
  readonly #mentions = new WeakMap<Page, Map<Conversion, Mentions>>();
  readonly #expected = new Set<string>();

  constructor(bias: Bias) {
    this.#builders = simpleBuilders(bias).filter((builder) => builder.locate);
  }

  /** Notes the values in an example's data, so that the other numbers on a page need no place in an index. */
  expect(data: unknown): void {
    if (typeof data !== "object") this.#expected.add(String(data));
    else for (const inner of Object.values(data ?? {})) this.expect(inner);
  }

  /** The occurrences that `label` may mean, in page order. */
  find(label: Label, page: Page): readonly Occurrence[] {
    const known = this.#found.get(page) ?? new Map<string, readonly Occurrence[]>();
    this.#found.set(page, known);
    const key = JSON.stringify([label.text, label.to, label.nth, label.value, label.conversion?.name, label.without]);
    let found = known.get(key);
    if (!found) {
      const all = this.numbered(label, page);
      found = label.nth ? all.slice(label.nth - 1, label.nth) : all.sort((a, b) => compareSpans(a.span, b.span));
      known.set(key, found);
    }
    return found;
  }

  /** Every occurrence in the order that `$nth` counts: visible text, then hidden text and attributes, then decoded values. */
  numbered(label: Label, page: Page): Occurrence[] {
    if (label.value !== undefined) return this.#converting(label.value, label.conversion ?? numberConversion, page);
    const [from, to] = [squeeze(label.text), label.to && squeeze(label.to)];
    if (from === "") return [];
    const { decoded, isEncoded } = this.#decode(label.text, page.root);
    const hits = [...page.cached(pageHaystack).find(from, to)]
      .filter(({ within }) => !isEncoded(within))
      .concat([...new Haystack(decoded).find(from, to)])
      .flatMap((hit) => {
        const span = hit.within.slice(hit.start, hit.end);
        return span ? [{ ...hit, span }] : [];
      });
    const pieced = hits.length === 0 && !to && findWithHoles(from, page.root);
    if (pieced) return [{ span: pieced, isVisible: true, cost: 0 }];
    const parts = (label.without ?? []).flatMap((part) => this.find(part, page).map(({ span }) => span));
    const words = hits.filter(isWholeWords);
    return withLaterEnds(words.length > 0 ? words : hits, to).map((hit) => ({
      span: to ? withoutParts(withEdgeSigns(hit), parts) : hit.span,
      isVisible: hit.within === page.root,
      ...judged(hit, label),
    }));
  }

  /** Every value in the scope that a builder decodes. */
  decodedIn(scope: Span): Span[] {
    return this.#decode("", scope).decoded;
  }

  /** What a builder has decoded is not also looked for in its encoded form. */
  #decode(text: string, scope: Span): { decoded: Span[]; isEncoded: (within: Span) => boolean } {
    const encodings = new Set<string | undefined>();
    const decoded = this.#builders.flatMap((builder) => {
      const spans = builder.locate?.(text, scope) ?? [];
      for (const span of spans) encodings.add(builder.encodingOf?.(span)?.key);
      return spans;
    });
    return { decoded, isEncoded: ({ key }) => encodings.has(key) };
  }

  #converting(value: Value, conversion: Conversion, page: Page): Occurrence[] {
    const indexes = this.#mentions.get(page) ?? new Map<Conversion, Mentions>();
    this.#mentions.set(page, indexes);
    if (!indexes.get(conversion)?.covers(value)) {
      const { decoded, isEncoded } = this.#decode("", page.root);
      const plain = page.cached(pageHaystack).parts.filter((within) => !isEncoded(within));
      const wanted = this.#expected.has(String(value)) ? new Set(this.#expected) : undefined;
      const covers = (own: Value): boolean => wanted?.has(String(own)) ?? true;
      indexes.set(conversion, indexMentions(conversion, plain.concat(decoded), covers));
    }
    const occurrenceAt = (hit: Hit): Occurrence => ({
      span: hit.span,
      isVisible: hit.within === page.root,
      ...judged(hit, { kind: "text", text: hit.span.text }),
    });
    return (indexes.get(conversion)?.hits.get(value) ?? []).map((hit) => {
      const [wide, narrow] = [occurrenceAt(widened(hit, value, conversion)), occurrenceAt(hit)];
      if (wide.span.coincides(narrow.span)) return narrow;
      return { ...withFeatures(wide, { amongWords: Number(/\p{L}{4}/u.test(wide.span.text)) }), narrow };
    });
  }
}

/** The "2" of "2.000" or of "2:30" is a piece of a number, but the "26" of "26,00" is all of one. */
function isInsideNumber({ within: { layout }, start, end }: Hit): boolean {
  const after = layout.slice(end - 1, end + 5);
  const isContinued = /^\d[.,:]\d/.test(after) && !ZERO_FRACTION.test(after.slice(1));
  return isContinued || /\d[.,:]\d/.test(layout.slice(Math.max(0, start - 2), start + 1));
}

function isWholeWords({ within, start, end, span }: Hit): boolean {
  return (
    (isWordEdge(within.layout, start) || startsItsNode(span)) && (isWordEdge(within.layout, end) || endsItsNode(span))
  );
}

function judged(hit: Hit, label: Label): Pick<Occurrence, "features" | "cost"> {
  const features = { ...placeFeatures(hit, label), ...partFeatures(hit) };
  return { features, cost: costOf(features) };
}

function placeFeatures({ within, span }: Hit, label: Label): OccurrenceFeatures {
  const { page, inset } = span;
  const features: Record<string, number> = {};
  if (inset?.kind === "attribute" && !CONTENT_ATTRIBUTE.test(inset.source)) {
    features[NOTE_ATTRIBUTE.test(inset.source) ? "noteAttribute" : "otherAttribute"] = 1;
    if (LAYOUT_ATTRIBUTE.test(inset.source)) features.layoutAttribute = 1;
  }
  if (inset?.source === "href" && page.name(span.first) === "a" && !page.span(span.first).hasText)
    features.wordlessLink = 1;
  if (!inset && within !== page.root) features[page.name(within.first) === "script" ? "inScript" : "hidden"] = 1;
  if (label.to === undefined && span.text.split(" ").length !== label.text.trim().split(/\s+/).length)
    features.spacedOtherwise = 1;
  return features;
}

function partFeatures(hit: Hit): OccurrenceFeatures | undefined {
  const {
    within: { layout },
    start,
    end,
    span,
  } = hit;
  if ((startsItsNode(span) || layout[start - 1] === "\n") && (endsItsNode(span) || layout[end] === "\n"))
    return undefined;
  const rest = (span.inset ? layout : span.page.text(span.first)).length - (end - start);
  return {
    part: 1,
    buried: Math.log2(1 + Math.max(0, rest) / REST.characters) / REST.doublings,
    insideNumber: Number(isInsideNumber(hit)),
  };
}

/** The part of `occurrences`, which are in page order, that starts from `first` to `last`. */
function occurrencesBetween(occurrences: readonly Occurrence[], first: number, last: number): Occurrence[] {
  const from = partitionPoint(occurrences, ({ span }) => span.first < first);
  return occurrences.slice(
    from,
    partitionPoint(occurrences, ({ span }) => span.first <= last),
  );
}

export function occurrencesIn(occurrences: readonly Occurrence[], scope: Span): Occurrence[] {
  return occurrencesBetween(occurrences, scope.first, scope.last).filter(({ span }) => scope.contains(span));
}

/** The `$nth` that means `span` in a label with its text, for tools that label by pointing. */
export function occurrenceNumber(span: Span, bias: Bias): { nth: number; of: number } | undefined {
  const all = new Locator(bias).numbered({ kind: "text", text: span.text }, span.page);
  const index = all.findIndex((occurrence) => occurrence.span.coincides(span));
  return index < 0 ? undefined : { nth: index + 1, of: all.length };
}
