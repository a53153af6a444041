import { COMMON_LOCALES, localeOf, remembered } from "./language.ts";

/** For each month, its names in lower case, joined by spaces. A space within a name is "_". */
export type MonthNames = readonly string[];

const SHORTEST_PREFIX = 3;
const ENGLISH = "january february march april may june july august september october november december".split(" ");
/** A name's last word, with the point within a Thai abbreviation and the first word of a Levantine name. */
export const MONTH_NAME = String.raw`(?:(?:كانون|تشرين) |[\p{sc=Thai}]{1,3}\.(?=\p{sc=Thai}\.?(?!\p{sc=Thai})))?[\p{L}\p{M}]{1,20}`;
/** Spellings that differ from `Intl`'s: a Hebrew "in", an Arabic hamza, and Hindi's dots and nasals. */
const VARIANTS: readonly (readonly [RegExp, string])[] = [
  [/^[בל]/, ""],
  [/[أإآ]/g, "ا"],
  [/\u093c/g, ""],
  [/म्ब/g, "ंब"],
  [/क्टू/g, "क्तू"],
];

/** The month names of a page's own language, then of English and other common languages. */
export function monthTablesFor(language?: string): MonthNames[] {
  return [...new Set([localeOf({ language }) || "en", ...COMMON_LOCALES])].map(monthNames);
}

const tablesByKey = remembered((key) => {
  const [word = "", language] = key.split("\n");
  const months = new Set<number | undefined>([undefined]);
  return monthTablesFor(language).filter((table) => months.size < months.add(monthNamed(word, table)).size);
});

/** One table for each month that the word may name. */
export const tablesNaming = (word: string, language = ""): MonthNames[] => tablesByKey(`${word}\n${language}`);

export const monthNames = remembered((locale): MonthNames => {
  // Many languages inflect a month's name beside a day.
  const formats = (["long", "short"] as const).flatMap((month) =>
    [{ month }, { month, day: "numeric" as const }].map(
      (parts) => new Intl.DateTimeFormat(locale, { ...parts, calendar: "gregory", timeZone: "UTC" }),
    ),
  );
  const lastName = new RegExp(`${MONTH_NAME}(?=[.॰׳]?$)`, "u");
  return Array.from({ length: 12 }, (_, month) => {
    const parts = formats.map((format) => format.formatToParts(Date.UTC(2009, month)));
    const names = parts.map((own) => own.find(({ type }) => type === "month")?.value.toLowerCase());
    return [...new Set(names.flatMap((name) => name?.match(lastName)?.[0].replace(" ", "_") ?? []))].join(" ");
  });
});

/** The month, from 1, that alone has this name or a name that starts so. A name that the table lacks is tried in English. */
export function monthNamed(word: string, table: MonthNames): number | undefined {
  const own = monthsNamed(word, table);
  const months = own.length > 0 ? own : monthsNamed(word, ENGLISH);
  return months.length === 1 ? months[0] : undefined;
}

function plainly(name: string): string {
  if (!/[\u0590-\u097f]/.test(name)) return name;
  return VARIANTS.reduce((own, [variant, plain]) => own.replace(variant, plain), name.normalize("NFC"));
}

function monthsNamed(word: string, table: MonthNames): number[] {
  const name = ` ${plainly(word.toLowerCase().replace(" ", "_"))}`;
  const having = (part: string): number[] =>
    table.flatMap((own, at) => (` ${plainly(own)} `.includes(part) ? at + 1 : []));
  const exact = having(`${name} `);
  return exact.length > 0 || word.length < SHORTEST_PREFIX ? exact : having(name);
}
