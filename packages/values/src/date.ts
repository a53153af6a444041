import * as v from "valibot";
import type { Excerpt, KnownExcerpt, Mentioned, Parsed } from "./excerpt.ts";
import { isDash, scanExcerpt } from "./excerpt.ts";
import { type MonthNames, monthNamed, monthTablesFor, tablesNaming } from "./months.ts";

const ORDERS = ["day-month-year", "month-day-year", "year-month-day"] as const;
type Order = (typeof ORDERS)[number];

export const dateFormat = v.strictObject({
  /** For dates that are all digits and do not start with a full year. */
  order: v.optional(v.picklist(ORDERS)),
  /** The first of the hundred years that a two-digit year may mean. Without it, such a year is not read. */
  firstYear: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  /** Written out, so that extraction neither loads nor depends on the runtime's locale data. */
  months: v.optional(v.pipe(v.array(v.string()), v.length(12))),
});
export type DateFormat = v.InferOutput<typeof dateFormat>;

/** Three parts that look like a date. With a month's name or a full year first, their order is known. */
interface WrittenDate {
  readonly start: number;
  readonly end: number;
  readonly parts: readonly string[];
  readonly order: Order | undefined;
}

const FIRST_YEARS = [1950, 1930, 1900, 2000];
const DAY = String.raw`(\d{1,2})(?:st|nd|rd|th|ST|ND|RD|TH|er|º|°)?`;
const MONTH = String.raw`(?<![\p{L}\p{M}])([\p{L}\p{M}]{2,20})`;
const YEAR = String.raw`'?(\d{4}|\d\d(?![:.]\d| ?[apAP][mM]))`;
const JOIN = String.raw`[\s.,/-]{0,3}(?:(?:del?|of|DEL?|OF) )?`;
const shape = (pattern: string): RegExp => new RegExp(String.raw`(?<!\d|\d[.:])${pattern}(?!\d)`, "gu");
const SHAPES: readonly (readonly [RegExp, Order | undefined])[] = [
  [shape(String.raw`(\d{4}) ?[-./年년] ?(\d{1,2}) ?[-./月월] ?(\d{1,2})[日일]?`), "year-month-day"],
  [shape(String.raw`(\d{1,2})[-./] ?(\d{1,2})[-./] ?(\d{4}|\d\d)`), undefined],
  [shape(DAY + JOIN + MONTH + JOIN + YEAR), "day-month-year"],
  [shape(String.raw`${MONTH}${JOIN}${DAY}(?:[./-]|,?\s|,)${YEAR}`), "month-day-year"],
  [shape(String.raw`(\d{4})${JOIN}${MONTH}${JOIN}${DAY}`), "year-month-day"],
];

/** Each date in a text, with all that it may mean. */
export function datesMentionedIn(excerpt: Excerpt): Mentioned<string>[] {
  return scanExcerpt(excerpt, datesIn).flatMap((written) => {
    const name = written.parts.find(isName);
    const tables = name ? tablesNaming(name, excerpt.language) : [undefined];
    const firstYears = hasShortYear(written) ? [1900, 2000] : [undefined];
    const formats = tables.flatMap((months) => firstYears.map((firstYear) => ({ firstYear, months })));
    const values = [...new Set(formats.flatMap((format) => meaningsOf(written, format)))];
    return values.length > 0 ? { ...written, values } : [];
  });
}

const isName = (part: string): boolean => /\D/.test(part);
const hasShortYear = ({ parts }: WrittenDate): boolean => !parts.some((part) => /\d{4}/.test(part));

/** The label, if it is a real date written as `2021-03-04`. */
export function parseIsoDate(label: string): string | undefined {
  const [, year, month, day] = /^(\d{4})-(\d\d)-(\d\d)$/.exec(label.trim()) ?? [];
  return year ? isoDate(Number(year), Number(month), Number(day)) : undefined;
}

function isoDate(year: number, month: number, day: number): string | undefined {
  const date = new Date(0);
  date.setUTCFullYear(year, month - 1, day);
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.toISOString().slice(0, 10) : undefined;
}

function datesIn(text: string): WrittenDate[] {
  if (!/\d\d/.test(text)) return [];
  return SHAPES.flatMap(([pattern, order]) =>
    Array.from(text.matchAll(pattern), ({ 0: whole, index, ...parts }) => ({
      start: index,
      end: index + whole.length,
      parts: [parts[1], parts[2], parts[3]] as string[],
      order,
    })),
  ).sort((a, b) => a.start - b.start);
}

type Settings = Omit<DateFormat, "months"> & { readonly months?: MonthNames | undefined };

