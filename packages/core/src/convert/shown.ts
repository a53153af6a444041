import type { Page } from "../page/page.ts";
import type { Span } from "../page/span.ts";
import type { Shown } from "./conversion.ts";

const CONTEXT = 24;
const NODES_SEARCHED = 6;
const SIGNS = /^[\s\p{Sc}\p{Pd}−(]*$/u;
const NON_ASCII = /[^\0-~]/g;
const LOOK_ALIKES: Readonly<Record<string, string>> = {
  ...{ "–": "-", "‒": "-", "‐": "-", "‑": "-", "﹣": "-", "－": "-", "’": "'", ʼ: "'", "٬": "'" },
  ...{ "٫": ".", "．": ".", "，": ",", "／": "/", "％": "%", "٪": "%", "（": "(", "）": ")" },
};

export function shownAt(span: Span): Shown {
  const { page, first, last, start, end, inset } = span.trimmed;
  const [head, tail] = inset ? [inset.text, inset.text] : [textOf(page, first), textOf(page, last)];
  const before = head.slice(Math.max(0, start - CONTEXT), start);
  return {
    text: first === last ? span.layout : withDigitsApart(span),
    before: !inset && SIGNS.test(before) ? signsBefore(page, first) + before : before,
    after: tail.slice(end, end + CONTEXT),
    span,
  };
}

const textOf = (page: Page, node: number): string => (page.isText(node) ? page.text(node) : "");

/** A minus sign may have an element of its own. Comes with the character before it, which tells it from a hyphen. */
function signsBefore(page: Page, first: number): string {
  let [block, signs] = [first, ""];
  for (let up = 0; up < NODES_SEARCHED && block > 0 && !page.isBlock(block); up++) block = page.parent(block);
  for (let node = first - 1; node > Math.max(block, first - NODES_SEARCHED); node--) {
    const parent = page.parent(node);
    if (page.isBlock(node) || (parent > block && (page.isBlock(parent) || page.hides(parent)))) break;
    const text = textOf(page, node);
    if (!SIGNS.test(text)) return signs.trim() ? `${text.trimEnd().slice(-1)} ${signs}` : "";
    signs = text + signs;
  }
  return signs;
}

/** Digits that only markup keeps apart, such as a footnote or raised cents, are not one number. */
function withDigitsApart(span: Span): string {
  const { page, layout, textNodes } = span;
  let [text, from] = ["", 0];
  for (const node of textNodes.slice(1)) {
    const at = /^\p{Nd}/u.test(page.text(node)) ? span.offsetsOf(page.span(node))?.[0] : undefined;
    if (!at || !/\p{Nd}/u.test(layout.charAt(at - 1))) continue;
    text += `${layout.slice(from, at)}\n`;
    from = at;
  }
  return text + layout.slice(from);
}

/** The text with ASCII digits and separators in place of those of other scripts, offset for offset. */
export function inAscii(text: string): string {
  return text.replace(NON_ASCII, (own) => {
    if (!/\p{Nd}/u.test(own)) return LOOK_ALIKES[own] ?? own;
    // Each script's zero is at the start of a row of 16 code points, or six places into it.
    const code = own.charCodeAt(0);
    return String((code & 15) - (/\p{Nd}/u.test(String.fromCharCode(code & ~15)) ? 0 : 6));
  });
}

/** What `scan` finds in the text with its context, as far as it reaches into the text. Offsets count in the text. */
export function scanShown<T extends { start: number; end: number }>(
  { text, before, after }: Shown,
  scan: (text: string) => T[],
): T[] {
  return scan(inAscii(before + text + after))
    .map((found) => ({ ...found, start: found.start - before.length, end: found.end - before.length }))
    .filter(({ start, end }) => end > 0 && start < text.length);
}

/** A dash in place of a value, as in "—" or "$ -". */
export function isDash(text: string): boolean {
  return /[\p{Pd}−]/u.test(text) && /^[\s\p{Pd}\p{Sc}−%]+$/u.test(text);
}
