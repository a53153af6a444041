import type { Warning } from "@wrapsmith/core";
import { isObject } from "@wrapsmith/core/tools";
import { type Cells, cut, isWithin, type Packer } from "./rows.ts";

/** A line of the output of `extract`, `crawl` or `queue collect`. */
export interface RunResult {
  readonly page: string;
  /** The list page, if this is an item that a crawl joined to its detail page. */
  readonly from?: string | undefined;
  /** Results that have one were collected from a queue, and a page's last takes the place of its earlier ones. */
  readonly id?: string | undefined;
  readonly data?: unknown;
  readonly warnings?: readonly Warning[] | undefined;
  readonly error?: string | undefined;
}

/** A run's results. The flags are looked at once those are read. */
export type Run = (Iterable<RunResult> | AsyncIterable<RunResult>) & {
  /** It did not get to its end. */
  readonly isUnfinished?: boolean;
  /** It has no line for a page that could not be read, as a CSV file has none. */
  readonly omitsErrors?: boolean;
};

/** A page that records were read from. For a crawl's item, that is its detail page. */
export interface Source {
  readonly page: string;
  readonly from?: string | undefined;
  readonly warnings?: readonly Warning[] | undefined;
  readonly error?: string | undefined;
  /** The index of its first record. */
  readonly first: number;
}

/** One run, in memory. */
export class Table {
  /** Each record, packed, and where it is from. */
  records: string[] = [];
  sources: Source[] = [];
  /** The pages that could not be read, and why. */
  readonly errors = new Map<string, string>();
  /** For each list page: its fields outside the list, and the number of its records. */
  readonly lists = new Map<string, { own: Cells; count: number; warnings: Source["warnings"] }>();
  readonly #latest = new Map<string, Source>();
  readonly #replaced = new Set<Source>();
  readonly #list: string;
  readonly #packer: Packer;
  /** The key's columns. Those outside the list belong to each record too. */
  readonly #key: readonly string[];

  constructor(list: string, key: readonly string[], packer: Packer) {
    [this.#list, this.#key, this.#packer] = [list, key, packer];
  }

  add({ page, from, id, data, error, warnings: raised }: RunResult): void {
    const warnings = raised?.length ? raised : undefined;
    const { own, records } = this.#cut(data, from !== undefined);
    const source = { page: this.#packer.once(page), from, warnings, error, first: this.records.length };
    if (id !== undefined) this.#replace(source);
    // A list that has gone with a warning is more likely to have been redesigned than emptied.
    const lost = records.length === 0 ? warnings?.find(({ field = "" }) => isWithin(this.#list, field)) : undefined;
    const fault = error ?? lost?.message;
    if (fault !== undefined) this.errors.set(page, fault);
    if (own && (fault === undefined || from !== undefined)) {
      const count = records.length + (this.lists.get(from ?? page)?.count ?? 0);
      this.lists.set(from ?? page, { own, count, warnings });
    }
    for (const record of records) {
      for (const column of this.#key) if (own?.has(column)) record.set(column, own.get(column));
      this.records.push(this.#packer.pack(record));
      this.sources.push(source);
    }
  }

  /** Drops the records of results that later ones have replaced. */
  finish(): void {
    this.#packer.endRun();
    this.#latest.clear();
    if (this.#replaced.size === 0) return;
    const all = this.sources;
    this.records = this.records.filter((_, at) => !this.#replaced.has(all[at] as Source));
    this.sources = all.filter((source) => !this.#replaced.has(source));
    this.sources.forEach((source, at) => {
      if (source !== this.sources[at - 1]) Object.assign(source, { first: at });
    });
  }

  /** The warnings about a record's values in `columns`. */
  warningsOn(record: number, columns: readonly string[]): Warning[] {
    const { warnings, first } = this.sources[record] as Source;
    return warningsAbout(warnings, columns).filter(({ records }) => records?.includes(record - first) ?? true);
  }

  #cut(data: unknown, isJoined: boolean): { own?: Cells; records: Cells[] } {
    if (!isObject(data)) return { records: [] };
    if (isJoined) {
      const { list, ...joined } = data;
      const { own, records } = cut(joined, this.#list);
      const all = records.length > 0 ? records.map((record) => new Map([...own, ...record])) : [own];
      return { own: cut({ list }, "").own, records: own.size > 0 ? all : records };
    }
    const { own, records } = cut(data, this.#list);
    return this.#list ? { own, records } : { records: [own] };
  }

  #replace(source: Source): void {
    const earlier = this.#latest.get(source.page);
    this.#latest.set(source.page, source);
    if (!earlier) return;
    this.#replaced.add(earlier);
    this.errors.delete(source.page);
    this.lists.delete(source.page);
  }
}

export function warningsAbout(warnings: Source["warnings"] = [], columns: readonly string[]): Warning[] {
  return warnings.filter(({ field = "" }) => columns.some((own) => isWithin(own, field) || isWithin(field, own)));
}
