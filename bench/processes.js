// Whole runs of `wrapsmith extract`, from files to JSON lines.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { closeSync, linkSync, mkdirSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../scripts/ready.js";
import { bestTimes, wallTime } from "./timing.js";

export const PAGES = { few: 10_000, many: 100_000, workers: 20_000 };

const BIN = join(root, "packages/wrapsmith/bin.js");
const REPORT_PEAK = ["--require", join(root, "bench/report-peak.cjs")];

/** A site's wrapper and pages, saved in a scratch folder. */
export class SavedSite {
  #folder;
  #files;

  constructor({ wrapper, pages }, folder) {
    this.#folder = folder;
    mkdirSync(folder);
    writeFileSync(join(folder, "wrapper.json"), JSON.stringify(wrapper));
    this.#files = pages.map((page, index) => {
      const file = join(folder, `${index}.html`);
      // The byte-order mark outranks whatever encoding the page declares.
      writeFileSync(file, `\ufeff${page}`);
      return file;
    });
  }

  /** A folder of `count` pages: the site's own over and over, as hard links. */
  folderOf(count) {
    const folder = join(this.#folder, `${count}-pages`);
    mkdirSync(folder);
    for (let index = 0; index < count; index++) {
      linkSync(this.#files[index % this.#files.length], join(folder, `${index}.html`));
    }
    return folder;
  }

  /** Runs the command, and returns what it wrote to standard error. */
  extract(args, nodeArgs = []) {
    const output = openSync(join(this.#folder, "output.jsonl"), "w");
    const command = [...nodeArgs, BIN, "extract", join(this.#folder, "wrapper.json"), ...args];
    const { status, stderr } = spawnSync(process.execPath, command, { stdio: ["ignore", output, "pipe"] });
    closeSync(output);
    assert.equal(status, 0, String(stderr));
    return String(stderr);
  }

  /** The lines that the latest run printed. */
  get output() {
    return readFileSync(join(this.#folder, "output.jsonl"), "utf8").trimEnd().split("\n");
  }
}

/** Milliseconds with one worker and with two. */
export function measureWorkers(site) {
  const folder = site.folderOf(PAGES.workers);
  const withWorkers = (count) => () => site.extract([folder, "--workers", count]);
  const times = bestTimes({ one: withWorkers("1"), two: withWorkers("2") }, { clock: wallTime, rounds: 2 });
  assert.equal(site.output.length, PAGES.workers);
  return times;
}

/** Peak resident megabytes, under default options. */
export function measureMemory(site) {
  const peak = (count) => {
    const report = site.extract([site.folderOf(count)], REPORT_PEAK);
    assert.equal(site.output.length, count);
    return Number(report.match(/^peak (\d+)$/m)[1]) / 1024;
  };
  return { few: peak(PAGES.few), many: peak(PAGES.many) };
}

/** Milliseconds for one page, and for a Node that does nothing. */
export function measureStartUp(site) {
  const page = join(site.folderOf(1), "0.html");
  const tasks = { extract: () => site.extract([page]), node: () => spawnSync(process.execPath, ["-e", "0"]) };
  return bestTimes(tasks, { clock: wallTime, rounds: 20 });
}
