/** A number as it is written, before its separators are understood. */
export interface Numeral {
  readonly start: number;
  readonly end: number;
  /** The digits and separators. */
  readonly digits: string;
  readonly exponent: number;
  readonly isNegative: boolean;
  readonly isInParentheses: boolean;
  readonly isPercent: boolean;
  /** What follows it and may change its size, as in "1.2k", in lower case. */
  readonly scale: string | undefined;
}

export type DecimalMark = "." | ",";

const NUMERAL =
  /((?:\d{1,3}(?: \d{3}(?!\d)){1,8}|\d+)(?:[.,']\d+){0,40}|(?<![\p{L}\d.,)])\.\d+)(?:[eE]([+-]?\d{1,3})(?![\p{L}\d]))?/gu;
const CURRENCY = String.raw`(?:[A-Z]{0,3}\p{Sc}|[A-Z]{3})`;
const GAP = String.raw`[ \u200e\u200f\u061c]{0,2}`;
// A hyphen that joins, as in "10-20" or "A-4", and a dash between words are no minus sign.
const MINUS = new RegExp(
  String.raw`(?:(?<!\d ?)−${GAP}|(?<![\p{L}\d-]|\d ?[%\p{Sc}]? ?)-(?! )|(?<=(?:^|[\n\t:(=])\s?${CURRENCY}?\s?|(?:^|[\n\t:(=])\s?)-${GAP})(?:${CURRENCY} ?)?$`,
  "u",
);
const TRAILING_MINUS = /^[-−](?![\p{L}\d-]| ?\p{Sc}? ?\d)/u;
const OPENING = new RegExp(String.raw`\( ?(?:${CURRENCY} ?)?$`, "u");
const CLOSING = new RegExp(String.raw`^ ?(?:${CURRENCY}|%)? ?\)`, "u");
const SCALE =
  /^ ?(?:(?:[kmbt]|bn|mn|mm|mil|mio|mrd|mln|mld|tsd|tys|thousands?|(?:m|b|tr)illi(?:on|ard)\p{L}*|millones|lakhs?|crores?|cr|тыс|млн|млрд)(?![\p{L}\d])|[千万萬亿億兆천만억¼-¾⅐-⅞])/u;
const GROUPED = /^[1-9]\d{0,2}(?:_\d{3})+$|^[1-9]\d?(?:_\d\d)+_\d{3}$/;
const REACH = 12;

/** The numbers in a text whose digits are ASCII. */
export function numeralsIn(text: string): Numeral[] {
  return Array.from(text.matchAll(NUMERAL), (match): Numeral => {
    const [start, end] = [match.index, match.index + match[0].length];
    const [before, after] = [text.slice(Math.max(0, start - REACH), start), text.slice(end, end + REACH)];
    const minus = /[-−]/.test(before) ? MINUS.exec(before)?.[0] : undefined;
    const trailing = TRAILING_MINUS.exec(after)?.[0];
    const closing = CLOSING.exec(after)?.[0];
    const opening = closing && OPENING.exec(before)?.[0];
    return {
      start: start - (opening ?? minus ?? "").length,
      end: end + ((opening && closing) ?? trailing ?? "").length,
      digits: match[1] as string,
      exponent: Number(match[2] ?? 0),
      isNegative: minus !== undefined || trailing !== undefined,
      isInParentheses: opening !== undefined,
      isPercent: /^\)? ?%/.test(after),
      scale: SCALE.exec(after.toLowerCase())?.[0].trim(),
    };
  });
}

/** Its size if `mark` is the decimal mark, moved by `shift` decimal places. Undefined if it is not written that way. */
export function magnitudeOf({ digits, exponent }: Numeral, mark: DecimalMark, shift = 0): number | undefined {
  const [whole = "", fraction = "0", ...more] = digits.split(mark);
  const separators = new Set(whole.replace(/\d/g, ""));
  if (more.length > 0 || /\D/.test(fraction) || separators.size > 1) return undefined;
  if (separators.size > 0 && !GROUPED.test(whole.replace(/\D/g, "_"))) return undefined;
  return Number(`${whole.replace(/\D/g, "")}.${fraction}e${exponent + shift}`);
}
