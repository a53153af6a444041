import { WrapsmithError } from "@wrapsmith/core";
import { type Answer, FetchFault, followRedirects, HttpClient, isTransient, resolveLink } from "@wrapsmith/node";
import type { Scope } from "../scope.ts";
import { type CredentialOptions, Credentials } from "./credentials.ts";
import { backoff, Halt, Pace } from "./pace.ts";
import { Robots } from "./robots.ts";

export interface FetchOptions extends CredentialOptions {
  /** The address of an http(s) proxy, for every request. By default the environment's variables decide. */
  readonly proxy?: string | undefined;
  /** The most requests a second to one host. The default is 2. */
  readonly rate?: number | undefined;
  /** Seconds to wait for a whole answer. */
  readonly timeout?: number | undefined;
  readonly ignoreRobots?: boolean | undefined;
  /** Takes messages for the user, such as the reason for a wait. */
  readonly onNotice?: ((message: string) => void) | undefined;
}

const DEFAULT_RATE = 2;
/** These statuses are about the host, where any other may be about one page. */
const TOO_BUSY: ReadonlySet<number | undefined> = new Set([429, 503]);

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
  readonly #client: HttpClient;
  readonly #paces = new Map<string, Pace>();
  readonly #robots = new Map<string, Promise<Robots>>();

  constructor(start: URL, scope: Scope, options: FetchOptions, signal: AbortSignal) {
    this.#scope = scope;
    this.#options = options;
    this.#signal = signal;
    this.#own = Credentials.of(start, options);
    this.#client = new HttpClient(options.proxy);
  }

  /**
   * One try at a page. `retries` counts the earlier ones, and sets how long to back off if this one fails, or if
   * `read` finds that the answer is a block page. A `body` makes it a POST.
   */
  async page<T>(address: string, retries: number, read: (answer: Answer) => Promise<T>, body?: string): Promise<T> {
    const first = new URL(address);
    let sent = body;
    const ask = async (url: URL): Promise<Answer> => {
      if (!this.#options.ignoreRobots && (await this.#robotsOf(url, retries)).disallows(url))
        throw new WrapsmithError(`robots.txt disallows ${url === first ? "this page" : `the redirect to ${url}`}.`);
      if (sent !== undefined && url.origin !== first.origin && !this.#scope.isStartingHost(url))
        throw new WrapsmithError(`A redirect was not followed: it would take the request's body to ${url.origin}.`);
      const answer = await this.#ask(url, retries, sent);
      if (!answer.keepsBody) sent = undefined;
      return answer;
    };
    const answer = await followRedirects(first, ask, (link, base) => {
      const url = this.#scope.resolve(link, base);
      return typeof url === "string" ? url : this.#own.withoutParams(url);
    });
    try {
      return await read(answer);
    } catch (error) {
      if (isTransient(error)) this.#backOff(answer.url, error, retries);
      throw error;
    }
  }

  close(): Promise<void> {
    return this.#client.close();
  }

  #robotsOf({ origin }: URL, retries: number): Promise<Robots> {
    const robots = this.#robots.get(origin) ?? this.#readRobots(new URL("/robots.txt", origin), retries);
    this.#robots.set(origin, robots);
    return robots;
  }

  /** As RFC 9309 has it: a redirect may lead to any host, a 4xx allows every page, and a 5xx or no answer allows none. */
  async #readRobots(url: URL, retries: number): Promise<Robots> {
    const anywhere = (link: string, base: string): URL | string => {
      const inScope = this.#scope.resolve(link, base);
      return typeof inScope === "string" ? resolveLink(link, base) : inScope;
    };
    try {
      const { bytes } = await followRedirects(url, (hop) => this.#ask(hop, retries), anywhere);
      const robots = new Robots(url.origin, bytes);
      if (robots.delay > 0) this.#options.onNotice?.(`${url} asks for ${robots.delay} s between requests.`);
      this.#paceOf(url).slowTo(robots.delay * 1000);
      return robots;
    } catch (error) {
      if (error instanceof Halt || !(error instanceof WrapsmithError)) throw error;
      if (error instanceof FetchFault && error.status && !error.isTransient) return new Robots(url.origin);
      const message = `${url} could not be read. ${error.message}`;
      if (!isTransient(error)) throw new WrapsmithError(message);
      this.#robots.delete(url.origin);
      throw new FetchFault(message, { isTransient: true, isHostWide: true });
    }
  }

  /** One request, in its turn. */
  async #ask(url: URL, retries: number, body?: string): Promise<Answer> {
    const pace = this.#paceOf(url);
    await pace.turn(this.#signal);
    // Read before the answer, so that requests that are refused together count once.
    const { refusals } = pace;
    const credentials = this.#scope.isStartingHost(url) ? this.#own : this.#anonymous;
    try {
      const answer = await this.#client.get(credentials.withParams(url), {
        headers: credentials.headersFor(url),
        body,
        timeout: this.#options.timeout,
        signal: this.#signal,
        onCookies: (setCookies) => credentials.remember(url, setCookies),
      });
      pace.refusals = 0;
      return { ...answer, url };
    } catch (error) {
      if (error instanceof FetchFault && error.status) pace.refusals = TOO_BUSY.has(error.status) ? refusals + 1 : 0;
      if (isTransient(error)) this.#backOff(url, error, Math.max(retries, pace.refusals - 1));
      throw error;
    }
  }

  /** A fault that may pass holds back all the requests to the host. */
  #backOff(url: URL, { message, retryAfterMs = 0 }: FetchFault, earlierFaults: number): void {
    if (this.#signal.aborted) return;
    const wait = Math.max(backoff(earlierFaults), retryAfterMs);
    this.#paceOf(url).pause(wait);
    this.#options.onNotice?.(`${url}: ${message} Backing off for ${Math.ceil(wait / 1000)} s.`);
  }

  #paceOf({ host }: URL): Pace {
    const pace = this.#paces.get(host) ?? new Pace(1000 / (this.#options.rate ?? DEFAULT_RATE));
    this.#paces.set(host, pace);
    return pace;
  }
}
