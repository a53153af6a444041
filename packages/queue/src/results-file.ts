import { type FileHandle, mkdir, open } from "node:fs/promises";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { WrapsmithError } from "@wrapsmith/core";
import { inFile } from "@wrapsmith/node";
import type { Collected } from "./job.ts";
import { LatestResults } from "./latest-results.ts";

const LINE_START = '{"id":"';

/** A file of JSON lines that takes each result exactly once, however often its collector dies. */
export class ResultsFile {
  readonly #path: string;
  #latest = new LatestResults();
  #file: FileHandle | undefined;

  /** The file is not touched until the first write, when the collector knows that it is the only one. */
  constructor(path: string) {
    this.#path = path;
  }

  /** Adds the results that are not their page's last in the file, and returns when they are on the disk. */
  write(results: readonly Collected[]): Promise<void> {
    return inFile(this.#path, async () => {
      const file = this.#file ?? (await this.#open());
      const fresh: Collected[] = [];
      for (const result of results) {
        if (!this.#latest.has(result)) fresh.push(result);
        this.#latest.add(result);
      }
      const { size } = await file.stat();
      try {
        await file.appendFile(fresh.map(({ id, ...result }) => `${JSON.stringify({ id, ...result })}\n`).join(""));
        await file.datasync();
      } catch (error) {
        // A full disk leaves half a line. These results stay in Redis.
        await file.truncate(size).catch(() => {});
        // Another write must read again what the file has.
        await this.close();
        throw error;
      }
    });
  }

  async close(): Promise<void> {
    const file = this.#file;
    this.#file = undefined;
    await file?.close();
  }

  async #open(): Promise<FileHandle> {
    await mkdir(dirname(this.#path), { recursive: true });
    const file = await open(this.#path, "a+");
    this.#file = file;
    this.#latest = new LatestResults();
    const stats = await file.stat();
    if (!stats.isFile()) throw new WrapsmithError("It is not a file.");
    let last = "";
    for await (const line of createInterface({ input: file.createReadStream({ start: 0, autoClose: false }) })) {
      this.#remember(last);
      if (!line.startsWith(LINE_START) && !LINE_START.startsWith(line)) {
        throw new WrapsmithError("The file holds something other than collected results, so it was left as it is.");
      }
      last = line;
    }
    const whole = await lengthOfWholeLines(file, stats.size);
    if (whole === stats.size) this.#remember(last);
    else if (this.#remember(last)) await file.appendFile("\n");
    // The result of a line that was cut short is still in Redis.
    else await file.truncate(whole);
    return file;
  }

  /** Gives false if the line is not a whole result. */
  #remember(line: string): boolean {
    try {
      this.#latest.add(JSON.parse(line));
      return true;
    } catch {
      return false;
    }
  }
}

/** Counts in the file's own bytes, as a line may have been cut inside a character. */
async function lengthOfWholeLines(file: FileHandle, size: number): Promise<number> {
  const buffer = Buffer.alloc(2 ** 16);
  for (let end = size; end > 0; end -= buffer.length) {
    const start = Math.max(0, end - buffer.length);
    await file.read(buffer, 0, end - start, start);
    const at = buffer.subarray(0, end - start).lastIndexOf("\n");
    if (at >= 0) return start + at + 1;
  }
  return 0;
}
