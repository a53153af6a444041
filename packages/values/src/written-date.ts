// Where a text has something that looks like a date or a range of dates. What it means is for `date.ts` to say.

import { COMMON_LOCALES, conjunctionsOf } from "./language.ts";
import { MONTH_NAME, tablesNaming } from "./months.ts";

export const ORDERS = ["day-month-year", "month-day-year", "year-month-day"] as const;
export type Order = (typeof ORDERS)[number];

/** Three parts that look like a date. With a month's name or a full year first, their order is known. */
export interface WrittenDate {
  readonly start: number;
  readonly end: number;
  readonly parts: readonly string[];
  readonly order: Order | undefined;
  readonly separator: string | undefined;
  /** For a range, the parts of its last day. Each day borrows from the other the parts that are written once. */
  readonly until?: readonly string[];
  /** The range is two whole dates, which are also found by themselves. */
  readonly joins?: boolean;
}

const RANGE_WORDS = "to till until through thru bis au al a tot t/m do по до".split(" ");
/** Right-to-left text has direction marks between a date's parts. */
const MARK = String.raw`[\u200e\u200f\u061c]?`;
const DAY = String.raw`(\d{1,2})(?:st|nd|rd|th|ST|ND|RD|TH|er|º|°)?`;
const MONTH = String.raw`(?<![\p{L}\p{M}])(?=[\p{L}\p{M}][\p{L}\p{M}.])(${MONTH_NAME})`;
const YEAR = String.raw`'?(\d{4}|\d\d(?![:.]\d| ?[apAP][mM]))`;
const JOIN = String.raw`[\s.,/॰׳'\u200e\u200f-]{0,3}(?:(?:del?|of|DEL?|OF) |d'|[พค]\.ศ\. ?)?`;
/** It looks ahead, so that "2 on 15", which is no date, does not hide "15 March 2021". */
const shape = (pattern: string): RegExp => new RegExp(String.raw`(?<!\d|\d[.:])(?=(${pattern})(?!\d))`, "gu");
/** Some languages write a time with points, which then looks like a second date. */
const TIME_AFTER_YEAR = /\d{4}[\p{L} .,]{1,8}(?:[01]?\d|2[0-3])\.[0-5]\d\.[0-5]\d$/u;
const SHAPES: readonly (readonly [RegExp, Order | undefined])[] = [
  [shape(String.raw`(\d{4})${MARK} ?[-./年년] ?(\d{1,2})${MARK} ?[-./月월] ?(\d{1,2})[日일]?`), "year-month-day"],
  [shape(String.raw`(\d{1,2})${MARK}[-./] ?(\d{1,2})${MARK}[-./] ?(\d{4}|\d\d(?!:\d))`), undefined],
  [shape(String.raw`(\d{4})(\d\d)(\d\d)(?=[Tt]\d{4})`), "year-month-day"],
  [shape(String.raw`(\d\d)\. (\d{1,2})\. (\d)\.(?! ?\d{4})`), "year-month-day"],
  // Vietnamese numbers its months.
  [shape(String.raw`(\d{1,2}),? [Tt]h(?:áng|g)?\.? ?(\d{1,2})(?:,? năm |, ?| |/)(\d{4})`), "day-month-year"],
  [shape(DAY + JOIN + MONTH + JOIN + YEAR), "day-month-year"],
  [shape(String.raw`${MONTH}${JOIN}${DAY}(?:[./-]|,?\s|,)${YEAR}`), "month-day-year"],
  [shape(String.raw`(\d{4})${JOIN}${MONTH}${JOIN}${DAY}`), "year-month-day"],
];

const RANGE_SIGN = `(?: ?[-—−~～〜] ?| (?:${RANGE_WORDS.join("|")}|bis zum) )`;
export const CLOCK_TIME = String.raw`\d\d?(?:(?::\d\d)? ?[aApP]\.?[mM]\b\.?|:\d\d)`;
/** A time may stand before the sign, and a weekday after it, as in "Fri 14 March, 7pm - Sun 16 March". */
const TO = String.raw`\.?(?:,? (?:@ |\p{L}{1,4} )?${CLOCK_TIME})?${RANGE_SIGN}(?:\p{L}{2,10}[.,]{0,2} )??`;
const FIRST_DAY = String.raw`(?<![\d:/]|\d[.,-])`;
const ending = (pattern: string): RegExp => new RegExp(`${FIRST_DAY}${pattern}${TO}$`, "u");
/** What may stand before a whole date of each order, as the parts that it has of its own. */
const FIRST_DAYS: Readonly<Record<Order | "unknown", readonly (readonly [RegExp, Order?])[]>> = {
  "day-month-year": [[ending(DAY + JOIN + MONTH)], [ending(DAY)]],
  "month-day-year": [[ending(MONTH + JOIN + DAY)]],
  "year-month-day": [],
  unknown: [[ending(String.raw`(\d{1,2})[./](\d{1,2})`)], [ending(DAY), "day-month-year"]],
};
/** What may follow a date that starts with its year. */
const LAST_DAY = new RegExp(
  String.raw`^${TO}(?:(\d{1,2}) ?[-./月월] ?)?(\d{1,2})(?:[日일]|(?![\d:]|[-./]\d| ?\p{L}))`,
  "u",
);
/** "March 14-16, 2025" holds no whole date. */
const DAYS_OF_A_MONTH = new RegExp(String.raw`${MONTH}${JOIN}${DAY}${TO}${DAY},? (\d{4})(?!\d)`, "gu");
const BETWEEN_DATES = new RegExp(`^(?:${TO}|/)$`, "u");
const leadIn = (words: readonly string[]): string => String.raw`(?:^|\P{L})(?:${words.join("|")}):? $`;
/** What stands before or after a date that leaves this side of its range open. */
const OPEN_RANGE = {
  start: {
    before: new RegExp(`${leadIn(RANGE_WORDS.filter(({ length }) => length > 2))}|^[-—] ?$`, "iu"),
    after: undefined,
  },
  end: {
    before: new RegExp(leadIn("from since starting starts ab seit depuis dès desde dal vanaf".split(" ")), "iu"),
    after: new RegExp(String.raw`^\.?${RANGE_SIGN}(?! ?\d\d?(?:[:.]\d\d| ?[ap]m))|^ onwards?\b`, "u"),
  },
};
const REACH = 40;

