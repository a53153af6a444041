import * as v from "valibot";
import { dateFormat, datesMentionedIn, learnDateFormat, parseIsoDate, readDate } from "./date.ts";
import { type Excerpt, inAscii, type KnownExcerpt, type Mentioned, type Parsed } from "./excerpt.ts";
import { localeOf } from "./language.ts";
import { timesIn, type WrittenTime } from "./time.ts";

const PRECISIONS = ["second", "minute", "fraction"] as const;
const UTCS = ["Z", "+00:00"] as const;

/** ISO 8601 has several spellings of one time. The values are spelt as the labels are. */
export const dateTimeFormat = v.strictObject({
  date: dateFormat,
  /** With "minute", seconds are written only if there are any. */
  precision: v.picklist(PRECISIONS),
  utc: v.picklist(UTCS),
});
export type DateTimeFormat = v.InferOutput<typeof dateTimeFormat>;
type Spelling = Omit<DateTimeFormat, "date">;

const SPELLINGS = PRECISIONS.flatMap((precision) => UTCS.map((utc): Spelling => ({ precision, utc })));
const ISO = /^(\d{4}-\d\d-\d\d)[T ]((?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d+)?)?)(?:(Z)|([+-]\d\d):?(\d\d))?$/;
/** How far a time may be from its date, with a weekday or a zone's name between them. */
const REACH = 70;

/** The label, if it is a real date and time written as `2021-03-04T15:30:00+01:00`. Seconds and offset may be left out. */
export function parseIsoDateTime(label: string): string | undefined {
  const [, date = "", time, utc = "", hours, minutes] = ISO.exec(label.trim()) ?? [];
  return parseIsoDate(date) && `${date}T${time}${hours ? `${hours}:${minutes}` : utc}`;
}

function spell(date: string, { clock, seconds, fraction, offset }: WrittenTime, { precision, utc }: Spelling): string {
  const rest =
    precision === "minute" && seconds === "00" ? "" : `:${seconds}${precision === "fraction" ? fraction : ""}`;
  return `${date}T${clock}${rest}${offset === "Z" ? utc : offset}`;
}

/** The times between two offsets of the text, which may reach into its context. */
function timesBetween(excerpt: Excerpt, from: number, to: number): WrittenTime[] {
  const { before, text, after } = excerpt;
  const start = Math.max(from, -before.length);
  const part = inAscii((before + text + after).slice(start + before.length, Math.max(start, to) + before.length));
  return timesIn(part, localeOf(excerpt)).map((own) => ({ ...own, start: own.start + start, end: own.end + start }));
}

/** Each date with a time beside it, and all that they may mean. */
export function dateTimesMentionedIn(excerpt: Excerpt): Mentioned<string>[] {
  const { text } = excerpt;
  return datesMentionedIn(excerpt).flatMap(({ start, end, values: dates }) => {
    const gapTo = (time: WrittenTime): string =>
      time.start >= end ? text.slice(end, time.start) : text.slice(Math.max(0, time.end), Math.max(0, start));
    const near = [timesBetween(excerpt, end, end + REACH)[0], timesBetween(excerpt, start - REACH, start).at(-1)]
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

/** The one date and time in a text, with its offset if it has one. */
export function readDateTime(excerpt: Excerpt, format: DateTimeFormat): Parsed<string> {
  const date = readDate(excerpt, format.date);
  if ("problem" in date || date.value === null) return date;
  const { value } = date;
  const place = datesMentionedIn(excerpt).find(({ values }) => values.includes(value));
  const { length } = excerpt.text;
  const all = place
    ? [...timesBetween(excerpt, -REACH, place.start), ...timesBetween(excerpt, place.end, length + REACH)]
    : [];
  const [time, other] = all.filter(({ start, end }) => end > 0 && start < length);
  if (!time) return { problem: "has no time of day" };
  const isRange = /(?<![\d:./-])\d\d? ?(?:[-–]|to) ?$/.test(
    excerpt.text.slice(time.start < (place?.end ?? 0) ? 0 : place?.end, Math.max(0, time.start)),
  );
  return other || isRange ? { problem: "holds several times" } : { value: spell(value, time, format) };
}

export function learnDateTimeFormat(
  samples: readonly KnownExcerpt[],
  unlabelled: readonly Excerpt[],
): DateTimeFormat | { problem: string } {
  const days = samples.map((sample) => ({ ...sample, value: sample.value && String(sample.value).slice(0, 10) }));
  const date = learnDateFormat(days, unlabelled);
  if ("problem" in date) return date;
  const fits = (format: DateTimeFormat): boolean =>
    samples.every((sample) => {
      const read = readDateTime(sample, format);
      return sample.value === undefined || ("value" in read && read.value === sample.value);
    });
  const formats = SPELLINGS.map((spelling) => ({ date, ...spelling }));
  return formats.find(fits) ?? (formats[0] as DateTimeFormat);
}
