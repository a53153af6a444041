import { codeOf } from "@wrapsmith/html";
import * as v from "valibot";
import { groupBy, mean, sampleEvenly } from "../collections.ts";

export type Range = readonly [least: number, most: number];

/** What a field's values looked like. It holds none of their letters or digits. */
export interface ValueProfile {
  /** How many different values were seen. */
  readonly distinct: number;
  readonly length: Range;
  /** The percentage of a value's characters that are digits, and that are letters. */
  readonly digits: Range;
  readonly letters: Range;
  /** Every value's pattern, where they are so regular that another pattern is a surprise. */
  readonly patterns?: readonly string[];
  /** The usual shapes of words, each with the percentage of values that have one: "Aaa 100, a. 85". */
  readonly words: string;
}

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const range = v.strictTuple([count, count]);
export const valueProfileSchema = v.strictObject({
  distinct: count,
  length: range,
  digits: range,
  letters: range,
  patterns: v.optional(v.array(v.string())),
  words: v.pipe(v.string(), v.maxLength(1000)),
});

const ADDRESS = "address";
const NON_ASCII = /[\u0080-\uffff]/;
const READ_CHARACTERS = 80;
const LIMITS = { patterns: 4, patternLength: 12, words: 6, sampled: 200 };
const USUAL_WORD = 0.25;
/** How far a value may lie outside the ranges that were seen, after few values and after many. */
const SLACK = { few: { length: 6, percent: 50 }, many: { length: 3, percent: 35 }, characters: 8, manyFrom: 8 };

export const isAddress = (text: string): boolean =>
  /^(?:[a-z]+:\/\/|\.{0,2}\/)\S*$|^[\w%-]+(?:\/\S*|\.\w+\?\S*)\.?[a-z=]\S*$/i.test(text.slice(0, READ_CHARACTERS));

export function profileValues(values: readonly string[]): ValueProfile {
  const texts = [...new Set(values)];
  const mixes = texts.map(mixOf);
  const patterns = [...new Set(texts.map(patternOf))].sort();
  const isRegular = (pattern: string): boolean =>
    pattern === ADDRESS ||
    (pattern.includes("9") &&
      pattern.length <= LIMITS.patternLength &&
      (!pattern.includes("a") || texts.length >= SLACK.manyFrom * patterns.length));
  const words = [...wordShares(texts)]
    .filter(([, share]) => share >= USUAL_WORD)
    .sort((a, b) => b[1] - a[1])
    .slice(0, LIMITS.words);
  return {
    distinct: texts.length,
    length: rangeOf(texts.map(({ length }) => length)),
    digits: rangeOf(mixes.map(({ digits }) => digits)),
    letters: rangeOf(mixes.map(({ letters }) => letters)),
    ...(patterns.length <= LIMITS.patterns && patterns.every(isRegular) && { patterns }),
    words: words.map(([shape, share]) => `${shape} ${Math.round(100 * share)}`).join(", "),
  };
}

export function rangeOf(numbers: readonly number[]): Range {
  return [numbers.reduce((a, b) => Math.min(a, b)), numbers.reduce((a, b) => Math.max(a, b))];
}

/** How a value is unlike those that were seen, if it is. Extraction asks this of every value. */
export function oddityOf(text: string, profile: ValueProfile): string | undefined {
  const { patterns, length } = profile;
  if (patterns?.length === 1 && patterns[0] === ADDRESS) {
    const isLink = isAddress(text) || (!text.includes(" ") && /\w[./?]\w/.test(text) && !text.startsWith("data:"));
    return isLink ? undefined : "is no address";
  }
  if (patterns)
    return patterns.includes(patternOf(text))
      ? undefined
      : `is not shaped like ${patterns.join(" or ")}, with ${patterns.join().includes("a") ? "words for a and " : ""}any number for 9`;
  const slack = profile.distinct < SLACK.manyFrom ? SLACK.few : SLACK.many;
  if (text.length > length[1] * slack.length + SLACK.characters) return "is much longer";
  if (text.length + SLACK.characters / 2 < length[0] / slack.length) return "is much shorter";
  if (hasLettersEnough(text, profile, slack.percent)) return undefined;
  const { digits, letters } = mixOf(text);
  if (digits > profile.digits[1] + slack.percent) return "has far more digits";
  if (digits < profile.digits[0] - slack.percent) return "has far fewer digits";
  if (letters > profile.letters[1] + slack.percent) return "has far more letters";
  return letters < profile.letters[0] - slack.percent ? "has far fewer letters" : undefined;
}

