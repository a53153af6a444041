import type { PageTree } from "@wrapsmith/html";

/** Where a value stands in the markup, in terms that parallel values share. */
export interface Place {
  /** What the value is to its element, such as an attribute, or "" for the page's text. */
  readonly role: string;
  /** The tags of the inline elements around the span, with one name for those that look the same. */
  readonly inline: ReadonlySet<string>;
  /** The tags of the blocks around it, from the nearest upwards. Unclosed tags pile up, so a repeat counts once. */
  readonly route: readonly string[];
  /** Classes and other attributes of the nearest elements on the route. */
  readonly marks: ReadonlySet<string>;
  /** The same for the rest of the route: what section of the page it is in. */
  readonly outerMarks: ReadonlySet<string>;
}

const ROUTE_LENGTH = 40;
const MARKED_LEVELS = 5;
const SAME_LOOK = new Map(Object.entries({ strong: "b", em: "i" }));
const SKELETON_NODES = 120;
const STYLED_LOOKS = Object.entries({ b: /weight\s*:\s*(?:bold|[6-9]00)/i, i: /style\s*:\s*italic/i });
const TELLING_ATTRIBUTES = new Set(
  "align color colspan face itemprop name property rel role size type valign width".split(" "),
);

const NO_MARKS: ReadonlySet<string> = new Set();

const nearMarkCache = (): Map<string, ReadonlySet<string>> => new Map();
const placeCache = (): Map<number | string, Place> => new Map();
const outerPlaceCache = (): Map<number, Pick<Place, "route" | "marks">> => new Map();
const markCache = (): Map<number, string[]> => new Map();

/** The place of what `holder` holds. */
export function placeIn(page: PageTree, holder: number, role: string): Place {
  const known = page.cached(placeCache);
  const key = role ? `${holder} ${role}` : holder;
  let place = known.get(key);
  if (!place) {
    const inline = new Set<string>();
    let node = holder;
    for (let level = 0; node > 0 && level < MARKED_LEVELS; level++) node = page.parent(node);
    const marks = nearMarks(page, holder, MARKED_LEVELS);
    let block = holder;
    for (
      let level = 0;
      block > 0 && level < ROUTE_LENGTH && !page.isBlock(block);
      block = page.parent(block), level++
    ) {
      const tag = page.name(block);
      const style = page.attribute(block, "style");
      if (tag !== "span") inline.add(SAME_LOOK.get(tag) ?? tag);
      if (style) for (const [look, pattern] of STYLED_LOOKS) if (pattern.test(style)) inline.add(look);
    }
    place = { role, inline, route: outerPlace(page, block).route, marks, outerMarks: outerPlace(page, node).marks };
    known.set(key, place);
  }
  return place;
}

/** The marks of a node and its nearest ancestors. Siblings with the same marks share one set. */
function nearMarks(page: PageTree, node: number, levels: number): ReadonlySet<string> {
  if (node <= 0 || levels === 0) return NO_MARKS;
  const known = page.cached(nearMarkCache);
  const own = marksOf(page, node);
  const key = `${page.parent(node)} ${levels} ${own.join("\0")}`;
  let marks = known.get(key);
  if (!marks) {
    const above = nearMarks(page, page.parent(node), levels - 1);
    marks = own.length === 0 ? above : new Set([...own, ...above]);
    known.set(key, marks);
  }
  return marks;
}

/** Many values share this, so it is worked out once. */
function outerPlace(page: PageTree, start: number): Pick<Place, "route" | "marks"> {
  const known = page.cached(outerPlaceCache);
  let place = known.get(start);
  if (!place) {
    const route: string[] = [];
    const marks = new Set<string>();
    for (let node = start, level = 0; node > 0 && level < ROUTE_LENGTH; node = page.parent(node), level++) {
      // The classes of the body tell pages apart, not sections.
      if (page.parent(page.parent(node)) > 0) for (const mark of marksOf(page, node)) marks.add(mark);
      const tag = page.name(node);
      if (page.isBlock(node) && (tag === "div" || tag !== route.at(-1))) route.push(tag);
    }
    place = { route, marks };
    known.set(start, place);
  }
  return place;
}

/** An element's classes and attributes, without what tells one record from the next. */
function marksOf(page: PageTree, node: number): readonly string[] {
  const cache = page.cached(markCache);
  let marks = cache.get(node);
  if (!marks) {
    const tag = page.name(node);
    marks = page
      .classes(node)
      .filter((name) => !/(^|[-_])(odd|even|first|last)$/i.test(name))
      .map((name) => `${tag}.${name.replace(/\d+/g, "0")}`);
    for (const [name, value] of page.attributes(node)) {
      if (name !== "class")
        marks.push(TELLING_ATTRIBUTES.has(name) ? `${tag} ${name}=${value.replace(/\d{3,}/g, "0")}` : `${tag} ${name}`);
    }
    cache.set(node, marks);
  }
  return marks;
}

/** A likeness of 1, but for rounding. */
export const SAME_PLACE = 0.999;

/** From 0 to 1. */
export function placeLikeness(a: Place, b: Place): number {
  if (a === b) return 1;
  if (a.role !== b.role) return a.role && b.role ? 0.6 * sequenceLikeness(a.role.split(/\W/), b.role.split(/\W/)) : 0;
  const nearest = (a.route[0] === b.route[0] ? 1 : 0.7) * sequenceLikeness(a.route, b.route);
  return (
    0.4 * nearest +
    0.2 * overlap(a.inline, b.inline) +
    0.27 * overlap(a.marks, b.marks) +
    0.13 * overlap(a.outerMarks, b.outerMarks)
  );
}

/** The share of two sequences that lies in their common beginning and common end. */
function sequenceLikeness(a: readonly string[], b: readonly string[]): number {
  const shortest = Math.min(a.length, b.length);
  let head = 0;
  while (head < shortest && a[head] === b[head]) head++;
  let tail = 0;
  while (head + tail < shortest && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  const differing = a.length + b.length - 2 * (head + tail);
  return 1 / (1 + differing / 3);
}

export function overlap(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  if (a === b) return 1;
  let shared = 0;
  for (const item of a) if (b.has(item)) shared++;
  return (shared + 1) / (a.size + b.size - shared + 1);
}

/** Each parent and child pair among the nodes `first` to `last`, with text as a child. */
export function pairsAmong(page: PageTree, first: number, last: number): ReadonlySet<string> {
  const pairs = new Set<string>();
  for (let node = first; node <= Math.min(last, first + SKELETON_NODES); node++) {
    if (page.isText(node) && page.isBlank(node)) continue;
    const parent = page.parent(node);
    pairs.add(`${parent < first ? "" : page.name(parent)}>${page.name(node)}`);
    if (page.name(node) === "td" && page.attribute(node, "colspan"))
      pairs.add(`colspan ${page.attribute(node, "colspan")}`);
  }
  return pairs;
}

/** How like the pairs of a model some others are. A part that is missing may be optional. One that is new says more. */
export function skeletonLikeness(model: ReadonlySet<string>, own: ReadonlySet<string>): number {
  let shared = 0;
  for (const part of own) if (model.has(part)) shared++;
  return (shared + 1) / (own.size + 1 + (model.size - shared) / 2);
}
