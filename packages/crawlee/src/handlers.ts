import { setTimeout as sleep } from "node:timers/promises";
import type { BasicCrawler, Request, RequestOptions } from "@crawlee/basic";
import { causeOf, decodePage, statusFault } from "@wrapsmith/node";
import { backoff } from "./http/pace.ts";
import type { Frame } from "./list-frame.ts";
import { isPastLastPage, Paging, type Position } from "./paging.ts";
import {
  type CrawlResult,
  type Expansion,
  isLead,
  join,
  type Lead,
  type Outcome,
  Plan,
  type PlanOptions,
} from "./plan.ts";
import { idOf, type PageRequest } from "./request.ts";
import { Scope, type ScopeOptions } from "./scope.ts";

export interface HandlerOptions extends PlanOptions, ScopeOptions {
  /** Takes each result. By default they go to the crawler's dataset. */
  readonly onResult?: ((result: CrawlResult) => unknown) | undefined;
}

/** What the handlers need of a crawling context. The HTTP and the browser crawlers all have it. */
export interface HandlerContext {
  readonly request: Pick<Request, "url" | "payload" | "loadedUrl" | "userData" | "crawlDepth" | "retryCount">;
  readonly response?: HttpResponse | { status(): number } | null | undefined;
  readonly page?: { content(): Promise<string>; url(): string };
  readonly body?: string | Uint8Array;
  readonly contentType?: { readonly encoding: string };
  readonly crawler: Pick<BasicCrawler, "addRequests">;
  pushData(result: CrawlResult): Promise<void>;
}

interface HttpResponse {
  readonly statusCode?: number | undefined;
  readonly headers: { readonly "content-type"?: string | undefined };
}

/** They are generic so that a crawler does not infer the type of its context from them. */
export interface Handlers {
  requestHandler<Context extends HandlerContext>(context: Context): Promise<void>;
  /** Waits before a page is tried again, which Crawlee would do at once. */
  errorHandler<Context extends HandlerContext>(context: Context): Promise<void>;
  failedRequestHandler<Context extends HandlerContext>(context: Context, error: Error): Promise<void>;
}

/** What a request carries in its `userData`, so that the handlers can go on from Crawlee's queue alone. */
interface Trail {
  readonly start: string;
  /** Where the starting page turned out to be, after redirects. */
  readonly first?: string;
  readonly lead?: Lead;
  /** From the list page that led to this one. */
  readonly frame?: Frame | undefined;
  readonly position?: Position | undefined;
}

/** Handlers that apply wrappers and follow their link fields. Spread them into any Crawlee crawler's options. */
export function wrapperHandlers(options: HandlerOptions): Handlers {
  const plan = new Plan(options);
  const paging = new Paging(plan);
  /** A page whose handler failed comes again, when its records would count as old ones. */
  const unfinished = new Map<string, Expansion>();

  async function deliver(context: HandlerContext, result: CrawlResult): Promise<void> {
    await (options.onResult ? options.onResult(result) : context.pushData(result));
  }

  function fail(context: HandlerContext, error: string): Promise<void> {
    const { lead } = trailOf(context);
    return deliver(context, lead ? join(lead, { error }) : { page: context.request.url, error });
  }

  async function requestHandler(context: HandlerContext): Promise<void> {
    const { start, first, lead, position } = trailOf(context);
    const scope = new Scope(start, options, context.page !== undefined);
    const outcome = await read(context, plan, scope);
    if (!outcome) return;
    if ("error" in outcome) return fail(context, outcome.error);
    if (lead) return deliver(context, join(lead, outcome));
    const asked = { url: context.request.url, body: context.request.payload, position };
    const landed = idOf({ ...asked, url: outcome.url });
    if (landed === first) return;

    paging.check(asked, outcome);
    const { lists, steps } = unfinished.get(idOf(asked)) ?? paging.expand(asked, outcome, scope);
    if (plan.pager) unfinished.set(idOf(asked), { lists, steps });
    // Crawlee's own keys would merge two items with one detail page. List pages keep them, as the starting ones have them.
    const details = steps.flatMap((step, index) =>
      isLead(step)
        ? [{ ...request(step, { start, lead: step }), uniqueKey: `${index} ${step.from} ${idOf(step)}` }]
        : [],
    );
    const trail = { start, first: first ?? landed, frame: outcome.frame };
    const more = lists.filter((list) => idOf(list) !== landed && idOf(list) !== trail.first);
    const requests = [...details, ...more.map((list) => request(list, { ...trail, position: list.position }))];
    const crawlDepth = context.request.crawlDepth + 1;
    // Without the wait, a long list's page could be marked as handled before all its links are in the queue.
    await context.crawler.addRequests(
      requests.map((added) => ({ ...added, crawlDepth })),
      { waitForAllRequestsToBeAdded: true },
    );
    for (const step of steps) if (!isLead(step)) await deliver(context, step);
    unfinished.delete(idOf(asked));
  }

  return {
    requestHandler,
    errorHandler: ({ request }) => sleep(backoff(request.retryCount)),
    failedRequestHandler: (context, error) => fail(context, causeOf(error)),
  };
}

function trailOf({ request }: HandlerContext): Trail {
  return request.userData.wrapsmith ?? { start: request.url };
}

function request({ url, body }: PageRequest, wrapsmith: Trail): RequestOptions {
  const post = body && {
    method: "POST" as const,
    payload: body,
    headers: { "content-type": "application/json" },
    useExtendedUniqueKey: true,
  };
  return { url, ...post, keepUrlFragment: true, label: wrapsmith.lead ? "detail" : "list", userData: { wrapsmith } };
}

/** Gives nothing past the last page. */
async function read(context: HandlerContext, plan: Plan, scope: Scope): Promise<Outcome | undefined> {
  const { request, response, page } = context;
  const status = (response && ("status" in response ? response.status() : response.statusCode)) ?? 200;
  if (isPastLastPage(trailOf(context).position, status)) return undefined;
  const text = page ? await page.content() : textOf(context);
  if (status >= 400 || status === 206 || (status === 202 && text.trim() === "")) {
    const fault = statusFault(status);
    // Throwing makes Crawlee try again, here and at a block page.
    if (fault.isTransient) throw fault;
    return { error: fault.message };
  }
  const url = scope.resolve(page?.url() ?? request.loadedUrl ?? request.url, request.url);
  if (typeof url === "string") return { error: `The page was redirected, and ${url}.` };
  const { lead, frame } = trailOf(context);
  return plan.read(lead ? "detail" : "list", text, url.href, frame);
}

function textOf({ body = "", response, contentType }: HandlerContext): string {
  const header = (response as HttpResponse | undefined)?.headers?.["content-type"] ?? "";
  // Where the header names a charset, HttpCrawler may have recoded the body, and `contentType` says to what.
  const isDeclared = /charset\s*=/i.test(header);
  const text =
    typeof body === "string" ? body : decodePage(body, { encoding: isDeclared ? contentType?.encoding : undefined });
  if (!isDeclared) return text;
  // It takes iso-8859-1 and its kin at their word, where browsers read 0x80 to 0x9f as Windows does, as "€" and so on.
  return text.replace(/[\x80-\x9f]/g, (control) => {
    const sign = decodePage(Uint8Array.of(control.charCodeAt(0)), { contentType: header });
    return /^[^\ufffd]$/.test(sign) ? sign : control;
  });
}
