import * as v from "valibot";
import {
  type Excerpt,
  inAscii,
  isDash,
  type KnownExcerpt,
  type Mentioned,
  type Parsed,
  scanExcerpt,
} from "./excerpt.ts";
import { COMMON_LOCALES, conjunctionsOf, localeOf, remembered } from "./language.ts";

const CLOCKS = { "hours:minutes": 60, "minutes:seconds": 1 };
type Clock = keyof typeof CLOCKS;

export const durationFormat = v.strictObject({
  /** What "1:15" is. */
  clock: v.optional(v.picklist(Object.keys(CLOCKS) as Clock[])),
  /** A number with no unit counts minutes. */
  bare: v.optional(v.literal(true)),
});
export type DurationFormat = v.InferOutput<typeof durationFormat>;

/** A duration as it is written, with what it may mean in minutes. */
interface Written extends Mentioned<number> {
  /** For "1:15", whose values are in the order of `CLOCKS`. */
  readonly isClock?: boolean;
}

/** A number and its unit, with the seconds that the unit may stand for. */
interface Part {
  readonly start: number;
  end: number;
  readonly count: number;
  readonly units: readonly number[];
}

const SECONDS = { week: 604800, day: 86400, hour: 3600, minute: 60, second: 1 };
const ENGLISH = new Map(
  Object.entries({
    week: "w wk week",
    day: "d day",
    hour: "h hr hour",
    minute: "m mn min minute",
    second: "s sec second",
  }).flatMap(([unit, words]) =>
    words
      .split(" ")
      .flatMap((word) => (word.length > 1 ? [word, `${word}s`] : word))
      .map((word) => [word, SECONDS[unit as keyof typeof SECONDS]] as const),
  ),
);
const COUNT = String.raw`(-?\d+(?:[.,]\d+)?)`;
const ISO = new RegExp(
  String.raw`(?<![\p{L}\d])P(?=T?-?\d)(?:0+Y)?(?:0+M)?(?:${COUNT}W)?(?:${COUNT}D)?(?:T(?:${COUNT}H)?(?:${COUNT}M)?(?:${COUNT}S)?)?(?![\p{L}\d])`,
  "gu",
);
const CLOCK = /(?<![\d:.,]|\dT)(\d{1,3}):([0-5]\d)(?::([0-5]\d))?(?![\d:]| ?[ap]\.?m\b)(?: ?([\p{L}\p{M}]+))?/giu;
const PART =
  /(?<![\d.,:/⁄])(?:(?:(\d{1,6})[ -]?)??([¼-¾⅐-⅞]|(?<!\d)\d[/⁄]\d)|(\d{1,6}(?:[.,]\d{1,6})?|\.\d{1,6}))[\s-]?(?:de )?([\p{L}\p{M}]+)/gu;
const WORD = /[\p{L}\p{M}]+/gu;
/** Parts of an hour in words, which would be lost from "1 hour and a half". */
export const FRACTION_WORD =
  /(?<!\p{L})(?:half|quarter|halb|viertel|demie?|quart|medi[ao]|mezz[ao]|meia|halv)(?!\p{L})|[半반]/iu;
/** Chinese and Thai put no space between a unit and "and". */
const UNSPACED_AND = /(?:和|และ)$/;
const SHORTEST_STEM = 4;

const unitWordsOf = remembered((locale) => {
  const words = new Map<string, number[]>();
  for (const [unit, seconds] of Object.entries(SECONDS)) {
    for (const unitDisplay of ["long", "short", "narrow"] as const) {
      const format = new Intl.NumberFormat(locale, { style: "unit", unit, unitDisplay });
      for (const count of [1, 1.5, 2, 5, 11]) {
        const word = format.format(count).toLowerCase().match(WORD)?.at(-1) ?? "";
        words.set(word, [...new Set([...(words.get(word) ?? []), seconds])]);
      }
    }
  }
  return words;
});

/** The units that a word names in a language, in any of its forms. */
function unitsIn(locale: string, word: string): number[] {
  const words = unitWordsOf(locale);
  const stem = word.slice(0, -1);
  const isInflected = (own: string): boolean => stem.length >= SHORTEST_STEM && own.slice(0, -1) === stem;
  // "分" is short for "分钟".
  const isShortened = (own: string): boolean => /\p{sc=Han}/u.test(word) && own.startsWith(word);
  return words.get(word) ?? [...words].flatMap(([own, units]) => (isInflected(own) || isShortened(own) ? units : []));
}

