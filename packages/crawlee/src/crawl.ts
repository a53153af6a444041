import { setMaxListeners } from "node:events";
import { WrapsmithError } from "@wrapsmith/core";
import { type Answer, causeOf, checkBrowser, FetchFault, isTransient, Losses } from "@wrapsmith/node";
import { Frontier, keyOf, type Target } from "./frontier.ts";
import { Fetcher } from "./http/fetcher.ts";
import { Halt } from "./http/pace.ts";
import { Journal } from "./journal.ts";
import { EMPTY_LIST_ADVICE } from "./main-list.ts";
import { type CrawlOptions, fingerprintOf, startOf } from "./options.ts";
import { isPastLastPage, NOT_FOUND } from "./paging.ts";
import { type Outcome, Plan, type ReadPage } from "./plan.ts";
import { Reader, usesBrowser } from "./reader.ts";
import { addressIn, idOf } from "./request.ts";
import { runCrawler } from "./run-crawler.ts";

/** The counts take in the earlier runs of a resumed crawl. */
export interface CrawlSummary {
  /** An `incomplete` crawl lacks `unreadLists` and what they lead to, most detail pages, or all links to them. */
  readonly end: "finished" | "incomplete" | "interrupted" | "abandoned";
  readonly pages: number;
  readonly results: number;
  readonly errors: number;
  /** Pages that were found, and not fetched because of `maxPages`. */
  readonly overLimit: number;
  /** The list pages that could not be read, if there are any. */
  readonly unreadLists?: readonly string[];
  /** Where more than half of the detail pages failed: how many, out of how many, and how many of them came but lacked most fields. */
  readonly unreadDetails?: { readonly count: number; readonly of: number; readonly hollow?: number };
  /** There are items, and none leads to a detail page. Its list pages are at fault, so the crawl does not resume. */
  readonly lacksLinks?: true;
}

const DEFAULT_CONCURRENCY = 4;
const DEFAULT_RETRIES = 3;
/** A job that runs once or twice a day must not take its last run's pages for today's. */
const DEFAULT_RESUME_HOURS = 8;
const HOUR_MS = 3_600_000;

