import { Info } from "luxon";
import { groupBy } from "../collections.ts";
import type { Page } from "../page/page.ts";

/** For each month, its names in lower case, joined by spaces. */
export type MonthNames = readonly string[];

const COMMON_LANGUAGES = "de fr es it pt nl pl ru sv da nb fi cs tr ro hu el uk id ar hi".split(" ");
const SHORTEST_PREFIX = 3;
const ENGLISH = "january february march april may june july august september october november december".split(" ");
const tables = new Map<string, MonthNames>();

/** The month names of the page's own language, then of English and other common languages. */
export function monthTablesFor(page: Page): MonthNames[] {
  const [html] = page.named("html");
  const own = /^[a-z]{2,3}(?=$|[-_])/i.exec(html === undefined ? "" : (page.attribute(html, "lang") ?? ""))?.[0];
  return [...new Set([own?.toLowerCase() ?? "en", "en", ...COMMON_LANGUAGES])].map(monthNames);
}

/** One table for each month that the word may name. */
export function tablesNaming(word: string, page: Page): MonthNames[] {
  const known = page.cached(tablesByWord);
  if (!known.has(word)) {
    const byMonth = groupBy(page.cached(monthTablesFor), (table) => monthNamed(word, table));
    known.set(
      word,
      [...byMonth].flatMap(([month, own]) => (month ? own.slice(0, 1) : [])),
    );
  }
  return known.get(word) ?? [];
}

const tablesByWord = (): Map<string, MonthNames[]> => new Map();

function monthNames(locale: string): MonthNames {
  let table = tables.get(locale);
  if (!table) {
    const options = { locale, outputCalendar: "gregory" } as const;
    // Many languages inflect a month's name in a date.
    const forms = (["long", "short"] as const).flatMap((length) => [
      Info.months(length, options),
      Info.monthsFormat(length, options),
    ]);
    table = Array.from({ length: 12 }, (_, month) =>
      [...new Set(forms.flatMap((names) => names[month]?.toLowerCase().match(/[\p{L}\p{M}]+(?=\.?$)/u) ?? []))].join(
        " ",
      ),
    );
    tables.set(locale, table);
  }
  return table;
}

/** The month, from 1, that alone has this name or a name that starts so. A name that the table lacks is tried in English. */
export function monthNamed(word: string, table: MonthNames): number | undefined {
  const own = monthsNamed(word, table);
  const months = own.length > 0 ? own : monthsNamed(word, ENGLISH);
  return months.length === 1 ? months[0] : undefined;
}

function monthsNamed(word: string, table: MonthNames): number[] {
  const name = ` ${word.toLowerCase()}`;
  const having = (part: string): number[] => table.flatMap((own, at) => (` ${own} `.includes(part) ? at + 1 : []));
  const exact = having(`${name} `);
  return exact.length > 0 || word.length < SHORTEST_PREFIX ? exact : having(name);
}
