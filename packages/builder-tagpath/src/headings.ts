import { firstAtLeast, type Page } from "@wrapsmith/core/builder";
import type { Heading } from "./path.ts";

const RANKED = ["h1", "h2", "h3", "h4", "h5", "h6"];
/** These head their parent, and nothing after it. */
const ENCLOSED = ["caption", "legend", "summary"];
const LIMITS = { levels: 5, nodes: 12, nodesRead: 60, length: 60, siblings: 3 };

/** A heading's words, without a count or a mark at their end, as in "Reviews (12):". */
function wordsOf(page: Page, node: number): string {
  // Nested elements can each hold most of the page.
  if (page.last(node) - node > LIMITS.nodesRead) return "";
  const { text } = page.span(node);
  return text.length > LIMITS.length ? "" : text.replace(/ ?[([]\d[^()[\]]*[)\]]|[ :¶#]+$/g, "");
}

const says = (page: Page, node: number, text: string): boolean =>
  wordsOf(page, node).toLowerCase() === text.toLowerCase();

export const hasHeading = (page: Page, { tag, text }: Heading): boolean =>
  page.named(tag).some((node) => says(page, node, text));

/** Tests whether a node lies in a heading's section, which ends at the next heading of its kind or of a higher rank. */
export function compileHeading({ tag, class: name, text }: Heading): (node: number, page: Page) => boolean {
  const tags = RANKED.includes(tag) ? RANKED.slice(0, RANKED.indexOf(tag) + 1) : [tag];
  const headingsOf = (page: Page): { nodes: number[]; wanted: Set<number> } => {
    const nodes = tags.flatMap((own) => [...page.named(own)]).filter((node) => !name || page.hasClass(node, name));
    const wanted = nodes.filter((node) => says(page, node, text));
    return { nodes: nodes.sort((a, b) => a - b), wanted: new Set(wanted) };
  };
  return (node, page) => {
    const { nodes, wanted } = page.cached(headingsOf);
    const heading = nodes[firstAtLeast(nodes, node) - 1];
    if (heading === undefined || !wanted.has(heading) || page.holds(heading, node)) return false;
    return !ENCLOSED.includes(tag) || page.holds(page.parent(heading), node);
  };
}

/** What may head a node: the last heading of each rank, then short elements just before its ancestors. */
export function headingsOver(page: Page, node: number): { heading: Heading; isDeclared: boolean }[] {
  const declared = [...ENCLOSED, ...RANKED].flatMap((tag) => {
    const all = page.named(tag);
    return all[firstAtLeast(all, node) - 1] ?? [];
  });
  const others: number[] = [];
  for (let at = page.parent(node), level = 0; at > 0 && level < LIMITS.levels; at = page.parent(at), level++) {
    let before = page.previous(at);
    for (let count = 0; before > 0 && count < LIMITS.siblings; before = page.previous(before), count++)
      if (page.last(before) - before <= LIMITS.nodes && !declared.some((own) => page.holds(before, own)))
        others.push(before);
  }
  return [...declared, ...others].flatMap((own) => {
    const [text, isDeclared] = [wordsOf(page, own), declared.includes(own)];
    const heading = { tag: page.name(own), class: isDeclared ? undefined : page.classes(own)[0], text };
    return /\p{L}/u.test(text) ? [{ heading, isDeclared }] : [];
  });
}
