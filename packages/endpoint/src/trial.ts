// Tries the crawls that may read a series, and keeps the one that sends least.
import { type Wrapper, WrapsmithError } from "@wrapsmith/core";
import { groupBy } from "@wrapsmith/core/tools";
import { type ApiCrawl, type Candidate, filled } from "./crawls.ts";

type Result = { readonly data: unknown } | { readonly error: string };

/** Makes a crawl's first two requests, and gives its results. A page with no new record has none. Undefined if it cannot try. */
export type TryCrawl = (crawl: ApiCrawl & { readonly wrapper: Wrapper }) => Promise<readonly Result[] | undefined>;

export interface Tried {
  readonly candidate: Candidate;
  /** The number of new records that each request gave. */
  readonly records: readonly number[];
  readonly failure?: string | undefined;
}

export interface Expected {
  readonly wrapper: Wrapper;
  readonly recordsIn: (data: unknown) => readonly unknown[];
  /** The records of each answer that the page got. */
  readonly seen: readonly (readonly unknown[])[];
  /** The page's own second request brought new records. */
  readonly hasSecond: boolean;
  /** The page got them just now, so other records mean another list. */
  readonly isFresh: boolean;
}

/** Sending more cannot mend these. */
const LASTING = /robots\.txt|Timed out|\b429\b/;

/** `ladders` has the candidates for each start, the earliest start and the least candidate first. */
export async function tryCandidates(
  ladders: readonly (readonly Candidate[])[],
  expected: Expected,
  tryCrawl: TryCrawl,
): Promise<Tried | undefined> {
  const placeOf = recogniser(expected.seen.flat());
  let failed: Tried | undefined;
  for (const [at, ladder] of ladders.entries()) {
    const passed: (Tried & { readonly all: string })[] = [];
    for (const candidate of ladder) {
      // Page 0 may be only another name for page 1, which the second request shows.
      const needsSecond = expected.hasSecond || at < ladders.length - 1;
      const results = await resultsOf(candidate, expected.wrapper, tryCrawl);
      if (!results) return undefined;
      const { pages, failure } = judged(results, expected, needsSecond);
      const tried = { candidate, records: pages.map(({ length }) => length), failure };
      const places = pages.flat().flatMap((record) => placeOf(record) ?? []);
      if (failure !== undefined && LASTING.test(failure)) return passed[0] ?? tried;
      if (failure !== undefined) failed = tried;
      else if (isSameList(places, expected.seen)) return tried;
      else if (expected.isFresh && 2 * places.length <= (expected.seen[0]?.length ?? 0))
        failed = { ...tried, failure: "It gave other records than the page got." };
      else passed.push({ ...tried, all: JSON.stringify(pages) });
    }
    // The records are not the page's: they have changed since, or the site gives others to those who send less.
    const fullest = passed.find(({ all }) => all === passed.at(-1)?.all);
    if (fullest) return fullest;
  }
  return failed;
}

/** Whether the page's records came in their order with none missing, as those for members may be. */
function isSameList(places: readonly number[], [first = []]: Expected["seen"]): boolean {
  return places.length >= first.length && places.every((place, at) => place === at);
}

/** Gives a record's index by any value that just one has, since others, such as a count of views, change at once. */
function recogniser(records: readonly unknown[]): (record: unknown) => number | undefined {
  const valuesOf = (record: unknown): string[] =>
    Object.entries(Object(record)).map((member) => JSON.stringify(member));
  const distinct = [...new Map(records.map((record) => [JSON.stringify(record), record])).values()];
  const owners = groupBy(
    distinct.flatMap((record, index) => valuesOf(record).map((value) => ({ value, index }))),
    ({ value }) => value,
  );
  return (record) =>
    valuesOf(record)
      .map((value) => owners.get(value))
      .find((own) => own?.length === 1)?.[0]?.index;
}

/** A template that the crawl refuses is a failure like any other. */
function resultsOf(candidate: Candidate, wrapper: Wrapper, tryCrawl: TryCrawl): ReturnType<TryCrawl> {
  return tryCrawl({ ...filled(candidate, ({ value }, encode) => encode(value)), wrapper }).catch((error: unknown) => {
    if (error instanceof WrapsmithError) return [{ error: error.message }];
    throw error;
  });
}

function judged(
  results: readonly Result[],
  { recordsIn }: Expected,
  needsSecond: boolean,
): { pages: (readonly unknown[])[]; failure?: string } {
  const pages: (readonly unknown[])[] = [];
  for (const result of results) {
    if ("error" in result)
      return { pages, failure: `The ${pages.length > 0 ? "second" : "first"} request failed. ${result.error}` };
    pages.push(recordsIn(result.data));
  }
  if (!pages[0]?.length) return { pages, failure: "The first request gave no record." };
  return needsSecond && !pages[1]?.length ? { pages, failure: "The second request gave no new record." } : { pages };
}
