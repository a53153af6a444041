import { endsInWords } from "@wrapsmith/values";
import { captionOf } from "../span/caption.ts";
import type { Span } from "../span/span.ts";
import { digest, digestsIn } from "./digest.ts";

const LONGEST_LINK_TEXT = 24;

/** The words that name a value: those before it or, for a link's address, the link's own. */
export function captionWords(value: Span): string[] {
  const { page, inset, first } = value;
  if (!inset) return captionOf(value).match(/\S+/g) ?? [];
  const text = inset.kind === "attribute" && page.name(first) === "a" ? page.span(first).text : "";
  return text.length > LONGEST_LINK_TEXT ? [] : (text.toLowerCase().match(/\p{L}+|[^\s\p{N}]+/gu) ?? []);
}

/** The digests of the caption's words, if every value has the same caption and it is not the end of some `data`. */
export function steadyCaption(values: readonly Span[], data: readonly string[]): string | undefined {
  const [caption, ...others] = new Set(values.map((value) => captionWords(value).join(" ")));
  if (!caption || others.length > 0) return undefined;
  const isData = !values[0]?.inset && data.some((text) => endsInWords(text, caption));
  return isData ? undefined : caption.split(" ").map(digest).join(" ");
}

const captionDigests = (value: Span): string[] => captionWords(value).map(digest);

/** Whether a value's caption has most of the words of `caption`. It may have gained others. */
export function standsUnder(value: Span, caption: string): boolean {
  const [words, wanted] = [value.cached(captionDigests), digestsIn(caption)];
  return 2 * wanted.filter((word) => words.includes(word)).length > wanted.length;
}
