import type { Page, Span } from "@wrapsmith/core";
import type { Choice, ValueAddress } from "../protocol.ts";
import { backgroundAddress, imageAddresses } from "./images.ts";
import type { OpenPage } from "./open-page.ts";

/** How far up from a click a link or a time is looked for. */
const MAX_LEVELS = 6;
/** A part of the card's text can be selected, so all of it is sent, within reason. */
const LONGEST_TEXT = 200_000;

/** The attributes that an element offers, and what they are called. */
const OFFERS = new Map<string, Readonly<Record<string, string>>>([
  ["a", { href: "Link address" }],
  ["area", { href: "Link address" }],
  ["img", { alt: "Image text" }],
  ["time", { datetime: "Time stamp" }],
  ["data", { value: "Value" }],
  ["input", { value: "Value" }],
]);
const ANY_OFFERS = { content: "Content", title: "Tooltip", "aria-label": "Spoken label" };

export type Titled = readonly [title: string, span: Span | undefined];

/** What a click may mean: the text of each place, then what the element and those around it carry. */
export function choicesAt(
  open: OpenPage,
  places: readonly (ValueAddress & { title: string })[],
  element: number,
): Choice[] {
  const texts = places.map((place): Titled => [place.title, open.spanAt(place)]);
  return published(open, element < open.page.size ? [...texts, ...carriedBy(open.page, element)] : texts, LONGEST_TEXT);
}

/** The values in the attributes of an element, of those around it, and of its only link and its only image. */
export function carriedBy(page: Page, element: number): Titled[] {
  const nodes: number[] = [];
  for (let node = element; node > 0 && nodes.length < MAX_LEVELS; node = page.parent(node)) nodes.push(node);
  for (const name of ["a", "img"]) {
    const inner = page.namedIn(name, page.span(element));
    const [only, another] = inner.filter((node) => page.name(page.parent(node)) !== "noscript");
    if (only !== undefined && another === undefined) nodes.push(only);
  }
  return [
    ...nodes.flatMap((node) => [...addressesOf(page, node), ...attributes(page, node, OFFERS.get(page.name(node)))]),
    ["Background image", backgroundAddress(page, element)],
    ...attributes(page, element, ANY_OFFERS),
  ];
}

/** Describes each value once to the browser. */
export function published(open: OpenPage, values: readonly Titled[], most?: number): Choice[] {
  const seen = new Set<string>();
  return values.flatMap(([title, span]) =>
    span && !seen.has(span.key) && seen.add(span.key) ? [{ ...open.publish(span, most), title }] : [],
  );
}

function addressesOf(page: Page, node: number): Titled[] {
  const [best, other] = page.name(node) === "img" ? imageAddresses(page, node) : [];
  return [
    ["Image address", best],
    ["Other address", other],
  ];
}

function attributes(page: Page, node: number, titles: Readonly<Record<string, string>> = {}): Titled[] {
  return Object.entries(titles).map(([name, title]) => [title, page.attributeSpan(node, name)]);
}
