import type { PageInput } from "@wrapsmith/core";
import { toPage } from "@wrapsmith/core/tools";
import { type Discovered, type DiscoverOptions, parseJson } from "@wrapsmith/discover";
import { type ApiCrawl, type Candidate, candidatesOf, filled } from "./crawls.ts";
import { type Labelled, labelSeries } from "./examples.ts";
import { type Call, callsIn, type Exchange } from "./exchange.ts";
import { cursorIn, promisesMore, recordsOf } from "./paging.ts";
import { slotsOf } from "./request.ts";
import { Secrets } from "./secrets.ts";
import { chooseSeries, hasSequel, type Series, textsOf } from "./series.ts";
import { shellArguments } from "./shell.ts";
import { Shown } from "./shown.ts";
import { startsOf } from "./starts.ts";
import { type Tried, type TryCrawl, tryCandidates } from "./trial.ts";

export interface DiscoverApiOptions extends Omit<DiscoverOptions, "pages"> {
  /** The page's requests, in the order in which it made them. */
  readonly exchanges: readonly Exchange[];
  /** The HTML that made them, where there is any. */
  readonly pages?: readonly PageInput[] | undefined;
  /**
   * The page is as its scripts left it. An answer then counts only if the page shows its records, and the page's own
   * tokens are not tried, since the user does not have them.
   */
  readonly isRendered?: boolean | undefined;
  /** Only the requests whose address has this text count. */
  readonly only?: string | undefined;
  /** Without it no request is made, and the crawl sends all that the page did. */
  readonly tryCrawl?: TryCrawl | undefined;
}

/** Nothing in it holds a token or a cookie. */
export interface Api {
  readonly method: string;
  /** Without its query. */
  readonly url: string;
  readonly paging: "cursor" | "offset" | "page" | "link" | "none";
  /** The fields that the crawl needs, under these names. */
  readonly pagingFields: readonly string[];
  /** Options for `crawl`, with `${NAME}` for each variable. */
  readonly crawl: ApiCrawl;
  /** The same for a POSIX shell, to follow `wrapsmith crawl WRAPPER`. */
  readonly arguments: string;
  readonly variables: readonly { readonly name: string; readonly holds: string }[];
  /** How many new records each request of the trial gave, or null if there was none. */
  readonly tried: readonly number[] | null;
  /** Why the crawl would not give the whole list, or null. */
  readonly failure: string | null;
}

type Traffic = Pick<DiscoverApiOptions, "exchanges" | "pages" | "isRendered">;

export interface ApiDiscovery {
  /** Undefined if no answer holds the page's list. */
  readonly proposal:
    | (Discovered & {
        readonly api: Api;
        /** The answers that the examples' indexes count, as JSON without its secrets. */
        readonly pages: readonly { readonly page: string }[];
      })
    | undefined;
  /** Takes the traffic's tokens and cookies out of a text, such as the page's HTML. */
  scrub(text: string): string;
}

/** Finds the JSON answers that hold a page's list, and proposes their examples and the crawl that reads them all. */
export async function discoverApi(options: DiscoverApiOptions): Promise<ApiDiscovery> {
  const { exchanges, pages = [], isRendered = false, only = "", tryCrawl, ...discovering } = options;
  const calls = callsIn(exchanges);
  const wanted = calls.filter(({ url }) => url.includes(only));
  const shown = new Shown(wanted.length > 0 && !only ? pages : [], isRendered, options.bias);
  const series = chooseSeries(wanted, shown);
  const secrets = secretsOf(options, calls, cursorsOf(series));
  const scrub = (text: string): string => secrets.scrub(text);
  if (!series) return { proposal: undefined, scrub };

  // Before the answers are scrubbed, as they may repeat what the requests hold.
  const paging = new Set(series.paging?.turns.map(({ slot }) => slot.key));
  for (const { slots, url } of series.calls)
    for (const slot of slots.values()) if (!paging.has(slot.key)) secrets.hides(slot, url);
  const labelled = labelSeries(series, secrets, discovering);
  if (!labelled) return { proposal: undefined, scrub };
  const starts = startsOf(series, shown.hasList ? shown.startsWith(textsOf(series)) : undefined);
  const ladders = starts.map((start) => candidatesOf(series, start, labelled.names, secrets));
  const { candidate, records, failure } = await verdictOn(ladders, series, labelled, gapIn(series, calls), options);
  const crawl = filled(candidate, ({ name }) => `\${${name}}`);
  const api: Api = {
    method: series.calls[0].method,
    url: crawl.urls[0]?.split("?")[0] ?? "",
    paging: series.paging?.link ? "link" : (series.paging?.turns[0]?.kind ?? "none"),
    pagingFields: series.paging?.link ? ["next"] : [...labelled.names.values()],
    crawl,
    arguments: shellArguments(candidate),
    variables: candidate.variables.map(({ name, holds }) => ({ name, holds })),
    tried: records ?? null,
    failure: failure === undefined ? null : scrub(failure),
  };
  return { proposal: { ...labelled.found, api, pages: labelled.pages }, scrub };
}

