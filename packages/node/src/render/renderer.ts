import { type Warning, WrapsmithError } from "@wrapsmith/core";
import type { Failure, PageRequest, Profile, Reply, Send } from "@wrapsmith/render";
import { checkSize } from "../bytes.ts";
import { decodePage, encodingOf } from "../decode.ts";
import { causeOf } from "../errors.ts";
import { type Answer, DEFAULT_TIMEOUT_SECONDS, USER_AGENT } from "../http/client.ts";
import { FetchFault, isTransient } from "../http/fault.ts";
import { headerMap, statusFault } from "../http/status.ts";
import { Assets } from "./assets.ts";
import { importRender } from "./browser.ts";
import { isLocalHost } from "./local-host.ts";
import { type Exchange, type RenderOptions, renderingOf } from "./options.ts";

export type { PageRequest, Reply };

export interface RendererOptions extends RenderOptions {
  readonly timeout?: number | undefined;
  readonly encoding?: string | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface RenderedPage {
  readonly page: string;
  readonly url: string;
  /** Why it may lack data. */
  readonly warnings: readonly Warning[];
  /** A request of the page that failed. It is among the warnings, for a caller that will not try again. */
  readonly fault: FetchFault | undefined;
}

/** Renders pages in one profile. The browser makes no request itself: the caller's `send` makes them all. */
export class Renderer {
  readonly #onNotice: ((message: string) => void) | undefined;
  readonly #assets: Assets;
  #profile: Promise<Profile> | undefined;

  constructor(onNotice?: (message: string) => void, assets = new Assets()) {
    this.#onNotice = onNotice;
    this.#assets = assets;
  }

  /** Runs the page that `first` holds, at its address. It gives nothing if that is not asked for, or if it is no HTML. */
  async render(first: Answer, send: Send, options: RendererOptions): Promise<RenderedPage | undefined> {
    const rendering = renderingOf(options);
    if (!rendering || !isHtml(first)) return undefined;
    const { Profile, RenderFault } = await importRender();
    this.#profile ??= Promise.resolve(new Profile(this.#onNotice));
    const { wrapper, timeout = DEFAULT_TIMEOUT_SECONDS, signal, onExchange, onMore } = options;
    const exchanges: { exchange?: Exchange | undefined }[] = [];
    let opening: Reply | undefined = replyOf(first, options);
    const relay: Send = async (request) => {
      const own = opening;
      opening = undefined;
      if (own) return own;
      const place: (typeof exchanges)[number] = {};
      if (onExchange && request.kind === "data" && request.method !== "OPTIONS") exchanges.push(place);
      const reply = await this.#fetch(request, send, first.url);
      if (exchanges.includes(place)) place.exchange = exchangeOf(first.url, request, reply);
      return reply;
    };
    const more = rendering.more && { ...rendering.more, onMore };
    const job = { more, url: first.url, send: relay, timeout, wrapper, signal };
    const { html, url, isEmpty, failure, doubts } = await (await this.#profile).render(job).catch((error) => {
      throw error instanceof RenderFault ? new FetchFault(error.message, { isTransient: true }) : error;
    });
    checkSize(html.length);
    const fault = failure && faultOf(failure);
    if (fault && isEmpty) throw fault;
    for (const { exchange } of exchanges) if (exchange) onExchange?.(exchange);
    const messages = fault ? [...doubts, `The page may lack data. ${fault.message}`] : doubts;
    return { page: html, url, warnings: messages.map((message) => ({ kind: "render", message })), fault };
  }

  async close(): Promise<void> {
    await (await this.#profile)?.close();
  }

  async #fetch(request: PageRequest, send: Send, page: URL): Promise<Reply> {
    const { url, kind } = request;
    // A browser would ask its user first, but it cannot tell where a request goes that it does not make.
    if (url.hostname !== page.hostname && isLocalHost(url) && !isLocalHost(page))
      throw new WrapsmithError("A page from the internet may not reach this machine or its network.");
    const headers = { ...request.headers, "user-agent": `${request.headers["user-agent"]} ${USER_AGENT}` };
    const reply = await this.#assets.get(request, () => send({ ...request, headers }));
    if (kind === "page" && reply.status >= 400) throw statusFault(reply.status, headerMap(reply.headers));
    return reply;
  }
}

/** A browser would put JSON or plain text into a page of its own making. */
function isHtml({ contentType, bytes }: Answer): boolean {
  const start = decodePage(bytes.subarray(0, 256)).trimStart();
  return contentType ? /html/i.test(contentType) && !/^[[{]/.test(start) : start.startsWith("<");
}

/** The browser is told the encoding that the page would have without it. */
function replyOf({ bytes, contentType, headers }: Answer, { encoding }: RendererOptions): Reply {
  const type = `text/html; charset=${encodingOf(bytes, { encoding, contentType })}`;
  const others = headers.filter(([name]) => name !== "content-type" && name !== "content-disposition");
  return { status: 200, headers: [...others, ["content-type", type]], bytes };
}

function exchangeOf(page: URL, { method, url, headers, body }: PageRequest, reply: Reply): Exchange | undefined {
  const { status, bytes } = reply;
  const response = decodePage(bytes, { contentType: headerMap(reply.headers).get("content-type") });
  try {
    JSON.parse(response);
  } catch {
    return undefined;
  }
  const sent = body && Buffer.from(body).toString();
  return status < 300 ? { page: page.href, method, url: url.href, headers, body: sent, status, response } : undefined;
}

/** It has no `status`, which would be taken for the page's own. The query is left out, as it may hold a token. */
function faultOf({ url, reply, error }: Failure): FetchFault {
  const cause = reply ? statusFault(reply.status, headerMap(reply.headers)) : error;
  const facts = isTransient(cause) ? { isTransient: true, retryAfterMs: cause.retryAfterMs } : { isTransient: false };
  return new FetchFault(`The page's request for ${url.origin}${url.pathname} failed. ${causeOf(cause)}`, facts);
}
