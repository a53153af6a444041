/** A value's text, with what stands next to it, so that a cut that is too close cannot change the value. */
export interface Excerpt {
  /** With "\n" where a line ends. */
  readonly text: string;
  readonly before: string;
  readonly after: string;
  /** The page's language, as its `lang` gives it. */
  readonly language?: string | undefined;
  /** It is in an attribute or in embedded data, which may be written alike in every language. */
  readonly isData?: boolean;
  /** It is the whole of a number in embedded data, and not of a string there. */
  readonly isNumber?: boolean;
  /** The page is a feed or other XML. */
  readonly isXml?: boolean;
  /** What follows the text's own element and may be its unit. Asked for only where `after` is empty. */
  readonly following?: () => string;
}

/** What a text is known to mean. There is no `value` if only the text is known. */
export interface KnownExcerpt extends Excerpt {
  readonly value?: string | number | boolean | undefined;
}

/** A value, null for a mark of absence such as a dash, or why there is no value, as in "holds no number". */
export type Parsed<Value> = { readonly value: Value | null } | { readonly problem: string };

/** A part of a text, and every value that it may mean in some format. */
export interface Mentioned<Value> {
  readonly start: number;
  readonly end: number;
  readonly values: readonly Value[];
  /** It only joins other mentions, as a range does two whole dates. A label is found at those. */
  readonly joins?: boolean;
}

/** The signs that close a caption, in a form that also fits a regular expression's brackets. */
export const COLONS = ":：";

const NON_ASCII = /[^\0-~]/g;
const LOOK_ALIKES: Readonly<Record<string, string>> = {
  ...{ "–": "-", "‒": "-", "‐": "-", "‑": "-", "﹣": "-", "－": "-", "’": "'", ʼ: "'", "٬": "'" },
  ...{ "٫": ".", "．": ".", "，": ",", "／": "/", "％": "%", "٪": "%", "（": "(", "）": ")" },
  ...{ "،": ",", "：": ":", "\u202f": " ", "\u00a0": " " },
};

/** The text with ASCII digits and separators in place of those of other scripts, offset for offset. */
export function inAscii(text: string): string {
  return text.replace(NON_ASCII, (own) => {
    if (!/\p{Nd}/u.test(own)) return LOOK_ALIKES[own] ?? own;
    // Each script's zero is at the start of a row of 16 code points, or six places into it.
    const code = own.charCodeAt(0);
    return String((code & 15) - (/\p{Nd}/u.test(String.fromCharCode(code & ~15)) ? 0 : 6));
  });
}

/** What `scan` finds in the text with its context, as far as it reaches into the text. Offsets count in the text. */
export function scanExcerpt<T extends { start: number; end: number }>(
  { text, before, after }: Excerpt,
  scan: (text: string) => T[],
): T[] {
  return scan(inAscii(before + text + after))
    .map((found) => ({ ...found, start: found.start - before.length, end: found.end - before.length }))
    .filter(({ start, end }) => end > 0 && start < text.length);
}

/** A dash in place of a value, as in "—" or "$ -". */
export function isDash(text: string): boolean {
  return /[\p{Pd}−]/u.test(text) && /^[\s\p{Pd}\p{Sc}−%]+$/u.test(text);
}
