import * as v from "valibot";
import type { Excerpt, KnownExcerpt, Mentioned, Parsed } from "./excerpt.ts";
import { inAscii, isDash, scanExcerpt } from "./excerpt.ts";
import { dateStyleOf, localeOf, localesOf, newLocale } from "./language.ts";
import { type MonthNames, monthNamed, monthNames, monthTablesFor, tablesNaming } from "./months.ts";
import { datesIn, followsADay, lacks, ORDERS, type Order, type WrittenDate } from "./written-date.ts";

const RANGE_ENDS = ["start", "end"] as const;

export const dateFormat = v.strictObject({
  /** For dates that are all digits and do not start with a full year. */
  order: v.optional(v.picklist(ORDERS)),
  /** The first of the hundred years that a two-digit year may mean. Without it, such a year is not read. */
  firstYear: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  /** Written out, so that extraction neither loads nor depends on the runtime's locale data. */
  months: v.optional(v.pipe(v.array(v.string()), v.length(12))),
  /** Years from 2400 are Buddhist, on any page. */
  calendar: v.optional(v.literal("buddhist")),
  /** Which day of a range is meant. Without it, a range is not read. */
  range: v.optional(v.picklist(RANGE_ENDS)),
  /** The examples' languages, with "" for none. A page in another may write its dates in another way. */
  languages: v.optional(v.array(v.string())),
});
export type DateFormat = v.InferOutput<typeof dateFormat>;

const FIRST_YEARS = [1950, 1930, 1900, 2000];
/** Thai years count from 543 BC, so those of our time are far from any Gregorian year that a page would give. */
const BUDDHIST = { lead: 543, from: 2400, to: 2700, century: 2500, firstShort: 43 };
/** The Persian and Islamic years of our time. */
const HIJRI = /^1[34]/;

/** Each date in a text, with all that it may mean. */
export function datesMentionedIn(excerpt: Excerpt): Mentioned<string>[] {
  return scanExcerpt(excerpt, datesIn).flatMap((written) => {
    const name = written.parts.find(isName);
    const tables = name ? tablesNaming(name, excerpt.language) : [undefined];
    const firstYears = hasShortYear(written)
      ? [1900, 2000, ...(isThai(excerpt) ? [BUDDHIST.century] : [])]
      : [undefined];
    const formats = tables.flatMap((months) =>
      firstYears.map((firstYear): Settings => ({ firstYear, months, calendar: "buddhist" })),
    );
    const values = [...new Set(formats.flatMap((format) => meaningsOf(written, format)))];
    return values.length > 0 ? { ...written, values } : [];
  });
}

const isThai = (excerpt: Excerpt): boolean => /^th\b/.test(localeOf(excerpt)) || /\p{sc=Thai}/u.test(excerpt.text);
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

type Settings = Omit<DateFormat, "months"> & { readonly months?: MonthNames | undefined };

function meaningsOf(written: WrittenDate, format: Settings): string[] {
  const { parts, until } = written;
  const known = written.order ?? format.order;
  const meanings = (known ? [known] : ORDERS).flatMap((order) => {
    let [start, end] = [dayOf(parts, order, format), until && dayOf(until, order, format)];
    if (!until) return start ?? [];
    // A range over New Year may still give only one year.
    if (start && end && !written.joins && start.slice(0, 7) > end.slice(0, 7)) {
      if (order === "year-month-day") end = dayOf(until, order, format, 1);
      else start = dayOf(parts, order, format, -1);
    }
    if (!start || !end || start > end) return [];
    return format.range ? { start, end }[format.range] : [start, end];
  });
  return [...new Set(meanings)];
}

function dayOf(parts: readonly string[], order: Order, format: Settings, yearsLater = 0): string | undefined {
  const { firstYear, months, calendar } = format;
  const units = order.split("-");
  const part = (unit: string): string => parts[units.indexOf(unit)] as string;
  const month = isName(part("month")) ? months && monthNamed(part("month"), months) : Number(part("month"));
  let year = Number(part("year"));
  if (month === undefined) return undefined;
  if (part("year").length !== 4) {
    if (part("year").length !== 2 || firstYear === undefined) return undefined;
    year = firstYear + ((year + 100 - (firstYear % 100)) % 100);
  }
  if (calendar && isBuddhist(year)) year -= BUDDHIST.lead;
  return isoDate(year + yearsLater, month, Number(part("day")));
}

const isBuddhist = (year: number): boolean => year >= BUDDHIST.from && year < BUDDHIST.to;

/** Whether a language writes dates in this order. Plain "en" does not say whose English it is. */
const writes = (locale: string, order: Order): boolean =>
  locale === "en" ? order !== "year-month-day" : locale !== "" && dateStyleOf(locale).order === order;

/** What a date means on its page, which may be in another language than the examples. */
function meaningsOn(excerpt: Excerpt, written: WrittenDate, format: Settings): string[] {
  const [locale, { order, languages = [] }] = [newLocale(excerpt, format.languages), format];
  const usual = meaningsOf(written, format);
  if (!locale) return usual;
  if (hasShortYear(written) && isThai(excerpt) !== (format.firstYear === BUDDHIST.century)) return [];
  if (written.order) {
    const own = meaningsOf(written, { ...format, months: monthNames(locale) });
    return own.length > 0 ? own : usual;
  }
  const style = dateStyleOf(locale);
  const orders = ORDERS.filter(
    (own) =>
      writes(locale, own) || (own === "day-month-year" && style.order === "year-month-day" && !hasShortYear(written)),
  );
  const own = [...new Set(orders.flatMap((tried) => meaningsOf(written, { ...format, order: tried })))];
  // The language decides only on a site that has shown that it goes by its language.
  const isLocalised =
    !excerpt.isData &&
    written.separator === style.separator &&
    (!order || languages.every((other) => writes(other, order)));
  return isLocalised && own.length > 0 ? own : [...new Set([...usual, ...own])];
}

