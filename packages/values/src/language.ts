// What `Intl` says of a page's language. A tag that it does not know is never passed on, as it would then use the host's.

import type { Excerpt } from "./excerpt.ts";

/** Tried after the page's own language, since `lang` is often missing or wrong. */
export const COMMON_LOCALES =
  "en de fr es it pt nl pl ru sv da nb fi cs tr ro hu el uk id ar hi he th vi ja ko zh ar-SY".split(" ");
const REMEMBERED = 1000;

/** `compute`, worked out once for each of the recent keys. */
export function remembered<T>(compute: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    if (!known.has(key)) {
      if (known.size === REMEMBERED) known.clear();
      known.set(key, compute(key));
    }
    return known.get(key) as T;
  };
}

const supported = remembered((language) => {
  const tag = /^[a-z]{2,3}(?:-[a-z]{4}\b)?(?:-(?:[a-z]{2}|\d{3})\b)?(?!\w)/i.exec(language.trim().replaceAll("_", "-"));
  return (tag && Intl.DateTimeFormat.supportedLocalesOf(tag[0])[0]) ?? "";
});

/** The page's language as a tag that `Intl` knows, or "". */
export const localeOf = ({ language = "" }: Pick<Excerpt, "language">): string => supported(language);

export const localesOf = (excerpts: readonly Excerpt[]): string[] => [...new Set(excerpts.map(localeOf))].sort();

/** The page's locale, if it is none of the examples'. A format without `languages` reads every page alike. */
export function newLocale(excerpt: Excerpt, languages: readonly string[] | undefined): string | undefined {
  const locale = languages && localeOf(excerpt);
  return locale && !languages.includes(locale) ? locale : undefined;
}

export const decimalMarkOf = remembered((locale): "." | "," =>
  new Intl.NumberFormat(locale, { numberingSystem: "latn" }).format(1.5).includes(",") ? "," : ".",
);

/** The words for thousands and more, such as "l" for a lakh, in lower case. */
export const scaleWordsOf = remembered((locale) => {
  const words = (["short", "long"] as const).flatMap((compactDisplay) => {
    const format = new Intl.NumberFormat(locale, { notation: "compact", compactDisplay });
    const sizes = [3, 4, 5, 6, 7, 8, 9, 12].flatMap((power) => [1, 1.5, 2, 5].map((count) => count * 10 ** power));
    return sizes.flatMap((size) => format.formatToParts(size).filter(({ type }) => type === "compact"));
  });
  return new Set(words.flatMap(({ value }) => /[\p{L}\p{M}]+/u.exec(value.toLowerCase()) ?? []));
});

/** How a date is written in digits: the order of its parts, as in "day-month-year", and the sign between them. */
export const dateStyleOf = remembered((locale) => {
  const parts = new Intl.DateTimeFormat(locale, { calendar: "gregory", timeZone: "UTC" }).formatToParts(0);
  const order = parts.flatMap(({ type }) => (/^(?:day|month|year)$/.test(type) ? type : [])).join("-");
  return { order, separator: /[-./]/.exec(parts.map(({ value }) => value).join(""))?.[0] };
});

/** The words for "and" and "or". */
export const conjunctionsOf = remembered((locale) =>
  (["conjunction", "disjunction"] as const).map((type) =>
    new Intl.ListFormat(locale, { type }).format(["1", "2"]).replace(/[^\p{L}\p{M}]/gu, ""),
  ),
);
