// Whether a page calls a value what the user does.
import { captionOf, unitOf } from "../span/caption.ts";
import { isDecoded, type Span } from "../span/span.ts";

const NAMING_ATTRIBUTES = ["class", "id", "itemprop", "name", "property", "rel"];
const NAMED_LEVELS = 3;

/** The words of a name in any style, in lower case and without a plural's "s". Very short ones say nothing. */
export function wordsOfName(name: string): string[] {
  return name
    .split(/[^\p{L}]+|(?<=\p{Ll})(?=\p{Lu})/u)
    .flatMap((word) => (word.length < 3 ? [] : word.toLowerCase().replace(/(?<=ss)es$|(?<=..[^s])s$/, "")));
}

/** The words of a field's own name, the last in its key. */
export const wordsOfField = (key = ""): string[] => wordsOfName(key.split(/(?<!\\)\./).at(-1) ?? "");

export function mentions(names: readonly string[], words: readonly string[]): boolean {
  const text = names.join(" ").toLowerCase();
  return words.some((word) => text.includes(word));
}

export function isCaptioned(span: Span, words: readonly string[]): boolean {
  return mentions([captionOf(span)], words) || words.some((word) => word.slice(0, 3) === unitOf(span));
}

/** Whether one of the words is in the value's caption, its unit, its keys or the markup near it. */
export function isNamed(span: Span, words: readonly string[]): boolean {
  const names = [span.inset?.role ?? ""];
  for (let node = span.holder, level = 0; node > 0 && level < NAMED_LEVELS && !isDecoded(span); level++) {
    for (const attribute of NAMING_ATTRIBUTES) names.push(span.page.attribute(node, attribute) ?? "");
    node = span.page.parent(node);
  }
  return mentions(names, words) || isCaptioned(span, words);
}

/** Whether one of the words is in the class or id of an element around the span. */
export function isInNamedBlock({ page, holder }: Span, words: readonly string[]): boolean {
  for (let node = page.parent(holder); node > 0 && page.name(node) !== "body"; node = page.parent(node))
    if (mentions([page.attribute(node, "class") ?? "", page.attribute(node, "id") ?? ""], words)) return true;
  return false;
}
