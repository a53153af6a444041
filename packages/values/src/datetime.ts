import * as v from "valibot";
import { doubtAbout, type PlacedTime, surroundings, surroundingsOf } from "./beside-time.ts";
import { type DateFormat, dateFormat, datesMentionedIn, learnDateFormat, parseIsoDate, readDate } from "./date.ts";
import { type Excerpt, inAscii, type KnownExcerpt, type Mentioned, type Parsed } from "./excerpt.ts";
import { localeOf } from "./language.ts";
import { timesIn, type WrittenTime } from "./time.ts";
import { CLOCK_TIME } from "./written-date.ts";
import { namedZone } from "./zone.ts";

const PRECISIONS = ["second", "minute", "fraction"] as const;
const UTCS = ["Z", "+00:00"] as const;

/** ISO 8601 has several spellings of one time. The values are spelt as the labels are. */
export const dateTimeFormat = v.strictObject({
  date: dateFormat,
  /** With "minute", seconds are written only if there are any. */
  precision: v.picklist(PRECISIONS),
  utc: v.picklist(UTCS),
  beside: v.optional(surroundings),
});
export type DateTimeFormat = v.InferOutput<typeof dateTimeFormat>;
type Extent = { readonly start: number; readonly end: number };
type Spelling = Pick<DateTimeFormat, "precision" | "utc">;

const SPELLINGS = PRECISIONS.flatMap((precision) => UTCS.map((utc): Spelling => ({ precision, utc })));
const ISO = /^(\d{4}-\d\d-\d\d)[T ]((?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d+)?)?)(?:(Z)|([+-]\d\d):?(\d\d))?$/;
/** How far a time may be from its date, with a weekday or a zone's name between them. */
const REACH = 70;
/** RFC 5322's date. Outside XML, only the weekday before it tells it from any other. */
const MAIL_DATE = /\b([A-Z][a-z]{2}, ?)?\d\d? [A-Z][a-z]{2} \d{2,4} \d\d?:\d\d(?::\d\d)? [A-Z]/;
const HAS_TIME = new RegExp(CLOCK_TIME);
const DAY_LENGTH = 86_400_000;

/** The label, if it is a real date and time written as `2021-03-04T15:30:00+01:00`. Seconds and offset may be left out. */
export function parseIsoDateTime(label: string): string | undefined {
  const [, date = "", time, utc = "", hours, minutes] = ISO.exec(label.trim()) ?? [];
  return parseIsoDate(date) && `${date}T${time}${hours ? `${hours}:${minutes}` : utc}`;
}

const daysAfter = (date: string, count: number): string =>
  new Date(Date.parse(date) + count * DAY_LENGTH).toISOString().slice(0, 10);

function spell(date: string, { clock, seconds, fraction, offset }: WrittenTime, { precision, utc }: Spelling): string {
  const rest =
    precision === "minute" && seconds === "00" ? "" : `:${seconds}${precision === "fraction" ? fraction : ""}`;
  const [day, time] = clock === "24:00" ? [daysAfter(date, 1), "00:00"] : [date, clock];
  return `${day}T${time}${rest}${offset === "Z" ? utc : offset}`;
}

