import { scryptSync } from "node:crypto";
import { setMaxListeners } from "node:events";
import { WrapsmithError } from "@wrapsmith/core";
import { causeOf, isTransient, isWeb, readPage } from "@wrapsmith/node";
import { Frontier, type Target } from "./frontier.ts";
import { Fetcher, type FetchOptions } from "./http/fetcher.ts";
import { Halt } from "./http/pace.ts";
import { Journal } from "./journal.ts";
import { type CrawlResult, type Outcome, Plan, type PlanOptions } from "./plan.ts";
import { runCrawler } from "./run-crawler.ts";
import { Scope, type ScopeOptions } from "./scope.ts";

export interface CrawlOptions extends PlanOptions, ScopeOptions, FetchOptions {
  /** The first list pages, all on one host. */
  readonly urls: readonly string[];
  readonly output: CrawlOutput;
  /** The most pages to fetch, list and detail pages together. */
  readonly maxPages?: number | undefined;
  /** The most requests at one time. The default is 4. */
  readonly concurrency?: number | undefined;
  /** How often to ask again after a 429, a 5xx, a timeout, a cut answer or a block page. The default is 3. */
  readonly retries?: number | undefined;
  /** The pages' encoding, which outranks what they declare. */
  readonly encoding?: string | undefined;
  /** The file for the resume state. By default it is in the working folder, and named after the crawl. */
  readonly state?: string | undefined;
  /** Discards the state of an earlier run. */
  readonly restart?: boolean | undefined;
  /** Interrupts the crawl, and keeps its state. */
  readonly signal?: AbortSignal | undefined;
}

export interface CrawlOutput {
  /** Takes the results in order, one at a time. Giving false abandons the crawl and its state. */
  write(result: CrawlResult): unknown;
  /** The output holds nothing, so a resumed crawl writes the earlier runs' results again. */
  readonly startsEmpty?: boolean | undefined;
}

/** The counts take in the earlier runs of a resumed crawl. */
export interface CrawlSummary {
  /** An `incomplete` crawl has fetched all but `unreadLists` and what they lead to. Like an interrupted one, it resumes. */
  readonly end: "finished" | "incomplete" | "interrupted" | "abandoned";
  readonly pages: number;
  readonly results: number;
  readonly errors: number;
  /** Pages that were found, and not fetched because of `maxPages`. */
  readonly overLimit: number;
  /** The list pages that could not be read, if there are any. */
  readonly unreadLists?: readonly string[];
}

const DEFAULT_CONCURRENCY = 4;
const DEFAULT_RETRIES = 3;

