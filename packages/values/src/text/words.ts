export interface Word {
  readonly kind: "word" | "number" | "sign";
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

// These scripts put no space between words, so each of their characters is a word.
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}`;
const WORDS = new RegExp(String.raw`(\p{Nd}+)|([${UNSPACED}]\p{M}*|(?:(?![${UNSPACED}])[\p{L}\p{M}])+)|\S`, "gu");
/** The same for ASCII text, and far quicker both to compile and to run. */
const ASCII_WORDS = /(\d+)|([A-Za-z]+)|\S/g;
const NON_ASCII = /[\u0080-\uffff]/;

/** Cuts text into runs of letters, runs of digits and single signs. */
export function splitWords(text: string): Word[] {
  const words: Word[] = [];
  const pattern = NON_ASCII.test(text) ? WORDS : ASCII_WORDS;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const kind = match[1] ? "number" : match[2] ? "word" : "sign";
    words.push({ kind, text: match[0], start: match.index, end: pattern.lastIndex });
  }
  return words;
}

const INSIDE_A_WORD = new RegExp(
  String.raw`(?<=\p{Nd})\p{Nd}|(?<=[\p{L}\p{M}])(?<![${UNSPACED}])(?![${UNSPACED}])[\p{L}\p{M}]`,
  "uy",
);

/** Whether `splitWords` would cut `text` at `offset`. */
export function isWordEdge(text: string, offset: number): boolean {
  // No character below "0" is a letter or a digit, and most cuts are at a space or a sign.
  if (text.charCodeAt(offset) < 48 || text.charCodeAt(offset - 1) < 48) return true;
  INSIDE_A_WORD.lastIndex = offset;
  return !INSIDE_A_WORD.test(text);
}
