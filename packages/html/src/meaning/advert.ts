import type { PageTree } from "../page-tree.ts";

const ADVERT = /(?:^|[^a-z])(?:ads?|advert\w*|sponsor\w*|promoted|anzeige|werbung|publici\w+)(?:$|[^a-z])/i;
const LONGEST_BADGE = 20;

/** Whether an element is marked as an advert: by its class, or by a badge in the first or last of its text nodes. */
export function isAdvert(page: PageTree, element: number, textNodes: readonly number[]): boolean {
  const badges = [textNodes[0], textNodes.at(-1)].map((node) =>
    node === undefined || textNodes.length < 2 ? "" : page.text(node),
  );
  return [page.attribute(element, "class") ?? "", ...badges.filter(({ length }) => length <= LONGEST_BADGE)].some(
    (text) => ADVERT.test(text),
  );
}