const unitsByKey = remembered((key): number[] => {
  const [locale, word] = key.split(" ") as [string, string];
  const near = [ENGLISH.get(word) ?? [], locale && !/^en\b/.test(locale) ? unitsIn(locale, word) : []].flat();
  if (near.length > 0 || /^[a-z]$/.test(word)) return [...new Set(near)];
  return [...new Set(COMMON_LOCALES.flatMap((other) => unitsIn(other, word)))];
});
const unitsNamed = (word: string, locale: string): number[] => unitsByKey(`${locale} ${word.toLowerCase()}`);

const isConjunction = (word: string): boolean =>
  word === "and" || COMMON_LOCALES.some((locale) => conjunctionsOf(locale)[0] === word);

function partsIn(text: string, locale: string): Part[] {
  return Array.from(text.matchAll(PART)).flatMap(
    ({ 0: all, 1: whole, 2: fraction, 3: plain, 4: letters = "", index }) => {
      const word = letters.replace(UNSPACED_AND, "");
      const [above = 0, below = 1] = fraction?.normalize("NFKC").split(/[/⁄]/).map(Number) ?? [];
      const isGrouped = /^[1-9]\d{0,2}[.,]\d{3}$/.test(plain ?? "");
      const count = Number(plain?.replace(/[.,]/, isGrouped ? "" : ".") ?? whole ?? 0) + above / below;
      // "1.250 hours" may be either, but nobody counts thousandths of a minute.
      const units = unitsNamed(word, locale).filter((unit) => !isGrouped || unit <= SECONDS.minute);
      return units.length > 0 && Number.isFinite(count)
        ? { start: index, end: index + all.length - letters.length + word.length, count, units }
        : [];
    },
  );
}

/** The seconds that the parts may add up to, with each unit smaller than the one before. */
function totalsOf([part, ...rest]: readonly Part[], above = Infinity): number[] {
  if (!part) return [0];
  return part.units.flatMap((unit) => (unit < above ? totalsOf(rest, unit).map((sum) => sum + part.count * unit) : []));
}

const inMinutes = (seconds: number): number => Math.round(seconds * 1000) / 60000;

function spelledDurationsIn(text: string, locale: string): Written[] {
  const runs: Part[][] = [];
  for (const part of partsIn(text, locale)) {
    // Text for screen readers repeats the unit, as in "45 minutes mins".
    const [echo = "", word] = /^\.? ([\p{L}\p{M}]+)/u.exec(text.slice(part.end, part.end + 20)) ?? [];
    if (word && word.length > 1 && unitsNamed(word, locale).some((unit) => part.units.includes(unit)))
      part.end += echo.length;
    const run = runs.at(-1) ?? [];
    const gap = text.slice(run.at(-1)?.end ?? part.start, part.start);
    const joint = /^[.॰׳]?[,、]?\s?(?:&|([\p{L}\p{M}]{1,4})-?)?\s?$/u.exec(gap);
    const isJoined = run.length > 0 && joint && (!joint[1] || isConjunction(joint[1].toLowerCase()));
    if (isJoined && totalsOf([...run, part]).length > 0) run.push(part);
    else runs.push([part]);
  }
  return runs.map((run) => {
    const { end, units } = run.at(-1) as Part;
    // As in "1h30".
    const [rest = "", count] =
      (units.includes(SECONDS.hour) && /^ ?([0-5]\d)(?![.,:]?\d| ?\p{L})/u.exec(text.slice(end, end + 6))) || [];
    const parts = count ? [...run, { start: end, end, count: Number(count), units: [SECONDS.minute] }] : run;
    return {
      start: (run[0] as Part).start,
      end: end + rest.length,
      values: [...new Set(totalsOf(parts).map(inMinutes))],
    };
  });
}

function durationsIn(text: string, locale: string): Written[] {
  if (!/[\d¼-¾]/.test(text)) return [];
  const declared = Array.from(text.matchAll(ISO), (match): Written => {
    const counts = match.slice(1).map((count) => Number(count?.replace(",", ".") ?? 0));
    const seconds = Object.values(SECONDS).reduce((sum, unit, at) => sum + unit * (counts[at] as number), 0);
    return { start: match.index, end: match.index + match[0].length, values: [inMinutes(seconds)] };
  });
  const clocks = Array.from(
    text.matchAll(CLOCK),
    ({ 0: all, 1: first, 2: second, 3: third, 4: word = "", index }): Written => {
      const unit = word
        ? unitsNamed(word, locale).find((own) => own === SECONDS.hour || own === SECONDS.minute)
        : undefined;
      const scales = third ? [60] : unit ? [unit / 60] : Object.values(CLOCKS);
      const values = scales.map((scale) =>
        inMinutes((Number(first) * 60 + Number(second)) * scale + Number(third ?? 0)),
      );
      return {
        start: index,
        end: index + (unit ? all : all.slice(0, all.length - word.length).trimEnd()).length,
        values,
        isClock: scales.length > 1,
      };
    },
  );
  // The "1M" of "P1M" is a month.
  const spelled = spelledDurationsIn(
    text.replace(/\bPT?-?\d[\dYMWDTHS.,-]*/g, (iso) => " ".repeat(iso.length)),
    locale,
  );
  return [...declared, ...clocks, ...spelled].sort((a, b) => a.start - b.start).map((own) => withSign(own, text));
}

