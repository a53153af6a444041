// Times of day.

import { withLetter, withPeriod } from "./day-period.ts";
import { bareOffset, namedZone, padded } from "./zone.ts";

export interface WrittenTime {
  readonly start: number;
  readonly end: number;
  /** As "15:30". The end of a day is "24:00". */
  readonly clock: string;
  readonly seconds: string;
  /** With its point, or "". */
  readonly fraction: string;
  /** As "+01:00" or "Z", or "" if none is given. */
  readonly offset: string;
  /** What says which half of the day it is in: a word such as "pm", an hour past 12, a leading zero, or nothing. */
  readonly half: "word" | "hour" | "zero" | undefined;
  readonly hasMinutes: boolean;
}

/** Words such as "o'clock", which add nothing to a time. */
const CLOCK_WORD = String.raw`(?: ?(?:Uhr|uur|h|hs|hrs|hours|horas|o'clock|ч|น)(?![\p{L}\p{M}])\.?)?`;
const TIME = new RegExp(
  String.raw`(?<![\d:]|\d[.,])(?<hour>\d{1,2})(?:(?<mark>[:.])(?<minutes>\d\d)(?:\k<mark>(?<seconds>\d\d)(?<fraction>[.,]\d{1,9})?)?(?![.:]?\d)${CLOCK_WORD}` +
    String.raw`| ?(?<unit>h|Uhr|[時时点點시]|นาฬิกา|giờ)(?![a-z])(?: ?(?<unitMinutes>\d\d?)(?!\d)(?: ?(?:min|[分분]|นาที|phút)(?: ?(?<unitSeconds>\d\d?) ?(?:s\b|[秒초]|วินาที))?)?)?|(?!\d))`,
  "gu",
);
/** ISO 8601's basic format, which comes straight after its date. */
const BASIC = /^T(?<hour>\d\d)(?<minutes>\d\d)(?:(?<seconds>\d\d)(?<fraction>[.,]\d{1,9})?)?(?!\d)/gi;
const REACH = 24;

/** The times in a text whose digits are ASCII, and which has no date. `isMailDate` says that it follows RFC 5322. */
export function timesIn(text: string, locale: string, isMailDate: boolean): WrittenTime[] {
  let taken = 0;
  return [...text.matchAll(BASIC), ...text.matchAll(TIME)].flatMap(({ 0: all, index, groups = {} }) => {
    // An offset looks like a time too.
    if (index < taken) return [];
    const { hour: written = "", fraction = "", unit } = groups;
    const [minutes, seconds] = [groups.minutes ?? groups.unitMinutes, groups.seconds ?? groups.unitSeconds];
    let [start, end, hour] = [index, index + all.length, Number(written)];
    const [before, after] = [text.slice(Math.max(0, start - REACH), start), text.slice(end, end + REACH)];
    const isTechnical = /^t/i.test(before + all) && before.length < 2;
    const period =
      hour <= 12
        ? (withPeriod(hour, before, after, locale) ?? (minutes ? withLetter(hour, after) : undefined))
        : undefined;
    if (period) [hour, start, end] = [period.hour, start - period.before, end + period.after];
    const isEndOfDay = hour === 24 && minutes === "00" && !Number(seconds) && !/[1-9]/.test(fraction);
    const isValid = (hour < 24 || isEndOfDay) && Number(minutes ?? 0) < 60 && Number(seconds ?? 0) < 60;
    if (!(minutes || unit || period) || !isValid) return [];
    const rest = text.slice(end, end + REACH);
    const zone = bareOffset(rest, seconds !== undefined || isTechnical) ?? namedZone(rest, isMailDate);
    taken = end + (zone?.length ?? 0);
    return {
      start,
      end: taken,
      clock: `${padded(hour)}:${padded(minutes)}`,
      seconds: padded(seconds),
      fraction: fraction.replace(",", "."),
      offset: (zone ?? namedZone(/[A-Z]{3}\S{0,6} $/.exec(before)?.[0] ?? ""))?.offset ?? "",
      half: period ? "word" : hour > 12 || isTechnical ? "hour" : written.startsWith("0") ? "zero" : undefined,
      hasMinutes: minutes !== undefined,
    };
  });
}
