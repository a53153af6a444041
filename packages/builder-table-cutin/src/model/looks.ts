import { endsInColon, type Page } from "@wrapsmith/core/builder";

// What a cell looks like. No question reads a nested table in full, or nesting would cost quadratic time.

/** A heading or a cut-in has no more nodes and characters than this. */
const SHORT = { nodes: 60, characters: 160 };
const BOLD_TAGS = new Set(["b", "strong", "th", "h1", "h2", "h3", "h4", "h5", "h6"]);
const BOLD_STYLE = /font-weight\s*:\s*(?:bold|[6-9]00)/i;
const SORT_HINT = /\b(?:activate to )?sort(?:ed)?(?: column)? (?:ascending|descending)\b/gi;
const ARROWS = /[\u2190-\u21ff\u25b2-\u25c5\u2b06\u2b07\ue000-\uf8ff]/g;
const NEEDS_TIDYING = /sort|[^ -~]/i;
const NON_ASCII = /[^ -~]/;
const NOT_MEANINGFUL = /[^\p{L}\p{M}\p{N}\p{Sc}#%+<>]/gu;

/** Whether the element has no text, link or table in it. */
export function isBlank(page: Page, element: number): boolean {
  for (let node = element + 1, last = page.last(element); node <= last; node++) {
    if (page.isText(node)) {
      if (!page.isBlank(node)) return false;
    } else if (page.name(node) === "table" || isLink(page, node)) return false;
    else if (page.hides(node)) node = page.last(node);
  }
  return true;
}

/** The element's text if it is short, and otherwise "". */
export function shortText(page: Page, element: number): string {
  if (page.last(element) - element > SHORT.nodes) return "";
  const { text } = page.span(element);
  return text.length > SHORT.characters ? "" : text;
}

/** Whether the element has a short text, and all of that is bold. */
export function isBold(page: Page, element: number): boolean {
  if (shortText(page, element) === "") return false;
  const row = page.parent(element);
  return page.span(element).textNodes.every((text) => {
    for (let node = page.parent(text); node >= row; node = page.parent(node)) {
      if (BOLD_TAGS.has(page.name(node)) || BOLD_STYLE.test(page.attribute(node, "style") ?? "")) return true;
    }
    return !/[\p{L}\p{N}]/u.test(page.text(text));
  });
}

/** Whether a link starts near the start of the element. */
export function hasLink(page: Page, element: number): boolean {
  const last = Math.min(page.last(element), element + SHORT.nodes);
  for (let node = element + 1; node <= last; node++) if (isLink(page, node)) return true;
  return false;
}

/** A heading as a rule stores it: without sort arrows, their spoken forms or a closing colon. */
export function headingText(page: Page, element: number): string {
  const shown = shortText(page, element);
  const text = NEEDS_TIDYING.test(shown)
    ? shown.replace(SORT_HINT, "").replace(ARROWS, "").replace(/ +/g, " ").trim()
    : shown;
  return endsInColon(text) ? text.slice(0, -1).trimEnd() : text;
}

/** Two headings are the same if these are equal: case, spacing and punctuation do not count. */
export function headingKey(text: string): string {
  if (!NON_ASCII.test(text)) return text.toLowerCase().replace(/[^a-z\d$#%+<>]+/g, "");
  return text.normalize("NFKC").toLowerCase().replace(NOT_MEANINGFUL, "");
}

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? [];
}

function isLink(page: Page, node: number): boolean {
  return page.name(node) === "a" && page.attribute(node, "href") !== undefined;
}