/** The dates and the ranges in a text. A range comes before the dates in it. */
export function datesIn(text: string): WrittenDate[] {
  if (!/\d\d/.test(text)) return [];
  const inMonths = Array.from(
    /\d{4}/.test(text) ? text.matchAll(DAYS_OF_A_MONTH) : [],
    ({ 0: all, 1: month = "", 2: first = "", 3: last = "", 4: year = "", index }): WrittenDate => ({
      start: index,
      end: index + all.length,
      parts: [month, first, year],
      until: [month, last, year],
      order: "month-day-year",
      separator: undefined,
    }),
  );
  // "March 14-16" also looks like a day in 2016.
  const starts = new Set(inMonths.map(({ start }) => start));
  const dates = wholeDatesIn(text).filter(({ start }) => !starts.has(start));
  const ranges = dates.flatMap((date, index) => rangesWith(date, dates.slice(index + 1, index + 5), text));
  return [...inMonths, ...ranges, ...dates].sort((a, b) => a.start - b.start);
}

function wholeDatesIn(text: string): WrittenDate[] {
  return SHAPES.flatMap(([pattern, order]) =>
    Array.from(text.matchAll(pattern), ({ 1: whole = "", index, ...parts }) => ({
      start: index,
      end: index + whole.length,
      parts: [parts[2], parts[3], parts[4]] as string[],
      order,
      separator: /[-./]/.exec(whole)?.[0],
    })),
  )
    .filter(({ order, end }) => order || !TIME_AFTER_YEAR.test(text.slice(Math.max(0, end - 20), end)))
    .sort((a, b) => a.start - b.start);
}

/** The ranges that a whole date may start or end. */
function rangesWith(date: WrittenDate, later: readonly WrittenDate[], text: string): WrittenDate[] {
  const { start, end, parts, order } = date;
  const ranges: WrittenDate[] = later
    .filter((last) => last.order === order && last.start > end && last.start < end + REACH)
    .filter((last) => BETWEEN_DATES.test(text.slice(end, last.start)))
    .map((last) => ({ ...date, end: last.end, until: last.parts, joins: true }));
  const before = text.slice(Math.max(0, start - REACH), start);
  for (const [pattern, ownOrder = order] of FIRST_DAYS[order ?? "unknown"]) {
    const [all, ...own] = pattern.exec(before) ?? [];
    if (!all) continue;
    const first = [...own, ...parts.slice(own.length)];
    ranges.push({ ...date, start: start - all.length, parts: first, until: parts, order: ownOrder });
  }
  const [all, month = parts[1], day] =
    (order === "year-month-day" && LAST_DAY.exec(text.slice(end, end + REACH))) || [];
  if (all) ranges.push({ ...date, end: end + all.length, until: [parts[0], month, day] as string[] });
  return ranges;
}

/** Whether the text around a date makes it the other end of a range, as in "until 4 March" and "4 March - present". */
export const lacks = (side: "start" | "end", before: string, after: string): boolean =>
  OPEN_RANGE[side].before.test(before) || OPEN_RANGE[side].after?.test(after) === true;

/** Whether another day comes before a date, as in "4-6 March" or "14 & 15 March". */
export function followsADay(before: string, day: number): boolean {
  if (/(?<![\d:])\d{1,2}\.? ?(?:\p{L}{3,9}\.? ?[-–]|[-–]) ?$/u.test(before)) return true;
  const [, other, month, joint] =
    /(?<![\d:.,])(\d{1,2})(?:\.|st|nd|rd|th|er)?(?: (\p{L}{3,9})\.?)?( ?[&+~,/]| [\p{L}/]{1,7}) ?$/u.exec(before) ?? [];
  if (!joint || Number(other) > 31 || (month && tablesNaming(month).length === 0)) return false;
  const word = joint.trim().toLowerCase();
  // A comma also follows other numbers, as in "Issue 3, 15 March".
  if (/[,/]$/.test(word)) return !month && [1, 2].includes(day - Number(other));
  return (
    /[&+~]/.test(word) || RANGE_WORDS.includes(word) || COMMON_LOCALES.some((own) => conjunctionsOf(own).includes(word))
  );
}
