import { headingsOf, headingWords, type Page } from "@wrapsmith/core/builder";
import type { Heading } from "../path.ts";
import { says } from "../sections.ts";

const LIMITS = { levels: 5, nodes: 12, siblings: 3 };

export const hasHeading = (page: Page, { tag, text }: Heading): boolean =>
  page.named(tag).some((node) => says(page, node, text));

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
