// Times of day, and their offsets from UTC.

import { COMMON_LOCALES, remembered } from "./language.ts";

export interface WrittenTime {
  readonly start: number;
  readonly end: number;
  /** As "15:30". */
  readonly clock: string;
  readonly seconds: string;
  /** With its point, or "". */
  readonly fraction: string;
  /** As "+01:00" or "Z", or "" if none is given. */
  readonly offset: string;
}

const TIME = new RegExp(
  String.raw`(?<![\d:]|\d[.,])(\d{1,2})(?:([:.])(\d\d)(?:\2(\d\d)([.,]\d{1,9})?)?(?![.:]?\d)` +
    String.raw`| ?(h|Uhr|[時时点點시]|นาฬิกา|giờ)(?![a-z])(?: ?(\d\d?)(?!\d)(?: ?(?:min|[分분]|นาที|phút)(?: ?(\d\d?) ?(?:s\b|[秒초]|วินาที))?)?)?|(?!\d))`,
  "gu",
);
const SIGNED = String.raw`([+−-])(\d\d?)(?::?([0-5]\d))?(?!\d)`;
const NAMED_OFFSET = new RegExp(`(?<![A-Za-z])(?:(?:UTC|GMT) ?${SIGNED}|([A-Z]{3,4}))(?![A-Za-z])`, "gu");
const BARE_OFFSET = new RegExp(String.raw`^ ?(?:Z\b|${SIGNED})`, "u");
/** In hours. Names that are in wide use for several zones, such as CST and IST, are left out. */
const ZONES: Readonly<Record<string, number>> = {
  ...{ UTC: 0, GMT: 0, WET: 0, WEST: 1, BST: 1, CET: 1, MEZ: 1, CEST: 2, MESZ: 2, EET: 2, EEST: 3, MSK: 3 },
  ...{
    JST: 9,
    KST: 9,
    AEST: 10,
    AEDT: 11,
    NZST: 12,
    NZDT: 13,
    EDT: -4,
    EST: -5,
    CDT: -5,
    MDT: -6,
    MST: -7,
    PDT: -7,
    PST: -8,
  },
};
const REACH = 24;

/** For each word such as "pm" or "evening", the hours that it is used with. */
const periodsOf = remembered((locale) => {
  const periods = new Map<string, number[]>();
  for (const dayPeriod of [undefined, "short"] as const) {
    const format = new Intl.DateTimeFormat(locale, { hour: "numeric", hourCycle: "h12", dayPeriod, timeZone: "UTC" });
    for (let hour = 0; hour < 24; hour++) {
      const word = format.formatToParts(hour * 3600000).find(({ type }) => type === "dayPeriod")?.value ?? "";
      periods.set(word, [...(periods.get(word) ?? []), hour]);
    }
  }
  return [...periods].filter(([word]) => word !== "");
});

const periodPatternsOf = remembered((locale) => {
  // Short words in Latin letters mean other things in other languages: "em" is Swedish for pm, and Portuguese for "on".
  const foreign = [...COMMON_LOCALES, "zh-TW"].flatMap(periodsOf).filter(([word]) => !/\p{sc=Latin}/u.test(word));
  const all = [...(locale ? periodsOf(locale) : []), ...periodsOf("en"), ["midnight", [0]] as const, ...foreign];
  return all.map(([word, hours]) => {
    const letters = Array.from(word.replace(/[^\p{L}\p{M}]/gu, "")).join(String.raw`\.?\s?`);
    const edge = /\p{sc=Han}/u.test(word) ? "\\0" : String.raw`[\p{L}\p{M}]`;
    const [after, before] = [String.raw`^\s?${letters}(?!${edge})\.?`, String.raw`(?<!${edge})${letters}\.?\s?$`];
    // The German word "am" stands before a date, and so before or after a time.
    const isEnglish = /^[ap]m$/i.test(word) && !/^(?:hu|tr|zh|ja|ko)/.test(locale);
    return {
      hours,
      after: new RegExp(after, isEnglish && /^de\b/.test(locale) ? "u" : "iu"),
      before: isEnglish ? undefined : new RegExp(before, "iu"),
    };
  });
});

