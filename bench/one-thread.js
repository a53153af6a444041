// The readers side by side, each on one thread.
import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { READERS } from "./readers.js";

const ROUNDS = 10;

/** Throws unless the wrapper and every scraper give the same data on every page. */
export async function checkAgreement(site) {
  const { wrapsmith, tokenizer, ...scrapers } = READERS;
  const wrapper = wrapsmith(site);
  for (const [name, make] of Object.entries(scrapers)) {
    const scraper = make(site);
    for (const [index, page] of scraper ? site.pages.entries() : []) {
      try {
        assert.deepEqual(wrapper(page), await scraper(page));
      } catch (cause) {
        throw new Error(`${site.name}, page ${index + 1}: the wrapper (+) and ${name} (-) disagree.\n${cause.message}`);
      }
    }
  }
}

function startReader(name) {
  return fork(new URL("reader-process.js", import.meta.url), [name]);
}

/** For each site, the least milliseconds for one page, by reader. The readers take turns, and only one runs at a time. */
export async function timeReaders(sites) {
  const processes = Object.keys(READERS).map((name) => [name, startReader(name)]);
  const best = sites.map(() => ({}));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, site] of sites.entries()) {
      for (const [reader, child] of processes) {
        child.send(site);
        const [time] = await once(child, "message");
        if (time) best[index][reader] = Math.min(best[index][reader] ?? Infinity, time);
      }
    }
  }
  for (const [, child] of processes) child.disconnect();
  return best;
}
