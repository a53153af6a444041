// What a site pins to the ends of a name or a title: "New", "Sold out", or a heading's link to itself.
import type { PageTree } from "../page-tree.ts";
import { textOf } from "../text/reading.ts";

const BADGE =
  /(?:^|[\s_-])(?:badge|pill|chip|ribbon|flair|rounded-full)(?:$|[\s_-])|\w-tag(?:$|\s)|(?:^|\s)label-[a-z]/i;
/** With the private-use characters of icon fonts. */
const PERMALINK_SIGN = /^[¶§#🔗⚓\p{Co}]\ufe0f?$/u;
const LIMITS = { nodes: 6, characters: 24 };

export function isPermalink(page: PageTree, link: number): boolean {
  return page.attribute(link, "href")?.includes("#") === true && PERMALINK_SIGN.test(textOf(page, link));
}

function isBadge(page: PageTree, node: number): boolean {
  if (!page.hasAttributes(node) || page.last(node) - node > LIMITS.nodes) return false;
  if (page.name(node) === "a") return isPermalink(page, node);
  const text = BADGE.test(page.attribute(node, "class") ?? "") ? textOf(page, node) : undefined;
  // A size or a count is data, however it is styled.
  return text !== undefined && text.length <= LIMITS.characters && !/\d/.test(text);
}

/** The badges that come before or after all the other words among the nodes `first` to `last`, if there are other words. */
export function badgesAtEnds(page: PageTree, first: number, last: number): number[] {
  const badges: number[] = [];
  let leading = -1;
  for (let node = first; node <= last; node++) {
    if (page.isText(node)) {
      if (page.isBlank(node)) continue;
      if (leading < 0) leading = badges.length;
      badges.length = leading;
    } else if (page.last(node) <= last && isBadge(page, node)) {
      badges.push(node);
      node = page.last(node);
    }
  }
  return leading < 0 ? [] : badges;
}
