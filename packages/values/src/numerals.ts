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
  /** The text on either side, as far as a sign or a unit may reach. */
  readonly before: string;
  readonly after: string;
  /** It is written "-,99", where the dash may be a minus or stand for no whole units. */
  readonly hasDashForZero: boolean;
  /** Its cents stand apart, as in "24<sup>95</sup>". */
  readonly isInParts: boolean;
}

export type DecimalMark = "." | ",";

const NUMERAL =
  /((?:\d{1,3}(?: \d{3}(?!\d)){1,8}|\d+)(?:[.,']\d+){0,40}|(?<![\p{L}\d.,)])\.\d+|(?<=(?<!\d ?)[-−—]),\d\d(?!\d))(?:[eE]([+-]?\d{1,3})(?![\p{L}\d]))?/gu;
const IN_PARTS =
  /(?<![\d.,'])(\d{1,3}(?:[.,' ]\d{3}){1,8}|\d{1,15})(?:\s[.,]\s?|[.,]\s|\s?\p{Sc}\s?|\s)(\d\d)(?![.,]?\d)/gu;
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
const REACH = 14;

/** The numbers in a text whose digits are ASCII. */
export function numeralsIn(text: string): Numeral[] {
  return Array.from(text.matchAll(NUMERAL), (match) =>
    numeralAt(text, match, match[1] as string, Number(match[2] ?? 0)),
  );
}

/** The pairs of numbers that may be the whole units and the cents of one. */
export function numeralsInParts(text: string): Numeral[] {
  const found: Numeral[] = [];
  const pattern = new RegExp(IN_PARTS);
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    found.push({ ...numeralAt(text, match, `${match[1]?.replace(/\D/g, "")}.${match[2]}`, 0), isInParts: true });
    // What looks like cents may be the next number's whole units.
    pattern.lastIndex -= 2;
  }
  return found;
}

function numeralAt(
  text: string,
  { index: start, 0: { length } }: RegExpExecArray,
  digits: string,
  exponent: number,
): Numeral {
  const end = start + length;
  const [before, after] = [text.slice(Math.max(0, start - REACH), start), text.slice(end, end + REACH)];
  const hasDashForZero = /^[.,]\d\d$/.test(digits) && /[-−—]$/.test(before);
  const minus = /[-−]/.test(before) ? MINUS.exec(before)?.[0] : undefined;
  const trailing = TRAILING_MINUS.exec(after)?.[0];
  const closing = CLOSING.exec(after)?.[0];
  const opening = closing && OPENING.exec(before)?.[0];
  return {
    start: start - (opening ?? minus ?? (hasDashForZero ? "-" : "")).length,
    end: end + ((opening && closing) ?? trailing ?? "").length,
    digits,
    exponent,
    isNegative: minus !== undefined || trailing !== undefined,
    isInParentheses: opening !== undefined,
    isPercent: /^\)? ?%/.test(after),
    scale: SCALE.exec(after.toLowerCase())?.[0].trim(),
    before,
    after,
    hasDashForZero,
    isInParts: false,
  };
}

/** Its size if `mark` is the decimal mark, moved by `shift` decimal places. Undefined if it is not written that way. */
export function magnitudeOf(
  { digits, exponent, isInParts }: Numeral,
  mark: DecimalMark,
  shift = 0,
): number | undefined {
  const [whole = "", fraction = "0", ...more] = digits.split(isInParts ? "." : mark);
  const separators = new Set(whole.replace(/\d/g, ""));
  if (more.length > 0 || /\D/.test(fraction) || separators.size > 1) return undefined;
  if (separators.size > 0 && !GROUPED.test(whole.replace(/\D/g, "_"))) return undefined;
  return Number(`${whole.replace(/\D/g, "")}.${fraction}e${exponent + shift}`);
}
