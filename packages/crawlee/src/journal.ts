import { appendFileSync, closeSync, createReadStream, fstatSync, ftruncateSync, openSync, rmSync } from "node:fs";
import { createInterface } from "node:readline";
import { WrapsmithError } from "@wrapsmith/core";
import { causeOf } from "@wrapsmith/node";
import * as v from "valibot";
import type { Outcome, Role } from "./plan.ts";

/** The first line. The number is the format's version. */
const HEADING = /^wrapsmith crawl state (\d+) (\w+)$/;
const VERSION = 2;

const Entry = v.union([
  v.object({ role: v.picklist(["list", "detail"]), url: v.string(), outcome: v.looseObject({}) }),
  v.object({ list: v.string() }),
  v.object({ delivered: v.number() }),
  v.object({ process: v.nullable(v.number()), began: v.optional(v.number()) }),
]);

/** A page that has been read. `url` is its request's id, which for a GET is its address. */
interface Visit {
  readonly role: Role;
  readonly url: string;
  readonly outcome: Outcome;
}

type Entry =
  | Visit
  | { readonly list: string }
  | { readonly delivered: number }
  | { readonly process: number | null; readonly began?: number };

/**
 * A crawl's resume state: a file that only grows, with a line for each page's outcome and for each result
 * delivered, under a line that names its list page. A kill can spoil only its last line, where Crawlee's storage
 * changes several files for a page.
 */
export class Journal {
  readonly path: string;
  /** When the first of its runs began. No page in it is older. */
  began: number = Date.now();
  /** The age in milliseconds of an earlier state that was discarded for it. */
  expiredAge: number | undefined;
  /** How many results earlier runs delivered. */
  delivered = 0;
  /** Those results, counted by their list page. */
  readonly deliveredByList = new Map<string, number>();
  /** The list page that the last line of its kind names. */
  #list = "";
  /** Undefined where no state is kept. */
  readonly #file: number | undefined;
  #size = 0;

  private constructor(path: string | false) {
    this.path = path || "";
    try {
      this.#file = path === false ? undefined : openSync(path, "a+", 0o600);
    } catch (error) {
      throw new WrapsmithError(`The crawl's state cannot be kept in ${path}. ${causeOf(error)}`);
    }
  }

  /** Opens or starts the state of the crawl that `fingerprint` stands for. One older than `maxAge` ms is discarded. */
  static async open(path: string | false, fingerprint: string, restart: boolean, maxAge: number): Promise<Journal> {
    const journal = new Journal(path);
    const file = journal.#file;
    if (file === undefined) return journal;
    try {
      await journal.#recover(file, `wrapsmith crawl state ${VERSION} ${fingerprint}`, restart, maxAge);
      journal.add({ process: process.pid, began: journal.began });
      return journal;
    } catch (error) {
      closeSync(file);
      throw error;
    }
  }

  /** The outcomes that earlier runs got, in their order. */
  async *outcomes(): AsyncGenerator<Visit> {
    for await (const line of this.#lines()) {
      const entry = parseEntry(line);
      if (entry && "outcome" in entry) yield entry;
    }
  }

  add(entry: Entry): void {
    this.#append(JSON.stringify(entry));
  }

  /** Notes that the output holds `total` results, of which the last is from this list page. */
  addDelivery(list: string, total: number): void {
    if (list !== this.#list) this.add({ list });
    this.#list = list;
    this.add({ delivered: total });
  }

  close(keep: boolean): void {
    if (this.#file === undefined) return;
    try {
      if (keep) this.add({ process: null });
      else rmSync(this.path, { force: true });
    } finally {
      closeSync(this.#file);
    }
  }

  async #recover(file: number, heading: string, restart: boolean, maxAge: number): Promise<void> {
    const stats = fstatSync(file);
    if (!stats.isFile()) throw this.#fault("It is not a file.");
    this.#size = stats.size;
    // The first release noted no time, so the last write stands in for it.
    let [whole, owner, began] = [0, null as number | null, Math.floor(stats.mtimeMs)];
    for await (const line of this.#lines()) {
      const end = whole + Buffer.byteLength(line) + 1;
      if (whole === 0 && !HEADING.test(line)) throw this.#fault("It is not a crawl's state, so it was left as it is.");
      if (whole === 0 && line !== heading && !restart) {
        throw this.#fault("It is the state of a crawl with other pages, wrappers or options. Restart to discard it.");
      }
      if (end > stats.size) break;
      const entry = parseEntry(line);
      if (!entry && whole > 0 && !restart) throw this.#fault("It is damaged. Restart to discard it.");
      if (entry && "process" in entry) [owner, began] = [entry.process, Math.min(began, entry.began ?? began)];
      if (entry) this.#count(entry);
      whole = end;
    }
    if (owner !== null && owner !== process.pid && isRunning(owner)) {
      throw this.#fault(`Process ${owner} is still running this crawl.`);
    }
    const age = this.began - began;
    if (!restart && whole > 0 && age > maxAge) this.expiredAge = age;
    this.#size = restart || this.expiredAge !== undefined ? 0 : whole;
    ftruncateSync(file, this.#size);
    if (this.#size > 0) this.began = Math.min(began, this.began);
    else {
      this.delivered = 0;
      this.deliveredByList.clear();
      this.#append(heading);
    }
  }

  #count(entry: Entry): void {
    if ("list" in entry) this.#list = entry.list;
    else if ("delivered" in entry) {
      // The count starts again where a run wrote its output afresh.
      if (entry.delivered === 1) this.deliveredByList.clear();
      this.delivered = entry.delivered;
      this.deliveredByList.set(this.#list, (this.deliveredByList.get(this.#list) ?? 0) + 1);
    }
  }

  async *#lines(): AsyncGenerator<string> {
    if (this.#size === 0) return;
    const input = createReadStream(this.path, { end: this.#size - 1 });
    try {
      yield* createInterface({ input });
    } finally {
      input.destroy();
    }
  }

  #append(line: string): void {
    if (this.#file === undefined) return;
    // Some versions of readline end a line at these too.
    const text = `${line.replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029")}\n`;
    try {
      appendFileSync(this.#file, text);
      this.#size += Buffer.byteLength(text);
    } catch (error) {
      ftruncateSync(this.#file, this.#size);
      throw this.#fault(causeOf(error));
    }
  }

  #fault(message: string): WrapsmithError {
    return new WrapsmithError(`${this.path}: ${message}`);
  }
}

function parseEntry(line: string): Entry | undefined {
  try {
    const entry: unknown = JSON.parse(line);
    return v.is(Entry, entry) ? (entry as Entry) : undefined;
  } catch {
    return undefined;
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