/** A dash after a word, as in "Prep -15 mins", is no minus. */
function withSign(written: Written, text: string): Written {
  const { start, values } = written;
  const isNegative = (text[start] === "P" ? /(?<!\S)-$|−$/ : /(?:^|[\n:(]) ?-$|−$/).test(
    text.slice(Math.max(0, start - 3), start),
  );
  return isNegative ? { ...written, start: start - 1, values: values.map((value) => 0 - value) } : written;
}

const writtenIn = (excerpt: Excerpt): Written[] => scanExcerpt(excerpt, (text) => durationsIn(text, localeOf(excerpt)));

/** The number, if the text is nothing else and no word follows it. */
function bareNumber({ text, after }: Excerpt): number | undefined {
  return text.length < 9 && /^\d+(?:\.\d\d?)?$/.test(inAscii(text)) && !/^ ?[\p{L}\d]|^\S\d/u.test(after)
    ? Number(inAscii(text))
    : undefined;
}

/** Each duration in a text, with all that it may mean in minutes. */
export function durationsMentionedIn(excerpt: Excerpt): Mentioned<number>[] {
  const [written, bare] = [writtenIn(excerpt), bareNumber(excerpt)];
  return written.length > 0 || bare === undefined ? written : [{ start: 0, end: excerpt.text.length, values: [bare] }];
}

/** The one duration in a text, in minutes. */
export function readDuration(excerpt: Excerpt, { clock, bare }: DurationFormat): Parsed<number> {
  const { text, before } = excerpt;
  const [written, other] = writtenIn(excerpt);
  if (!written) {
    const count = bareNumber(excerpt);
    if (count !== undefined)
      return bare || count === 0 ? { value: count } : { problem: "has no unit, as the examples had" };
    return isDash(text) ? { value: null } : { problem: "is not a duration" };
  }
  if (other) return { problem: "holds several durations" };
  const [head, tail] = [text.slice(0, Math.max(0, written.start)), text.slice(written.end)];
  const isRange = /\d ?(?:[-–~]|to) ?$/.test((before + text).slice(0, before.length + written.start).slice(-8));
  if (isRange || /\p{N}/u.test(head + tail)) return { problem: "holds a range, or another number beside its duration" };
  // A caption may name a unit, as "Minutes:" does.
  const words = `${head.replace(/^.*[:：]/s, "")} ${tail}`;
  const isUnit = (word: string): boolean =>
    /^[a-z]+$/.test(word) ? word.length > 2 && ENGLISH.has(word) : unitsNamed(word, localeOf(excerpt)).length > 0;
  const isCounted = /(?<!\p{L})(?:eine?|une?|una|uma|een) \p{L}+ (?:\p{L}+ )?$/iu.test(head);
  if (FRACTION_WORD.test(words) || isCounted || words.toLowerCase().match(WORD)?.some(isUnit))
    return { problem: "gives a part of its duration in words" };
  const [value, rival] =
    written.isClock && clock ? [written.values[Object.keys(CLOCKS).indexOf(clock)]] : new Set(written.values);
  if (value === undefined) return { problem: "is not a duration" };
  return rival === undefined
    ? { value }
    : { problem: `may be ${value} or ${rival} minutes, and no example shows which` };
}

export function learnDurationFormat(samples: readonly KnownExcerpt[]): DurationFormat {
  const clocks = samples.flatMap((sample) =>
    writtenIn(sample).flatMap(({ isClock, values }) =>
      isClock && sample.value ? (Object.keys(CLOCKS)[values.indexOf(sample.value as number)] ?? []) : [],
    ),
  );
  const isBare = samples.some((sample) => writtenIn(sample).length === 0 && bareNumber(sample) !== undefined);
  return { ...(clocks[0] && { clock: clocks[0] as Clock }), ...(isBare && { bare: true }) };
}
