import * as v from "valibot";
import { currencyBetween, isSameCurrency } from "./currency.ts";
import type { Excerpt, KnownExcerpt, Mentioned, Parsed } from "./excerpt.ts";
import { inAscii, isDash, scanExcerpt } from "./excerpt.ts";
import { decimalMarkOf, localeOf, localesOf, newLocale, scaleWordsOf } from "./language.ts";
import { type DecimalMark, magnitudeOf, type Numeral, numeralsIn, numeralsInParts } from "./numerals.ts";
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
  /** The currency signs that it may have, with their letters, as in "C$". Left out if any will do. */
  currencies: v.optional(v.array(v.string())),
  /** Two digits that stand apart after a whole number are its cents. */
  cents: v.optional(v.literal("apart")),
  /** What a number is beside an arrow that points down. */
  falling: v.optional(v.picklist(["negative", "positive"])),
  /** The examples' languages, with "" for none. Version 1 lacks it, and pays no heed to languages or arrows. */
  languages: v.optional(v.array(v.string())),
});
export type NumberFormat = v.InferOutput<typeof numberFormat>;

const MARKS: readonly DecimalMark[] = [".", ","];
const MARK_NAMES = { ".": "a decimal point", ",": "a decimal comma" };
const FALLING = "[▼▽▾↓⬇↘🔻]\\ufe0f?";
const [FALLING_BEFORE, FALLING_AFTER] = [
  String.raw`${FALLING}\s?\(?[A-Z]{0,3}\p{Sc}? ?$`,
  String.raw`^ ?[%\p{Sc}]?\)?\s?${FALLING}(?!\s?\d)`,
].map((own) => new RegExp(own, "u")) as [RegExp, RegExp];
const RUPEES = /(?:₹|\b(?:Rs\.?|INR)) ?$/;
const FRANCS = /\b(?:CHF|S?[Ff]r)\b/;
const PLAIN = /^[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** Each number in a text, with all that it may mean. */
export function numbersIn(excerpt: Excerpt): Mentioned<number>[] {
  const all = [...scanExcerpt(excerpt, numeralsInParts), ...scanExcerpt(excerpt, numeralsIn)];
  return all
    .sort((a, b) => a.start - b.start)
    .map((own) => ({ start: own.start, end: own.end, values: meaningsOf(own) }));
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
  const isOpen = numeral.hasDashForZero || (!numeral.isNegative && (numeral.isInParentheses || isFalling(numeral)));
  const signs = isOpen ? [-1, 1] : numeral.isNegative ? [-1] : [1];
  const sizes = (numeral.isPercent ? [0, -2] : [0]).flatMap((shift) => sizesOf(numeral, MARKS, shift));
  return signs.flatMap((sign) => sizes.map((size) => sign * size || 0));
}

function sizesOf(numeral: Numeral, marks: readonly DecimalMark[], shift: number): number[] {
  return [...new Set(marks.flatMap((mark) => magnitudeOf(numeral, mark, shift) ?? []))];
}

const isFalling = ({ before, after }: Numeral): boolean => FALLING_BEFORE.test(before) || FALLING_AFTER.test(after);

/** The numbers in a text, with any cents that stand apart joined to theirs if `cents` allows it. */
function numeralsOf(excerpt: Excerpt, cents: NumberFormat["cents"]): Numeral[] {
  const plain = scanExcerpt(excerpt, numeralsIn);
  if (!cents) return plain;
  const joined = scanExcerpt(excerpt, numeralsInParts);
  if (joined.length === 1 && plain.length <= 2) return joined;
  // A dash where the cents would be is no minus.
  return plain.map((own) => (/^[-−]/.test(own.after) ? { ...own, isNegative: /[-−]/.test(own.before) } : own));
}

/** Beside a currency, a word that the page's language has for thousands or more is no unit, as in "₹1.5 L". */
function scaleOf({ scale, before, after }: Numeral, excerpt: Excerpt): string | undefined {
  const word = scale ? undefined : /^ ?([\p{L}\p{M}]+)/u.exec(after)?.[1]?.toLowerCase();
  if (!word || !(/\p{Sc}|\b(?:[A-Z]{3}|Rp)\b/u.test(before + after) || RUPEES.test(before))) return scale;
  const locales = [localeOf(excerpt) || "en", ...(RUPEES.test(before) ? ["en-IN", "hi"] : [])];
  return /^lacs?$/.test(word) || locales.some((locale) => scaleWordsOf(locale).has(word)) ? word : undefined;
}

/** What a number's digits mean on its page, which may be in another language than the examples. */
function sizesOn(excerpt: Excerpt, numeral: Numeral, { decimal, percent, cents, languages }: NumberFormat): number[] {
  const sizesWith = (...marks: DecimalMark[]): number[] => sizesOf(numeral, marks, percent ? -2 : 0);
  if (excerpt.isNumber) return sizesWith(".");
  const usual = decimal ? sizesWith(decimal) : sizesWith(...MARKS);
  // A site whose prices have three decimals would have shown them in the examples.
  const isPrice = languages && !decimal && currencyBetween(numeral.before, numeral.after);
  if ((cents || isPrice) && usual.length > 1) return [Math.max(...usual)];
  const locale = newLocale(excerpt, languages);
  if (!locale || !decimal || (excerpt.isData && decimal === "." && PLAIN.test(excerpt.text))) return usual;
  const own = sizesWith(decimalMarkOf(locale));
  if (own.length === 0 || usual.length === 0 || own[0] === usual[0]) return own.length > 0 ? own : usual;
  // The language decides only on a site that has shown that it goes by its language, and no price has three decimals.
  const isLocalised = languages?.every((other) => other !== "" && decimalMarkOf(other) === decimal);
  const isOddPrice = (own[0] as number) < (usual[0] as number) && currencyBetween(numeral.before, numeral.after);
  return isLocalised && !isOddPrice ? own : [...usual, ...own];
}

/** The signs that a number may have. */
function signsOf(numeral: Numeral, { parentheses, falling, languages }: NumberFormat): number[] {
  const { before, after, digits, isNegative } = numeral;
  if (numeral.hasDashForZero) {
    // Those who write a decimal comma, or francs, put a dash for no whole units. Dollars and pounds have no such habit.
    const beside = before + after;
    if (
      FRANCS.test(beside) ||
      before.endsWith("—") ||
      (digits[0] === "," && /\p{Sc}|\b(?:[A-Z]{3}|kr|Kč|zł)/u.test(beside))
    )
      return [1];
    if (digits[0] === "," || /[^\P{Sc}$£]/u.test(beside)) return [1, -1];
  }
  if (isNegative || (numeral.isInParentheses && parentheses !== "positive")) return [-1];
  // The arrow may be the number's sign, or say how a price has moved.
  if (languages && isFalling(numeral)) return falling ? [falling === "negative" ? -1 : 1] : [1, -1];
  return [1];
}

/** The one number in a text. */
export function readNumber(excerpt: Excerpt, format: NumberFormat): Parsed<number> {
  const { decimal, percent, suffix, units, currencies } = format;
  const [numeral, ...others] = numeralsOf(excerpt, format.cents);
  if (!numeral) return isDash(excerpt.text) ? { value: null } : { problem: "holds no number" };
  if (others.length > 0) return { problem: "holds several numbers. Label such a value with the one that you mean" };
  const scale = format.languages ? scaleOf(numeral, excerpt) : numeral.scale;
  if (scale !== suffix) {
    const fault = suffix
      ? `lacks the examples' unit "${suffix}"`
      : `has "${scale}" after its digits, which may change its size`;
    return { problem: `${fault}. To get such values, keep the field as text` };
  }
  if (percent && !numeral.isPercent) return { problem: "is no percentage, as the examples were" };
  const currency = currencies && currencyBetween(numeral.before, numeral.after);
  const strange =
    (units && strangeUnit(beside(excerpt, numeral), units)) ||
    (currency && !currencies.some((own) => isSameCurrency(own, currency)) && currency);
  if (strange)
    return { problem: `has "${strange}" beside its number, as no example does. If it counts, label such a value` };
  const sizes = sizesOn(excerpt, numeral, format);
  const [value, other] = new Set(sizes.flatMap((size) => signsOf(numeral, format).map((sign) => sign * size || 0)));
  if (value === undefined) return { problem: `is not a number${decimal ? ` with ${MARK_NAMES[decimal]}` : ""}` };
  if (other !== undefined)
    return { problem: `may be ${value} or ${other}, and no example shows which. Label such a value with its number` };
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER)
    return { problem: "is too large to be an exact number. Keep the field as text" };
  return { value };
}

