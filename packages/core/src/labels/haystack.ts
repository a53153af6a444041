import { firstAtLeast, type Page } from "../span/page.ts";
import type { Span } from "../span/span.ts";
import { isSqueezedOut, squeeze } from "../span/text.ts";

/** A part of a searched span. */
export interface Hit {
  readonly within: Span;
  readonly start: number;
  readonly end: number;
  readonly span: Span;
}

/** Spans' texts, squeezed and joined, to search in one go. */
export class Haystack {
  readonly spans: readonly Span[];
  readonly #text: string;
  readonly #starts: number[] = [];
  readonly #offsets = new Map<Span, Int32Array>();

  constructor(spans: readonly Span[]) {
    this.spans = spans;
    const texts = spans.map((span) => squeeze(span.layout));
    let start = 0;
    for (const text of texts) {
      this.#starts.push(start);
      start += text.length + 1;
    }
    this.#text = texts.join("\n");
  }

  /** Each place where a text starts with `from` and ends with `to`, or is `from`. Both are squeezed. */
  *find(from: string, to?: string): Generator<{ within: Span; start: number; end: number }> {
    let close = -1;
    for (let at = this.#text.indexOf(from); at >= 0; at = this.#text.indexOf(from, at + 1)) {
      const index = firstAtLeast(this.#starts, at + 1) - 1;
      let end = at + from.length;
      if (to !== undefined) {
        const earliest = Math.max(at, end - to.length);
        if (close < earliest) close = this.#text.indexOf(to, earliest);
        if (close < 0) return;
        end = close + to.length;
        if (end >= (this.#starts[index + 1] ?? Infinity)) continue;
      }
      const within = this.spans[index] as Span;
      const [offsets, base] = [this.#offsetsIn(within), this.#starts[index] as number];
      yield { within, start: offsets[at - base] as number, end: (offsets[end - base - 1] as number) + 1 };
    }
  }

  /** For each character of the squeezed text, its offset in the span's own. */
  #offsetsIn(span: Span): Int32Array {
    let offsets = this.#offsets.get(span);
    if (!offsets) {
      const { layout } = span;
      offsets = new Int32Array(layout.length);
      for (let offset = 0, kept = 0; offset < layout.length; offset++) {
        if (!isSqueezedOut(layout.charCodeAt(offset))) offsets[kept++] = offset;
      }
      this.#offsets.set(span, offsets);
    }
    return offsets;
  }
}

/** The page's visible text, then its hidden parts and attributes in page order. */
export function pageHaystack(page: Page): Haystack {
  const spans = [page.root];
  for (let node = 1; node < page.size; node++) {
    if (page.isText(node)) continue;
    for (const [name, written] of page.hasAttributes(node) ? page.attributes(node) : []) {
      const value = page.attributeSpan(node, name, written);
      if (value) spans.push(value);
    }
    if (page.hides(node) && page.name(node) !== "style") spans.push(page.span(node));
  }
  return new Haystack(spans);
}
