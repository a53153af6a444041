// A time's offset from UTC, written as a number or as a zone's name.

export interface Zone {
  /** As "+01:00" or "Z". */
  readonly offset: string;
  /** Where it ends in the text. */
  readonly length: number;
}

/** In hours. Names that are in wide use for several zones, such as CST and IST, are left out. */
const ZONES: Readonly<Record<string, number>> = {
  ...{ UTC: 0, GMT: 0, WET: 0, WEST: 1, BST: 1, CET: 1, MEZ: 1, CEST: 2, MESZ: 2, EET: 2, EEST: 3, MSK: 3 },
  ...{ JST: 9, KST: 9, AEST: 10, AEDT: 11, NZST: 12, NZDT: 13 },
  ...{ EDT: -4, EST: -5, CDT: -5, MDT: -6, MST: -7, PDT: -7, PST: -8 },
};
/** RFC 5322, section 4.3, settles these for mail and feeds. Elsewhere CST is also China's time, and UT is Utah. */
const MAIL_ZONES: Readonly<Record<string, number>> = { CST: -6, UT: 0 };
const LARGEST_OFFSET = 14;

const BARE_OFFSET = /^(?: ?Z\b|z\b| ?([+−-])(\d\d):?([0-5]\d)?(?![\d:]))/;
/** With no more than a short word before it, as in "15:30 Uhr MEZ". */
const NAME = /^[^\d\n]{0,6}?(?<![A-Za-z])([A-Z]{2,4}|utc|gmt)(?![A-Za-z])/;
const SIZE = String.raw`(\d\d?)(?:[:.]?(00|30|45))?(?![:.,]?\d)(?: ?(?:h|hrs?|hours?)\b)?`;
/** After a sign with spaces around it may come a count, as in "UTC - 3 comments", or the end of a range. */
const SHIFT = new RegExp(String.raw`^(?: ?([+−-])${SIZE}| ?([+−-]) (?<!- (?=\d\d?[:.]00))${SIZE}(?! ?\p{L}))`, "u");

export const padded = (count: number | string = 0): string => String(count).padStart(2, "0");

/** An offset that the text starts with. In "10:00-11:00" it is a range, unless the time is written for machines. */
export function bareOffset(text: string, isTechnical: boolean): Zone | undefined {
  const [all, sign, hours, minutes] = BARE_OFFSET.exec(text) ?? [];
  const isOffset = all && (sign === undefined || sign === "+" || isTechnical || /\d{4}/.test(all));
  return isOffset ? zoneOf(sign, hours, minutes, all.length) : undefined;
}

/** A zone that is named near the start of the text. */
export function namedZone(text: string, isMailDate = false): Zone | undefined {
  const [all = "", written = ""] = NAME.exec(text) ?? [];
  const name = written.toUpperCase();
  const hours = ZONES[name] ?? (isMailDate ? MAIL_ZONES[name] : undefined);
  if (hours === undefined) return undefined;
  const [shift, ...parts] = (/^(?:UT|GMT)/.test(name) && SHIFT.exec(text.slice(all.length))) || [];
  const [sign, size, minutes] = parts[0] ? parts : parts.slice(3);
  return (
    (shift ? zoneOf(sign, size, minutes, all.length + shift.length) : undefined) ??
    zoneOf(hours < 0 ? "-" : "+", Math.abs(hours), undefined, all.length)
  );
}

function zoneOf(
  sign: string | undefined,
  hours: number | string = 0,
  minutes: string | undefined,
  length: number,
): Zone | undefined {
  const size = `${padded(hours)}:${padded(minutes)}`;
  if (Number(hours) > LARGEST_OFFSET) return undefined;
  return { offset: size === "00:00" ? "Z" : (sign === "+" ? "+" : "-") + size, length };
}
