import { scryptSync } from "node:crypto";
import { existsSync } from "node:fs";
import { WrapsmithError } from "@wrapsmith/core";
import { isWeb, type RenderOptions } from "@wrapsmith/node";
import type { FetchOptions } from "./http/fetcher.ts";
import type { CrawlResult, PlanOptions } from "./plan.ts";
import { Scope, type ScopeOptions } from "./scope.ts";

export interface CrawlOptions
  extends PlanOptions,
    ScopeOptions,
    FetchOptions,
    Omit<RenderOptions, "wrapper" | "onExchange"> {
  /** The first list pages, all on one host. */
  readonly urls: readonly string[];
  readonly output: CrawlOutput;
  /** The most pages to fetch, list and detail pages together. */
  readonly maxPages?: number | undefined;
  /** Takes a 404 or a 410 from any list page but the first for the end of the list, where the last page links on. */
  readonly endAtNotFound?: boolean | undefined;
  /** The most requests at one time. The default is 4. */
  readonly concurrency?: number | undefined;
  /** How often to ask again after a 429, a 5xx, a timeout, a cut answer or a block page. The default is 3. */
  readonly retries?: number | undefined;
  /** The pages' encoding, which outranks what they declare. */
  readonly encoding?: string | undefined;
  /** The file for the resume state. By default it is in the working folder, and named after the crawl. False keeps none. */
  readonly state?: string | false | undefined;
  /** Discards the state of an earlier run. */
  readonly restart?: boolean | undefined;
  /** The hours from a crawl's start in which it can be resumed. After them it starts afresh. The default is 8. */
  readonly resumeWithin?: number | undefined;
  /** Interrupts the crawl, and keeps its state. */
  readonly signal?: AbortSignal | undefined;
}

export interface CrawlOutput {
  /** Takes the results in order, one at a time. Giving false abandons the crawl and its state. */
  write(result: CrawlResult): unknown;
  /** The output holds nothing, so a resumed crawl writes the earlier runs' results again. */
  readonly startsEmpty?: boolean | undefined;
}

/** With `keepsRoutes`, a fragment such as `#/jobs` names a page of its own. */
export function startOf(options: CrawlOptions, keepsRoutes: boolean): { start: URL; scope: Scope; urls: string[] } {
  const given = options.urls.map((text, index) => {
    const url = URL.parse(text);
    if (/[=/]\{#?(?:page|offset)\}/.test(text))
      throw new WrapsmithError(
        `Address ${index + 1} has a counter. Start from the first page, and give the template to --follow.`,
      );
    if (url && isWeb(url)) return url;
    // What has an @ may have a password.
    const name = text.includes("@") ? `Address ${index + 1}` : `"${text}"`;
    const hint = existsSync(text) ? " To start from the URLs in a file, write $(cat FILE) in place of FILE." : "";
    throw new WrapsmithError(`${name} is not an http(s) address, such as https://example.com/list.${hint}`);
  });
  const [start] = given;
  if (!start) throw new WrapsmithError("A crawl needs an address to start from.");
  const scope = new Scope(start.href, options, keepsRoutes);
  const urls = given.map(({ href }) => {
    const url = scope.resolve(href, href);
    if (typeof url === "string") throw new WrapsmithError(`A crawl starts on one host, and ${url}.`);
    return url.href;
  });
  return { start, scope, urls };
}

/** Stands for all that decides a crawl's results. The hash is a slow one, as headers and cookies go into it. */
export function fingerprintOf(options: CrawlOptions): string {
  const { urls, wrapper, follow = [], detail, allowHosts = [], maxPages, encoding } = options;
  const { headers = {}, cookies = [], ignoreRobots = false } = options;
  const facts = [urls, wrapper, follow, detail, allowHosts, maxPages, encoding, headers, cookies, ignoreRobots];
  // These count only where they are given, so that the states of a release without them still fit.
  const { body, firstBody, params, render, more, moreButton, maxMore } = options;
  const optional = JSON.stringify({ body, firstBody, params, render, more, moreButton, maxMore });
  return scryptSync(JSON.stringify(facts) + (optional === "{}" ? "" : optional), "wrapsmith crawl", 16).toString("hex");
}
