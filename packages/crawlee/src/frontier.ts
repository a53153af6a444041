import { createHash } from "node:crypto";
import { ListTrail } from "./list-trail.ts";
import {
  type CrawlResult,
  isLead,
  join,
  type Outcome,
  type Plan,
  type ReadPage,
  type Role,
  type Step,
} from "./plan.ts";
import type { Scope } from "./scope.ts";

/** A page to fetch, and which wrapper it is for. */
export interface Target {
  readonly role: Role;
  readonly url: string;
}

/** A result with its place, which stays the same when a list page before it is read only in a later run. */
export interface Placed {
  readonly result: CrawlResult;
  /** The address of its list page, as it was asked for. */
  readonly list: string;
}

interface FrontierOptions {
  readonly maxPages?: number | undefined;
  readonly onNotice?: ((message: string) => void) | undefined;
}

/** Some sites give every page past the last a link to one more. */
const MAX_BARE_RUN = 10;

export function keyOf({ role, url }: Target): string {
  return `${role} ${url}`;
}

/**
 * What a crawl has left to fetch and to deliver. The same outcomes in the same order give the same
 * results in the same order, so playing a journal back restores it.
 */
export class Frontier {
  /** The pages that were left out for the page limit. */
  readonly overLimit = new Set<string>();
  readonly trail = new ListTrail();
  readonly #plan: Plan;
  readonly #scope: Scope;
  readonly #onNotice: FrontierOptions["onNotice"];
  #room: number;
  readonly #seen = new Set<string>();
  readonly #pending = new Map<string, Target>();
  /** Where list pages turned out to be, after redirects. */
  readonly #landed = new Set<string>();
  /** The first address of each list page that leads to others, by a hash of its data and links. */
  readonly #originals = new Map<string, string>();
  /** For each list page in the order found, its undelivered steps from last to first, once it has been read. */
  readonly #lists = new Map<string, Step[] | undefined>();
  /** Kept because a later item may lead to the same page, and as JSON because a value would pin its page's text. */
  readonly #details = new Map<string, string>();

  constructor(plan: Plan, scope: Scope, starts: readonly string[], { maxPages, onNotice }: FrontierOptions) {
    this.#plan = plan;
    this.#scope = scope;
    this.#onNotice = onNotice;
    this.#room = maxPages ?? Number.POSITIVE_INFINITY;
    for (const url of starts) this.#schedule({ role: "list", url });
  }

  get pending(): ReadonlyMap<string, Target> {
    return this.#pending;
  }

  /** Takes a page's outcome, and gives the new pages that it leads to. */
  settle(target: Target, outcome: Outcome): Target[] {
    if (!this.#pending.delete(keyOf(target))) return [];
    if (target.role === "detail") this.#details.set(target.url, JSON.stringify(outcome));
    else if ("error" in outcome) this.#lists.set(target.url, [{ page: target.url, error: outcome.error }]);
    else if (this.#landed.has(outcome.url)) {
      this.#lists.delete(target.url);
      if (outcome.url !== target.url)
        this.#onNotice?.(`${target.url} is left out: it redirects to ${outcome.url}, which has been read.`);
    } else {
      this.#landed.add(outcome.url);
      this.#seen.add(keyOf({ role: "list", url: outcome.url }));
      const { lists, steps } = this.#plan.expand(outcome, this.#scope);
      if (lists.length > 0 && this.#isCopy(outcome, lists, steps)) {
        this.#lists.delete(target.url);
        return [];
      }
      // Details go first, so that a page limit is spent on whole records.
      const details = steps.filter(isLead).flatMap(({ url }) => this.#schedule({ role: "detail", url }));
      const kept = steps.filter((step) => !isLead(step) || this.#seen.has(keyOf({ role: "detail", url: step.url })));
      this.#lists.set(target.url, kept.reverse());
      const isEnd = outcome.isBare && lists.length > 0 && this.trail.bareBefore(target.url) + 1 >= MAX_BARE_RUN;
      if (isEnd) this.#onNotice?.(`The list ends at ${target.url}, after ${MAX_BARE_RUN} pages in a row with no rows.`);
      const more = isEnd ? [] : lists.flatMap((url) => this.#schedule({ role: "list", url }));
      this.trail.add(
        target.url,
        outcome,
        more.map(({ url }) => url),
      );
      return [...details, ...more];
    }
    return [];
  }

  /** Takes a list page that is not there for one past the last. It has no result, and leads to no pages. */
  settleAsEnd(target: Target): Target[] {
    this.#pending.delete(keyOf(target));
    this.#lists.delete(target.url);
    this.trail.add(target.url, { isBare: true }, []);
    return [];
  }

  /** The next result in the order of the list pages and their items, if it is ready. */
  take(): Placed | undefined {
    for (const [url, steps] of this.#lists) {
      if (!steps) return undefined;
      const step = steps.at(-1);
      if (!step) {
        this.#lists.delete(url);
        continue;
      }
      if (!isLead(step)) return { result: steps.pop() as CrawlResult, list: url };
      const detail = this.#details.get(step.url);
      if (detail === undefined) return undefined;
      steps.pop();
      return { result: join(step, JSON.parse(detail)), list: url };
    }
    return undefined;
  }

  /** A pager often gives the first page a second address, such as `?page=1`. */
  #isCopy({ url, data }: ReadPage, lists: readonly string[], steps: readonly Step[]): boolean {
    const facts = JSON.stringify([data, lists, steps.filter(isLead).map((lead) => lead.url)]);
    const hash = createHash("sha256").update(facts).digest("base64");
    const original = this.#originals.get(hash);
    if (original === undefined) this.#originals.set(hash, url);
    else this.#onNotice?.(`${url} is left out: it has the same data and links as ${original}.`);
    return original !== undefined;
  }

  #schedule(target: Target): Target[] {
    const key = keyOf(target);
    if (this.#seen.has(key)) return [];
    if (this.#room <= 0) {
      this.overLimit.add(key);
      return [];
    }
    this.#room--;
    this.#seen.add(key);
    this.#pending.set(key, target);
    if (target.role === "list") this.#lists.set(target.url, undefined);
    return [target];
  }
}
