import { WrapsmithError } from "@wrapsmith/core";
import {
  type Answer,
  FetchFault,
  followRedirects,
  HttpClient,
  isTransient,
  type PageRequest,
  type Reply,
  resolveLink,
  statusFault,
} from "@wrapsmith/node";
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
      if (await this.#isDisallowed(url, retries))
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
    // As in a browser, a redirect keeps the fragment, which is there only if it is an application's route.
    answer.url.hash ||= first.hash;
    try {
      return await read(answer);
    } catch (error) {
      if (isTransient(error)) this.#backOff(answer.url, error, retries);
      throw error;
    }
  }

  /** One request that a page in the browser makes. It may load from any host, but go only where a link may lead. */
  async relay(request: PageRequest, retries: number): Promise<Reply> {
    const { url, kind, signal, untimed } = request;
    const inScope = this.#scope.resolve(url.href, url.href);
    if (kind === "page" && typeof inScope === "string")
      throw new WrapsmithError(`A redirect was not followed: ${inScope}.`);
    const pace = this.#paceOf(url);
    try {
      if (await this.#isDisallowed(url, retries))
        throw new WrapsmithError(`robots.txt disallows ${kind === "page" ? `the redirect to ${url}` : "it"}.`);
      // A tracker that asks for a long wait must not hold up the page.
      await (typeof inScope !== "string" || pace.isPrompt ? untimed(pace.turn(signal)) : pace.turn(signal));
    } catch (error) {
      // The page's next try halts the crawl, if it is the site that asks for the wait.
      throw error instanceof Halt ? new FetchFault(error.message, { isTransient: true }) : error;
    }
    const own = this.#scope.isStartingHost(url) ? this.#own : undefined;
    const reply = await this.#client.relay(own?.withParams(url) ?? url, {
      ...request,
      headers: own?.addedTo(request.headers, url) ?? this.#own.keptFrom(request.headers),
      // The page's own time bounds it.
      timeout: Number.POSITIVE_INFINITY,
      onCookies: (setCookies) => (own ?? this.#anonymous).remember(url, setCookies),
    });
    if (TOO_BUSY.has(reply.status))
      this.#backOff(new URL(url.pathname, url), statusFault(reply.status, new Map(reply.headers)), retries);
    return {
      ...reply,
      headers: reply.headers.map(([name, value]) => [
        name,
        name === "location" ? this.#withoutParams(value, url) : value,
      ]),
    };
  }

  /** The address that a page has in the browser, as a result gives it. */
  shown(address: string): string {
    const url = this.#scope.resolve(address, address);
    return typeof url === "string" ? address : url.href;
  }

  close(): Promise<void> {
    return this.#client.close();
  }

  /** A redirect may repeat the user's parameters, which the page is not to see or to take elsewhere. */
  #withoutParams(location: string, base: URL): string {
    const url = URL.parse(location, base.href);
    const shown = url && this.#own.withoutParams(url).href;
    return shown && shown !== url.href ? shown : location;
  }

  async #isDisallowed(url: URL, retries: number): Promise<boolean> {
    return !this.#options.ignoreRobots && (await this.#robotsOf(url, retries)).disallows(url);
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
