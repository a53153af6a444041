// Blocks that a page says are about other things than its own, such as "You may also like".
import type { PageTree } from "../page-tree.ts";
import { textOf } from "../text/reading.ts";

const THINGS =
  "products|items|posts|articles|stories|news|content|recipes|jobs|listings|homes|properties|vehicles|books|titles|videos|events|searches";
/** Whole headings only: "Related functions" and "Recommended tools" head parts of the page's own subject. */
const OTHER_THINGS = new RegExp(
  `^(?:${[
    `related|(?:related|recommended|suggested|similar) (?:${THINGS}|for you)`,
    "recently viewed(?: \\S+)?|more like this|frequently bought together",
    "you (?:may|might)(?: also)? (?:like|enjoy|love|be interested in)(?: \\S+){0,2}",
    "(?:customers|people|others)(?: who .+)? also (?:bought|viewed|liked)(?: \\S+){0,2}",
    "ähnliche \\S+|zuletzt angesehen(?:e \\S+)?|das könnte \\S+ auch (?:gefallen|interessieren)",
    "vous (?:aimerez|pourriez) (?:aussi|également)(?: aimer)?|también te puede (?:gustar|interesar)",
    "\\S+ (?:similaires|similares|relacionad[oa]s|correlat[ie]|simili)|(?:gerelateerde|vergelijkbare) \\S+",
  ].join("|")})[\\s.…:!?]*$`,
  "iu",
);
const TAGS = ["h2", "h3", "h4", "h5"];
/** In nodes: a heading, and what may stand beside it before the block's items, such as arrows or "View all". */
const LIMITS = { heading: 12, extras: 6 };

type Range = readonly [first: number, last: number];

/** Whether a node stands in such a block. */
export function isInRelatedBlock(page: PageTree, node: number): boolean {
  return page.cached(relatedBlocks).some(([first, last]) => first <= node && node <= last);
}

export const hasRelatedBlock = (page: PageTree): boolean => page.cached(relatedBlocks).length > 0;

function relatedBlocks(page: PageTree): Range[] {
  const blocks: Range[] = [];
  for (const tag of page.isXml ? [] : TAGS) {
    for (const heading of page.named(tag)) {
      if (page.last(heading) - heading > LIMITS.heading || !OTHER_THINGS.test(textOf(page, heading))) continue;
      const block = blockUnder(page, heading);
      if (block) blocks.push(block);
    }
  }
  return blocks;
}

/** The heading and the element after it, with the siblings of its kind. The page's own content may go on after those. */
function blockUnder(page: PageTree, heading: number): Range | undefined {
  const sizeOf = (node: number): number => page.last(node) - node;
  let head = heading;
  while (head > 0 && page.next(head) < 0 && sizeOf(page.parent(head)) <= sizeOf(heading) + LIMITS.extras)
    head = page.parent(head);
  const first = page.next(head);
  // A heading in a link or a card is the title of an item, whatever it says.
  if (first < 0 || page.name(heading + 1) === "a" || page.name(page.parent(heading)) === "a") return undefined;
  const isAlike = (node: number): boolean =>
    page.name(node) === page.name(first) && page.attribute(node, "class") === page.attribute(first, "class");
  let last = first;
  while (page.hasAttributes(first) && isAlike(page.next(last))) last = page.next(last);
  const holds = (tag: string): boolean => page.named(tag).some((node) => first <= node && node <= page.last(last));
  return holds("a") && !holds("h1") ? [head, page.last(last)] : undefined;
}
