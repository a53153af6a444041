import { COLONS } from "../excerpt.ts";

/** In characters. */
export const CAPTION_LENGTH = 40;

export function endsInColon(text: string): boolean {
  return COLONS.includes(text.trimEnd().at(-1) ?? " ");
}

/**
 * The last few words of a text that may be a caption, or "".
 * Text that starts or ends with a number is data, such as a date, and text that ends in a comma belongs to the value before.
 */
export function asCaption(text: string): string {
  const words = text.length <= CAPTION_LENGTH && !/^\s*\d[^:]*$|[\d,;]\s*$/.test(text) ? text.match(/\p{L}+/gu) : null;
  return words?.slice(-3).join(" ").toLowerCase() ?? "";
}

/** Whether the last words of a text are these, which are in lower case and one space apart. */
export function endsInWords(text: string, words: string): boolean {
  const own = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  return ` ${own.join(" ")}`.endsWith(` ${words}`);
}