/** The format that fits the samples, as far as they and the other values show it. */
export function learnNumberFormat(samples: readonly KnownExcerpt[], unlabelled: readonly Excerpt[]): NumberFormat {
  const isInParts = ({ value, ...sample }: KnownExcerpt): boolean =>
    scanExcerpt(sample, numeralsInParts).some((own) => meaningsOf(own).includes(value as number));
  const cents = samples.some(isInParts) ? "apart" : undefined;
  const read = samples.flatMap((sample) =>
    numeralsOf(sample, cents).map((numeral) => ({
      ...numeral,
      scale: scaleOf(numeral, sample),
      locale: localeOf(sample),
      value: sample.value as number | undefined,
    })),
  );
  const fits = (own: (typeof read)[number], marks: readonly DecimalMark[], shift: number): boolean =>
    sizesOf(own, marks, shift).some((size) => own.value === undefined || size === Math.abs(own.value));
  const isFraction = read.some((own) => own.isPercent && !fits(own, MARKS, 0));
  const marksIn = (locales: readonly string[]): DecimalMark[] =>
    MARKS.filter((mark) =>
      read.every((own) => !locales.includes(own.locale) || fits(own, [mark], isFraction ? -2 : 0)),
    );
  // If no one mark fits, the site goes by its pages' languages.
  const languages = localesOf(marksIn(localesOf(samples)).length > 0 ? samples : samples.slice(0, 1));
  const allowed = marksIn(languages);

  const others = unlabelled.flatMap((excerpt) => {
    const [numeral, other] = numeralsOf(excerpt, cents);
    return numeral && !other && (samples.length === 0 || !newLocale(excerpt, languages)) ? numeral : [];
  });
  const attested = allowed.filter((mark) =>
    others.some((own) => MARKS.every((other) => (magnitudeOf(own, other) !== undefined) === (other === mark))),
  );
  const [decimal, rival] = allowed.length > 1 ? attested : allowed;
  const suffix = read[0]?.scale;
  const units = learnUnits(besideEach(samples, cents), besideEach(unlabelled, cents));
  const currencies = units && learnCurrencies(read, others);
  const fallen = read.find((own) => isFalling(own) && !own.isNegative && own.value)?.value;
  return {
    ...(decimal && !rival && { decimal }),
    ...(read.some(({ isInParentheses, value = 0 }) => isInParentheses && value > 0) && { parentheses: "positive" }),
    ...(isFraction && { percent: "fraction" }),
    // Only a label that gives the number can vouch for a unit.
    ...(suffix && read.every(({ scale, value }) => scale === suffix && value !== undefined) && { suffix }),
    ...(units && { units }),
    ...(currencies?.length && { currencies }),
    ...(cents && { cents }),
    ...(fallen && { falling: fallen < 0 ? "negative" : "positive" }),
    languages,
  };
}

/** The examples' currencies, and any that most other values have. */
function learnCurrencies(labelled: readonly Numeral[], unlabelled: readonly Numeral[]): string[] {
  const [given = [], others = []] = [labelled, unlabelled].map((all) =>
    all.flatMap(({ before, after }) => currencyBetween(before, after) ?? []),
  );
  const usual = others.filter(
    (own) => others.filter((other) => other === own).length > Math.max(1, unlabelled.length / 2),
  );
  return [...new Set([...given, ...usual])].sort();
}

function besideEach(values: readonly Excerpt[], cents: NumberFormat["cents"]): Beside[] {
  return values.flatMap((excerpt) => {
    const [numeral, other] = numeralsOf(excerpt, cents);
    return numeral && !other ? beside(excerpt, numeral) : [];
  });
}

export function describeNumberFormat({ decimal, parentheses, percent, cents }: NumberFormat): string {
  return [
    decimal ? `a number with ${MARK_NAMES[decimal]}` : "a number",
    ...(cents ? ["with its cents apart"] : []),
    ...(percent ? ["with 100% as 1"] : []),
    ...(parentheses ? ["positive in parentheses"] : []),
  ].join(", ");
}
