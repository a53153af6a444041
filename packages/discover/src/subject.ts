// What follows a page's heading tells a page about one thing from a list of things.
import type { Page, Span } from "@wrapsmith/core";
import { firstAtLeast, headingWords, isStruck } from "@wrapsmith/core/builder";
import { type Features, groupBy } from "@wrapsmith/core/tools";
import { factsOf } from "./facts.ts";
import { countIn, FRAME, liesIn, outlineOf, REGION } from "./outline.ts";
import { isPrice } from "./shapes.ts";

/** In characters. */
const LENGTH = { price: 30, paragraph: 150, lead: 600 };
const LEVELS = 12;
const MANY_FACTS = 12;
const OTHER_THINGS =
  /similar|related|recommend|\balso\b|you (?:may|might)|more (?:from|like|in)|\bother\b|nearby|recently|popular|reviews|comments|ähnlich|similaires|relacionad|simili|vergelijkba/i;

/** The page's first heading of the top rank that has words, or else its root. */
export function headingOf(page: Page): number {
  const { text } = page.cached(outlineOf);
  return page.named("h1").find((node) => countIn(text, node, page.last(node)) > 0) ?? 0;
}

/** The first price after the page's heading that is not struck out. One before it is the basket's. */
export function firstPriceOf(page: Page): Span | undefined {
  const { text, elements } = page.cached(outlineOf);
  const node = elements.slice(firstAtLeast(elements, page.cached(headingOf))).find((own) => {
    const length = countIn(text, own, page.last(own));
    if (length < 2 || length > LENGTH.price || liesIn(page, own, FRAME)) return false;
    const span = page.span(own);
    return isPrice(span.text) && !span.textNodes.some((piece) => isStruck(page, piece, true));
  });
  return node === undefined ? undefined : page.span(node);
}

/** What the page says of a subject of its own, which speaks against its having a main list. */
export function subjectFeatures(page: Page): Features {
  const noneWithCaptions = Math.log1p(Math.min(MANY_FACTS, page.cached(singleFactsOf).length));
  const noneWithPrice = page.cached(hasOwnPrice);
  return { noneWithCaptions, noneWithPrice, noneWithBoth: noneWithPrice ? noneWithCaptions : 0 };
}

/** Where the facts are whose captions the page has once only. Those of a list come again in each record. */
function singleFactsOf(page: Page): number[] {
  const facts = page.cached(factsOf).filter(({ isMarked, value }) => isMarked && !liesIn(page, value.first, FRAME));
  const alike = [...groupBy(facts, ({ caption }) => caption.text).values()];
  return alike.flatMap(([fact, other]) => (fact && !other ? fact.value.last : []));
}

/** Whether a price stands just after the heading, in no link, and with no other at the same path as a record's would have. */
function hasOwnPrice(page: Page): boolean {
  const { text, elements } = page.cached(outlineOf);
  const [heading, price] = [page.cached(headingOf), page.cached(firstPriceOf)];
  if (!heading || !price || liesIn(page, price.first, REGION.link)) return false;
  if (countIn(text, heading, price.first) > LENGTH.lead) return false;
  const route = tagsAbove(page, price.first);
  const isTwin = (node: number): boolean =>
    page.name(node) === page.name(price.first) &&
    // An old price may stand beside it, but not in a list of choices.
    node !== price.first &&
    (page.parent(node) !== page.parent(price.first) || page.name(node) === "li") &&
    countIn(text, node, page.last(node)) <= LENGTH.price &&
    /\p{Sc}/u.test(page.span(node).text) &&
    tagsAbove(page, node) === route;
  return !elements.some(isTwin);
}

function tagsAbove(page: Page, node: number): string {
  const tags: string[] = [];
  for (let up = page.parent(node); up > 0 && tags.length < LEVELS; up = page.parent(up)) tags.push(page.name(up));
  return tags.join();
}

/** What the page says before a list that starts at `start`. A list that the page is about comes soon after its heading. */
export function leadFeatures(page: Page, start: number): Features {
  const { paragraphs, titles } = page.cached(leadOf);
  const title = titles[firstAtLeast(titles, start) - 1];
  const heading = page.cached(headingOf);
  const price = page.cached(hasOwnPrice) ? page.cached(firstPriceOf) : undefined;
  const isInLead = (node: number): boolean => title !== undefined && heading > 0 && heading < node && node < title;
  return {
    beforeHeading: start < heading,
    // The list has a section of its own, after the price or the facts of something else.
    afterSubject: isInLead(price?.first ?? 0) || page.cached(singleFactsOf).filter(isInLead).length > 1,
    afterParagraphs: Math.log1p(firstAtLeast(paragraphs, start)),
    ofOtherThings: title !== undefined && OTHER_THINGS.test(headingWords(page, title)),
  };
}

/** Where the long texts and the lesser headings after the page's heading are. */
function leadOf(page: Page): Record<"paragraphs" | "titles", number[]> {
  const { text, elements } = page.cached(outlineOf);
  const isContent = (node: number): boolean => node > page.cached(headingOf) && !liesIn(page, node, FRAME);
  return {
    paragraphs: page.root.textNodes.filter((node) => countIn(text, node, node) > LENGTH.paragraph && isContent(node)),
    titles: elements.filter((node) => /^h[2-4]$/.test(page.name(node)) && isContent(node)),
  };
}
