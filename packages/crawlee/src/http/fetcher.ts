import { createRequire } from "node:module";
import { WrapsmithError } from "@wrapsmith/core";
import { collect, DEFAULT_TIMEOUT_SECONDS, decodePage } from "@wrapsmith/node";
import { Agent, type Dispatcher, fetch, type Headers, ProxyAgent } from "undici";
import { isWeb, type Scope } from "../scope.ts";
import { basicAuthorization, type CredentialOptions, Credentials, USER_AGENT } from "./credentials.ts";
import { downloadFault, Halt, Transient } from "./faults.ts";
import { Pace } from "./pace.ts";
import { answered, isTransient, REDIRECTS, retryAfter, TOO_BUSY } from "./status.ts";

interface Robots {
  isDisallowed(url: string, agent: string): boolean | undefined;
  getCrawlDelay(agent: string): number | undefined;
}

// Its own types do not describe a CommonJS module.
const parseRobots: (url: string, text: string) => Robots = createRequire(import.meta.url)("robots-parser");

export interface FetchOptions extends CredentialOptions {
  /** The address of an http(s) proxy, for every request. */
  readonly proxy?: string | undefined;
  /** The most requests a second to one host. The default is 2. */
  readonly rate?: number | undefined;
  /** Seconds to wait for a whole answer. */
  readonly timeout?: number | undefined;
  readonly ignoreRobots?: boolean | undefined;
  /** Takes messages for the user, such as the reason for a wait. */
  readonly onNotice?: ((message: string) => void) | undefined;
}

export interface Answer {
  readonly url: URL;
  readonly status: number;
  readonly headers: Headers;
  readonly bytes: Uint8Array;
}

const DEFAULT_RATE = 2;
const MAX_REDIRECTS = 10;
const FIRST_BACKOFF_MS = 1000;
const LONGEST_BACKOFF_MS = 60_000;
/** The least that RFC 9309 has a crawler read. */
const ROBOTS_BYTES = 500 * 1024;

/**
 * Fetches pages politely. Crawlee's HttpCrawler is not used because it makes a redirect's request before judging
 * it, asks for robots.txt without the proxy, and recodes bodies. Here each hop is checked before it is made.
 */
export class Fetcher {
  readonly #scope: Scope;
  readonly #options: FetchOptions;
  readonly #signal: AbortSignal;
  readonly #own: Credentials;
  readonly #anonymous = new Credentials();
  readonly #dispatcher: Dispatcher;
  readonly #paces = new Map<string, Pace>();
  readonly #robots = new Map<string, Promise<Robots>>();

  constructor(start: URL, scope: Scope, options: FetchOptions, signal: AbortSignal) {
    this.#scope = scope;
    this.#options = options;
    this.#signal = signal;
    this.#own = Credentials.of(start, options);
    this.#dispatcher = dispatcherFor(options.proxy);
  }

  /** One try at a page. `retries` counts the earlier ones, and sets how long to back off if this one fails. */
  async page(url: string, retries: number): Promise<Answer> {
    const answer = await this.#follow(new URL(url), retries, !this.#options.ignoreRobots);
    if (answer.status >= 300) throw new WrapsmithError(answered(answer.status));
    return answer;
  }

  close(): Promise<void> {
    return this.#dispatcher.destroy();
  }

