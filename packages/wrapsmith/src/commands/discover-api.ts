// The part of `discover` that looks at a page's requests: those in a HAR file, or those that it makes when it is rendered.
import { createHash } from "node:crypto";
import { join } from "node:path";
import { WrapsmithError } from "@wrapsmith/core";
import type { CrawlResult } from "@wrapsmith/crawlee";
import type { Discovered, DiscoverOptions } from "@wrapsmith/discover";
import { type Api, discoverApi, scrubberOf, type TryCrawl } from "@wrapsmith/endpoint";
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
type Scrub = (text: string) => string;

const HAR_NAME = /\.har(?:\.gz)?$/i;
/** Two further requests show a cursor that the first one lacks a place for. */
const MORE_STEPS = 2;
const MAX_SLUG_LENGTH = 80;
const MISPLACED_API = "--api goes with HAR files alone, or with one URL and --render.";

export async function readSource(inputs: readonly string[], wanted: Wanted, options: Options): Promise<Source> {
  const [first = ""] = inputs;
  if (inputs.length === 1 && isUrl(first) && renderingOf(options)) return fromBrowser(first, wanted, options);
  if (options.api && inputs.some(isUrl)) throw new WrapsmithError(MISPLACED_API);
  const { pages, notices, logs } = await readInputs(inputs, options);
  const traffic = merged([...logs.values()]);
  if (inputs.every((input) => logs.has(input) || (HAR_NAME.test(input) && !isUrl(input)))) {
    const source = await fromHar(traffic, wanted, options);
    if (source) return source;
  } else if (options.api) throw new WrapsmithError(MISPLACED_API);
  if (logs.size === 0) return { pages };
  // A log's tokens are blanked in all pages, and in the notices that name them.
  const scrub = scrubberOf(traffic);
  for (const notice of notices) tell(scrub(notice));
  return { pages: pages.map((page) => scrubbed({ ...page, name: scrub(page.name) }, scrub)) };
}

/** The pages, and the traffic of each HAR file among them. Once there is one, notices are held back. */
async function readInputs(inputs: readonly string[], options: Options) {
  const [archives, notices]: [string[], string[]] = [[], []];
  const logs = new Map<string, Traffic>();
  const pages = await readUnlabelled(inputs, {
    ...options,
    onArchive: (path) => archives.push(path),
    onTraffic: (path, traffic) => logs.set(path, traffic),
    onNotice: (notice) => (logs.size > 0 ? notices.push(notice) : tell(notice)),
  });
  // A damaged log in a folder or a glob has been passed over, and reading it again says what is wrong.
  for (const path of archives) if (HAR_NAME.test(path) && !logs.has(path)) await readTraffic(path);
  return { pages, notices, logs };
}

function merged(logs: readonly Traffic[]): Traffic {
  return {
    exchanges: logs.flatMap(({ exchanges }) => exchanges),
    pages: logs.flatMap(({ pages }) => pages),
    lacking: logs.reduce((sum, { lacking }) => sum + lacking, 0),
  };
}

/** The API that the logs show, if there is one. */
async function fromHar(
  { lacking, ...traffic }: Traffic,
  wanted: Wanted,
  options: Options,
): Promise<Source | undefined> {
  const { source, scrub } = await lookForApi({ ...traffic, isRendered: false }, wanted, options);
  const url = traffic.pages[0]?.url;
  const pageUrl = url && scrub(url);
  if (source?.api?.failure && url && url === pageUrl && renderingOf(options)) {
    const probe = await probed(url, options);
    return fromRendered(url, probe, source.api, (text) => scrubberOf(probe.traffic)(scrub(text)), options);
  }
  if (source) return { ...source, pageUrl };
  if (lacking > 0)
    tell(`The log lacks the content of ${plural(lacking, "answer")}. Export it with content, before the page is left.`);
  return undefined;
}

async function fromBrowser(url: string, wanted: Wanted, options: Options): Promise<Source> {
  const probe = await probed(url, options);
  const { source, scrub } = await lookForApi(probe.traffic, wanted, options);
  return source?.api && !source.api.failure ? source : fromRendered(url, probe, source?.api, scrub, options);
}

interface Probe {
  readonly traffic: { readonly exchanges: Exchange[]; readonly pages: [LoadedPage]; readonly isRendered: true };
  /** The list was lengthened a little, though the user did not say so. */
  readonly isUnasked: boolean;
  readonly hasGrown: boolean;
}

/** Renders the page, and keeps its requests. */
async function probed(url: string, options: Options): Promise<Probe> {
  const exchanges: Exchange[] = [];
  const isUnasked = !renderingOf(options)?.more && options.more !== false;
  let hasGrown = false;
  const watching = {
    ...options,
    ...(isUnasked && { more: true, maxMore: MORE_STEPS }),
    onExchange: (exchange: Exchange) => exchanges.push(exchange),
    onMore: () => {
      hasGrown = true;
    },
  };
  const page = await inFile(
    url.replace(/\/\/[^/]*@|\?.*/g, (part) => (part[0] === "/" ? "//" : "")),
    () => readPage({ kind: "url", name: url }, watching),
  );
  const warnings = (page.warnings ?? []).filter(({ message }) => !(isUnasked && message.includes("--max-more")));
  return { traffic: { exchanges, pages: [{ ...page, warnings }], isRendered: true }, isUnasked, hasGrown };
}

/** Saves the rendered page. A copy that is there already stays, as labels may rest on it. `api` is one that will not do. */
async function fromRendered(
  url: string,
  { traffic, isUnasked, hasGrown }: Probe,
  api: Api | undefined,
  scrub: Scrub,
  options: Options,
): Promise<Source> {
  if (api) tellFallBack(api);
  const [probed] = traffic.pages;
  // A lengthened page teaches its wrapper to lengthen, which is right wherever there are signs of further records.
  const isKept = !isUnasked || hasGrown || (api !== undefined && api.paging !== "none");
  const saving = { ...options, ...(isUnasked && { more: isKept }), onNotice: (notice: string) => tell(scrub(notice)) };
  const source = { kind: "url", name: url } as const;
  const fresh = async (): Promise<LoadedPage> =>
    isKept ? probed : { ...(await readPage(source, options)), warnings: probed.warnings ?? [] };
  const page = await readTrainingPage(source, { ...saving, savedOnly: true }).then(
    (copy) => ({ ...copy, url: copy.url && scrub(copy.url) }),
    async () => savePage(url, scrubbed(await fresh(), scrub), saving),
  );
  return { ...(api && { api, pageUrl: scrub(url) }), pages: [page] };
}

function scrubbed(loaded: LoadedPage, scrub: Scrub): LoadedPage {
  return { ...loaded, page: scrub(loaded.page), url: loaded.url && scrub(loaded.url) };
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
): Promise<{ source?: Source; scrub: Scrub }> {
  const only = options.api;
  if (only === false) return { scrub: scrubberOf(traffic) };
  const tryCrawl = options.trial === false ? undefined : trialWith(options);
  const { proposal, scrub } = await discoverApi({ ...wanted, ...traffic, only, tryCrawl });
  if (!proposal && only)
    throw new WrapsmithError("No request with that in its address was answered with a list in JSON.");
  if (!proposal) return { scrub };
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
