// A picture before a value may be all the caption that it has, as a bed is for the number of bedrooms.
import type { PageTree } from "../page-tree.ts";

/** The class or attribute that says what a picture shows. */
export interface IconMark {
  /** The element that has it. */
  readonly node: number;
  readonly attribute: string;
  /** For "class", one of the element's classes. */
  readonly value: string;
}

const PICTURES = /^(?:i|img|span|svg|use)$/;
const NAMING = ["aria-label", "alt", "title", "data-icon", "href", "xlink:href"];
/** How many nodes an icon may stand before its value, and how many characters its name may have. */
const LIMITS = { reach: 16, name: 40 };

/** The marks of the wordless pictures that stand just before a text node, with no text between. */
export function iconMarksBefore(page: PageTree, text: number): IconMark[] {
  const marks: IconMark[] = [];
  for (let node = text - 1; node > Math.max(0, text - LIMITS.reach); node--) {
    if (page.isText(node)) {
      if (page.isBlank(node) || page.hides(page.parent(node))) continue;
      // What starts after the text before is in no element that ends with that text.
      return marks.filter((mark) => page.commonAncestor(mark.node, node) <= page.commonAncestor(mark.node, text));
    }
    if (PICTURES.test(page.name(node)) && page.last(node) < text) marks.push(...marksOn(page, node));
  }
  return marks;
}

function marksOn(page: PageTree, node: number): IconMark[] {
  const named = NAMING.flatMap((attribute) => {
    const value = page.attribute(node, attribute);
    return value && value.length <= LIMITS.name ? { node, attribute, value } : [];
  });
  return [...named, ...page.classes(node).map((value) => ({ node, attribute: "class", value }))];
}
