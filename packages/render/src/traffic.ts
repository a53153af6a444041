import { setMaxListeners } from "node:events";
import type { CDPSession } from "playwright-core";
import type { Clock } from "./clock.ts";

/** One request of a page. Each hop of a redirect is a request of its own. */
export interface PageRequest {
  /** `page` takes the tab to another document, and `data` comes from `fetch` or XMLHttpRequest. */
  readonly kind: "page" | "data" | "asset";
  readonly url: URL;
  readonly method: string;
  /** By their names in lower case. */
  readonly headers: Readonly<Record<string, string>>;
  readonly body: Uint8Array | undefined;
  /** Aborts when the page is closed. */
  readonly signal: AbortSignal;
  /** Waits without using up the page's time, as for a turn under a rate limit. */
  untimed(wait: Promise<void>): Promise<void>;
}

/** An answer with any status, whose body is whole and decompressed. */
export interface Reply {
  readonly status: number;
  readonly headers: readonly (readonly [name: string, value: string])[];
  readonly bytes: Uint8Array;
}

export type Send = (request: PageRequest) => Promise<Reply>;

/** A request for data or a script that got no answer, or one with an error's status. */
export interface Failure {
  readonly url: URL;
  /** It went to the page's own origin, or to one that has given the page data. */
  readonly isOwn: boolean;
  readonly reply?: Reply;
  readonly error?: unknown;
}

interface Pending {
  readonly url: URL;
  readonly key: string;
  readonly since: number;
}

interface Paused {
  readonly requestId: string;
  readonly frameId: string;
  readonly resourceType: string;
  readonly request: {
    readonly url: string;
    readonly method: string;
    readonly headers: Readonly<Record<string, string>>;
    readonly postDataEntries?: readonly { readonly bytes?: string }[];
  };
}

const SENT_TYPES = new Set(["Document", "Script", "Stylesheet", "XHR", "Fetch", "Preflight", "Other"]);
/** Stands in for every image. One that failed would make many pages swap its address for that of a placeholder. */
const PIXEL: Reply = {
  status: 200,
  headers: [["content-type", "image/svg+xml"]],
  bytes: Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>'),
};
/** Ends a navigation and leaves the document as it is. */
const NO_CONTENT: Reply = { status: 204, headers: [], bytes: new Uint8Array() };
/** They describe the body as it was sent, or would have the browser wait for a password. */
const DROPPED_HEADERS = /^(content-encoding|content-length|transfer-encoding|www-authenticate)$/i;
const MOST_UNTIMED_REQUESTS = 200;
/** A time or a random number, which keeps caches from answering a poll. */
const CACHE_BUSTER = /\b1\d{12}\b|\b0\.\d{9,}/g;

/** Takes a tab's requests from the browser, hands them to `send`, and knows which are under way. */
export class Traffic {
  /** What the page may do: anything, or all but leave, or only read, which includes a POST that it has made before. */
  allows: "all" | "staying" | "reading" = "all";
  /** When the last request that was no poll ended, by the page's clock. */
  endedAt = 0;
  /** The same for scripts alone. */
  scriptAt = 0;
  /** How many requests it was not allowed. */
  refused = 0;
  readonly #failures = new Map<string, Failure>();
  readonly #dataOrigins = new Set<string>();
  readonly #posted = new Set<string>();
  readonly #pending = new Set<Pending>();
  /** How often each request has been made since the data last grew. */
  readonly #repeats = new Map<string, number>();
  readonly #polls = new Set<string>();
  readonly #closing = new AbortController();
  readonly #send: Send;
  readonly #clock: Clock;
  #origin = "";

