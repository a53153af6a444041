import { firstAtLeast } from "@wrapsmith/html";
import { COLONS } from "@wrapsmith/values";
import type { Conversion, Value } from "../language/conversion.ts";
import { shownAlone, shownAt, withDigitsApart } from "../language/shown.ts";
import type { Span } from "../span/span.ts";
import type { Hit } from "./haystack.ts";

/** How much other text may stand beside a value for a rule to take all of it. */
const MOST_EXTRA = 40;
const WRAPPER_LEVELS = 3;
const MOST_NODES = 20;
/** The colon in a time closes no caption. */
const AFTER_CAPTION = new RegExp(String.raw`(?:[^${COLONS}]|(?<=\d):(?=\d\d))*$`);

export type Mentions = { readonly covers: (value: Value) => boolean; readonly hits: Map<Value, Hit[]> };

/** Where the spans mention each value that `covers` accepts, in their order. One pass serves all the labels of a page. */
export function indexMentions(conversion: Conversion, spans: readonly Span[], covers: Mentions["covers"]): Mentions {
  const index = new Map<Value, Hit[]>();
  for (const within of spans) {
    const found = new Map<string, Hit & { values: readonly Value[] }>();
    // Neighbouring elements may read as one value or as several.
    const parts = within.textNodes.length > 1 ? within.textNodes.map((node) => within.page.span(node)) : [];
    for (const part of [within, ...parts]) {
      const { text, breaks } = withDigitsApart(part);
      const shown = part === within ? shownAlone(part, text) : shownAt(part);
      const inLayout = (offset: number): number => offset - firstAtLeast(breaks, offset);
      for (const { start, end, values, joins } of conversion.mentions(shown)) {
        const span =
          start >= 0 && !joins && values.some(covers) ? part.slice(inLayout(start), inLayout(end)) : undefined;
        const offsets = span && !found.has(span.key) ? within.offsetsOf(span) : undefined;
        if (span && offsets) found.set(span.key, { within, start: offsets[0], end: offsets[1], span, values });
      }
    }
    for (const hit of [...found.values()].sort((a, b) => a.start - b.start || b.end - a.end)) {
      for (const value of new Set(hit.values.filter(covers))) {
        const hits = index.get(value) ?? [];
        // A rule for the "24" of "24<sup>00</sup>" would lose other prices' cents.
        if (hits.at(-1)?.within !== within || (hits.at(-1) as Hit).end < hit.end) hits.push(hit);
        index.set(value, hits);
      }
    }
  }
  return { covers, hits: index };
}

/**
 * The whole of the short text in which a value is the only one, after any caption. A rule for that
 * is sturdier than a cut, and leaves currencies and units to the conversion.
 */
export function widened(hit: Hit, value: Value, conversion: Conversion): Hit {
  const { within, span } = hit;
  const { page } = span;
  const wholes = span.inset ? [within] : span.first === span.last ? [page.span(span.first)] : [];
  // Only an element whose text is in pieces, as in "<b>€</b>5", needs more than a text node.
  for (let node = span.holder, up = 0; !span.inset && node > 0 && up < WRAPPER_LEVELS; node = page.parent(node), up++) {
    if (page.last(node) - node > MOST_NODES) break;
    const other = page.span(node).layout.replace(span.layout, "");
    if (up > 0 ? /[\p{L}\n]/u.test(other) : other.includes("\n")) break;
    wholes.push(page.span(node));
    if (page.isBlock(node)) break;
  }
  for (const whole of wholes.reverse()) {
    if (whole.layout.length > span.layout.length + MOST_EXTRA) continue;
    const [at] = whole.offsetsOf(span) ?? [0];
    const wide = whole.slice(whole.layout.slice(0, at).search(AFTER_CAPTION), whole.layout.length);
    // The parts of a value are mentions too.
    const mentions = wide ? conversion.mentions(shownAt(wide)) : [];
    // Values with elements of their own are best found by those.
    const [first, ...others] = mentions.filter(({ joins }) => !joins || wide?.first === wide?.last);
    const isOnly = first && others.every(({ end }) => end <= first.end && first.values.includes(value));
    const offsets = wide && isOnly ? within.offsetsOf(wide) : undefined;
    if (wide && offsets) return { within, start: offsets[0], end: offsets[1], span: wide };
  }
  return hit;
}
