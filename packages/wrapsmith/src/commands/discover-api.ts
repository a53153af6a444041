// The part of `discover` that looks at a page's requests: those in a HAR file, or those that it makes when it is rendered.
import { createHash } from "node:crypto";
import { join } from "node:path";
import { WrapsmithError } from "@wrapsmith/core";
import type { CrawlResult } from "@wrapsmith/crawlee";
import type { Discovered, DiscoverOptions } from "@wrapsmith/discover";
import { type Api, discoverApi, type TryCrawl } from "@wrapsmith/endpoint";
import {
  type Exchange,
  inFile,
  isUrl,
  type LoadedPage,
  readPage,
  readTraffic,
  readTrainingPage,
  readUnlabelled,
  renderingOf,
  type SaveOptions,
  savePage,
  type Traffic,
  writeAtomically,
} from "@wrapsmith/node";
import { plural, tell } from "../output/streams.ts";
import { importPeer } from "../peer.ts";

export interface ApiOptions {
  /** A part of the address of the requests to look at, or false for none. */
  readonly api?: string | false;
  readonly trial?: boolean;
  readonly ignoreRobots?: boolean;
}

/** The pages to propose from. Where they are an API's answers, `found` is the proposal, and they are not yet saved. */
export interface Source {
  readonly pages: readonly LoadedPage[];
  readonly found?: Discovered;
  /** With a `failure` and no `found`, it is the API that was passed over for the rendered page. */
  readonly api?: Api;
  /** The page to render where the API will not do. */
  readonly pageUrl?: string | undefined;
}

type Options = ApiOptions & SaveOptions;
type Wanted = Omit<DiscoverOptions, "pages">;

const HAR_NAME = /\.har(?:\.gz)?$/i;
/** Two further requests show a cursor that the first one lacks a place for. */
const MORE_STEPS = 2;
const MAX_SLUG_LENGTH = 80;

export async function readSource(inputs: readonly string[], wanted: Wanted, options: Options): Promise<Source> {
  const [first = ""] = inputs;
  const isHar = inputs.every((input) => HAR_NAME.test(input) && !isUrl(input) && !input.includes("*"));
  if (isHar) return fromHar(inputs, wanted, options);
  if (options.api !== false && inputs.length === 1 && isUrl(first) && renderingOf(options))
    return fromBrowser(first, wanted, options);
  if (options.api) throw new WrapsmithError("--api goes with a HAR file, or with one URL and --render.");
  return { pages: await readUnlabelled(inputs, options) };
}

async function fromHar(paths: readonly string[], wanted: Wanted, options: Options): Promise<Source> {
  const logs: Traffic[] = [];
  for (const path of paths) logs.push(await readTraffic(path));
  const [exchanges, pages] = [logs.flatMap((log) => log.exchanges), logs.flatMap((log) => log.pages)];
  const { source, scrub } = await lookForApi({ exchanges, pages, isRendered: false }, wanted, options);
  const pageUrl = pages[0]?.url && scrub(pages[0].url);
  if (source?.api?.failure && pageUrl && pageUrl === pages[0]?.url && renderingOf(options)) {
    tellFallBack(source.api);
    return {
      api: source.api,
      pageUrl,
      pages: [await rendered(pageUrl, scrub, { ...options, more: true, maxMore: MORE_STEPS })],
    };
  }
  if (source) return { ...source, pageUrl };
  const lacking = logs.reduce((sum, log) => sum + log.lacking, 0);
  if (lacking > 0)
    tell(`The log lacks the content of ${plural(lacking, "answer")}. Export it with content, before the page is left.`);
  const all = await readUnlabelled(paths, { ...options, onNotice: (notice) => tell(scrub(notice)) });
  return {
    pages: all.map(({ name, page, url }) => ({ name: scrub(name), page: scrub(page), url: url && scrub(url) })),
  };
}