/** The one date in a text, as `2021-03-04`. */
export function readDate(excerpt: Excerpt, given: Settings): Parsed<string> {
  const format: Settings = isThai(excerpt) ? { ...given, calendar: "buddhist" } : given;
  // A rule may cut one whole date out of a range.
  const all = scanExcerpt(excerpt, datesIn).filter(
    ({ until, joins, start, end }) => format.range || !until || (!joins && start >= 0 && end <= excerpt.text.length),
  );
  const read = all
    .map((written) => ({ ...written, values: meaningsOn(excerpt, written, format) }))
    .filter(({ values }) => values.length > 0);
  const [first] = read;
  if (!first) return isDash(excerpt.text) ? { value: null } : { problem: "is not a date in the examples' format" };
  const [value, other] = first.values as [string, string?];
  const [before, after] = [excerpt.text.slice(0, Math.max(0, first.start)), excerpt.text.slice(first.end)];
  const lead = inAscii((excerpt.before + before).slice(-32));
  // The name of the second day's weekday may stand between the two, as in "Fri 14 and Sat 15 March".
  const isRange = [lead, lead.replace(/(?<=[\p{L}&+–-] )\p{L}{2,9}[.,]? $/u, "")].some((own) =>
    followsADay(own, Number(value.slice(8))),
  );
  const isSeveral = all.some((other) => {
    // A date in another order is a date too.
    const values = meaningsOf(other, { ...format, order: undefined });
    const isApart = other.start >= first.end || other.end <= first.start;
    return isApart && values.length > 0 && !values.includes(value);
  });
  if (isRange || isSeveral || (first.until && !format.range) || /^[-–]\d{1,2}(?![\d:])/.test(after))
    return { problem: "holds several dates" };
  if (format.range && !first.until && lacks(format.range, lead, inAscii(after)))
    return { problem: `does not give the ${format.range} of its range` };
  const isHijri =
    HIJRI.test(value) && (/^(?:fa|ar|ps|ur)\b/.test(localeOf(excerpt)) || /\p{sc=Arabic}/u.test(excerpt.text));
  if (isHijri || isBuddhist(Number(value.slice(0, 4)))) return { problem: "seems to be in another calendar" };
  return other ? { problem: `may be ${value} or ${other}, and no example shows which` } : { value };
}

/** The format that fits the samples and most other values, unless it would be a guess. */
export function learnDateFormat(
  samples: readonly KnownExcerpt[],
  others: readonly Excerpt[],
): DateFormat | { problem: string } {
  const languages = localesOf(samples);
  const format = learnIn(languages, samples, others);
  if (languages.length < 2 || "problem" in format) return format;
  if (format.order && samples.every((sample) => isReadAs(sample, format))) return format;
  // No one order fits, so the site goes by its pages' languages.
  return learnIn(localesOf(samples.slice(0, 1)), samples, others);
}

function isReadAs(sample: KnownExcerpt, format: Settings): boolean {
  const read = readDate(sample, format);
  return "value" in read && read.value !== null && read.value === (sample.value ?? read.value);
}

function learnIn(
  languages: string[],
  samples: readonly KnownExcerpt[],
  others: readonly Excerpt[],
): DateFormat | { problem: string } {
  const unlabelled = others.filter((excerpt) => samples.length === 0 || !newLocale(excerpt, languages));
  const all = [...samples, ...unlabelled];
  const written = (excerpt: readonly Excerpt[]): WrittenDate[] => excerpt.flatMap((own) => scanExcerpt(own, datesIn));
  const isUnordered = ({ order }: WrittenDate): boolean => order === undefined;
  const hasNames = written(all).some(({ parts }) => parts.some(isName));
  const tables = hasNames ? monthTablesFor(all[0]?.language) : [undefined];
  const orders = written(all).some(isUnordered) ? ORDERS : [undefined];
  const short = samples.filter((own) => written([own]).every(hasShortYear));
  const isShortThai = short.some((own) => isThai(own) && Number(written([own])[0]?.parts[2]) >= BUDDHIST.firstShort);
  const firstYears = short.length > 0 ? [...(isShortThai ? [BUDDHIST.century] : []), ...FIRST_YEARS] : [undefined];
  const hasBuddhistYear = written(samples).some(({ parts }) => parts.some((part) => isBuddhist(Number(part))));
  const fixed = { languages, ...((hasBuddhistYear || isShortThai) && { calendar: "buddhist" as const }) };

  const fits = (format: Settings): boolean => samples.every((sample) => isReadAs(sample, format));
  const misses = (format: Settings): number => unlabelled.filter((excerpt) => !isReadAs(excerpt, format)).length;
  // Only a label can say which day of a range is meant.
  const withRange = (format: Settings): Settings[] => {
    if (fits(format)) return [format];
    const ranged = RANGE_ENDS.map((range) => ({ ...format, range })).filter(fits);
    return ranged.length === 1 ? ranged : [];
  };
  const fitting = orders.flatMap((order) => {
    const formats = tables.flatMap((months) => firstYears.map((firstYear) => ({ order, firstYear, months, ...fixed })));
    const missed = formats.flatMap(withRange).map((format) => ({ format, count: misses(format) }));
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
  return {
    order: rival ? undefined : best.order,
    firstYear: best.firstYear,
    range: best.range,
    months: best.months && [...best.months],
    ...fixed,
  };
}
