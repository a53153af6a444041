// The ways from a page's text to its data: a wrapper, cheerio on both its parsers, two quicker parsers, and the tokenizer alone.
import { load as loadWithParse5 } from "cheerio";
import { load as loadWithHtmlparser2 } from "cheerio/slim";
import { HTMLRewriter } from "html-rewriter-wasm";
import { Tokenizer } from "htmlparser2";
import { parse } from "node-html-parser";
import { load } from "wrapsmith";
import { LEAN_SCRAPERS } from "./lean-scrapers.js";
import { CORPUS_SITES, EXAMPLE_SITES } from "./scrapers.js";
import { STREAM_SCRAPERS } from "./stream-scrapers.js";

const EVENTS =
  "attribdata attribend attribentity attribname cdata closetag comment declaration end opentagend opentagname " +
  "processinginstruction selfclosingtag text textentity";
const ignore = () => {};
const IGNORING = Object.fromEntries(EVENTS.split(" ").map((event) => [`on${event}`, ignore]));

function scraperOn(loadPage) {
  return ({ name }) => {
    const { scrape } = CORPUS_SITES[name] ?? EXAMPLE_SITES[name];
    return (page) => scrape(loadPage(page));
  };
}

async function streamed(page, scraper) {
  const rewriter = new HTMLRewriter(ignore);
  try {
    const data = scraper(rewriter);
    await rewriter.write(Buffer.from(page));
    await rewriter.end();
    return data();
  } finally {
    rewriter.free();
  }
}

/** Each makes the function that reads a page of a site, if it has a scraper for that. */
export const READERS = {
  wrapsmith(site) {
    const wrapper = load(site.wrapper);
    return (page) => wrapper.extract(page).data;
  },
  parse5: scraperOn(loadWithParse5),
  htmlparser2: scraperOn(loadWithHtmlparser2),
  lean: ({ name }) => LEAN_SCRAPERS[name] && ((page) => LEAN_SCRAPERS[name](parse(page))),
  stream: ({ name }) => STREAM_SCRAPERS[name] && ((page) => streamed(page, STREAM_SCRAPERS[name])),
  tokenizer: () => (page) => {
    const tokenizer = new Tokenizer({}, IGNORING);
    tokenizer.write(page);
    tokenizer.end();
  },
};
