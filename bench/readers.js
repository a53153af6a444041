// The ways from a page's text to its data: a wrapper, cheerio on both its parsers, and the tokenizer alone.
import { load as loadWithParse5 } from "cheerio";
import { load as loadWithHtmlparser2 } from "cheerio/slim";
import { Tokenizer } from "htmlparser2";
import { load } from "wrapsmith";
import { CORPUS_SITES, EXAMPLE_SITES } from "./scrapers.js";

const EVENTS =
  "attribdata attribend attribentity attribname cdata closetag comment declaration end opentagend opentagname " +
  "processinginstruction selfclosingtag text textentity";
const ignore = () => {};
const IGNORING = Object.fromEntries(EVENTS.split(" ").map((event) => [`on${event}`, ignore]));

function scraperOn(parse) {
  return ({ name }) => {
    const { scrape } = CORPUS_SITES[name] ?? EXAMPLE_SITES[name];
    return (page) => scrape(parse(page));
  };
}

/** Each makes the function that reads a page of a site. */
export const READERS = {
  wrapsmith(site) {
    const wrapper = load(site.wrapper);
    return (page) => wrapper.extract(page).data;
  },
  parse5: scraperOn(loadWithParse5),
  htmlparser2: scraperOn(loadWithHtmlparser2),
  tokenizer: () => (page) => {
    const tokenizer = new Tokenizer({}, IGNORING);
    tokenizer.write(page);
    tokenizer.end();
  },
};