  async #follow(first: URL, retries: number, obeysRobots: boolean): Promise<Answer> {
    let url = first;
    for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
      if (obeysRobots && (await this.#robotsOf(url, retries)).isDisallowed(url.href, USER_AGENT)) {
        throw new WrapsmithError(`robots.txt disallows ${hops === 0 ? "this page" : `the redirect to ${url}`}.`);
      }
      const answer = await this.#ask(url, retries);
      const location = answer.headers.get("location");
      if (!REDIRECTS.has(answer.status) || location === null) return answer;
      // Headers arrive as Latin-1, and browsers read this one as UTF-8.
      const target = this.#scope.resolve(Buffer.from(location, "latin1").toString(), url.href);
      if (typeof target === "string") throw new WrapsmithError(`A redirect was not followed: ${target}.`);
      url = target;
    }
    throw new WrapsmithError(`The server redirected more than ${MAX_REDIRECTS} times.`);
  }

  #robotsOf({ origin }: URL, retries: number): Promise<Robots> {
    const robots = this.#robots.get(origin) ?? this.#readRobots(new URL("/robots.txt", origin), retries);
    this.#robots.set(origin, robots);
    return robots;
  }

  /** As RFC 9309 has it: a 4xx answer allows every page, and a 5xx answer or none allows no page. */
  async #readRobots(url: URL, retries: number): Promise<Robots> {
    try {
      const { status, bytes } = await this.#follow(url, retries, false);
      const robots = parseRobots(url.href, status < 300 ? decodePage(bytes.subarray(0, ROBOTS_BYTES)) : "");
      const delay = robots.getCrawlDelay(USER_AGENT) ?? 0;
      if (delay > 0) this.#options.onNotice?.(`${url} asks for ${delay} s between requests.`);
      this.#paceOf(url).slowTo(delay * 1000);
      return robots;
    } catch (error) {
      if (error instanceof Halt || !(error instanceof WrapsmithError)) throw error;
      const message = `${url} could not be read. ${error.message}`;
      if (!(error instanceof Transient)) throw new WrapsmithError(message);
      this.#robots.delete(url.origin);
      throw new Transient(message, true);
    }
  }

  /** One request, in its turn. A fault that may pass holds back all the requests to the host. */
  async #ask(url: URL, retries: number): Promise<Answer> {
    const pace = this.#paceOf(url);
    await pace.turn(this.#signal);
    // Read before the answer, so that requests that are refused together count once.
    const { refusals } = pace;
    const answer = await this.#send(url).catch((error: unknown) => {
      if (error instanceof Transient) pace.pause(backoff(retries));
      throw error;
    });
    pace.refusals = TOO_BUSY.has(answer.status) ? refusals + 1 : 0;
    if (!isTransient(answer.status)) return answer;
    const wait = Math.max(backoff(Math.max(retries, pace.refusals - 1)), retryAfter(answer.headers.get("retry-after")));
    pace.pause(wait);
    this.#options.onNotice?.(`${url}: ${answered(answer.status)} Backing off for ${Math.ceil(wait / 1000)} s.`);
    throw new Transient(answered(answer.status));
  }

  async #send(url: URL): Promise<Answer> {
    const { timeout = DEFAULT_TIMEOUT_SECONDS } = this.#options;
    const credentials = this.#scope.isStartingHost(url) ? this.#own : this.#anonymous;
    const abort = new AbortController();
    const late = new Transient(`Timed out: the server gave no whole answer in ${timeout} s.`);
    const timer = setTimeout(() => abort.abort(late), Math.min(timeout * 1000, 2 ** 31 - 1));
    const stop = (): void => abort.abort();
    this.#signal.addEventListener("abort", stop);
    try {
      this.#signal.throwIfAborted();
      const { status, ok, headers, body } = await fetch(url, {
        dispatcher: this.#dispatcher,
        headers: credentials.headersFor(url),
        redirect: "manual",
        signal: abort.signal,
      });
      credentials.remember(url, headers.getSetCookie());
      return { url, status, headers, bytes: await collect((ok && body) || []) };
    } catch (error) {
      throw downloadFault(error);
    } finally {
      clearTimeout(timer);
      this.#signal.removeEventListener("abort", stop);
      // Frees the connection of an answer that was not read.
      abort.abort();
    }
  }

  #paceOf({ host }: URL): Pace {
    const pace = this.#paces.get(host) ?? new Pace(1000 / (this.#options.rate ?? DEFAULT_RATE));
    this.#paces.set(host, pace);
    return pace;
  }
}

function backoff(earlierFaults: number): number {
  return Math.min(FIRST_BACKOFF_MS * 2 ** earlierFaults, LONGEST_BACKOFF_MS);
}

function dispatcherFor(proxy: string | undefined): Dispatcher {
  const limits = { headersTimeout: 0, bodyTimeout: 0 };
  if (proxy === undefined) return new Agent(limits);
  const url = URL.parse(proxy.includes("://") ? proxy : `http://${proxy}`);
  if (!url || !isWeb(url) || url.pathname + url.search + url.hash !== "/") {
    throw new WrapsmithError("The proxy must be an address such as http://user:password@proxy.example.com:8080.");
  }
  const token = url.username || url.password ? basicAuthorization(url) : undefined;
  // Most proxies open tunnels only to port 443, and expect to forward plain http themselves.
  return new ProxyAgent({ ...limits, uri: url.origin, token, proxyTunnel: false });
}
