import { fstatSync } from "node:fs";
import type { CrawlOutput, CrawlResult } from "@wrapsmith/crawlee";
import { Destination } from "./destination.ts";
import type { Format } from "./formats.ts";
import { tell } from "./streams.ts";
import { messagesOf, Summary } from "./summary.ts";

/** Writes a crawl's results to a file or to stdout. It touches neither before the first result. */
export class CrawlWriter implements CrawlOutput {
  readonly summary = new Summary();
  /** A named file is written afresh, and so is one that the shell's `>` has made or emptied. */
  readonly startsEmpty: boolean;
  readonly destination: Destination;
  readonly #format: Format;
  readonly #isAppending: boolean;
  #hasStarted = false;

  constructor(format: Format, path: string | undefined) {
    this.#format = format;
    this.destination = new Destination(path);
    const stdout = path === undefined ? fstatSync(1) : undefined;
    this.startsEmpty = !stdout || (stdout.isFile() && stdout.size === 0);
    this.#isAppending = stdout?.isFile() === true && stdout.size > 0;
  }

  write(result: CrawlResult): Promise<boolean> {
    const format = this.#format;
    this.summary.add(result);
    let text = format.write(format.holdsMessages ? result : withMessagesTold(result));
    // The CSV file that is being added to has its header.
    if (!this.#hasStarted && (format.holdsMessages || !this.#isAppending)) text = format.start + text;
    this.#hasStarted = true;
    return this.destination.write(text, result.data !== undefined);
  }

  /** Only a crawl that `isFinished` replaces an earlier file. */
  async close(isFinished: boolean): Promise<void> {
    try {
      if (this.#hasStarted) await this.destination.write(this.#format.end, false);
    } finally {
      this.destination.close(isFinished);
    }
  }
}

/** For a format with no place for messages. An item keeps its row even if its detail page failed. */
function withMessagesTold(result: CrawlResult): CrawlResult {
  const { page, data } = result;
  for (const message of messagesOf(result)) tell(message);
  return data ? { page, data, warnings: [] } : result;
}
