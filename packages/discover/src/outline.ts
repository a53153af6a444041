// One pass over a page, after which any range of its nodes is measured in constant time.
import type { Page } from "@wrapsmith/core";

/** The parts of a page that a node lies in, as bits. */
export const REGION = { landmark: 1, furniture: 2, main: 4, link: 8, heading: 16, control: 32, hidden: 64 } as const;

/** What surrounds a page's content. */
export const FRAME = REGION.landmark | REGION.furniture | REGION.control | REGION.hidden;

const REGION_OF_TAG = new Map<string, number>([
  ...["nav", "footer", "aside", "dialog"].map((tag) => [tag, REGION.landmark] as const),
  ...["select", "button", "label"].map((tag) => [tag, REGION.control] as const),
  ...["h1", "h2", "h3", "h4", "h5"].map((tag) => [tag, REGION.heading] as const),
  ["main", REGION.main],
  ["article", REGION.main],
  ["a", REGION.link],
]);
const LANDMARK_ROLE = /^(?:navigation|contentinfo|complementary|banner|menu|menubar|dialog)$/;
const FURNITURE =
  /(?:^|[^a-z])(?:nav|menu|footer|sidebar|breadcrumb|pagin|pager|filter|facet|cookie|related|comment|share|social|dropdown|recommend|advert|sponsor|newsletter|modal|dialog|popup)/i;
/** A wrapper such as "has-sidebar" holds most of the page, and so is not what its class says. */
const LARGEST_FURNITURE = 0.5;
const LEAST_CONTENT = 0.1;

export interface PageTotals {
  /** The visible elements, in page order. */
  readonly elements: readonly number[];
  readonly regions: Uint8Array;
  /** Running totals: entry n counts what comes before node n. */
  readonly text: Int32Array;
  readonly linkText: Int32Array;
  readonly headingText: Int32Array;
  readonly links: Int32Array;
  readonly images: Int32Array;
}

export function outlineOf(page: Page): PageTotals {
  const totals = (): Int32Array => new Int32Array(page.size + 1);
  const [text, linkText, headingText, links, images] = [totals(), totals(), totals(), totals(), totals()];
  const regions = new Uint8Array(page.size);
  const elements: number[] = [];
  for (let node = 1; node < page.size; node++) {
    const around = regions[page.parent(node)] as number;
    if (page.isText(node)) {
      regions[node] = around;
      const length = page.isBlank(node) ? 0 : page.text(node).length;
      text[node + 1] = length;
      if (around & REGION.link) linkText[node + 1] = length;
      if (around & REGION.heading) headingText[node + 1] = length;
    } else if (page.hides(node) && !awaitsScript(page, node)) node = page.last(node);
    else {
      regions[node] = around | ownRegion(page, node) | (page.hides(node) ? REGION.hidden : 0);
      elements.push(node);
      links[node + 1] = Number(page.name(node) === "a");
      images[node + 1] = Number(page.name(node) === "img");
    }
  }
  for (const counts of [text, linkText, headingText, links, images])
    for (let at = 1; at < counts.length; at++) counts[at] = (counts[at] as number) + (counts[at - 1] as number);
  return { elements, regions, text, linkText, headingText, links, images };
}

/** Pages often hide their content until a script has run. */
function awaitsScript(page: Page, node: number): boolean {
  return (
    page.last(node) - node > LEAST_CONTENT * page.size && /^(?:div|section|main|table|ul|body)$/.test(page.name(node))
  );
}

function ownRegion(page: Page, node: number): number {
  const region = REGION_OF_TAG.get(page.name(node)) ?? 0;
  if (!page.hasAttributes(node) || page.last(node) - node > LARGEST_FURNITURE * page.size) return region;
  const isLandmark = LANDMARK_ROLE.test(page.attribute(node, "role") ?? "");
  const isFurniture = FURNITURE.test(
    `${page.name(node)} ${page.attribute(node, "class")} ${page.attribute(node, "id")}`,
  );
  return region | (isLandmark ? REGION.landmark : 0) | (isFurniture ? REGION.furniture : 0);
}

export function titleOf(page: Page): string {
  const [title] = page.named("title");
  return title === undefined || title === page.last(title) ? "" : page.text(title + 1);
}

export function countIn(totals: Int32Array, first: number, last: number): number {
  return (totals[last + 1] as number) - (totals[first] as number);
}

export function liesIn(page: Page, node: number, region: number): boolean {
  return ((page.cached(outlineOf).regions[node] as number) & region) !== 0;
}

/** The first class that can be the template's: one with a long number in it belongs to a single record. */
export function styleOf(page: Page, node: number): string {
  return page.classes(node).find((name) => !/\d{3}|^(?:odd|even|first|last|active)$/.test(name)) ?? "";
}

/** Gives each path a number, so that a path costs the same at any depth. */
export function pathNumbers(): (parent: number, step: string) => number {
  const numbers = new Map<string, number>();
  return (parent, step) => {
    const key = `${parent} ${step}`;
    return numbers.get(key) ?? (numbers.set(key, numbers.size + 1).size as number);
  };
}

export function addTo<Key, T>(groups: Map<Key, T[]>, key: Key, item: T): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}
