import { WrapsmithError } from "@wrapsmith/core";
import type { Expansion, ListRequest, Plan, ReadPage } from "./plan.ts";
import { hashOf, idOf } from "./request.ts";
import type { Scope } from "./scope.ts";

/** Where a request that a template made stands in its series of pages. It is plain data, so that a queue can keep it. */
export interface Position {
  /** The id of the series' first request. */
  readonly series: string;
  readonly counters: readonly number[];
  readonly pagesBefore: number;
  /** The page before it has fewer records than an earlier one, as a last page does. */
  readonly followsShortPage: boolean;
}

/** Some sites give every page past the last a link to one more. */
export const MAX_BARE_RUN = 10;
export const NOT_FOUND = [404, 410];
const OUT_OF_RANGE = [...NOT_FOUND, 400, 416, 422];

/** A counter asks for a page that nothing promised. But a second page that is not there may be a mistyped template. */
export function isPastLastPage(position: Position | undefined, status: number | undefined = 0): boolean {
  if (!position || position.counters.length === 0) return false;
  return position.followsShortPage
    ? OUT_OF_RANGE.includes(status)
    : position.pagesBefore > 1 && NOT_FOUND.includes(status);
}

/** The records of a series so far, as hashes. */
class Series {
  readonly records: string[] = [];
  readonly known = new Set<string>();
  /** A hash of each page's records. */
  readonly pages: string[] = [];
  largestPage = 0;
  bareRun = 0;

  /** With few fields, two records may be equal, and then an equal one is no evidence of a repeat. */
  get isDistinct(): boolean {
    return this.known.size === this.records.length;
  }

  /** How many of a page's first records repeat the last ones so far, as when a new record has pushed the list down. */
  overlap(records: readonly string[]): number {
    const start = this.isDistinct && records[0] ? this.records.lastIndexOf(records[0]) : -1;
    const tail = start < 0 ? [] : this.records.slice(start);
    return tail.every((record, at) => record === records[at]) ? tail.length : 0;
  }
}

/** Expands list pages. It remembers the records of those that a cursor or a counter leads through, to know their end. */
export class Paging {
  readonly #plan: Plan;
  readonly #onNotice: ((message: string) => void) | undefined;
  readonly #series = new Map<string, Series>();

  constructor(plan: Plan, onNotice?: (message: string) => void) {
    this.#plan = plan;
    this.#onNotice = onNotice;
  }

  /** Throws where a cursor leads to the first page again. Taking that for the end would lose the rest in silence. */
  check({ position }: ListRequest, { data }: ReadPage): void {
    if (!position || position.counters.length > 0) return;
    const records = this.#hashes(data);
    if (records.length > 1 && this.#series.get(position.series)?.pages[0] === hashOf(records.join()))
      throw new WrapsmithError(
        "This is the first page again: the site does not know the template's parameter, or the cursor has expired.",
      );
  }

  expand(asked: ListRequest, reading: ReadPage, scope: Scope): Expansion {
    const { pager } = this.#plan;
    if (!pager) return this.#plan.expand(reading, scope);
    const { series: id = idOf(asked), counters = pager.countersIn(asked), pagesBefore = 0 } = asked.position ?? {};
    const series = this.#series.get(id) ?? new Series();
    this.#series.set(id, series);

    const records = this.#hashes(reading.data);
    const page = hashOf(records.join());
    const isOld = records.length > 0 && records.every((record) => series.known.has(record));
    const isRepeat = isOld && (series.isDistinct || series.pages.includes(page));
    const overlap = isRepeat ? records.length : series.overlap(records);
    series.bareRun = records.length > 0 ? 0 : series.bareRun + 1;
    // A cursor may lead on from an empty page, where the site filters its records after it has counted them.
    const isEnd = isOld || series.bareRun >= (pager.counts ? 1 : MAX_BARE_RUN);
    if (isOld) this.#onNotice?.(`The list ends at ${asked.url}, which has no new record.`);
    else if (overlap > 0)
      this.#onNotice?.(`${asked.url} begins with the last ${overlap} of the records before it, which are left out.`);
    else if (isEnd && !pager.counts)
      this.#onNotice?.(`The list ends at ${asked.url}, after ${MAX_BARE_RUN} pages in a row with no rows.`);

    const position = {
      series: id,
      counters: pager.countersAfter(counters, records.length),
      pagesBefore: pagesBefore + 1,
      followsShortPage: records.length < series.largestPage,
    };
    series.pages.push(page);
    series.largestPage = Math.max(series.largestPage, records.length);
    for (const record of records.slice(overlap)) {
      series.records.push(record);
      series.known.add(record);
    }
    const rest = overlap > 0 ? this.#plan.list.without(overlap, reading) : reading;
    const { lists, steps } = this.#plan.expand(rest, scope, isEnd ? undefined : { url: asked.url, position });
    return { lists, steps: pagesBefore > 0 && overlap === records.length ? [] : steps };
  }

  #hashes(data: ReadPage["data"]): string[] {
    return this.#plan.list.recordsIn(data).map((record) => hashOf(JSON.stringify(record)));
  }
}
