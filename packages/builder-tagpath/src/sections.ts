// The condition that an element is in the section of a heading with given words.
import { firstAtLeast, headingWords, mayHead, type Page, sectionEnders } from "@wrapsmith/core/builder";
import type { Heading } from "./path.ts";

export const says = (page: Page, node: number, text: string): boolean =>
  headingWords(page, node).toLowerCase() === text.toLowerCase();

/** Tests whether a node lies in a heading's section, which ends at the next heading of its kind or of a higher rank. */
export function compileHeading({ tag, class: name, text }: Heading): (node: number, page: Page) => boolean {
  const tags = sectionEnders(tag);
  const boundsOf = (page: Page): { nodes: number[]; wanted: Set<number> } => {
    const nodes = tags.flatMap((own) => [...page.named(own)]).filter((node) => !name || page.hasClass(node, name));
    const wanted = nodes.filter((node) => says(page, node, text));
    return { nodes: nodes.sort((a, b) => a - b), wanted: new Set(wanted) };
  };
  return (node, page) => {
    const { nodes, wanted } = page.cached(boundsOf);
    const heading = nodes[firstAtLeast(nodes, node) - 1];
    return heading !== undefined && wanted.has(heading) && mayHead(page, heading, node);
  };
}