function meaningsOf({ parts, order: own }: WrittenDate, { order, firstYear, months }: Settings): string[] {
  const known = own ?? order;
  const meanings = (known ? [known] : ORDERS).flatMap((tried) => {
    const units = tried.split("-");
    const part = (unit: string): string => parts[units.indexOf(unit)] as string;
    const month = isName(part("month")) ? months && monthNamed(part("month"), months) : Number(part("month"));
    const year = Number(part("year"));
    if (month === undefined) return [];
    if (part("year").length === 4) return isoDate(year, month, Number(part("day"))) ?? [];
    if (part("year").length !== 2 || firstYear === undefined) return [];
    return isoDate(firstYear + ((year + 100 - (firstYear % 100)) % 100), month, Number(part("day"))) ?? [];
  });
  return [...new Set(meanings)];
}

/** The one date in a text, as `2021-03-04`. */
export function readDate(excerpt: Excerpt, format: Settings): Parsed<string> {
  const all = scanExcerpt(excerpt, datesIn);
  const read = all
    .map((written) => ({ ...written, values: meaningsOf(written, format) }))
    .filter(({ values }) => values.length > 0);
  const [first] = read;
  if (!first) return isDash(excerpt.text) ? { value: null } : { problem: "is not a date in the examples' format" };
  const [before, after] = [excerpt.text.slice(0, Math.max(0, first.start)), excerpt.text.slice(first.end)];
  const isRange = /(?<![\d:])\d{1,2}\.? ?(?:\p{L}{3,9}\.? ?[-–]|[-–]) ?$/u.test((excerpt.before + before).slice(-20));
  const isSeveral = all.some((other) => {
    // A date in another order is a date too.
    const values = meaningsOf(other, { ...format, order: undefined });
    const isApart = other.start >= first.end || other.end <= first.start;
    return isApart && values.length > 0 && !values.includes(first.values[0] as string);
  });
  if (isRange || isSeveral || /^[-–]\d{1,2}(?![\d:])/.test(after)) return { problem: "holds several dates" };
  const [value, other] = first.values as [string, string?];
  return other ? { problem: `may be ${value} or ${other}, and no example shows which` } : { value };
}

/** The format that fits the samples and most other values, unless it would be a guess. */
export function learnDateFormat(
  samples: readonly KnownExcerpt[],
  unlabelled: readonly Excerpt[],
): DateFormat | { problem: string } {
  const all = [...samples, ...unlabelled];
  const written = (excerpt: readonly Excerpt[]): WrittenDate[] => excerpt.flatMap((own) => scanExcerpt(own, datesIn));
  const isUnordered = ({ order }: WrittenDate): boolean => order === undefined;
  const hasNames = written(all).some(({ parts }) => parts.some(isName));
  const tables = hasNames ? monthTablesFor(all[0]?.language) : [undefined];
  const orders = written(all).some(isUnordered) ? ORDERS : [undefined];
  const firstYears = samples.some((own) => written([own]).every(hasShortYear)) ? FIRST_YEARS : [undefined];

  const dateOf = (excerpt: Excerpt, format: Settings): string | undefined => {
    const converted = readDate(excerpt, format);
    return "value" in converted ? (converted.value ?? undefined) : undefined;
  };
  const fits = (format: Settings): boolean =>
    samples.every((sample) => {
      const date = dateOf(sample, format);
      return date !== undefined && date === (sample.value ?? date);
    });
  const misses = (format: Settings): number => unlabelled.filter((excerpt) => !dateOf(excerpt, format)).length;
  const fitting = orders.flatMap((order) => {
    const formats = tables.flatMap((months) => firstYears.map((firstYear) => ({ order, firstYear, months })));
    const missed = formats.filter(fits).map((format) => ({ format, count: misses(format) }));
    return missed.sort((a, b) => a.count - b.count)[0]?.format ?? [];
  });
  const fewest = Math.min(...fitting.map(misses));
  const [best = {}, rival]: Settings[] = fitting.filter((format) => misses(format) === fewest);
  const unclear = rival && samples.find((sample) => written([sample]).some(isUnordered));
  if (rival && unclear) {
    const problem =
      `the date ${JSON.stringify(unclear.text.slice(0, 60))} is ambiguous: it may be ${best.order} or ${rival.order}, and no other page settles that. ` +
      "Add another example whose day and month differ, labelled as an ISO date such as 2021-03-24.";
    return { problem };
  }
  return { order: rival ? undefined : best.order, firstYear: best.firstYear, months: best.months && [...best.months] };
}