  constructor(send: Send, clock: Clock) {
    this.#send = send;
    this.#clock = clock;
    setMaxListeners(0, this.#closing.signal);
  }

  /** Playwright's own routes are not used, since they let the browser follow a redirect unasked. */
  async intercept(session: CDPSession, onFault: (error: unknown) => void): Promise<void> {
    const { frameTree } = await session.send("Page.getFrameTree");
    session.on("Fetch.requestPaused", async (paused) => {
      const { requestId, frameId, resourceType } = paused;
      const isPage = resourceType === "Document" && frameId === frameTree.frame.id;
      const reply = await this.#answer(paused, isPage).catch((error) => (isPage ? onFault(error) : undefined));
      const answered = reply
        ? session.send("Fetch.fulfillRequest", {
            requestId,
            responseCode: reply.status,
            responsePhrase: "-",
            responseHeaders: reply.headers.flatMap(([name, value]) =>
              DROPPED_HEADERS.test(name) || !/^[\w-]+$/.test(name) ? [] : { name, value },
            ),
            body: Buffer.from(reply.bytes).toString("base64"),
          })
        : Promise.reject();
      // The page may have given up the request, or be closed.
      await answered
        .catch(() => session.send("Fetch.failRequest", { requestId, errorReason: "Failed" }))
        .catch(() => {});
    });
    await session.send("Fetch.enable");
  }

  /** The requests under way, with or without those that the page makes over and over. */
  pending(countsPolls = false): Pending[] {
    return [...this.#pending].filter(({ key }) => countsPolls || !this.#polls.has(key));
  }

  /** Those that no later try has mended. */
  failures(): Failure[] {
    return [...this.#failures.values()];
  }

  /** After the data has grown, a scroll or a press, the same request again is no sign of a poll. */
  renew(): void {
    this.#repeats.clear();
  }

  /** What is under way though the page is done must be a long poll, and is not waited for again. Nor did it need what failed. */
  dismissPending(): void {
    for (const { key } of this.#pending) this.#polls.add(key);
    this.#failures.clear();
  }

  close(): void {
    this.#closing.abort();
  }

  async #answer({ request, resourceType }: Paused, isPage: boolean): Promise<Reply | undefined> {
    const { method, postDataEntries } = request;
    const url = new URL(request.url);
    const headers = Object.fromEntries(
      Object.entries(request.headers).map(([name, value]) => [name.toLowerCase(), value]),
    );
    // The page's icon has no type of its own.
    if (resourceType === "Image" || (resourceType === "Other" && headers.accept?.startsWith("image/"))) return PIXEL;
    if (!SENT_TYPES.has(resourceType) || headers.accept === "text/event-stream") return undefined;
    if (isPage && this.allows === "all") this.#origin = url.origin;
    // What a frame shows is not read, but one of the page's own may do work for it.
    const isFrame = resourceType === "Document" && !isPage;
    if (isFrame && (this.allows !== "all" || url.origin !== this.#origin)) return NO_CONTENT;
    const target = `${method} ${url.origin}${url.pathname}`;
    const isWriting = !["GET", "HEAD", "OPTIONS"].includes(method) && !this.#posted.has(target);
    if ((isPage && this.allows !== "all") || (isWriting && this.allows === "reading")) {
      this.refused++;
      return isPage ? NO_CONTENT : undefined;
    }
    if (method === "POST") this.#posted.add(target);

    const body =
      postDataEntries && Buffer.concat(postDataEntries.map(({ bytes = "" }) => Buffer.from(bytes, "base64")));
    const key = `${method} ${url} ${body ?? ""}`.replace(CACHE_BUSTER, "");
    const repeats = this.#repeats.get(key) ?? 0;
    this.#repeats.set(key, repeats + 1);
    if (repeats > 1) this.#polls.add(key);
    const pending = { url, key, since: this.#clock.now };
    this.#pending.add(pending);
    const kind = isPage ? "page" : resourceType === "XHR" || resourceType === "Fetch" ? "data" : "asset";
    const fail = (cause: Pick<Failure, "reply" | "error">): void => {
      const isOwn = url.origin === this.#origin || this.#dataOrigins.has(url.origin);
      if (kind === "data" || (isOwn && resourceType === "Script")) this.#failures.set(key, { url, isOwn, ...cause });
    };
    try {
      const reply = await this.#send({
        ...{ kind, url, method, headers, body, signal: this.#closing.signal },
        // A page that asks without end, and faster than the rate allows, would stop its clock for good.
        untimed: (wait) =>
          this.#polls.has(key) || this.#repeats.size > MOST_UNTIMED_REQUESTS ? wait : this.#clock.stoppedFor(wait),
      });
      this.#failures.delete(key);
      if (reply.status >= 400) fail({ reply });
      else if (kind === "data" && reply.bytes.length > 0) this.#dataOrigins.add(url.origin);
      return reply;
    } catch (error) {
      fail({ error });
      throw error;
    } finally {
      this.#pending.delete(pending);
      if (!this.#polls.has(key)) this.endedAt = this.#clock.now;
      if (resourceType === "Script") this.scriptAt = this.endedAt;
    }
  }
}
