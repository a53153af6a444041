import type { Page } from "../span/page.ts";
import type { Span } from "../span/span.ts";
import { Haystack } from "./text-search.ts";

/** A part of a searched span. */
export interface Hit {
  readonly within: Span;
  readonly start: number;
  readonly end: number;
  readonly span: Span;
}

/** The page's visible text, then its hidden parts and attributes in page order. */
export function pageHaystack(page: Page): Haystack<Span> {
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

/** The texts that a user may have meant to copy: all but scripts. */
export function searchedTexts(page: Page): string[] {
  const { parts } = page.cached(pageHaystack);
  return parts.filter(({ first, inset }) => inset || page.name(first) !== "script").map(({ layout }) => layout);
}
