import { collapse, parsePage } from "@wrapsmith/core/builder";
import { decodeHTMLStrict } from "entities/decode";

const ADDRESS = /^(?:https?:\/)?\/\S+$/i;
/** A start tag alone is not enough: `List<String>` and `Ann <ann@example.org>` are text. */
const MARKUP = /<\/[a-z][a-z\d]*\s*>|<(?:br|hr|p|li)\s*\/?>|<(?:a|br|div|img|li|p|span)\s+[a-z-]+=/i;

export function isAddress(text: string): boolean {
  return ADDRESS.test(text);
}

/** What a reader would see of a JSON string, with "\n" where a line ends. */
export function readableText(value: string): string {
  let text = value.trim();
  if (isAddress(text)) return text;
  // Sites encode entities, and whole fragments of HTML, up to twice.
  for (let round = 0; round < 2 && /[&<]/.test(text); round++) {
    text = MARKUP.test(text) ? shownText(text) : decodeHTMLStrict(text);
  }
  if (MARKUP.test(text) && !MARKUP.test(value)) text = shownText(text);
  return collapse(text, true).replaceAll("\t", " ").trim();
}

function shownText(html: string): string {
  return parsePage(`<pre>${html}`).root.layout;
}
