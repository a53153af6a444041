import { setTimeout as sleep } from "node:timers/promises";
import { WrapsmithError } from "@wrapsmith/core";

const LONGEST_WAIT_MS = 3_600_000;
const FIRST_BACKOFF_MS = 1000;
const LONGEST_BACKOFF_MS = 60_000;

/** A reason to end the crawl for now, with its state kept. */
export class Halt extends WrapsmithError {}

/** The milliseconds to wait after a fault that may pass. */
export function backoff(earlierFaults: number): number {
  return Math.min(FIRST_BACKOFF_MS * 2 ** earlierFaults, LONGEST_BACKOFF_MS);
}

/** Spaces out the requests to one host. Times are in milliseconds. */
export class Pace {
  /** How many times in a row the host has said that it is too busy. */
  refusals = 0;
  readonly #usualGap: number;
  #gap: number;
  #lastAt = Number.NEGATIVE_INFINITY;
  #pausedUntil = 0;
  #line: Promise<void> = Promise.resolve();

  constructor(gap: number) {
    this.#usualGap = gap;
    this.#gap = gap;
  }

  slowTo(gap: number): void {
    this.#gap = Math.max(this.#gap, gap);
  }

  /** Holds back every request, those that already wait included. */
  pause(time: number): void {
    this.#pausedUntil = Math.max(this.#pausedUntil, performance.now() + time);
  }

  /** Whether a turn comes as soon as the user's rate allows: the host has asked for no delay, and is not backed off from. */
  get isPrompt(): boolean {
    return this.#gap === this.#usualGap && this.#pausedUntil <= performance.now();
  }

  /** Resolves when the caller may send one request. Callers go in the order that they came, and one may give up. */
  turn(signal: AbortSignal): Promise<void> {
    const turn = this.#line.then(async () => {
      signal.throwIfAborted();
      for (let wait = this.#wait(); wait > 0; wait = this.#wait()) {
        if (wait > LONGEST_WAIT_MS) throw new Halt(`The site asks for a wait of ${Math.round(wait / 60_000)} minutes.`);
        await sleep(wait, undefined, { signal });
      }
      this.#lastAt = performance.now();
    });
    this.#line = turn.catch(() => {});
    return turn;
  }

  #wait(): number {
    return Math.max(this.#lastAt + this.#gap, this.#pausedUntil) - performance.now();
  }
}
