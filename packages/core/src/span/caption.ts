import { textPairedWith } from "@wrapsmith/html";
import { asCaption, CAPTION_LENGTH, endsInColon, unitIn } from "@wrapsmith/values";
import type { Span } from "./span.ts";

/** The few words that stand just before a value, or in its link, and seem to name it, or "". */
export function captionOf(value: Span): string {
  const { page, inset, first, start } = value.trimmed;
  if (inset?.kind === "attribute") {
    const words = page.name(first) === "a" ? page.span(first).text : "";
    return /^[^\p{L}\p{N}]{1,3}$/u.test(words) ? words : asCaption(words);
  }
  if (inset || !page.isText(first)) return "";
  const lead = page.text(first).slice(Math.max(0, start - CAPTION_LENGTH), start);
  return asCaption(textPairedWith(page, first, lead, endsInColon));
}

/** The start of the word that follows a value's number, as "beds" does in "3 beds", or "". */
export function unitOf(value: Span): string {
  const { page, inset, last, end, layout } = value.trimmed;
  if (inset || layout.length > CAPTION_LENGTH || !page.isText(last)) return "";
  const rest = page.text(last).slice(end, end + 4);
  const isContinued = rest === "" && page.isText(last + 1) && !page.isBlock(page.parent(last));
  return unitIn(layout + (isContinued ? page.text(last + 1).slice(0, 4) : rest));
}
