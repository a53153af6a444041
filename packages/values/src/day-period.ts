// Words for a part of the day, such as "pm" or "in the evening".

import { COMMON_LOCALES, remembered } from "./language.ts";

type Period = readonly [word: string, hours: readonly number[]];
/** An hour of the whole day, and how much of the texts before and after it said which. */
type Halved = { hour: number; before: number; after: number };

/** Short words in Latin letters mean other things in other languages: "em" is Swedish for pm, and Portuguese for "on". */
const SHORTEST_FOREIGN = 5;
/** Those that `Intl` does not write. */
const ENGLISH: readonly Period[] = [
  ["morning", [6, 11]],
  ["afternoon", [12, 17]],
  ["evening", [18, 20]],
  ["tonight", [18, 21, 0]],
];

/** Each word, with the hours that it is used with. */
const periodsOf = remembered((locale): Period[] => {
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

const lettersOf = (word: string): string[] => Array.from(word.replace(/[^\p{L}\p{M}]/gu, ""));

const patternsOf = remembered((locale) => {
  const own: Period[] = [...(locale ? periodsOf(locale) : []), ...periodsOf("en"), ["midnight", [0]]];
  const foreign = [...COMMON_LOCALES, "zh-TW"]
    .flatMap(periodsOf)
    .filter(([word]) => !/\p{sc=Latin}/u.test(word) || lettersOf(word).length >= SHORTEST_FOREIGN);
  return [...own, ...ENGLISH, ...foreign].map(([word, hours], index) => {
    const letters = lettersOf(word).join(String.raw`[.'’-]?\s?`);
    const edge = /\p{sc=Han}/u.test(word) ? "\\0" : String.raw`[\p{L}\p{M}]`;
    const after = String.raw`^\s?['’(]?${letters}(?!${edge})\.?\)?`;
    const before = String.raw`(?<!${edge})${letters}\.?\s?$`;
    // The German word "am" stands before a date, and so before or after a time.
    const isEnglish = /^[ap]m$/i.test(word) && !/^(?:hu|tr|zh|ja|ko)/.test(locale);
    // With a capital, a word that is not the page's own may start a title, as in "10:30 Evening Star".
    const keepsCase = isEnglish ? /^de\b/.test(locale) : index >= own.length && /\p{sc=Latin}/u.test(word);
    const flags = keepsCase ? "u" : "iu";
    return { hours, after: new RegExp(after, flags), before: isEnglish ? undefined : new RegExp(before, flags) };
  });
});

/** What a word before or after it makes of an hour from 0 to 12. */
export function withPeriod(hour: number, before: string, after: string, locale: string): Halved | undefined {
  for (const period of patternsOf(locale)) {
    const [late, early] = [period.after.exec(after)?.[0], period.before?.exec(before)?.[0]];
    if (late ?? early)
      return { hour: nearest(hour, period.hours), before: late ? 0 : (early?.length ?? 0), after: late?.length ?? 0 };
  }
  return undefined;
}

/** The same for the one letter of "7:30p". An "a" that stands apart is a word. */
export function withLetter(hour: number, after: string): Halved | undefined {
  const [letter] = /^(?:a| ?p)(?![\p{L}\d])\.?/iu.exec(after) ?? [];
  return letter ? { hour: (hour % 12) + (/p/i.test(letter) ? 12 : 0), before: 0, after: letter.length } : undefined;
}

/** Of the two hours that a clock's face may show, the one nearer to the hours of a period. */
function nearest(hour: number, usual: readonly number[]): number {
  const distance = (own: number): number =>
    Math.min(...usual.map((other) => 12 - Math.abs(12 - Math.abs(own - other))));
  return distance(hour % 12) <= distance((hour % 12) + 12) ? hour % 12 : (hour % 12) + 12;
}
