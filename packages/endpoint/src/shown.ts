import type { Bias, PageInput } from "@wrapsmith/core";
import { shareOf, toPage } from "@wrapsmith/core/tools";
import { discover } from "@wrapsmith/discover";

/** A menu has a name and a link. */
const FIELDS_OF_DATA = 3;
const COMPARED_RECORDS = 200;
const MIN_LENGTH = 4;

const plain = (text: string): string => text.toLowerCase().replace(/\s+/g, "");

/** What the HTML says about which answers hold its records. Before its scripts have run, that may be nothing. */
export class Shown {
  /** The pages have data whether or not an answer holds it. */
  readonly hasOwnData: boolean;
  readonly hasList: boolean;
  /** The text of a rendered page. */
  readonly #text: string | undefined;
  readonly #site: string | undefined;
  /** The values that tell apart the first records of its main list. */
  readonly #start: string[][];

  constructor(inputs: readonly PageInput[], isRendered: boolean, bias: Bias) {
    const pages = inputs.map((input) => toPage(input));
    const [page] = pages;
    const { fields = [], list } = page ? discover({ pages, bias }) : {};
    const columns = fields.filter(({ field }) => list && field.startsWith(`${list.field}.`));
    this.hasList = columns.length >= (isRendered ? 1 : FIELDS_OF_DATA);
    this.hasOwnData = this.hasList || fields.length - columns.length >= FIELDS_OF_DATA;
    this.#text = page && isRendered ? plain(page.root.text) : undefined;
    this.#site = page?.url === undefined ? undefined : siteOf(page.url);
    this.#start = telling(
      (columns[0]?.samples ?? []).map((_, at) => columns.flatMap(({ samples }) => samples[at] ?? [])),
    );
  }

  /** Whether the page may show these records: it is not rendered, or it shows two of them. */
  showsSome(records: readonly (readonly string[])[]): boolean {
    const text = this.#text;
    if (text === undefined) return true;
    const own = telling(records.slice(0, COMPARED_RECORDS));
    return own.filter((values) => values.some((value) => text.includes(value))).length >= 2;
  }

  /** Whether the first records of the page's own list are among these. */
  startsWith(records: readonly (readonly string[])[]): boolean {
    const texts = records.slice(0, COMPARED_RECORDS).map((values) => plain(values.join("\0")));
    // Titles and places recur, so a record counts only if most of what the answers have of it is in one of theirs.
    const isHeld = (values: readonly string[]): boolean => {
      const known = values.filter((value) => texts.some((text) => text.includes(value)));
      return (
        known.length > 0 && known[0] === values[0] && texts.some((text) => known.every((value) => text.includes(value)))
      );
    };
    return this.#start.length > 0 && shareOf(this.#start, isHeld) > 0.5;
  }

  isOwnSite(url: string): boolean {
    return siteOf(url) === this.#site;
  }
}

/** Of each record, the values that at most half of the records have. */
function telling(records: readonly (readonly string[])[]): string[][] {
  const own = records.map((values) => [...new Set(values.map(plain))].filter(({ length }) => length >= MIN_LENGTH));
  const counts = new Map<string, number>();
  for (const value of own.flat()) counts.set(value, (counts.get(value) ?? 0) + 1);
  return own.map((values) => values.filter((value) => 2 * (counts.get(value) ?? 0) <= records.length));
}

/** It only breaks ties, so the last two labels are near enough. */
function siteOf(url: string): string | undefined {
  return URL.parse(url)?.hostname.split(".").slice(-2).join(".");
}
