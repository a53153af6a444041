import { blockAround, declaredLanguage, ownText, SIGNS, signsBefore, unitAfter } from "@wrapsmith/html";
import { isMeasure } from "@wrapsmith/values";
import type { Span } from "../span/span.ts";
import type { Shown } from "./conversion.ts";

const CONTEXT = 24;

export function shownAt(span: Span): Shown {
  const { page, first, last, start, end, inset } = span.trimmed;
  const [head, tail] = inset ? [inset.text, inset.text] : [ownText(page, first), ownText(page, last)];
  const before = head.slice(Math.max(0, start - CONTEXT), start);
  return {
    text: first === last ? span.layout : withDigitsApart(span).text,
    before: !inset && SIGNS.test(before) ? signsBefore(page, first) + before : before,
    after: tail.slice(end, end + CONTEXT),
    language: page.cached(declaredLanguage),
    isData: inset !== undefined,
    isNumber: inset?.isNumber === true && span.layout === inset.text,
    following: () => (inset ? "" : unitAfter(page, last, isMeasure)),
    span,
  };
}

/** A text with nothing around it. */
export function shownAlone(span: Span, text: string = span.layout): Shown {
  return { text, before: "", after: "", language: span.page.cached(declaredLanguage), span };
}

/** With the rest of its line as context, for a value whose parts have elements of their own, as "1 hr" and "15 mins" may. */
export function inItsLine(shown: Shown): Shown {
  const { page, inset, holder } = shown.span.trimmed;
  const block = blockAround(page, holder);
  const [start, end] = (!inset && page.span(block).offsetsOf(shown.span)) || [];
  if (start === undefined || end === undefined) return shown;
  const { layout } = page.span(block);
  const [before, after] = [layout.slice(Math.max(0, start - CONTEXT), start), layout.slice(end, end + CONTEXT)];
  return { ...shown, before: before.replace(/^.*\n/s, ""), after: after.replace(/\n.*/s, "") };
}

/** Digits that only markup keeps apart, such as a footnote or raised cents, get a line break at each of `breaks`. */
export function withDigitsApart(span: Span): { text: string; breaks: number[] } {
  const breaks: number[] = [];
  const { page, layout, textNodes } = span;
  let [text, from] = ["", 0];
  for (const node of textNodes.slice(1)) {
    const at = /^\p{Nd}/u.test(page.text(node)) ? span.offsetsOf(page.span(node))?.[0] : undefined;
    if (!at || !/\p{Nd}/u.test(layout.charAt(at - 1))) continue;
    text += `${layout.slice(from, at)}\n`;
    breaks.push(text.length - 1);
    from = at;
  }
  return { text: text + layout.slice(from), breaks };
}
