import { isCaptionTag } from "@wrapsmith/html";
import { asCaption, CAPTION_LENGTH, endsInColon } from "@wrapsmith/values";
import type { Span } from "./span.ts";

const CAPTION_REACH = 24;

/** The few words that stand just before a value, or in its link, and seem to name it, or "". */
export function captionOf(value: Span): string {
  const { page, inset, first, start } = value.trimmed;
  if (inset?.kind === "attribute") {
    const words = page.name(first) === "a" ? page.span(first).text : "";
    return /^[^\p{L}\p{N}]{1,3}$/u.test(words) ? words : asCaption(words);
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
  return isPaired ? asCaption(text) : "";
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
