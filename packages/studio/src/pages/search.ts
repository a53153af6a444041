import type { Page, Span } from "@wrapsmith/core";
import { isWordEdge, squeeze } from "@wrapsmith/core/builder";
import type { Found, SearchArea, SearchResults } from "../protocol.ts";
import { carriedBy, published, type Titled } from "./choices.ts";
import { imageAddresses } from "./images.ts";
import type { OpenPage } from "./open-page.ts";

const MAX_RESULTS = 200;
/** These say how to show an element, and are on nearly all of them. */
const PRESENTATION = /^(?:class|style|width|height|sizes|loading|decoding|role|tabindex|target|on.*)$/;

interface Searchable {
  readonly title: string;
  readonly span: Span;
  /** Its title and its text, as they are compared. */
  readonly name: string;
  readonly text: string;
}

const AREAS: Record<SearchArea, (open: OpenPage) => Titled[]> = {
  meta: ({ page }) => metaValues(page),
  decoded: (open) => open.decodedValues().map((span) => [span.inset?.role ?? "", span]),
  text: ({ page }) => textValues(page),
  attribute: ({ page }) => attributeValues(page),
};

const areaCache = (): Partial<Record<SearchArea, Searchable[]>> => ({});
const comparable = (text: string): string => squeeze(text).toLowerCase();

/** The values in one area of the page whose text or title holds `query`. Those that are just that come first. */
export function search(open: OpenPage, area: SearchArea, query: string): SearchResults {
  const { page } = open;
  const [wanted, pattern] = [comparable(query), patternFor(query)];
  const known = page.cached(areaCache);
  known[area] ??= searchable(AREAS[area](open));
  const whole = known[area].filter(({ name, text }) => name.includes(wanted) || text.includes(wanted));
  const matching = area === "text" && wanted ? [...whole, ...searchable(acrossTags(page, pattern))] : whole;

  // The title of a text is only its tag.
  const isNamed = ({ name }: Searchable): boolean => area !== "text" && name === wanted;
  const fitOf = (value: Searchable): Found["fit"] =>
    value.text === wanted ? "exact" : wanted && isNamed(value) ? "named" : "partial";
  const exact = matching.filter((value) => fitOf(value) === "exact");
  // Of several, the one meant is likely visible, a whole element, and in the case that was typed.
  const flaws = ({ span }: Searchable): number =>
    Number(page.hiderOf(span.first) > 0) +
    Number(span.wrappers.length === 0) +
    Number(squeeze(span.text) !== squeeze(query));
  const ranked = [
    ...exact
      .map((value) => ({ value, flaws: flaws(value) }))
      .sort((a, b) => a.flaws - b.flaws || a.value.span.first - b.value.span.first)
      .map(({ value }) => value),
    ...(["named", "partial"] as const).flatMap((fit) => matching.filter((value) => fitOf(value) === fit)),
  ];
  const choices = ranked.slice(0, MAX_RESULTS).map((value): Found => {
    // Trimmed as highlights are, so that the two have the same keys.
    const span = value.span.trimmed;
    const [typed] = wanted ? stretchesIn(span, pattern) : [];
    const isInMarkup = area === "text" || area === "attribute";
    return {
      ...open.publish(span),
      title: value.title,
      fit: fitOf(value),
      typed: typed && typed.text !== span.text ? { ...open.publish(typed), title: "Typed part" } : undefined,
      carried: isInMarkup ? published(open, carriedBy(page, span.holder)) : [],
    };
  });
  return { total: matching.length, choices };
}

function searchable(values: readonly Titled[]): Searchable[] {
  return values.flatMap(([title, span]) =>
    span?.text ? [{ title, span, name: comparable(title), text: comparable(span.text) }] : [],
  );
}

/** Matches the words of a query in any case, with or without the spaces between them. */
function patternFor(query: string): RegExp {
  const words = query.trim().split(/\s+/).map(squeeze);
  return new RegExp(words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("\\s*"), "gi");
}

/** Each match in a span's text, taken on to the edges of its words, since no rule cuts inside one. */
function* stretchesIn(span: Span, pattern: RegExp): Generator<Span> {
  const { text } = span;
  let end = 0;
  for (const match of text.matchAll(pattern)) {
    if (match.index < end) continue;
    let start = match.index;
    end = start + match[0].length;
    while (!isWordEdge(text, start)) start--;
    while (!isWordEdge(text, end)) end++;
    const stretch = span.slice(start, end);
    if (stretch) yield stretch;
  }
}

/** The matches that no one piece of text holds. */
function acrossTags(page: Page, pattern: RegExp): Titled[] {
  const found: Titled[] = [];
  for (const part of page.cached(readableParts)) {
    for (const span of stretchesIn(part, pattern)) {
      const isInOnePiece =
        span.first === span.last || span.textNodes.some((node) => page.text(node).search(pattern) >= 0);
      if (!isInOnePiece) found.push([page.name(span.holder), span]);
    }
  }
  return found;
}

/** What a reader sees, and each part that is hidden. */
function readableParts(page: Page): Span[] {
  const hidden = contentNodes(page).filter((node) => !page.isText(node) && page.hides(node));
  return [page.root, ...hidden.map((node) => page.span(node))];
}

function contentNodes(page: Page): number[] {
  const nodes: number[] = [];
  for (let node = 1; node < page.size; node++) {
    if (["head", "script", "style"].includes(page.name(node))) node = page.last(node);
    else nodes.push(node);
  }
  return nodes;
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
  const texts = contentNodes(page).filter((node) => page.isText(node));
  return texts.map((node) => [page.name(page.parent(node)), page.span(node).trimmed]);
}

/** The attributes of the page's content. An image's addresses come first, each cut from its `srcset`. */
function attributeValues(page: Page): Titled[] {
  const values: Titled[] = [];
  let drawing = 0;
  for (const node of contentNodes(page)) {
    const tag = page.name(node);
    if (tag === "svg") drawing = page.last(node);
    if (node <= drawing || tag === "meta" || tag === "link") continue;
    const addresses = tag === "img" ? imageAddresses(page, node).filter(({ first }) => first === node) : [];
    const others = [...page.attributes(node).keys()].flatMap(
      (name) => (!PRESENTATION.test(name) && page.attributeSpan(node, name)) || [],
    );
    for (const span of [...addresses, ...others.filter((other) => !addresses.some((own) => own.coincides(other)))])
      if (!span.text.startsWith("data:")) values.push([`${tag} ${span.inset?.source}`, span]);
  }
  return values;
}