/** The times before a date and those after it, as far as `reach` from it. They may lie in the text's context. */
function timesAround(excerpt: Excerpt, date: Extent, reach: number): [before: PlacedTime[], after: PlacedTime[]] {
  const [locale, lead] = [localeOf(excerpt), excerpt.before.length];
  const whole = excerpt.before + excerpt.text + excerpt.after;
  const part = (from: number, to: number): string => inAscii(whole.slice(Math.max(0, from + lead), to + lead));
  const [head, tail] = [part(date.start - reach, date.start), part(date.end, date.end + reach)];
  const mail = MAIL_DATE.exec(part(date.start - 6, date.end + 12));
  const isMailDate = mail !== null && (mail[1] !== undefined || excerpt.isXml === true);
  const placed = (text: string, origin: number, dateSide: PlacedTime["dateSide"]): PlacedTime[] =>
    timesIn(text, locale, isMailDate).map((time) => {
      const before = text.slice(Math.max(0, time.start - REACH), time.start).replace(/^.*\n/s, "");
      const after = text.slice(time.end, time.end + REACH).replace(/\n.*/s, "");
      const own = { ...time, start: time.start + origin, end: time.end + origin, before, after, dateSide, locale };
      if (dateSide === "before" || time.offset || /^ ?\(?[A-Z]{2,5}\b/.test(after)) return { ...own, tail: after };
      // As in "3:30 pm, 4 March 2021 EST".
      const zone = namedZone(tail);
      return { ...own, offset: zone?.offset ?? "", tail: tail.slice(zone?.length) };
    });
  return [placed(head, date.start - head.length, "after"), placed(tail, date.end, "before")];
}

/** The dates that may have one time: not a range of two whole dates, nor one with a time in it. */
function daysIn(excerpt: Excerpt): Mentioned<string>[] {
  const { before, text, after } = excerpt;
  const whole = before + text + after;
  return datesMentionedIn(excerpt).filter(
    ({ start, end, joins }) => !joins && !HAS_TIME.test(whole.slice(start + before.length, end + before.length)),
  );
}

/** Each date with a time beside it, and all that they may mean. */
export function dateTimesMentionedIn(excerpt: Excerpt): Mentioned<string>[] {
  const { text } = excerpt;
  return daysIn(excerpt).flatMap(({ start, end, values: dates }) => {
    const gapTo = (time: WrittenTime): string =>
      time.start >= end ? text.slice(end, time.start) : text.slice(Math.max(0, time.end), Math.max(0, start));
    const [earlier, later] = timesAround(excerpt, { start, end }, REACH);
    const near = [later[0], earlier.at(-1)]
      .filter((time) => time !== undefined)
      .filter((time) => time.end > 0 && time.start < text.length && !/\d/.test(inAscii(gapTo(time))));
    const onLine = near.filter((time) => !gapTo(time).includes("\n"));
    return (onLine.length > 0 ? onLine : near).map((time) => ({
      start: Math.min(start, time.start),
      end: Math.max(end, time.end),
      values: [...new Set(dates.flatMap((date) => SPELLINGS.map((spelling) => spell(date, time, spelling))))],
    }));
  });
}

/** The one date in a text, and the one time beside it. */
function partsOf(excerpt: Excerpt, format: DateFormat): Parsed<{ date: string; time: PlacedTime }> {
  const read = readDate(excerpt, format);
  if ("problem" in read) return read;
  const { value: date } = read;
  if (date === null) return { value: null };
  const place = daysIn(excerpt).find(({ values }) => values.includes(date));
  const { length } = excerpt.text;
  const all = place ? timesAround(excerpt, place, length + REACH).flat() : [];
  const [time, other] = all.filter(({ start, end }) => end > 0 && start < length);
  if (!time) return { problem: "has no time of day" };
  const isRange = /(?<![\d:./-])\d\d? ?(?:-|to) ?$/.test(time.before);
  return other || isRange ? { problem: "holds several times" } : { value: { date, time } };
}

/** The one date and time in a text, with its offset if it has one. */
export function readDateTime(excerpt: Excerpt, format: DateTimeFormat): Parsed<string> {
  const parts = partsOf(excerpt, format.date);
  if ("problem" in parts) return parts;
  if (parts.value === null) return { value: null };
  const { date, time } = parts.value;
  const problem = doubtAbout(time, format.beside);
  return problem ? { problem } : { value: spell(date, time, format) };
}

export function learnDateTimeFormat(
  samples: readonly KnownExcerpt[],
  unlabelled: readonly Excerpt[],
): DateTimeFormat | { problem: string } {
  const date = learnDateFormat(samples.map(withItsDay), unlabelled);
  if ("problem" in date) return date;
  const times = samples.flatMap((sample) => {
    const parts = partsOf(sample, date);
    return ("value" in parts && parts.value?.time) || [];
  });
  const fits = (format: DateTimeFormat): boolean =>
    samples.every((sample) => {
      const read = readDateTime(sample, format);
      return sample.value === undefined || ("value" in read && read.value === sample.value);
    });
  const formats = SPELLINGS.map((spelling) => ({ date, ...spelling, beside: surroundingsOf(times) }));
  return formats.find(fits) ?? (formats[0] as DateTimeFormat);
}

/** The sample with its date for a value. At 24:00 the label is on the day after the one that is written. */
function withItsDay(sample: KnownExcerpt): KnownExcerpt {
  const day = sample.value ? String(sample.value).slice(0, 10) : undefined;
  const isEndOfDay = /T00:00/.test(String(sample.value)) && /(?<![\d:])24:?00/.test(sample.text);
  return { ...sample, value: day && isEndOfDay ? daysAfter(day, -1) : day };
}
