import { readFile } from "node:fs/promises";
import type { CDPSession, Page } from "playwright-core";
import { Clock } from "./clock.ts";
import { RenderFault } from "./fault.ts";
import { PROBE, type Probe } from "./protocol.ts";
import { type Send, Traffic } from "./traffic.ts";

/** However short the timeout, a busy machine may take this long over one question. */
const LEAST_ANSWER_MS = 3000;
const CHECK_MS = 100;
/** Pages declare classes and functions of their own by these names. */
const BUILT_INS = "Comment, Element, Event, Map, Promise, Set, Text";

let client: Promise<string> | undefined;

/** One page in the browser. Every question to it ends: with its answer, or when the page hangs, crashes or is given up. */
export class Tab {
  readonly clock = new Clock();
  readonly traffic: Traffic;
  /** In seconds. */
  readonly timeout: number;
  /** The page has tried to open a WebSocket to its own host, which cannot be done. */
  wantsSocket = false;
  readonly #page: Page;
  readonly #failure = new AbortController();
  #session: CDPSession | undefined;

  constructor(page: Page, send: Send, timeout: number) {
    this.#page = page;
    this.traffic = new Traffic(send, this.clock);
    this.timeout = timeout;
    page.on("crash", () => this.fail(new RenderFault("The page crashed the browser's tab.")));
    page.on("close", () => this.fail(new RenderFault("The browser ended before the page was read.")));
    page.on("websocket", (socket) => {
      this.wantsSocket ||= URL.parse(socket.url())?.hostname === URL.parse(page.url())?.hostname;
    });
    page.on("popup", (popup) => popup.close().catch(() => {}));
  }

  async open(url: URL): Promise<void> {
    client ??= readFile(new URL("../dist/client.js", import.meta.url), "utf8");
    const session = await this.#bounded(this.#page.context().newCDPSession(this.#page));
    this.#session = session;
    await this.#bounded(this.#page.addInitScript(`{ const { ${BUILT_INS} } = window; ${await client} }`));
    await this.#bounded(this.traffic.intercept(session, (error) => this.fail(error)));
    const { errorText } = await this.#bounded(session.send("Page.navigate", { url: url.href }));
    if (errorText) throw new RenderFault(`The browser could not open the page (${errorText}).`);
  }

  /** Calls the script in the page. It gives nothing while one document gives way to another. */
  async tryAsk<Name extends keyof Probe>(
    name: Name,
    ...values: Parameters<Probe[Name]>
  ): Promise<Awaited<ReturnType<Probe[Name]>> | undefined> {
    const expression = `window.${PROBE}?.${name}(...${JSON.stringify(values)})`;
    const asked = (this.#session as CDPSession).send("Runtime.evaluate", {
      expression,
      awaitPromise: true,
      returnByValue: true,
    });
    const answer = await this.#bounded(asked.catch(() => undefined));
    const thrown = answer?.exceptionDetails?.exception?.description;
    if (thrown) throw new RenderFault(`The page could not be read (${thrown.split("\n")[0]}).`);
    return answer?.result.value;
  }

  async snapshot(marks: Readonly<Record<string, string>>): Promise<string> {
    const html = await this.tryAsk("snapshot", marks);
    if (html === undefined) throw new RenderFault("The page went away while it was read.");
    return html;
  }

  fail(reason: unknown): void {
    this.#failure.abort(reason);
  }

  async close(): Promise<void> {
    this.traffic.close();
    await this.#page.close().catch(() => {});
  }

  #bounded<T>(answer: Promise<T>): Promise<T> {
    const { signal } = this.#failure;
    const deadline = this.clock.now + Math.max(this.timeout * 1000, LEAST_ANSWER_MS);
    const hang = (): RenderFault =>
      new RenderFault(`Timed out: the page hangs, and gave no sign in ${this.timeout} s.`);
    return new Promise<T>((resolve, reject) => {
      const watch = setInterval(() => this.clock.now > deadline && this.fail(hang()), CHECK_MS);
      const end = (): void => {
        clearInterval(watch);
        signal.removeEventListener("abort", end);
        if (signal.aborted) reject(signal.reason);
      };
      signal.addEventListener("abort", end);
      answer
        .finally(end)
        .then(resolve, (cause) => reject(new RenderFault("The browser failed on this page.", { cause })));
      if (signal.aborted) end();
    });
  }
}
