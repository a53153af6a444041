import { WrapsmithError } from "@wrapsmith/core";
import { causeOf, readTrainingPage, type SaveOptions } from "@wrapsmith/node";

const AT_ONCE = 4;

/** Fetches each page at a URL once, in the background, and saves it. Nothing else waits for a slow one. */
export class Downloads {
  /** How many fetches have ended, well or badly. */
  ended = 0;
  /** Settles when all that `start` was given have ended. */
  finished: Promise<unknown> = Promise.resolve();
  readonly #fetches = new Map<string, Promise<void>>();
  /** For each fetch that has ended, its fault if it had one. */
  readonly #outcomes = new Map<string, string | undefined>();
  readonly #closing = new AbortController();
  readonly #options: SaveOptions;
  readonly #onEnd: () => void;

  constructor(options: SaveOptions, onEnd: () => void) {
    this.#options = { ...options, signal: this.#closing.signal };
    this.#onEnd = onEnd;
  }

  start(urls: readonly string[]): void {
    const waiting = urls.values();
    const work = async (): Promise<void> => {
      for (const url of waiting) if (!this.#closing.signal.aborted) await this.#fetch(url);
    };
    this.finished = Promise.all(Array.from({ length: AT_ONCE }, work));
  }

  /** Waits for a page's saved copy, and throws if there is none to be had. */
  async require(url: string): Promise<void> {
    await this.#fetch(url);
    const fault = this.faultOf(url);
    if (fault) throw new WrapsmithError(fault);
  }

  /** Why a page has no saved copy. */
  faultOf(url: string): string | undefined {
    return this.#outcomes.has(url) ? this.#outcomes.get(url) : "It is still being fetched.";
  }

  /** Lets a page that has failed be fetched again. */
  forgive(url: string): void {
    if (this.#outcomes.get(url) === undefined) return;
    this.#outcomes.delete(url);
    this.#fetches.delete(url);
  }

  close(): void {
    this.#closing.abort();
  }

  #fetch(url: string): Promise<void> {
    const end = (fault?: string): void => {
      this.#outcomes.set(url, fault);
      this.ended++;
      if (!this.#closing.signal.aborted) this.#onEnd();
    };
    const fetch =
      this.#fetches.get(url) ??
      readTrainingPage({ kind: "url", name: url }, this.#options).then(
        () => end(),
        (error: unknown) => end(causeOf(error)),
      );
    this.#fetches.set(url, fetch);
    return fetch;
  }
}
