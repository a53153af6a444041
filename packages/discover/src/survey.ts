import type { Bias, Page, Span } from "@wrapsmith/core";
import { sampleEvenly } from "@wrapsmith/core/builder";
import { Locator } from "@wrapsmith/core/tools";
import { type Column, columnsOf, type Parts, partReader } from "./columns.ts";
import { declaredParts, decodedRecords } from "./declared.ts";
import { factAt } from "./facts.ts";
import { type ListOption, listOptions, type RankedLists, rankLists } from "./main-list.ts";
import { countIn, liesIn, outlineOf, REGION } from "./outline.ts";
import { followsLookAlike, type Region, recordOf } from "./records.ts";
import { cellText } from "./sameness.ts";
import { WEIGHTS } from "./weights.ts";
import { type Candidate, candidatesOf } from "./worth.ts";

/** The columns of a list's records, or of pages. */
export interface Table {
  readonly candidates: readonly Candidate[];
  /** How many records or pages there are, and which of them the candidates' cells are from. */
  readonly count: number;
  readonly sampled: readonly number[];
  /** The index of the page that the records are on, if that is not the first. */
  readonly page?: number;
  /** All the parts of each of the sampled records. */
  readonly parts?: readonly Parts[];
  /** Something like a record comes just before the first. */
  readonly mayStartEarlier?: boolean;
  /** Other records may lie between any two of these. */
  readonly hasGaps?: boolean;
}

const SAMPLED = { firstRecords: 20, laterRecords: 20 };
/** The least share of the records, or of the pages, that a column must have a value in. */
const PRESENCE = { records: 0.15, pages: 0.5 };
/** A page with fewer characters than this shows nothing but a notice. */
const SHELL = 200;
const SHARED_VALUE = 40;

/** What there is to find on some pages of one kind. Lists are looked for on the first. Each part is worked out once. */
export class Survey {
  readonly pages: readonly Page[];
  readonly page: Page;
  readonly weights: typeof WEIGHTS;
  readonly locator: Locator;
  readonly #tables = new Map<Region, Table>();
  readonly #regions = new Map<number, readonly Region[]>();
  #options: ListOption[] | undefined;
  #details: Table | undefined;

  constructor(pages: readonly Page[], bias: Bias, weights = WEIGHTS) {
    this.pages = pages;
    this.page = pages[0] as Page;
    this.weights = weights;
    this.locator = new Locator(bias);
  }

  get listOptions(): readonly ListOption[] {
    this.#options ??= listOptions(this.page, this.pages[1]);
    return this.#options;
  }

  get lists(): RankedLists {
    return rankLists(this.listOptions, this.weights.list);
  }

  /** The possible lists on one of the pages, the likeliest first. */
  regionsOn(at: number): readonly Region[] {
    const regions =
      this.#regions.get(at) ??
      (at === 0 ? this.lists : rankLists(listOptions(this.pages[at] as Page, this.page), this.weights.list)).regions;
    this.#regions.set(at, regions);
    return regions;
  }

  /** `at` is the index of the region's page. */
  recordsOf(region: Region, at = 0): Table {
    const [read, page] = [partReader(), this.pages[at] as Page];
    const table = this.#tables.get(region) ?? {
      ...this.#sampledTable(region.firsts.length, (index) => read(recordOf(page, region, index))),
      page: at,
      mayStartEarlier: followsLookAlike(page, region),
    };
    this.#tables.set(region, table);
    return table;
  }

  /** Reads every one of these records. */
  tableOf(records: readonly Span[]): Table {
    const read = partReader();
    return this.#sampledTable(records.length, (at) => read(records[at] as Span), [...records.keys()]);
  }

  /** The records in the page's JSON, if it is JSON or shows next to nothing. */
  get decoded(): Table | undefined {
    const { page } = this;
    if (page.isHtml && countIn(page.cached(outlineOf).text, 0, page.size - 1) >= SHELL) return undefined;
    const records = decodedRecords(page, this.locator);
    return records.length > 1 ? this.#sampledTable(records.length, (at) => records[at] as Parts) : undefined;
  }

  /** The fields of the pages themselves. */
  get details(): Table {
    if (!this.#details) {
      const read = partReader();
      const parts = this.pages.map((page) => new Map([...declaredParts(page, this.locator), ...read(page.root)]));
      const candidates = candidatesOf(columnsOf(parts, PRESENCE.pages).filter((column) => !isTemplate(column)));
      this.#details = { candidates, count: parts.length, sampled: [...parts.keys()] };
    }
    return this.#details;
  }

  #sampledTable(count: number, partsAt: (index: number) => Parts, sampled = sampleOf(count)): Table {
    const parts = sampled.map(partsAt);
    return { candidates: candidatesOf(columnsOf(parts, PRESENCE.records), this.weights.title), count, sampled, parts };
  }
}

/** Shown text that is the same on every page, and is too much or too far out to be a value that they share by chance. */
function isTemplate({ cells, values: [value], many }: Column): boolean {
  if (!value || value.inset || cells.length < 2 || new Set(cells.map(cellText)).size > 1) return false;
  if (!many && factAt(value)?.value.coincides(value)) return false;
  return (
    many || value.text.length > SHARED_VALUE || liesIn(value.page, value.first, REGION.landmark | REGION.furniture)
  );
}

function sampleOf(count: number): number[] {
  const all = Array.from({ length: count }, (_, index) => index);
  return [
    ...all.slice(0, SAMPLED.firstRecords),
    ...sampleEvenly(all.slice(SAMPLED.firstRecords), SAMPLED.laterRecords),
  ];
}
