import { type Span, WrapsmithError } from "@wrapsmith/core";
import type { Label } from "@wrapsmith/core/tools";
import type { OpenPage } from "../pages/open-page.ts";

const LONG_TEXT = /:(?:text|markdown|html)$/i;
const WORDS_OF_AN_END = 8;

/**
 * A long text's label by its first and last words, if they mean just this span. Typed in full, it would fill the
 * file, and would tell the learner to keep the adverts in it.
 */
export function labelByEnds(open: OpenPage, key: string, span: Span): Label | undefined {
  return LONG_TEXT.test(key) ? shortened(open, span) : undefined;
}

/** The label of a long text, which is at `whole`, once `part` is kept in it or left out of it. */
export function withPart(open: OpenPage, old: Label | undefined, whole: Span, part: Span, isKept: boolean): Label {
  const extent = isKept ? whole.page.root.slice(...hullOf(whole.filled, part)) : lessEnd(whole.filled, part);
  const isUnmoved = old?.to !== undefined && extent?.coincides(whole);
  const ends = isUnmoved ? old : extent && endsOf(open, extent);
  if (!extent || !ends) throw new WrapsmithError("The text cannot end there. Drag over it, and label it again.");
  const without = (old?.without ?? []).filter((label) => !open.spansOf(label).some((span) => overlap(span, part)));
  const kept = (old?.kept ?? []).filter((text) => !part.text.includes(text));
  if (isKept) kept.push(wordsOf(part).slice(0, WORDS_OF_AN_END).join(" "));
  else if (extent.contains(part)) without.push(shortened(open, part) ?? open.labelFor(part));
  return { ...ends, without: without.length > 0 ? without : undefined, kept: kept.length > 0 ? kept : undefined };
}

const wordsOf = ({ text }: Span): string[] => text.split(" ");
const overlap = (a: Span, b: Span): boolean => a.contains(b) || b.contains(a);

function shortened(open: OpenPage, span: Span): Label | undefined {
  return wordsOf(span).length > 2 * WORDS_OF_AN_END ? endsOf(open, span) : undefined;
}

/** Last words that also stand earlier in the text would end it there, so more are tried. */
function endsOf({ locator, page }: OpenPage, span: Span): Label | undefined {
  const words = wordsOf(span);
  const text = words.slice(0, WORDS_OF_AN_END).join(" ");
  for (const count of [WORDS_OF_AN_END, 4 * WORDS_OF_AN_END]) {
    const to = words.slice(-count).join(" ");
    const occurrences = locator.numbered({ kind: "text", text, to }, page);
    const index = occurrences.findIndex((occurrence) => occurrence.span.coincides(span.filled));
    if (index >= 0) return { kind: "text", text, to, ...(occurrences.length > 1 && { nth: index + 1 }) };
  }
  return undefined;
}

/** Where the stretch that has both starts and ends in the page's text. */
function hullOf(...spans: Span[]): [start: number, end: number] {
  const offsets = spans.flatMap((span) => span.page.root.offsetsOf(span) ?? []);
  return [Math.min(...offsets), Math.max(...offsets)];
}

/** A part at either end of a text moves that end. */
function lessEnd(whole: Span, part: Span): Span | undefined {
  const [start, end] = whole.offsetsOf(part) ?? [];
  if (start === undefined || end === undefined) return undefined;
  const { length } = whole.layout;
  return start === 0 ? whole.slice(end, length) : end === length ? whole.slice(0, start) : whole;
}
