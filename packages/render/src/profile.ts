import type { Wrapper } from "@wrapsmith/core";
import type { Browser, BrowserContext } from "playwright-core";
import { holdBrowser, sharedBrowser } from "./browser.ts";
import { RenderFault } from "./fault.ts";
import { firstLoad } from "./first-load.ts";
import { type Lengthened, lengthen, type MoreOptions } from "./more.ts";
import type { Button } from "./protocol.ts";
import { Tab } from "./tab.ts";
import type { Failure, Send } from "./traffic.ts";

export interface RenderJob {
  readonly url: URL;
  /** Makes every request of the page, the first included. The browser makes none itself. */
  readonly send: Send;
  /** Seconds for the page to show its data, and again for each scroll or press. */
  readonly timeout: number;
  /** Its fields are what is waited for. */
  readonly wrapper?: Wrapper | undefined;
  readonly more?: MoreOptions | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface Rendered {
  readonly html: string;
  /** The page's address once its scripts have run. */
  readonly url: string;
  /** It shows nothing. */
  readonly isEmpty: boolean;
  /** A request that failed, and may be why data is lacking. */
  readonly failure: Failure | undefined;
  /** Other reasons why it may be. */
  readonly doubts: readonly string[];
}

type Loaded = Rendered & Pick<Lengthened, "spoiler">;

const VIEWPORT = { width: 1280, height: 900 };
/** Pages that work get these too: for a visitor who is not logged in, or past the end of a list. */
const USUAL_STATUSES = { atFirst: [400, 401, 403, 404, 410], later: [404, 410] };

/** Cookies and storage that start empty, are shared by the pages rendered here, and are never written to disk. */
export class Profile {
  readonly #release = holdBrowser();
  readonly #onNotice: ((message: string) => void) | undefined;
  /** By browser, since one that has died is replaced. */
  readonly #contexts = new WeakMap<Browser, Promise<BrowserContext>>();
  #context: Promise<BrowserContext> | undefined;

  constructor(onNotice?: (message: string) => void) {
    this.#onNotice = onNotice;
  }

  /** Loads the page again, to try the next button, where one on trial has spoiled it. */
  async render(job: RenderJob): Promise<Rendered> {
    const spoilers: Button[] = [];
    for (let best: Rendered | undefined; ; ) {
      const { spoiler, ...rendered } = await this.#load(job, spoilers);
      // The page may have remembered that button, as it would a filter.
      if (!best || rendered.html.length > best.html.length) best = rendered;
      if (!spoiler) return best;
      spoilers.push(spoiler);
    }
  }

  async close(): Promise<void> {
    await this.#context?.then((context) => context.close()).catch(() => {});
    this.#release();
  }

  async #load(job: RenderJob, spoilers: readonly Button[]): Promise<Loaded> {
    const { signal } = job;
    signal?.throwIfAborted();
    const tab = await this.#newTab(job);
    const giveUp = (): void => tab.fail(signal?.reason);
    signal?.addEventListener("abort", giveUp);
    try {
      signal?.throwIfAborted();
      await tab.open(job.url);
      return await read(tab, job, spoilers);
    } finally {
      signal?.removeEventListener("abort", giveUp);
      await tab.close();
    }
  }

  async #newTab({ send, timeout }: RenderJob): Promise<Tab> {
    const browser = await sharedBrowser(this.#onNotice);
    this.#context =
      this.#contexts.get(browser) ??
      browser.newContext({ viewport: VIEWPORT, acceptDownloads: false, serviceWorkers: "block" });
    this.#contexts.set(browser, this.#context);
    try {
      return new Tab(await (await this.#context).newPage(), send, timeout);
    } catch (cause) {
      throw new RenderFault("The browser could not open a tab.", { cause });
    }
  }
}

async function read(tab: Tab, { wrapper, more, timeout }: RenderJob, spoilers: readonly Button[]): Promise<Loaded> {
  const { share, look, isLate } = await firstLoad(tab, wrapper);
  const { traffic } = tab;
  const unusual = (usual: readonly number[]): Failure | undefined =>
    traffic.failures().find(({ isOwn, reply }) => isOwn && !usual.includes(reply?.status ?? 0));
  const own = share === "all" ? undefined : unusual(USUAL_STATUSES.atFirst);
  const isEmpty = share === "none" && look.isShell;
  const atFirst = own ?? (isEmpty ? traffic.failures()[0] : undefined);
  const doubts = isLate ? [`The page was still loading after ${timeout} s, so it may lack data.`] : [];
  if (tab.wantsSocket && share !== "all") doubts.push("The page may lack data: its WebSocket was not connected.");
  // They stay with a saved copy, and `learn` notes them in the wrapper.
  const marks = { "data-wrapsmith-rendered": "", ...(more && { "data-wrapsmith-more": more.button ?? "" }) };
  if (!more) return { html: await tab.snapshot(marks), url: look.url, isEmpty, failure: atFirst, doubts };
  const { html, doubt, spoiler } = await lengthen(tab, more, marks, spoilers);
  if (doubt) doubts.push(`The list may not be whole. ${doubt}`);
  return { html, url: look.url, isEmpty, failure: atFirst ?? unusual(USUAL_STATUSES.later), doubts, spoiler };
}
