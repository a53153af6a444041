// The readers side by side, each on one thread.
import { fork } from "node:child_process";
import { once } from "node:events";
import { inspect, isDeepStrictEqual } from "node:util";
import { READERS } from "./readers.js";

/** With half as many, the compiler is still at work on the wrapper in the last. */
const ROUNDS = 16;

/** For each scraper whose data are not the wrapper's on every page of a site, a sentence about the first difference. */
export async function differencesOn(site) {
  const { wrapsmith, tokenizer, ...scrapers } = READERS;
  const wanted = site.pages.map(wrapsmith(site));
  const sentences = [];
  for (const [name, make] of Object.entries(scrapers)) {
    const scraper = make(site);
    const found = [];
    for (const [index, page] of scraper ? site.pages.entries() : []) {
      const difference = firstDifference(wanted[index], await scraper(page), "data");
      if (difference) found.push(`on page ${index + 1}, ${difference}`);
    }
    if (found.length > 0) sentences.push(`${name} differs on ${found.length} of ${wanted.length} pages: ${found[0]}.`);
  }
  return sentences;
}

function firstDifference(ours, theirs, path) {
  if (isDeepStrictEqual(ours, theirs)) return undefined;
  const keys = ours instanceof Object && theirs instanceof Object ? Object.keys({ ...ours, ...theirs }) : [];
  const key = keys.find((own) => !isDeepStrictEqual(ours[own], theirs[own]));
  if (key !== undefined) return firstDifference(ours[key], theirs[key], `${path}.${key}`);
  const show = (value) => inspect(value, { maxStringLength: 80, breakLength: Infinity });
  return `${path} is ${show(theirs)}, and the wrapper's is ${show(ours)}`;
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
        child.send(round === 0 ? site : { name: site.name });
        const [time] = await once(child, "message");
        if (time) best[index][reader] = Math.min(best[index][reader] ?? Infinity, time);
      }
    }
  }
  for (const [, child] of processes) child.disconnect();
  return best;
}
