// What the markup around a node says of it.
import type { PageTree } from "../page-tree.ts";
import { firstAtLeast } from "../sorted.ts";

const LEVELS = { kinds: 2, container: 3, route: 4, struck: 5, former: 2 };

/** An element's tag and first class. */
export const kindOf = (page: PageTree, node: number): string => `${page.name(node)}.${page.classes(node)[0] ?? ""}`;

/** The kinds of an element and of its parent, or of more `levels`, as far as they come after `outer`. */
export function kindsWithin(page: PageTree, element: number, outer: number, levels = LEVELS.kinds): string {
  const steps: string[] = [];
  for (let node = element; node > outer && steps.length < levels; node = page.parent(node))
    steps.push(kindOf(page, node));
  return steps.join(" ");
}

/** The tags of an element and of its nearest ancestors, which renaming classes does not change. */
export function tagsAround(page: PageTree, element: number): string {
  const tags: string[] = [];
  for (let node = element; node > 0 && tags.length < LEVELS.route; node = page.parent(node)) tags.push(page.name(node));
  return tags.join(" ");
}

/** The nearest element from this one up that has a class, by its first class. The later ones often tell a state. */
export function containerAt(page: PageTree, element: number): string | undefined {
  for (let node = element, level = 0; node > 0 && level < LEVELS.container; level++, node = page.parent(node)) {
    const [name] = page.classes(node);
    if (name && page.name(node) !== "body") return `${page.name(node)} ${name.replace(/\d+/g, "")}`;
  }
  return undefined;
}

/** Whether the element follows another of its kind, as badges do, so that its position means nothing. */
export function followsItsKind(page: PageTree, node: number): boolean {
  const previous = page.previous(node);
  return (
    previous > 0 &&
    !/^t[dh]$/.test(page.name(node)) &&
    kindOf(page, previous) === kindOf(page, node) &&
    (page.classes(node).length > 0 || page.name(node) === "li")
  );
}

/** Whether an element's children are cells of which some are told apart only by their order. */
export function isRowOfCells(page: PageTree, element: number): boolean {
  const looks = page.children(element).map((cell) => `${page.name(cell)} ${page.attribute(cell, "class")}`);
  return looks.length > 1 && new Set(looks).size <= looks.length / 2 && !looks.some((own) => /^br /.test(own));
}

export function isInTemplate(page: PageTree, node: number): boolean {
  const templates = page.named("template");
  return page.holds(templates[firstAtLeast(templates, node) - 1] ?? page.size, node);
}

const FORMER =
  /(?:^|[-_ ])(?:old|was|compare-?at|compare[-_]+price|price[-_]+compare|rrp|msrp|strike\w*|crossed\w*|line-through)(?:$|[-_ ])/i;

/** Whether an element near above a text node strikes it out or, `byClass`, has a class that calls it a former value. */
export function isStruck(page: PageTree, text: number, byClass = false): boolean {
  for (let node = page.parent(text), level = 0; node > 0 && level < LEVELS.struck; node = page.parent(node), level++) {
    const tag = page.name(node);
    if (tag === "del" || tag === "s" || tag === "strike") return true;
    if (!page.hasAttributes(node)) continue;
    if (page.attribute(node, "style")?.includes("line-through")) return true;
    if (byClass && level < LEVELS.former && FORMER.test(page.attribute(node, "class") ?? "")) return true;
  }
  return false;
}

/** How many of an element's siblings have its tag and classes, itself included. */
export function twinsOf(page: PageTree, element: number): number {
  const own = tagAndClasses(page, element);
  return page.children(page.parent(element)).filter((node) => tagAndClasses(page, node) === own).length;
}

export function tagAndClasses(page: PageTree, element: number): string {
  const classes = page.attribute(element, "class");
  return classes ? `${page.name(element)} ${classes}` : page.name(element);
}

/** The tags of `all` an element's children, with a run counted once and the first one's class, or else of the child that it starts with. `withText` counts a leading text. */
export function childTags(page: PageTree, element: number, all: boolean, withText = false): string {
  let tags = "";
  for (let child = element + 1, seen = ""; child <= page.last(element); child = page.last(child) + 1) {
    if (page.isText(child) && (all || page.isBlank(child))) continue;
    if ((withText || !page.isText(child)) && page.name(child) !== seen) tags += ` >${page.name(child)}`;
    if (all && seen === "") tags += ` >${kindOf(page, child)}`;
    seen = page.name(child);
    if (!all) break;
  }
  return tags;
}

/** If so, two elements have the same `tagAndClasses`, and the same `childTags` of all their children. */
export function areMarkedUpAlike(page: PageTree, a: number, b: number): boolean {
  if (page.isText(a) || !areTwins(page, a, b)) return false;
  let one = elementFrom(page, a + 1, a);
  let other = elementFrom(page, b + 1, b);
  if (one > 0 && !areTwins(page, one, other)) return false;
  while (one > 0 && page.name(one) === page.name(other)) {
    one = elementFrom(page, page.last(one) + 1, a);
    other = elementFrom(page, page.last(other) + 1, b);
  }
  return one < 0 && other < 0;
}

const areTwins = (page: PageTree, a: number, b: number): boolean =>
  page.name(a) === page.name(b) && page.attribute(a, "class") === page.attribute(b, "class");

/** The first child of `parent` from the child `start` on that is an element, or -1. */
function elementFrom(page: PageTree, start: number, parent: number): number {
  for (let node = start; node <= page.last(parent); node++) if (!page.isText(node)) return node;
  return -1;
}

/** Whether all that an element holds is in one bold or heading element. */
export function isAllBold(page: PageTree, element: number): boolean {
  return /^(?:b|strong|h\d)$/.test(page.name(element + 1)) && page.last(element + 1) === page.last(element);
}

/** An element's id, or else its parent's. */
export function idNear(page: PageTree, element: number): string | undefined {
  return page.attribute(element, "id") ?? page.attribute(Math.max(0, page.parent(element)), "id");
}
