import type { PageTree } from "../page-tree.ts";
import { firstAtLeast } from "../sorted.ts";
import { textOf } from "../text/reading.ts";

const RANKED = ["h1", "h2", "h3", "h4", "h5", "h6"];
/** These head their parent, and nothing after it. */
const ENCLOSED = ["caption", "legend", "summary"];
/** Nested elements can each hold most of the page. */
const LIMITS = { nodes: 60, characters: 60 };

/** A heading's words, without a count or a mark at their end, as in "Reviews (12):". A long one has none. */
export function headingWords(page: PageTree, heading: number): string {
  const text = page.last(heading) - heading > LIMITS.nodes ? "" : textOf(page, heading);
  return text.length > LIMITS.characters ? "" : text.replace(/ ?[([]\d[^()[\]]*[)\]]|[ :¶#]+$/g, "");
}

/** The tags of the headings that end the section of one with this tag: its own, and those of a higher rank. */
export function sectionEnders(tag: string): string[] {
  return RANKED.includes(tag) ? RANKED.slice(0, RANKED.indexOf(tag) + 1) : [tag];
}

/** Whether a heading reaches a later node, if no other comes between them. */
export function mayHead(page: PageTree, heading: number, node: number): boolean {
  return (
    !page.holds(heading, node) && (!ENCLOSED.includes(page.name(heading)) || page.holds(page.parent(heading), node))
  );
}

function lastBefore(page: PageTree, tag: string, node: number): number {
  const all = page.named(tag);
  return all[firstAtLeast(all, node) - 1] ?? -1;
}

/** The headings whose sections a node is in, nearest first. */
export function headingsOf(page: PageTree, node: number): number[] {
  const ranked = RANKED.map((tag) => lastBefore(page, tag, node));
  const open = ranked.filter((heading, rank) => ranked.slice(0, rank).every((higher) => higher < heading));
  return [...open, ...ENCLOSED.map((tag) => lastBefore(page, tag, node))]
    .filter((heading) => heading >= 0 && mayHead(page, heading, node))
    .sort((a, b) => b - a);
}

function wordsByHeading(page: PageTree): Map<number, string> {
  const all = [...RANKED, ...ENCLOSED].flatMap((tag) => page.named(tag));
  return new Map(all.map((heading) => [heading, headingWords(page, heading).toLowerCase()]));
}

/** The words of `headingsOf` a node, in lower case. */
export function headingsOver(page: PageTree, node: number): readonly string[] {
  return headingsOf(page, node).flatMap((heading) => page.cached(wordsByHeading).get(heading) || []);
}

export const hasHeading = (page: PageTree, words: string): boolean =>
  [...page.cached(wordsByHeading).values()].includes(words);

/** The text of the last heading before a node. It reads no other heading. */
export function headingBefore(page: PageTree, node: number): string | undefined {
  const last = Math.max(...RANKED.map((tag) => lastBefore(page, tag, node)));
  return last < 0 || page.last(last) - last > 20 ? undefined : textOf(page, last);
}
