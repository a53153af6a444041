import { composed } from "../collapse.ts";

const IGNORED_WHEN_TYPED = /[\s\u00ad\u200b-\u200f\u2060]+/g;
/** Each stands for one character of a keyboard, so offsets in a squeezed text are kept. */
const TYPED_AS: Readonly<Record<string, string>> = { "‘": "'", "’": "'", "“": '"', "”": '"', "‑": "-", "–": "-" };
const TYPESET = new RegExp(`[${Object.keys(TYPED_AS).join("")}]`, "g");

/** Whether a character code is one of the three kinds of white space that `collapse` leaves. */
export function isGap(code: number): boolean {
  return code === 32 || code === 10 || code === 9;
}

/** Text without what nobody can be expected to type: two values are the same if these are equal. */
export function squeeze(text: string): string {
  return composed(text)
    .replace(IGNORED_WHEN_TYPED, "")
    .replace(TYPESET, (own) => TYPED_AS[own] as string);
}

/** Whether `squeeze` removes the character with this code from collapsed text. */
export function isSqueezedOut(code: number): boolean {
  return isGap(code) || code === 0xad || (code >= 0x200b && code <= 0x200f) || code === 0x2060;
}