/** Crawls a site with safe defaults, or resumes the same crawl where it was interrupted. */
export async function crawl(options: CrawlOptions): Promise<CrawlSummary> {
  const { output, onNotice, concurrency = DEFAULT_CONCURRENCY, retries = DEFAULT_RETRIES } = options;
  const plan = new Plan(options);
  const isRendered = usesBrowser(options);
  const { start, scope, urls } = startOf(options, isRendered);
  if (isRendered) await checkBrowser();
  plan.check(scope, start.href);
  const frontier = new Frontier(plan, scope, urls, options);
  const stop = new AbortController();
  const signal = AbortSignal.any(options.signal ? [stop.signal, options.signal] : [stop.signal]);
  setMaxListeners(0, signal);
  const fetcher = new Fetcher(start, scope, options, signal);
  const reader = new Reader(plan, fetcher, { ...options, signal });
  const fingerprint = fingerprintOf(options);
  const path = options.state ?? `wrapsmith-crawl-${fingerprint.slice(0, 12)}.resume`;
  const maxAge = (options.resumeWithin ?? DEFAULT_RESUME_HOURS) * HOUR_MS;
  const journal = await Journal.open(path, fingerprint, options.restart ?? false, maxAge);
  const known = output.startsEmpty ? 0 : journal.delivered;
  /** How many of each list page's results are still to be passed over, as the output has them. */
  const toSkip = new Map(output.startsEmpty ? [] : journal.deliveredByList);
  const unreadLists = new Set<string>();
  /** The list pages that a resumed crawl fetches again, so that their results do not count as delivered. */
  const unsettledLists = new Set<string>();
  const details = { count: 0, of: 0 };
  const losses = options.detail && new Losses(options.detail.wrapper);
  let [hollow, hasItems] = [0, false];
  let delivered = known;
  let [pages, results, errors, wasRefused] = [0, 0, 0, false];
  let firstVisit: Promise<unknown> | undefined;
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
      } else if (!unsettledLists.has(list)) journal.addDelivery(list, ++delivered);
      results++;
      if ("error" in result) errors++;
      else hasItems ||= result.from !== undefined && result.data.item !== null;
    }
  }

  /** Throws what is worth another try now. What is not `isFinal` is worth one in a later run. The list's end gives nothing. */
  async function outcomeOf(target: Target, tried: number): Promise<{ outcome: Outcome; isFinal: boolean } | undefined> {
    const { role, url, body, position } = target;
    const read = (answer: Answer): Promise<ReadPage> =>
      reader.read(target, answer, frontier.trail.frameFor(idOf(target)), tried, tried >= retries);
    try {
      const outcome = await fetcher.page(url, tried, read, body);
      frontier.paging.check(target, outcome);
      return { outcome, isFinal: !outcome.isBare };
    } catch (error) {
      if (error instanceof Halt || (isTransient(error) && tried < retries)) throw error;
      // Going on would only turn all the pages that are left into errors.
      const isCutOff = isTransient(error) && error.isHostWide && pages > 0 && scope.isStartingHost(new URL(url));
      if (isCutOff) throw new Halt(`The site cannot be reached. ${error.message}`);
      const status = (error instanceof FetchFault && error.status) || 0;
      if (isPastLastPage(position, status)) {
        onNotice?.(`The list ends before ${url}, which answered ${status}.`);
        return undefined;
      }
      if (role === "list" && (position || url !== urls[0]) && NOT_FOUND.includes(status)) {
        if (options.endAtNotFound) return undefined;
        onNotice?.(`${url} is not there. If the site's last page always links to one more, add --end-at-not-found.`);
      }
      return { outcome: { error: causeOf(error) }, isFinal: role === "detail" && !isTransient(error) };
    }
  }

  function isHollow({ role }: Target, outcome: Outcome): boolean {
    return role === "detail" && "warnings" in outcome && losses?.lacksMost(outcome.warnings) === true;
  }

  function settle(target: Target, outcome: Outcome): Target[] {
    const isUnread = "error" in outcome;
    if (target.role === "detail") {
      details.of++;
      if (isHollow(target, outcome)) hollow++;
      else if (isUnread) details.count++;
    }
    if (target.role === "list" && isUnread) unreadLists.add(target.url);
    else pages++;
    return frontier.settle(target, outcome);
  }

  /** The other starting pages wait for the first, whose list they are compared with. */
  function visitInTurn(target: Target, tried: number): Promise<readonly Target[]> {
    if (target.role === "detail" || frontier.trail.frameFor(idOf(target))) return visit(target, tried);
    if (firstVisit) return firstVisit.then(() => visit(target, tried));
    const found = visit(target, tried);
    firstVisit = found.catch(() => {});
    return found;
  }

  async function visit(target: Target, tried: number): Promise<readonly Target[]> {
    try {
      const got = await outcomeOf(target, tried);
      if (signal.aborted) return [];
      // What the journal lacks is fetched again by a resumed crawl.
      if (got?.isFinal) journal.add({ role: target.role, url: idOf(target), outcome: got.outcome });
      else if (target.role === "list") unsettledLists.add(idOf(target));
      const found = got ? settle(target, got.outcome) : frontier.settleAsEnd(target);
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
    if (journal.expiredAge !== undefined)
      onNotice?.(
        `Starting afresh: ${path} is ${duration(journal.expiredAge)} old, and expired after ${duration(maxAge)}.`,
      );
    for await (const { outcome, ...visited } of journal.outcomes()) {
      const target = frontier.pending.get(keyOf(visited));
      if (!target) continue;
      // An output that is written afresh has no line that must stay, so a page that failed gets another chance.
      const hasFailed = "error" in outcome || isHollow(target, outcome);
      if (hasFailed && output.startsEmpty) continue;
      settle(target, outcome);
      await deliverReady();
    }
    const age = duration(Date.now() - journal.began);
    if (pages > 0) onNotice?.(`Resuming from ${path}, which is ${age} old, with ${pages} of the pages already read.`);
    if (known > 0) onNotice?.(`The results up to number ${known} were written earlier, and are left out.`);
    const targets = [...frontier.pending.values()];
    if (targets.length > 0 && !signal.aborted)
      await runCrawler({ targets, concurrency, retries, signal, visit: visitInTurn });
  } catch (error) {
    halt(error);
  }
  await delivery;
  stop.abort();
  // Ctrl-C also ends the reader of a pipe.
  const isAbandoned = wasRefused && !options.signal?.aborted;
  const isDone = failure === undefined && !wasRefused && frontier.pending.size === 0 && !frontier.take();
  for (const gap of [...frontier.trail.gaps].map(addressIn)) {
    unreadLists.add(gap);
    onNotice?.(`${gap} has no rows, though a later list page has. ${EMPTY_LIST_ADVICE}`);
  }
  // Error lines that a resumed crawl could not take back leave it nothing to mend.
  const lacksDetails = 2 * (details.count + hollow) > details.of && output.startsEmpty;
  const hasLinks = details.of > 0 || frontier.overLimit.size > 0;
  const lacksLinks =
    isDone && unreadLists.size === 0 && hasItems && !hasLinks && plan.expectsLinks && output.startsEmpty;
  const isWhole = unreadLists.size === 0 && !lacksDetails && !lacksLinks;
  const end = isAbandoned ? "abandoned" : !isDone ? "interrupted" : isWhole ? "finished" : "incomplete";
  await reader.close();
  await fetcher.close();
  const keepsState = (end === "interrupted" || end === "incomplete") && pages > 0 && !lacksLinks && path !== false;
  journal.close(keepsState);
  const left = journal.began + maxAge - Date.now();
  if (keepsState && left > 0) onNotice?.(`The crawl's state expires in ${duration(left)}.`);
  else if (keepsState)
    onNotice?.(`The crawl began ${duration(maxAge - left)} ago, so it resumes only with a longer --resume-within.`);
  if (failure instanceof Halt) throw new WrapsmithError(`${failure.message} Run the same crawl later to resume it.`);
  if (failure !== undefined) throw failure;
  const unread = unreadLists.size > 0 && { unreadLists: [...unreadLists] };
  return {
    end,
    pages,
    results,
    errors,
    overLimit: frontier.overLimit.size,
    ...unread,
    ...(lacksDetails && {
      unreadDetails: { count: details.count + hollow, of: details.of, ...(hollow > 0 && { hollow }) },
    }),
    ...(lacksLinks && { lacksLinks }),
  };
}

function duration(ms: number): string {
  const units = [
    ["day", 24 * HOUR_MS],
    ["hour", HOUR_MS],
    ["minute", 60_000],
  ] as const;
  const [unit, length] = units.find(([, length]) => ms >= 2 * length) ?? ["second", 1000];
  return Math.round(ms / length).toLocaleString("en", { style: "unit", unit, unitDisplay: "long" });
}