/** The times in a text whose digits are ASCII, and which has no date. */
export function timesIn(text: string, locale: string): WrittenTime[] {
  let taken = 0;
  return Array.from(text.matchAll(TIME)).flatMap((match) => {
    // An offset looks like a time too.
    if (match.index < taken) return [];
    const [all, written, , , , fraction = "", unit] = match;
    const [minutes, seconds] = [match[3] ?? match[7], match[4] ?? match[8]];
    let [start, end, hour] = [match.index, match.index + all.length, Number(written)];
    const [before, after] = [text.slice(Math.max(0, start - REACH), start), text.slice(end, end + REACH)];
    const period = hour <= 12 ? periodBeside(before, after, locale) : undefined;
    if (period) {
      hour = nearest(hour, period.hours);
      [start, end] = [start - period.before, end + period.after];
    }
    if (!(minutes || unit || period) || hour > 23 || Number(minutes) > 59 || Number(seconds) > 59) return [];
    const zone = offsetAfter(text.slice(end, end + REACH), seconds !== undefined || before.endsWith("T"));
    const offset = zone?.offset ?? namedOffset(/[A-Z]{3}\S{0,6} $/.exec(before)?.[0] ?? "")?.offset ?? "";
    taken = end + (zone?.length ?? 0);
    const clock = `${padded(hour)}:${padded(minutes)}`;
    return {
      start,
      end: taken,
      clock,
      seconds: padded(seconds),
      fraction: fraction.replace(",", "."),
      offset,
    };
  });
}

const padded = (count: number | string = 0): string => String(count).padStart(2, "0");

/** Of the two hours that a clock's face may show, the one nearer to the hours of a period. */
function nearest(hour: number, usual: readonly number[]): number {
  const distance = (own: number): number =>
    Math.min(...usual.map((other) => 12 - Math.abs(12 - Math.abs(own - other))));
  return distance(hour % 12) <= distance((hour % 12) + 12) ? hour % 12 : (hour % 12) + 12;
}

function periodBeside(
  before: string,
  after: string,
  locale: string,
): { hours: readonly number[]; before: number; after: number } | undefined {
  for (const period of periodPatternsOf(locale)) {
    const [late, early] = [period.after.exec(after)?.[0], period.before?.exec(before)?.[0]];
    if (late ?? early)
      return { hours: period.hours, before: late ? 0 : (early?.length ?? 0), after: late?.length ?? 0 };
  }
  return undefined;
}

type Zone = { offset: string; length: number };

function offsetAfter(text: string, isTechnical: boolean): Zone | undefined {
  const [all, sign, hours = "", minutes] = BARE_OFFSET.exec(text) ?? [];
  if (all && !sign) return { offset: "Z", length: all.length };
  // "10:00-11:00" is a range.
  const isOffset =
    hours.length === 2 &&
    Number(hours) <= 14 &&
    !text.startsWith(":", all?.length) &&
    (sign === "+" || isTechnical || /\d{4}/.test(all ?? ""));
  return all && isOffset ? { offset: offsetOf(sign, hours, minutes), length: all.length } : namedOffset(text);
}

/** A zone's name, with no more than a short word before it, as in "15:30 Uhr MEZ". */
function namedOffset(text: string): Zone | undefined {
  for (const { 0: all, 1: sign, 2: hours, 3: minutes, 4: name = "", index } of text.matchAll(NAMED_OFFSET)) {
    const known = ZONES[name];
    if (!/^[^\d\n]{0,6}$/.test(text.slice(0, index)) || (!sign && known === undefined)) continue;
    const offset =
      known === undefined ? offsetOf(sign, hours, minutes) : offsetOf(known < 0 ? "-" : "+", Math.abs(known));
    return { offset, length: index + all.length };
  }
  return undefined;
}

function offsetOf(sign: string | undefined, hours?: number | string, minutes?: string): string {
  const size = `${padded(hours)}:${padded(minutes)}`;
  return size === "00:00" ? "Z" : (sign === "+" ? "+" : "-") + size;
}
