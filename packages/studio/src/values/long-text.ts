import type { Span } from "@wrapsmith/core";
import type { Label } from "@wrapsmith/core/tools";
import type { OpenPage } from "../pages/open-page.ts";

const LONG_TEXT = /:(?:text|markdown|html)$/i;
const WORDS_OF_AN_END = 8;

/**
 * A long text's label by its first and last words, if they mean just this span. Typed in full, it would fill the
 * file, and would tell the learner to keep the adverts in it.
 */
export function labelByEnds({ locator, page }: OpenPage, key: string, span: Span): Label | undefined {
  const words = span.text.split(" ");
  if (!LONG_TEXT.test(key) || words.length <= 2 * WORDS_OF_AN_END) return undefined;
  const [text, to] = [words.slice(0, WORDS_OF_AN_END).join(" "), words.slice(-WORDS_OF_AN_END).join(" ")];
  const occurrences = locator.numbered({ kind: "text", text, to }, page);
  const index = occurrences.findIndex((occurrence) => occurrence.span.coincides(span.filled));
  return index < 0 ? undefined : { kind: "text", text, to, ...(occurrences.length > 1 && { nth: index + 1 }) };
}