/** Crawls a site over HTTP with safe defaults, or resumes the same crawl where it was interrupted. */
export async function crawl(options: CrawlOptions): Promise<CrawlSummary> {
  const { output, onNotice, concurrency = DEFAULT_CONCURRENCY, retries = DEFAULT_RETRIES } = options;
  const plan = new Plan(options);
  const { start, scope, urls } = startOf(options);
  const frontier = new Frontier(plan, scope, urls, options);
  const stop = new AbortController();
  const signal = AbortSignal.any(options.signal ? [stop.signal, options.signal] : [stop.signal]);
  setMaxListeners(0, signal);
  const fetcher = new Fetcher(start, scope, options, signal);
  const fingerprint = fingerprintOf(options);
  const path = options.state ?? `wrapsmith-crawl-${fingerprint.slice(0, 12)}.resume`;
  const journal = await Journal.open(path, fingerprint, options.restart ?? false);
  const known = output.startsEmpty ? 0 : journal.delivered;
  /** How many of each list page's results are still to be passed over, as the output has them. */
  const toSkip = new Map(output.startsEmpty ? [] : journal.deliveredByList);
  const unreadLists = new Set<string>();
  let delivered = known;
  let [pages, results, errors, wasRefused] = [journal.pages, 0, 0, false];
  let failure: unknown;
  let delivery = Promise.resolve();

  function halt(error: unknown): void {
    failure ??= error;
    stop.abort();
  }

  async function deliverReady(): Promise<void> {
    while (!signal.aborted) {
      const next = frontier.take();
      if (!next) return;
      const { result, list } = next;
      const skips = toSkip.get(list) ?? 0;
      if (skips > 0) toSkip.set(list, skips - 1);
      else if ((await output.write(result)) === false) {
        wasRefused = true;
        return stop.abort();
      } else if (!unreadLists.has(list)) journal.addDelivery(list, ++delivered);
      results++;
      if ("error" in result) errors++;
    }
  }

  /** Throws what is worth another try now. What is not `isFinal` is worth one in a later run. */
  async function outcomeOf({ role, url }: Target, tried: number): Promise<{ outcome: Outcome; isFinal: boolean }> {
    try {
      return await fetcher.page(url, tried, async ({ url: landed, bytes, contentType }) => {
        const { page } = await readPage({ kind: "bytes", name: url, bytes, contentType }, options);
        return { outcome: plan.read(role, page, landed.href), isFinal: true };
      });
    } catch (error) {
      if (error instanceof Halt || (isTransient(error) && tried < retries)) throw error;
      // Going on would only turn all the pages that are left into errors.
      const isCutOff = isTransient(error) && error.isHostWide && pages > 0 && scope.isStartingHost(new URL(url));
      if (isCutOff) throw new Halt(`The site cannot be reached. ${error.message}`);
      return { outcome: { error: causeOf(error) }, isFinal: role === "detail" && !isTransient(error) };
    }
  }

  async function visit(target: Target, tried: number): Promise<readonly Target[]> {
    try {
      const { outcome, isFinal } = await outcomeOf(target, tried);
      if (signal.aborted) return [];
      // What the journal lacks is fetched again by a resumed crawl.
      if (isFinal) journal.add({ ...target, outcome });
      if (isFinal || target.role === "detail") pages++;
      else unreadLists.add(target.url);
      const found = frontier.settle(target, outcome);
      delivery = delivery.then(deliverReady).catch(halt);
      await delivery;
      return found;
    } catch (error) {
      if (signal.aborted) return [];
      if (isTransient(error)) throw error;
      halt(error);
      return [];
    }
  }

  try {
    if (pages > 0) onNotice?.(`Resuming from ${path}, with ${pages} of the pages already read.`);
    if (known > 0) onNotice?.(`The results up to number ${known} were written earlier, and are left out.`);
    for await (const { outcome, ...target } of journal.outcomes()) {
      frontier.settle(target, outcome);
      await deliverReady();
    }
    const targets = [...frontier.pending.values()];
    if (targets.length > 0 && !signal.aborted) await runCrawler({ targets, concurrency, retries, signal, visit });
  } catch (error) {
    halt(error);
  }
  await delivery;
  stop.abort();
  // Ctrl-C also ends the reader of a pipe.
  const isAbandoned = wasRefused && !options.signal?.aborted;
  const isDone = failure === undefined && !wasRefused && frontier.pending.size === 0 && !frontier.take();
  const end = isAbandoned ? "abandoned" : !isDone ? "interrupted" : unreadLists.size > 0 ? "incomplete" : "finished";
  await fetcher.close();
  journal.close((end === "interrupted" || end === "incomplete") && pages > 0);
  if (failure instanceof Halt) throw new WrapsmithError(`${failure.message} Run the same crawl later to resume it.`);
  if (failure !== undefined) throw failure;
  const unread = unreadLists.size > 0 && { unreadLists: [...unreadLists] };
  return { end, pages, results, errors, overLimit: frontier.overLimit.size, ...unread };
}

function startOf(options: CrawlOptions): { start: URL; scope: Scope; urls: string[] } {
  const given = options.urls.map((text, index) => {
    const url = URL.parse(text);
    if (url && isWeb(url)) return url;
    // What has an @ may have a password.
    const name = text.includes("@") ? `Address ${index + 1}` : `"${text}"`;
    throw new WrapsmithError(`${name} is not an http(s) address, such as https://example.com/list.`);
  });
  const [start] = given;
  if (!start) throw new WrapsmithError("A crawl needs an address to start from.");
  const scope = new Scope(start.href, options);
  const urls = given.map(({ href }) => {
    const url = scope.resolve(href, href);
    if (typeof url === "string") throw new WrapsmithError(`A crawl starts on one host, and ${url}.`);
    return url.href;
  });
  return { start, scope, urls };
}

/** Stands for all that decides a crawl's results. The hash is a slow one, as headers and cookies go into it. */
function fingerprintOf(options: CrawlOptions): string {
  const { urls, wrapper, follow = [], detail, allowHosts = [], maxPages, encoding } = options;
  const { headers = {}, cookies = [], ignoreRobots = false } = options;
  const facts = [urls, wrapper, follow, detail, allowHosts, maxPages, encoding, headers, cookies, ignoreRobots];
  return scryptSync(JSON.stringify(facts), "wrapsmith crawl", 16).toString("hex");
}
