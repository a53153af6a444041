import { countPages } from "@wrapsmith/node";
import type { SingleBar } from "cli-progress";
import { tell } from "./streams.ts";

/** A run that is over by then needs no bar. */
const DELAY_MS = 300;

/** A progress bar on stderr, shown only if that is a terminal and the data goes elsewhere. */
export class Progress {
  readonly #inputs: readonly string[];
  #showAt: number;
  #bar: SingleBar | undefined;
  #done = 0;

  constructor(inputs: readonly string[], output: string | undefined) {
    this.#inputs = inputs;
    const hasRoom = process.stderr.isTTY && (output !== undefined || !process.stdout.isTTY);
    this.#showAt = hasRoom ? performance.now() + DELAY_MS : Number.POSITIVE_INFINITY;
  }

  async advance(pages: number): Promise<void> {
    this.#done += pages;
    if (this.#bar) return this.#bar.update(this.#done);
    if (performance.now() < this.#showAt) return;
    const [{ default: bars }, total] = await Promise.all([import("cli-progress"), countPages(this.#inputs)]);
    const format = total
      ? "{bar} {value}/{total} pages, {eta_formatted} left"
      : "{value} pages in {duration_formatted}";
    // With linewrap off, an interrupted run would leave the terminal that way.
    this.#bar = new bars.SingleBar({ format, barsize: 30, etaBuffer: 1000, clearOnComplete: true, linewrap: true });
    this.#bar.start(total ?? Number.MAX_SAFE_INTEGER, this.#done);
  }

  /** Writes a message above the bar. */
  tell(message: string): void {
    if (this.#bar) process.stderr.write("\r\x1b[K");
    tell(message);
  }

  stop(): void {
    this.#bar?.stop();
    this.#bar = undefined;
    this.#showAt = Number.POSITIVE_INFINITY;
  }
}
