import * as v from "valibot";
import type { Excerpt, KnownExcerpt, Mentioned, Parsed } from "./excerpt.ts";
import { inAscii, isDash, scanExcerpt } from "./excerpt.ts";
import { type DecimalMark, magnitudeOf, type Numeral, numeralsIn } from "./numerals.ts";
import { type Beside, beside, learnUnits, strangeUnit } from "./units.ts";

export const numberFormat = v.strictObject({
  /** Left out while no value has shown which it is. */
  decimal: v.optional(v.picklist([".", ","])),
  parentheses: v.optional(v.literal("positive")),
  percent: v.optional(v.literal("fraction")),
  /** What follows every example and is no multiplier, such as "m" for metres. */
  suffix: v.optional(v.string()),
  /** The units and currencies that a number may have. Left out if any will do. */
  units: v.optional(v.array(v.string())),
});
export type NumberFormat = v.InferOutput<typeof numberFormat>;

const MARKS: readonly DecimalMark[] = [".", ","];
const MARK_NAMES = { ".": "a decimal point", ",": "a decimal comma" };
const PLAIN = /^[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** Each number in a text, with all that it may mean. */
export function numbersIn(excerpt: Excerpt): Mentioned<number>[] {
  return scanExcerpt(excerpt, numeralsIn).map((own) => ({ ...own, values: meaningsOf(own) }));
}

/** A number as a person or a spreadsheet types it. */
export function parseNumber(label: string): number | undefined {
  const text = inAscii(label.trim());
  if (PLAIN.test(text)) return Number(text);
  // As a spreadsheet in another language saves a number.
  const [numeral] = /^-?\d+,\d+$/.test(text) ? numeralsIn(text) : [];
  const meanings = numeral ? meaningsOf(numeral) : [];
  return meanings.length === 1 ? meanings[0] : undefined;
}

function meaningsOf(numeral: Numeral): number[] {
  const signs = numeral.isNegative ? [-1] : numeral.isInParentheses ? [-1, 1] : [1];
  const sizes = (numeral.isPercent ? [0, -2] : [0]).flatMap((shift) => sizesOf(numeral, MARKS, shift));
  return signs.flatMap((sign) => sizes.map((size) => sign * size || 0));
}

function sizesOf(numeral: Numeral, marks: readonly DecimalMark[], shift: number): number[] {
  return [...new Set(marks.flatMap((mark) => magnitudeOf(numeral, mark, shift) ?? []))];
}

/** The one number in a text. */
export function readNumber(
  excerpt: Excerpt,
  { decimal, parentheses, percent, suffix, units }: NumberFormat,
): Parsed<number> {
  const [numeral, ...others] = scanExcerpt(excerpt, numeralsIn);
  if (!numeral) return isDash(excerpt.text) ? { value: null } : { problem: "holds no number" };
  if (others.length > 0) return { problem: "holds several numbers" };
  if (numeral.scale !== suffix)
    return { problem: suffix ? `lacks the examples' unit "${suffix}"` : `has "${numeral.scale}" after its digits` };
  if (percent && !numeral.isPercent) return { problem: "is no percentage, as the examples were" };
  const strange = units && strangeUnit(beside(excerpt, numeral), units);
  if (strange)
    return { problem: `has "${strange}" beside its number, as no example does. If it counts, label such a value` };
  const [size, other] = sizesOf(numeral, decimal ? [decimal] : MARKS, percent ? -2 : 0);
  if (size === undefined) return { problem: `is not a number${decimal ? ` with ${MARK_NAMES[decimal]}` : ""}` };
  if (other !== undefined)
    return { problem: `may be ${size} or ${other}, and no example shows which. Label such a value with its number` };
  if (size > Number.MAX_SAFE_INTEGER) return { problem: "is too large to be an exact number. Keep the field as text" };
  const isNegative = numeral.isNegative || (numeral.isInParentheses && parentheses !== "positive");
  return { value: isNegative && size > 0 ? -size : size };
}

/** The format that fits the samples, as far as they and the other values show it. */
export function learnNumberFormat(samples: readonly KnownExcerpt[], unlabelled: readonly Excerpt[]): NumberFormat {
  const read = samples.flatMap((sample) =>
    scanExcerpt(sample, numeralsIn).map((numeral) => ({ ...numeral, value: sample.value as number | undefined })),
  );
  const fits = (own: (typeof read)[number], marks: readonly DecimalMark[], shift: number): boolean =>
    sizesOf(own, marks, shift).some((size) => own.value === undefined || size === Math.abs(own.value));
  const isFraction = read.some((own) => own.isPercent && !fits(own, MARKS, 0));
  const allowed = MARKS.filter((mark) => read.every((own) => fits(own, [mark], isFraction ? -2 : 0)));

  const others = unlabelled.map((excerpt) => scanExcerpt(excerpt, numeralsIn)).filter(({ length }) => length === 1);
  const attested = allowed.filter((mark) =>
    others.flat().some((own) => MARKS.every((other) => (magnitudeOf(own, other) !== undefined) === (other === mark))),
  );
  const [decimal, rival] = allowed.length > 1 ? attested : allowed;
  const suffix = read[0]?.scale;
  const units = learnUnits(besideEach(samples), besideEach(unlabelled));
  return {
    ...(decimal && !rival && { decimal }),
    ...(read.some(({ isInParentheses, value = 0 }) => isInParentheses && value > 0) && { parentheses: "positive" }),
    ...(isFraction && { percent: "fraction" }),
    // Only a label that gives the number can vouch for a unit.
    ...(suffix && read.every(({ scale, value }) => scale === suffix && value !== undefined) && { suffix }),
    ...(units && { units }),
  };
}

function besideEach(values: readonly Excerpt[]): Beside[] {
  return values.flatMap((excerpt) => {
    const [numeral, other] = scanExcerpt(excerpt, numeralsIn);
    return numeral && !other ? beside(excerpt, numeral) : [];
  });
}

export function describeNumberFormat({ decimal, parentheses, percent }: NumberFormat): string {
  return [
    decimal ? `a number with ${MARK_NAMES[decimal]}` : "a number",
    ...(percent ? ["with 100% as 1"] : []),
    ...(parentheses ? ["positive in parentheses"] : []),
  ].join(", ");
}
