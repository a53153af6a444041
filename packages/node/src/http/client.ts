import type { IncomingMessage } from "node:http";
import type { Reply } from "@wrapsmith/render";
import { checkSize, collect } from "../bytes.ts";
import type { Guard } from "../guard.ts";
import { decodeBody } from "./body.ts";
import { connectionFault, FetchFault } from "./fault.ts";
import { proxyAddress, proxyFor } from "./proxy.ts";
import { headerMap, isPartial, statusFault } from "./status.ts";
import type { Sending, Transport } from "./transport.ts";

export const DEFAULT_TIMEOUT_SECONDS = 30;
export const USER_AGENT = "wrapsmith";

export interface RequestOptions {
  /** By their names in lower case. They are sent as they are, in place of the default ones. */
  readonly headers?: Readonly<Record<string, string>> | undefined;
  /** JSON to send, which makes the request a POST. */
  readonly body?: string | undefined;
  /** Seconds for the whole answer, so that a server that trickles cannot hold up a run. */
  readonly timeout?: number | undefined;
  readonly signal?: AbortSignal | undefined;
  /** Takes the Set-Cookie headers, also those of an answer that is a fault. */
  readonly onCookies?: ((setCookies: readonly string[]) => void) | undefined;
}

/** A whole page, decompressed, or a redirect. */
export interface Answer {
  readonly url: URL;
  readonly bytes: Uint8Array;
  readonly contentType?: string | undefined;
  /** By their names in lower case, with a repeated one on several lines. */
  readonly headers: Reply["headers"];
  /** Where a redirect leads, as the server wrote it. */
  readonly location?: string | undefined;
  /** The redirect asks for the same request again, where any other turns a POST into a GET. */
  readonly keepsBody?: boolean;
}

const DEFAULT_HEADERS = {
  "user-agent": USER_AGENT,
  accept: "text/html,application/xhtml+xml,*/*;q=0.8",
  "accept-encoding": "gzip, deflate, br",
};
const JSON_HEADERS = { accept: "application/json,*/*;q=0.8", "content-type": "application/json" };
const REDIRECTS: ReadonlySet<number> = new Set([301, 302, 303, 307, 308]);

/**
 * The one reader of HTTP answers. It does not use `fetch`, which gives a compressed stream that ends early as a
 * whole page, and drops or replaces some of the caller's headers.
 */
export class HttpClient {
  readonly #proxy: URL | undefined;
  readonly #guard: Guard | undefined;
  /** By the address of the proxy that each goes through, if any. */
  readonly #transports = new Map<string | undefined, Promise<Transport>>();

  /** `proxy` is the address of an http(s) proxy for every request. Without one, the environment's variables decide. */
  constructor(proxy?: string, guard?: Guard) {
    this.#guard = guard;
    this.#proxy = proxy === undefined ? undefined : proxyAddress(proxy);
  }

  /** Makes one request. Any answer but a whole page or a redirect is thrown, as a `FetchFault`. */
  get(url: URL, options: RequestOptions = {}): Promise<Answer> {
    const { body } = options;
    const headers = { ...(body !== undefined && JSON_HEADERS), ...options.headers };
    const method = body === undefined ? "GET" : "POST";
    return this.#exchange(url, { ...options, headers, method, body }, (response) => readAnswer(url, response, options));
  }

  /** Makes a request for a browser, which is to get the answer whatever its status. */
  relay(url: URL, options: Omit<RequestOptions, "body"> & Sending): Promise<Reply> {
    return this.#exchange(url, options, async (response) => {
      const headers = linesOf(response);
      const bytes = await decodeBody(await collect(response), headerMap(headers));
      return { status: response.statusCode ?? 0, headers, bytes };
    });
  }

  async close(): Promise<void> {
    for (const transport of this.#transports.values()) (await transport).close();
  }

  async #exchange<T>(
    url: URL,
    options: Omit<RequestOptions, "body"> & Sending,
    read: (response: IncomingMessage) => Promise<T>,
  ): Promise<T> {
    const { timeout = DEFAULT_TIMEOUT_SECONDS, signal } = options;
    const transport = await this.#transportVia(this.#proxy ?? proxyFor(url));
    signal?.throwIfAborted();
    const abort = new AbortController();
    const late = new FetchFault(`Timed out: the server gave no whole answer in ${timeout} s.`, { isTransient: true });
    const timer = setTimeout(() => abort.abort(late), Math.min(timeout * 1000, 2 ** 31 - 1));
    const stop = (): void => abort.abort();
    signal?.addEventListener("abort", stop);
    let response: IncomingMessage | undefined;
    try {
      response = await transport.send(url, { ...DEFAULT_HEADERS, ...options.headers }, abort.signal, options);
      options.onCookies?.(response.headersDistinct["set-cookie"] ?? []);
      const answer = await read(response);
      // An answer with no length ends with its connection, so an abort looks like its end.
      abort.signal.throwIfAborted();
      return answer;
    } catch (error) {
      throw connectionFault(abort.signal.reason ?? error, response !== undefined);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", stop);
      // Frees the connection of an answer that was not read.
      if (response?.complete) response.resume();
      else abort.abort();
    }
  }

  #transportVia(proxy: URL | undefined): Promise<Transport> {
    const transport =
      this.#transports.get(proxy?.href) ??
      import("./transport.ts").then(({ Transport }) => new Transport(proxy, this.#guard));
    this.#transports.set(proxy?.href, transport);
    return transport;
  }
}

function linesOf({ headersDistinct }: IncomingMessage): Reply["headers"] {
  return Object.entries(headersDistinct).flatMap(([name, values = []]) =>
    values.map((value) => [name, value] as const),
  );
}

async function readAnswer(url: URL, response: IncomingMessage, options: RequestOptions): Promise<Answer> {
  const { statusCode: status = 0 } = response;
  const lines = linesOf(response);
  const headers = headerMap(lines);
  const location = headers.get("location");
  // Headers arrive as Latin-1, and browsers read this one as UTF-8.
  if (REDIRECTS.has(status) && location !== undefined)
    return {
      url,
      bytes: new Uint8Array(),
      headers: lines,
      location: Buffer.from(location, "latin1").toString(),
      keepsBody: status >= 307,
    };
  if (status >= 300 || (isPartial(status, headers) && !options.headers?.range)) throw statusFault(status, headers);
  checkSize(Number(headers.get("content-length")));
  const bytes = await decodeBody(await collect(response), headers);
  if (status === 202 && bytes.every((byte) => byte <= 0x20)) throw statusFault(status, headers);
  return { url, bytes, headers: lines, contentType: headers.get("content-type") };
}
