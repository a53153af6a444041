import type { Page, Span } from "@wrapsmith/core";
import { squeeze } from "@wrapsmith/core/builder";
import type { Choice, Place, SearchArea } from "../protocol.ts";
import type { OpenPage } from "./open-page.ts";

const MAX_RESULTS = 200;
/** How far up from a click a link or a time is looked for. */
const MAX_LEVELS = 6;

/** The attributes that an element offers, and what they are called. */
const OFFERS = new Map<string, Readonly<Record<string, string>>>([
  ["a", { href: "Link address" }],
  ["area", { href: "Link address" }],
  ["img", { src: "Image address", "data-src": "Lazy image address", alt: "Image text" }],
  ["time", { datetime: "Date" }],
  ["data", { value: "Value" }],
  ["input", { value: "Value" }],
]);
const ANY_OFFERS = { content: "Content", title: "Tooltip", "aria-label": "Spoken label" };

type Titled = readonly [title: string, span: Span | undefined];

/** What a click may mean: the text of each place, then what the element and those around it carry. */
export function choicesAt(open: OpenPage, places: readonly (Place & { title: string })[], element: number): Choice[] {
  const { page } = open;
  const found: Titled[] = places.map((place) => [place.title, open.spanAt(place)]);
  const offer = (node: number, titles: Readonly<Record<string, string>> = {}): void => {
    for (const [name, title] of Object.entries(titles)) found.push([title, page.attributeSpan(node, name)]);
  };
  if (element < page.size) {
    for (let node = element, level = 0; node > 0 && level < MAX_LEVELS; node = page.parent(node), level++) {
      offer(node, OFFERS.get(page.name(node)));
    }
    for (const name of ["a", "img"]) {
      const [only, another] = page.namedIn(name, page.span(element));
      if (only !== undefined && another === undefined) offer(only, OFFERS.get(name));
    }
    offer(element, ANY_OFFERS);
  }
  const seen = new Set<string>();
  return found.flatMap(([title, span]) =>
    span && !seen.has(span.key) && seen.add(span.key) ? [{ ...open.publish(span), title }] : [],
  );
}

/** The values in one area of the page whose text or title holds `query`. */
export function search(open: OpenPage, area: SearchArea, query: string): { total: number; choices: Choice[] } {
  const wanted = squeeze(query).toLowerCase();
  const known = open.page.cached(areaCache);
  known[area] ??= searchable(AREAS[area](open));
  const matching = known[area].filter(({ haystack }) => haystack.includes(wanted));
  // Trimmed as highlights are, so that the two have the same keys.
  const choices = matching.slice(0, MAX_RESULTS).map(({ title, span }) => ({ ...open.publish(span.trimmed), title }));
  return { total: matching.length, choices };
}

interface Searchable {
  readonly title: string;
  readonly span: Span;
  readonly haystack: string;
}

const AREAS: Record<SearchArea, (open: OpenPage) => Titled[]> = {
  meta: ({ page }) => metaValues(page),
  decoded: (open) => open.decodedValues().map((span) => [span.inset?.role ?? "", span]),
  text: ({ page }) => textValues(page),
};

const areaCache = (): Partial<Record<SearchArea, Searchable[]>> => ({});

function searchable(values: readonly Titled[]): Searchable[] {
  return values.flatMap(([title, span]) =>
    span?.text ? [{ title, span, haystack: squeeze(`${title}\0${span.text}`).toLowerCase() }] : [],
  );
}

function metaValues(page: Page): Titled[] {
  const nameOf = (node: number): string =>
    ["property", "name", "itemprop", "http-equiv", "rel"].map((key) => page.attribute(node, key)).find(Boolean) ?? "";
  const isResource = (node: number): boolean => /stylesheet|pre(load|connect|fetch)|icon/i.test(nameOf(node));
  const links = page.named("link").filter((node) => !isResource(node));
  return [
    ...page
      .named("title")
      .slice(0, 1)
      .map((node): Titled => ["title", page.span(node).trimmed]),
    ...page.named("meta").map((node): Titled => [nameOf(node), page.attributeSpan(node, "content")]),
    ...links.map((node): Titled => [`link ${nameOf(node)}`, page.attributeSpan(node, "href")]),
  ];
}

/** Each piece of text, in hidden parts too. */
function textValues(page: Page): Titled[] {
  const values: Titled[] = [];
  for (let node = 1; node < page.size; node++) {
    if (["head", "script", "style"].includes(page.name(node))) node = page.last(node);
    else if (page.isText(node)) values.push([page.name(page.parent(node)), page.span(node).trimmed]);
  }
  return values;
}