/** Gives the function that takes the traffic's tokens and cookies out of a text, for a caller that wants no API. */
export function scrubberOf(traffic: Traffic): (text: string) => string {
  const secrets = secretsOf(traffic, callsIn(traffic.exchanges), new Set());
  return (text) => secrets.scrub(text);
}

function secretsOf(
  { exchanges, pages: [page] = [], isRendered }: Traffic,
  calls: readonly Call[],
  cursors: ReadonlySet<string>,
): Secrets {
  const url = page === undefined ? undefined : toPage(page).url;
  // The user has typed the address of a rendered page. That in a log may be where a login led, with its code.
  const secrets = new Secrets(exchanges, calls, cursors, isRendered ? url : url?.split("?")[0]);
  if (url && URL.canParse(url)) for (const slot of slotsOf({ url }).values()) secrets.hides(slot, url);
  return secrets;
}

async function verdictOn(
  ladders: readonly (readonly Candidate[])[],
  { calls, list }: Series,
  { wrapper, pages, recordsIn }: Labelled,
  gap: string | undefined,
  { isRendered, tryCrawl }: DiscoverApiOptions,
): Promise<Partial<Tried> & Pick<Tried, "candidate">> {
  const [first, second] = calls;
  const candidate = ladders.at(-1)?.at(-1) as Candidate;
  if (first.body !== undefined && !parseJson(first.body))
    return { candidate, failure: "It is a POST whose body is not JSON, which a crawl cannot send." };
  const secretless = ladders.map((ladder) => ladder.filter(({ variables }) => !isRendered || variables.length === 0));
  const needs = `The page also sent ${candidate.variables.map(({ holds }) => holds).join(" and ")}.`;
  if (secretless.some(({ length }) => length === 0))
    return { candidate, failure: `Its address holds a token. ${needs}` };
  const untried = { candidate: secretless.at(-1)?.at(-1) as Candidate, failure: gap };
  if (!tryCrawl) return untried;

  const seen = pages.map(({ page }) => recordsIn(wrapper.extract(page).data));
  const hasSecond = second !== undefined && recordsOf(second, list)?.length !== 0;
  const tried = await tryCandidates(
    secretless,
    { wrapper, recordsIn, seen, hasSecond, isFresh: isRendered === true },
    tryCrawl,
  );
  if (!tried) return untried;
  if (tried.failure === undefined) return { ...tried, failure: gap };
  return {
    ...tried,
    candidate,
    failure: isRendered && candidate.variables.length > 0 ? `${tried.failure} ${needs}` : tried.failure,
  };
}

/** Why one answer is not the whole list, where no paging was found. */
function gapIn(series: Series, calls: readonly Call[]): string | undefined {
  if (series.paging) return undefined;
  if (hasSequel(series, calls)) return "Later requests gave more records, by no paging that could be worked out.";
  if (!promisesMore(series.calls[0], series.list)) return undefined;
  return "The answer speaks of more records, but no second request shows how to ask for them.";
}

function cursorsOf(series: Series | undefined): Set<string> {
  const cursors = series?.paging?.turns.filter((turn) => turn.kind === "cursor") ?? [];
  return new Set(series?.calls.flatMap((call) => cursors.flatMap((turn) => cursorIn(call, series.list, turn) ?? [])));
}
