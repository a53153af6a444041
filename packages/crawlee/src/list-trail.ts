import type { Frame } from "./list-frame.ts";
import type { Listing } from "./main-list.ts";

/** What the list pages that one page led to have in common. The starting pages share one too. */
interface Origin {
  frame: Frame | undefined;
  /** The pages with no rows that lie just before them. */
  readonly passed: readonly string[];
  /** Those of them that have been read, with rows and without. */
  readonly full: string[];
  readonly bare: string[];
}

/** Follows which list page led to which, to tell a page past the last from a hole in the list. */
export class ListTrail {
  /** The pages with no rows that turned out to lie before one with rows. */
  readonly gaps = new Set<string>();
  readonly #start: Origin = { frame: undefined, passed: [], full: [], bare: [] };
  /** For each list page that is yet to be read. */
  readonly #origins = new Map<string, Origin>();

  /** The frame that a list page should have. No page leads to a starting one, so it goes by the first that was read. */
  frameFor(url: string): Frame | undefined {
    return (this.#origins.get(url) ?? this.#start).frame;
  }

  /** How many pages with no rows lie just before one that is yet to be added. */
  bareBefore(url: string): number {
    return this.#origins.get(url)?.passed.length ?? 0;
  }

  /** Takes a page that has been read, and the new list pages that it leads to. */
  add(url: string, { frame, isBare }: Listing, more: readonly string[]): void {
    const origin = this.#origins.get(url) ?? this.#start;
    this.#origins.delete(url);
    origin.frame ??= frame;
    (isBare ? origin.bare : origin.full).push(url);
    const gaps = isBare
      ? [url].filter(() => origin.full.some((full) => distance(url, full) > 0))
      : [
          ...origin.bare.filter((bare) => distance(bare, url) > 0),
          // A pager also leads back from its last page.
          ...origin.passed.filter((bare) => !(distance(bare, url) < 0)),
        ];
    for (const gap of gaps) this.gaps.add(gap);
    const next = { frame, passed: isBare ? [...origin.passed, url] : [], full: [], bare: [] };
    for (const own of more) this.#origins.set(own, next);
  }
}

/** How far the second address is numbered past the first, or NaN unless they differ in just their last number. */
function distance(from: string, to: string): number {
  const [a, b] = [from, to].map((url) => /^(.*\D)(\d+)(\D*)$/.exec(url));
  return a && b && a[1] === b[1] && a[3] === b[3] ? Number(b[2]) - Number(a[2]) : Number.NaN;
}
