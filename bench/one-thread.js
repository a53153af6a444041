// From a page's text to its data in one thread: a wrapper, cheerio on both its parsers, and the tokenizer alone.
import assert from "node:assert/strict";
import { load as loadWithParse5 } from "cheerio";
import { load as loadWithHtmlparser2 } from "cheerio/slim";
import { bestTimes } from "./timing.js";

// A copy of its own: code that V8 has compiled for core's callbacks too would be slower, and a lower bar.
const { default: Tokenizer } = await import(new URL("Tokenizer.js?bare", import.meta.resolve("htmlparser2")));

const TIMING = { rounds: 7, turnMs: 150 };

const EVENTS =
  "attribdata attribend attribentity attribname cdata closetag comment declaration end opentagend opentagname " +
  "processinginstruction selfclosingtag text textentity";
const ignore = () => {};
const IGNORING = Object.fromEntries(EVENTS.split(" ").map((event) => [`on${event}`, ignore]));

function tokenize(page) {
  const tokenizer = new Tokenizer({}, IGNORING);
  tokenizer.write(page);
  tokenizer.end();
}

function readersOf({ wrapper, scrape }) {
  return {
    wrapsmith: (page) => wrapper.extract(page).data,
    parse5: (page) => scrape(loadWithParse5(page)),
    htmlparser2: (page) => scrape(loadWithHtmlparser2(page)),
    tokenizer: tokenize,
  };
}

/** Throws unless the wrapper and both scrapers give the same data on every page. */
export function checkAgreement(site) {
  const { wrapsmith, parse5, htmlparser2 } = readersOf(site);
  for (const [index, page] of site.pages.entries()) {
    try {
      assert.deepEqual(wrapsmith(page), parse5(page));
      assert.deepEqual(wrapsmith(page), htmlparser2(page));
    } catch (cause) {
      throw new Error(`${site.name}, page ${index + 1}: the wrapper (+) and a scraper (-) disagree.\n${cause.message}`);
    }
  }
}

/** Milliseconds for one page, by reader. */
export function timeReaders(site, timing = TIMING) {
  const tasks = Object.entries(readersOf(site)).map(([name, read]) => [name, () => site.pages.forEach(read)]);
  const times = bestTimes(Object.fromEntries(tasks), timing);
  return Object.fromEntries(Object.entries(times).map(([name, time]) => [name, time / site.pages.length]));
}
