import { COLONS } from "../excerpt.ts";

export function endsInColon(text: string): boolean {
  return COLONS.includes(text.trimEnd().at(-1) ?? " ");
}

/** Whether the last words of a text are these, which are in lower case and one space apart. */
export function endsInWords(text: string, words: string): boolean {
  const own = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  return ` ${own.join(" ")}`.endsWith(` ${words}`);
}
