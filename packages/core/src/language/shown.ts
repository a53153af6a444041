import { blockAround, declaredLanguage, ownText, SIGNS, signsBefore } from "@wrapsmith/html";
import { isMeasure } from "@wrapsmith/values";
import type { Span } from "../span/span.ts";
import type { Shown } from "./conversion.ts";

const CONTEXT = 24;
const LONGEST_UNIT = 30;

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
    following: () => textAfterElement(span),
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

/** The unit may follow the number's own element, as in "<b>3</b> beds", or have an element of its own. */
function textAfterElement({ trimmed: { page, last, inset } }: Span): string {
  const element = page.parent(last);
  if (inset || element <= 0) return "";
  let next = last + 1;
  if (page.isText(next) && page.parent(next) === page.parent(element)) {
    if (!page.isBlank(next)) return page.isBlock(element) ? "" : page.text(next).slice(0, LONGEST_UNIT);
    next++;
  }
  const isBeside = page.parent(next) === element || page.parent(next) === page.parent(element);
  if (next >= page.size || !isBeside || page.isText(next) || page.hides(next)) return "";
  // Most words in the next element are another value, so this one has to be known for a unit.
  const span = page.span(next);
  const isOnLine = !page.isBlock(next) && (page.parent(next) === element || !page.isBlock(element));
  const isUnit = /(?:^|[\s_-])units?(?:$|\s)/i.test(page.attribute(next, "class") ?? "");
  return isUnit || (isOnLine && isMeasure(span.text)) ? ` ${span.text.slice(0, LONGEST_UNIT)}` : "";
}
