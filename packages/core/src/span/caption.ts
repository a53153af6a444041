import { COLONS } from "@wrapsmith/values";
import type { Span } from "./span.ts";

const CAPTION_LENGTH = 40;
const CAPTION_REACH = 24;

export { COLONS };

export function endsInColon(text: string): boolean {
  return COLONS.includes(text.trimEnd().at(-1) ?? " ");
}

/** Whether an element of this name holds a caption, with or without a colon. */
export function isCaptionTag(name: string): boolean {
  return name === "th" || name === "dt" || name === "label";
}

/** The few words that stand just before a value, or in its link, and seem to name it, or "". */
export function captionOf(value: Span): string {
  const { page, inset, first, start } = value.trimmed;
  if (inset?.kind === "attribute") {
    const words = page.name(first) === "a" ? page.span(first).text : "";
    return /^[^\p{L}\p{N}]{1,3}$/u.test(words) ? words : wordsOf(words);
  }
  if (inset || !page.isText(first)) return "";
  let node = first;
  let text = page.text(first).slice(Math.max(0, start - CAPTION_LENGTH), start);
  while (!/\p{L}/u.test(text) && node > Math.max(1, first - CAPTION_REACH)) {
    text = page.isText(--node) && !page.hides(page.parent(node)) ? page.text(node) : "";
  }

  // A caption with no value is followed by the next caption, which it does not name.
  const tag = page.name(page.parent(node));
  const isCaptionToo = /^(?:th|dt)$/.test(tag) ? page.name(page.parent(first)) === tag : endsInColon(page.text(first));
  if (node !== first && isCaptionToo) return "";
  const pair = page.commonAncestor(node, first);
  const isPaired = endsInColon(text) || isCaptionTag(tag) || page.last(pair) - pair <= CAPTION_REACH;
  return isPaired ? wordsOf(text) : "";
}

/** Text that starts or ends with a number is data, such as a date, and text that ends in a comma belongs to the value before. */
function wordsOf(text: string): string {
  const words = text.length <= CAPTION_LENGTH && !/^\s*\d[^:]*$|[\d,;]\s*$/.test(text) ? text.match(/\p{L}+/gu) : null;
  return words?.slice(-3).join(" ").toLowerCase() ?? "";
}

const UNIT = /^\D{0,3}\d[\d.,]* ?(\p{L}{3})/u;

/** The start of the word that follows a value's number, as "beds" does in "3 beds", or "". */
export function unitOf(value: Span): string {
  const { page, inset, last, end, layout } = value.trimmed;
  if (inset || layout.length > CAPTION_LENGTH || !page.isText(last)) return "";
  const rest = page.text(last).slice(end, end + 4);
  const isContinued = rest === "" && page.isText(last + 1) && !page.isBlock(page.parent(last));
  return UNIT.exec(layout + (isContinued ? page.text(last + 1).slice(0, 4) : rest))?.[1]?.toLowerCase() ?? "";
}
