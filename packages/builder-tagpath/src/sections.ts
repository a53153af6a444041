// The condition that an element is in the section of a heading with given words.
import { firstAtLeast, headingsOf, headingWords, mayHead, type Page, sectionEnders } from "@wrapsmith/core/builder";
import type { Heading } from "./path.ts";

const LIMITS = { levels: 5, nodes: 12, siblings: 3 };

const says = (page: Page, node: number, text: string): boolean =>
  headingWords(page, node).toLowerCase() === text.toLowerCase();

export const hasHeading = (page: Page, { tag, text }: Heading): boolean =>
  page.named(tag).some((node) => says(page, node, text));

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

/** Several links are a menu. */
const isHeadingLike = (page: Page, node: number): boolean =>
  page.last(node) - node <= LIMITS.nodes && page.namedIn("a", page.span(node)).length < 2;

/** What may head a node: its headings, then short elements just before its ancestors. */
export function possibleHeadings(page: Page, node: number): { heading: Heading; isDeclared: boolean }[] {
  const declared = headingsOf(page, node);
  const others: number[] = [];
  for (let at = page.parent(node), level = 0; at > 0 && level < LIMITS.levels; at = page.parent(at), level++) {
    let before = page.previous(at);
    for (let count = 0; before > 0 && count < LIMITS.siblings; before = page.previous(before), count++)
      if (isHeadingLike(page, before) && !declared.some((own) => page.holds(before, own))) others.push(before);
  }
  return [...declared, ...others].flatMap((own) => {
    const [text, isDeclared] = [headingWords(page, own), declared.includes(own)];
    const heading = { tag: page.name(own), class: isDeclared ? undefined : page.classes(own)[0], text };
    return /\p{L}/u.test(text) ? [{ heading, isDeclared }] : [];
  });
}