async function fromBrowser(url: string, wanted: Wanted, options: Options): Promise<Source> {
  const exchanges: Exchange[] = [];
  const isLengthened = renderingOf(options)?.more !== undefined;
  const probing = isLengthened || options.more === false ? options : { ...options, more: true, maxMore: MORE_STEPS };
  const onExchange = (exchange: Exchange): unknown => exchanges.push(exchange);
  const page = await inFile(
    url.replace(/\/\/[^/]*@|\?.*/g, (part) => (part[0] === "/" ? "//" : "")),
    () => readPage({ kind: "url", name: url }, { ...probing, onExchange }),
  );
  const { source, scrub } = await lookForApi({ exchanges, pages: [page], isRendered: true }, wanted, options);
  if (source?.api && !source.api.failure) return source;
  if (source?.api) tellFallBack(source.api);
  // A page that was lengthened teaches its wrapper to do so too, which a list that has further pages needs.
  const isKept = probing === options || (source?.api !== undefined && source.api.paging !== "none");
  const saved = await rendered(url, scrub, isKept ? probing : options, isKept ? page : undefined);
  return { ...(source?.api && { api: source.api, pageUrl: scrub(url) }), pages: [saved] };
}

/** The page's saved copy. One that is there already stays, as labels may rest on it. */
async function rendered(
  url: string,
  scrub: (text: string) => string,
  options: Options,
  page?: LoadedPage,
): Promise<LoadedPage> {
  const source = { kind: "url", name: url } as const;
  const quiet = { ...options, onNotice: (notice: string) => tell(scrub(notice)) };
  const copy = await readTrainingPage(source, { ...quiet, savedOnly: true }).catch(() => undefined);
  if (copy) return { ...copy, url: copy.url && scrub(copy.url) };
  const fresh = page ?? (await readPage(source, options));
  const warnings = options.maxMore === MORE_STEPS ? [] : fresh.warnings;
  return savePage(url, { ...fresh, page: scrub(fresh.page), url: fresh.url && scrub(fresh.url), warnings }, quiet);
}

function tellFallBack({ method, url, failure }: Api): void {
  tell(
    `The records come from ${method} ${url}, but that will not do without the browser. ${failure}\nUsing the rendered page instead.\n`,
  );
}

async function lookForApi(
  traffic: Pick<Traffic, "exchanges" | "pages"> & { readonly isRendered: boolean },
  wanted: Wanted,
  options: Options,
): Promise<{ source: Source | undefined; scrub: (text: string) => string }> {
  // No address has a space, and the secrets are wanted all the same.
  const only = options.api === false ? " " : options.api;
  const tryCrawl = options.trial === false ? undefined : trialWith(options);
  const { proposal, scrub } = await discoverApi({ ...wanted, ...traffic, only, tryCrawl });
  if (!proposal && options.api)
    throw new WrapsmithError("No request with that in its address was answered with a list in JSON.");
  if (!proposal) return { source: undefined, scrub };
  const { api, pages: answers, ...found } = proposal;
  const slug = api.url
    .replace(/^\w+:/, "")
    .match(/[a-z\d]+/gi)
    ?.join("-")
    .slice(0, MAX_SLUG_LENGTH);
  // Named by their content, so that no later run replaces a page that has labels.
  const pages = answers.map(({ page }) => {
    const digest = createHash("sha256").update(page).digest("hex").slice(0, 8);
    return { name: join(options.folder, "pages", `${slug}-${digest}.json`), page };
  });
  return { source: { pages, found, api }, scrub };
}

/** The crawl itself, so that robots.txt, the rate and the rules for hosts hold as they will for the command. */
function trialWith({ timeout, proxy, ignoreRobots }: Options): TryCrawl {
  return async (options) => {
    const peer = await importPeer("@wrapsmith/crawlee", () => import("@wrapsmith/crawlee")).catch((error: unknown) => {
      if (!(error instanceof WrapsmithError)) throw error;
      tell(`The crawl cannot be tried. ${error.message.replace("This command", "It")}\n`);
    });
    if (!peer) return undefined;
    const results: CrawlResult[] = [];
    const output = { write: (result: CrawlResult) => results.push(result) };
    await peer.crawl({ ...options, timeout, proxy, ignoreRobots, output, maxPages: 2, retries: 0, state: false });
    return results;
  };
}

export async function saveAnswers(pages: readonly LoadedPage[]): Promise<void> {
  for (const { name, page } of pages) await writeAtomically(name, page);
}
