import { ListTrail } from "./list-trail.ts";
import { MAX_BARE_RUN, Paging } from "./paging.ts";
import {
  type CrawlResult,
  isLead,
  join,
  type ListRequest,
  type Outcome,
  type Plan,
  type ReadPage,
  type Role,
  type Step,
} from "./plan.ts";
import { hashOf, idOf } from "./request.ts";
import type { Scope } from "./scope.ts";

/** A page to fetch, and which wrapper it is for. */
export interface Target extends ListRequest {
  readonly role: Role;
}

/** A result with its place, which stays the same when a list page before it is read only in a later run. */
export interface Placed {
  readonly result: CrawlResult;
  /** The id of the request for its list page. */
  readonly list: string;
}

interface FrontierOptions {
  readonly maxPages?: number | undefined;
  readonly onNotice?: ((message: string) => void) | undefined;
}

export function keyOf(target: Target): string {
  return `${target.role} ${idOf(target)}`;
}

/**
 * What a crawl has left to fetch and to deliver. The same outcomes in the same order give the same
 * results in the same order, so playing a journal back restores it.
 */
export class Frontier {
  /** The pages that were left out for the page limit. */
  readonly overLimit = new Set<string>();
  readonly trail = new ListTrail();
  readonly paging: Paging;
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
    this.paging = new Paging(plan, onNotice);
    this.#scope = scope;
    this.#onNotice = onNotice;
    this.#room = maxPages ?? Number.POSITIVE_INFINITY;
    for (const url of starts) this.#schedule({ role: "list", url, body: plan.firstBody });
  }

  get pending(): ReadonlyMap<string, Target> {
    return this.#pending;
  }

  /** Takes a page's outcome, and gives the new pages that it leads to. */
  settle(target: Target, outcome: Outcome): Target[] {
    if (!this.#pending.delete(keyOf(target))) return [];
    const id = idOf(target);
    if (target.role === "detail") this.#details.set(id, JSON.stringify(outcome));
    else if ("error" in outcome) this.#lists.set(id, [{ page: target.url, error: outcome.error }]);
    else if (this.#landed.has(idOf({ ...target, url: outcome.url }))) {
      this.#lists.delete(id);
      if (outcome.url !== target.url)
        this.#onNotice?.(`${target.url} is left out: it redirects to ${outcome.url}, which has been read.`);
    } else {
      this.#landed.add(idOf({ ...target, url: outcome.url }));
      this.#seen.add(keyOf({ ...target, url: outcome.url }));
      const { lists, steps } = this.paging.expand(target, outcome, this.#scope);
      if (lists.length > 0 && this.#isCopy(outcome, lists, steps)) {
        this.#lists.delete(id);
        return [];
      }
      // Details go first, so that a page limit is spent on whole records.
      const details = steps.filter(isLead).flatMap(({ url, body }) => this.#schedule({ role: "detail", url, body }));
      const kept = steps.filter((step) => !isLead(step) || this.#seen.has(keyOf({ ...step, role: "detail" })));
      this.#lists.set(id, kept.reverse());
      // Paging has judged the empty pages of its own series.
      const isBare = outcome.isBare === true && !target.position;
      const isEnd = isBare && lists.length > 0 && this.trail.bareBefore(id) + 1 >= MAX_BARE_RUN;
      if (isEnd) this.#onNotice?.(`The list ends at ${target.url}, after ${MAX_BARE_RUN} pages in a row with no rows.`);
      const more = isEnd ? [] : lists.flatMap((list) => this.#schedule({ ...list, role: "list" }));
      this.trail.add(id, { frame: outcome.frame, isBare }, more.map(idOf));
      return [...details, ...more];
    }
    return [];
  }

  /** Takes a list page that is not there for one past the last. It has no result, and leads to no pages. */
  settleAsEnd(target: Target): Target[] {
    this.#pending.delete(keyOf(target));
    this.#lists.delete(idOf(target));
    this.trail.add(idOf(target), { isBare: true }, []);
    return [];
  }

  /** The next result in the order of the list pages and their items, if it is ready. */
  take(): Placed | undefined {
    for (const [list, steps] of this.#lists) {
      if (!steps) return undefined;
      const step = steps.at(-1);
      if (!step) {
        this.#lists.delete(list);
        continue;
      }
      if (!isLead(step)) return { result: steps.pop() as CrawlResult, list };
      const detail = this.#details.get(idOf(step));
      if (detail === undefined) return undefined;
      steps.pop();
      return { result: join(step, JSON.parse(detail)), list };
    }
    return undefined;
  }

  /** A pager often gives the first page a second address, such as `?page=1`. */
  #isCopy({ url, data }: ReadPage, lists: readonly ListRequest[], steps: readonly Step[]): boolean {
    const hash = hashOf(JSON.stringify([data, lists.map(idOf), steps.filter(isLead).map(idOf)]));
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
    if (target.role === "list") this.#lists.set(idOf(target), undefined);
    return [target];
  }
}
