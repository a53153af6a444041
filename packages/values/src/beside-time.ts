// What stands beside a time and was not read. It may change the time, so it is passed over only if the examples had the like.

import * as v from "valibot";
import { FRACTION_WORD } from "./duration.ts";
import { remembered } from "./language.ts";
import type { WrittenTime } from "./time.ts";

const SIDES = ["before", "after"] as const;
type Side = (typeof SIDES)[number];

/** What the examples had beside their times. */
export const surroundings = v.strictObject({
  zone: v.boolean(),
  /** A word such as "pm". */
  period: v.boolean(),
  /** Where they had other words, which did not change them. */
  words: v.array(v.picklist(SIDES)),
});
type Surroundings = v.InferOutput<typeof surroundings>;

/** A time with the rest of its line, which stops at its date. */
export interface PlacedTime extends WrittenTime, Readonly<Record<Side, string>> {
  readonly dateSide: Side;
  /** What follows the later of the two, where a zone would stand. */
  readonly tail: string;
  readonly locale: string;
}

/** A format of version 1 does not say. */
const UNKNOWN: Surroundings = { zone: false, period: false, words: [...SIDES] };
const WORD = /[\p{L}\p{M}]+/gu;
/** Such as "at" or "den", which lead up to a time or a date. */
const PARTICLE = /^[\p{sc=Latin}\p{sc=Cyrillic}]{1,3}$/u;
const ZONE_NAME = /^ ?(?:[A-Z]{2,5}\b|\p{Lu}\p{L}+\/|(?:\p{L}+ ){0,3}(?:[Tt]ime|\p{L}*[Zz]eit|heure|hora)\b)/u;

const weekdaysOf = remembered((locale) => {
  const days = Array.from({ length: 7 }, (_, day) => Date.UTC(2009, 0, day));
  const names = [locale || "en", "en"].flatMap((own) =>
    days.map(new Intl.DateTimeFormat(own, { weekday: "long", timeZone: "UTC" }).format),
  );
  return names.join(" ").toLowerCase();
});

function hasWords(time: PlacedTime, side: Side): boolean {
  const isTelling = (word: string): boolean =>
    !PARTICLE.test(word) && !weekdaysOf(time.locale).includes(word.toLowerCase());
  if (side === "after" && ZONE_NAME.test(time.after)) return false;
  if (side === time.dateSide) return time[side].match(WORD)?.some(isTelling) ?? false;
  if (side === "after") return /^ ?\p{L}/u.test(time.after);
  return /[\p{L}\p{M} ]*$/u.exec(time.before)?.[0].match(WORD)?.slice(-2).some(isTelling) ?? false;
}

/** As in "UTC - 3 comments" and "UTC - 3 Buenos Aires". */
const mayBeShifted = ({ offset, tail }: PlacedTime): boolean => offset === "Z" && /^ ?[+−-] \d\d? ?\p{L}/u.test(tail);

export function surroundingsOf(times: readonly PlacedTime[]): Surroundings {
  const hadWords = (time: PlacedTime, side: Side): boolean =>
    (time.half !== "word" && hasWords(time, side)) || (side === "after" && mayBeShifted(time));
  return {
    zone: times.some(({ offset }) => offset !== ""),
    period: times.some(({ half }) => half === "word"),
    words: SIDES.filter((side) => times.some((time) => hadWords(time, side))),
  };
}

/** Why the time may not be what was read of it. */
export function doubtAbout(time: PlacedTime, { zone, period, words }: Surroundings = UNKNOWN): string | undefined {
  const { before, after, tail, offset, half } = time;
  const isShifted = offset ? /^(?: ?[+−]|-)\d|^ ?[+−-] \d+[.,]\d/.test(tail) : zone && /^ ?[+−]\d/.test(tail);
  if (isShifted || (mayBeShifted(time) && !words.includes("after"))) return "has an offset that is not understood";
  if (zone && !offset && /^,? ?[([]?\p{L}/u.test(tail)) return "has no zone that is known, as the examples had";
  const nearest = `${/(?:\p{L}+ ?){0,2}$/u.exec(before)?.[0]} ${/^(?: ?\p{L}+){0,2}/u.exec(after)?.[0]}`;
  if (!time.hasMinutes && (FRACTION_WORD.test(nearest) || /\bpast $/.test(before)))
    return "gives a part of its time in words";
  const isOpen = half === undefined || (half === "zero" && period);
  return isOpen && SIDES.some((side) => !words.includes(side) && hasWords(time, side))
    ? "has words beside its time that may say which half of the day it is in"
    : undefined;
}