/** Where no share of letters is too high, enough of them settle it, and a text of words has those in its first few characters. */
function hasLettersEnough(text: string, { digits, letters }: ValueProfile, slack: number): boolean {
  if (digits[0] > slack || letters[1] + slack < 100) return false;
  const read = Math.min(text.length, READ_CHARACTERS);
  let lacking = (read * Math.max(letters[0] - slack, 100 - digits[1] - slack)) / 100;
  for (let at = 0; at < read && lacking > 0; at++) if (isAsciiLetter(codeOf(text, at))) lacking--;
  return read > 0 && lacking <= 0;
}

const isAsciiLetter = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122;

/** How like the profile's values these are as a whole, from 0 to 1. Finer and slower than `oddityOf`. */
export function resemblance(texts: readonly string[], profile: ValueProfile): number {
  const shares = wordShares(texts);
  const usual = usualWords(profile);
  let [shared, all] = [0, 0];
  for (const shape of new Set([...usual.keys(), ...shares.keys()])) {
    const [own, seen] = [shares.get(shape) ?? 0, usual.get(shape) ?? 0];
    // The profile leaves out rare shapes, and all but the commonest.
    const weight = seen > 0 ? 1 : own < USUAL_WORD ? 0 : usual.size < LIMITS.words ? 0.7 : 0.2;
    shared += Math.min(own, seen);
    all += weight * Math.max(own, seen);
  }
  const within = (value: number, [least, most]: Range, scale: number): number =>
    Math.max(0, 1 - Math.max(0, least - value, value - most) / scale);
  const sizes = sampleEvenly(texts, LIMITS.sampled).map((text) => {
    if (usual.has(ADDRESS)) return Number(isAddress(text));
    const { digits, letters } = mixOf(text);
    const length = within(Math.log(text.length), [Math.log(profile.length[0]), Math.log(profile.length[1])], 1);
    return length * within(digits, profile.digits, 40) * within(letters, profile.letters, 40);
  });
  return (mean(sizes) + (all > 0 ? shared / all : 1)) / 2;
}

/** The usual shapes of words, each with the share of values that have one. */
function usualWords({ words }: ValueProfile): Map<string, number> {
  const entries = words.matchAll(/(\S+) (\d+)(?:, |$)/g);
  return new Map(Array.from(entries, ([, shape, percent]) => [shape as string, Number(percent) / 100]));
}

function mixOf(text: string): { digits: number; letters: number } {
  const read = Math.min(text.length, READ_CHARACTERS);
  let digits = 0;
  let letters = 0;
  for (let at = 0; at < read; at++) {
    const code = codeOf(text, at);
    if (code >= 48 && code <= 57) digits++;
    else if (code < 128 ? isAsciiLetter(code) : /[\p{L}\p{M}]/u.test(text.charAt(at))) letters++;
  }
  return { digits: Math.round((100 * digits) / (read || 1)), letters: Math.round((100 * letters) / (read || 1)) };
}

/** "$1,299.00" is "$9", and "3 May 2024" is "9 a 9". */
function patternOf(text: string): string {
  if (isAddress(text)) return ADDRESS;
  // Unicode's classes take milliseconds to compile, which a run on one page feels.
  if (!NON_ASCII.test(text)) {
    const worded = text.slice(0, READ_CHARACTERS).replace(/[a-z]+(?: [a-z]+)*/gi, "a");
    return worded.replace(/(?:^[-+])?\d+(?:[.,]\d+)*/g, "9");
  }
  return text
    .slice(0, READ_CHARACTERS)
    .replace(/[\p{L}\p{M}]+(?: [\p{L}\p{M}]+)*/gu, "a")
    .replace(/\p{Pd}/gu, "-")
    .replace(/(?:^[-+−])?\p{N}+(?:[.,]\p{N}+)*/gu, "9");
}

/** "Smith" is "Aaa", "v." is "a." and "24-1071" is "99-9999". */
function wordShape(word: string): string {
  return word
    .slice(0, READ_CHARACTERS)
    .replace(/[\p{L}\p{M}\p{N}]/gu, (character) =>
      /\p{N}/u.test(character) ? "9" : /\p{Lu}/u.test(character) ? "A" : "a",
    )
    .replace(/\p{Pd}/gu, "-")
    .replace(/(aa|AA)[aA]+|(99999)9+/g, "$1$2")
    .slice(0, 2 * LIMITS.patternLength);
}

function wordShares(all: readonly string[]): Map<string, number> {
  const texts = sampleEvenly(all, LIMITS.sampled);
  const shapes = texts.flatMap((text) => {
    if (!isAddress(text)) return [...new Set(text.split(" ", READ_CHARACTERS).map(wordShape))];
    const isFile = /[^/]\/[^/]*\.[a-z]\w{1,3}(?:[?#]|$)/i.test(text);
    return [ADDRESS, ...(isFile ? ["file"] : []), ...(text.includes("?") ? ["query"] : [])];
  });
  return new Map([...groupBy(shapes, (shape) => shape)].map(([shape, own]) => [shape, own.length / texts.length]));
}
