const NEEDS_COLLAPSING = /[^ -~]| {2}/;
/** Text of lower characters alone is in normal form C already. */
const MAY_COMPOSE = /[\u0300-\uffff]/;
const IGNORED_WHEN_TYPED = /[\s\u00ad\u200b-\u200f\u2060]+/g;

/**
 * Text as a reader sees it: in normal form C, with each run of white space as one character.
 * That is a space, except in preformatted text, where "\n" keeps a line break and "\t" a wide gap.
 */
export function collapse(raw: string, preformatted = false): string {
  if (!NEEDS_COLLAPSING.test(raw)) return raw;
  const text = MAY_COMPOSE.test(raw) ? raw.normalize("NFC") : raw;
  return preformatted ? text.replace(/\s+/g, gapFor) : text.replace(/\s{2,}|[^\S ]/g, " ");
}

function gapFor(run: string): string {
  if (run.includes("\n") || run.includes("\r")) return "\n";
  return run.length > 1 || run === "\t" ? "\t" : " ";
}

/** Whether a character code is one of the three kinds of white space that `collapse` leaves. */
export function isGap(code: number): boolean {
  return code === 32 || code === 10 || code === 9;
}

/** Text without what nobody can be expected to type: two values are the same if these are equal. */
export function squeeze(text: string): string {
  return (MAY_COMPOSE.test(text) ? text.normalize("NFC") : text).replace(IGNORED_WHEN_TYPED, "");
}

/** Whether `squeeze` removes the character with this code from collapsed text. */
export function isSqueezedOut(code: number): boolean {
  return isGap(code) || code === 0xad || (code >= 0x200b && code <= 0x200f) || code === 0x2060;
}

/** `text` in quotes for a message, cut short if it is long. */
export function quote(text: string, limit = 60): string {
  return JSON.stringify(text.length > limit ? `${text.slice(0, limit - 1)}…` : text);
}
