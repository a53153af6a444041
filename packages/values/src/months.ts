/** For each month, its names in lower case, joined by spaces. */
export type MonthNames = readonly string[];

const COMMON_LANGUAGES = "de fr es it pt nl pl ru sv da nb fi cs tr ro hu el uk id ar hi".split(" ");
const SHORTEST_PREFIX = 3;
const ENGLISH = "january february march april may june july august september october november december".split(" ");
const tables = new Map<string, MonthNames>();

const tablesByWord = new Map<string, MonthNames[]>();
const WORDS_REMEMBERED = 1000;

/** The month names of a page's own language, then of English and other common languages. */
export function monthTablesFor(language = ""): MonthNames[] {
  const own = /^[a-z]{2,3}(?=$|[-_])/i.exec(language)?.[0];
  return [...new Set([own?.toLowerCase() ?? "en", "en", ...COMMON_LANGUAGES])].map(monthNames);
}

/** One table for each month that the word may name. */
export function tablesNaming(word: string, language: string | undefined): MonthNames[] {
  const key = `${language} ${word}`;
  let naming = tablesByWord.get(key);
  if (!naming) {
    const months = new Set<number | undefined>([undefined]);
    naming = monthTablesFor(language).filter((table) => months.size < months.add(monthNamed(word, table)).size);
    if (tablesByWord.size === WORDS_REMEMBERED) tablesByWord.clear();
    tablesByWord.set(key, naming);
  }
  return naming;
}

function monthNames(locale: string): MonthNames {
  let table = tables.get(locale);
  if (!table) {
    // Many languages inflect a month's name beside a day.
    const formats = (["long", "short"] as const).flatMap((month) =>
      [{ month }, { month, day: "numeric" as const }].map(
        (parts) => new Intl.DateTimeFormat(locale, { ...parts, calendar: "gregory", timeZone: "UTC" }),
      ),
    );
    table = Array.from({ length: 12 }, (_, month) => {
      const parts = formats.map((format) => format.formatToParts(Date.UTC(2009, month)));
      const names = parts.map((own) => own.find(({ type }) => type === "month")?.value.toLowerCase());
      return [...new Set(names.flatMap((name) => name?.match(/[\p{L}\p{M}]+(?=\.?$)/u) ?? []))].join(" ");
    });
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
