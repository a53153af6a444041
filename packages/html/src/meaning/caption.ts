import type { PageTree } from "../page-tree.ts";
import { isCaptionTag } from "../relations.ts";

/** In nodes. */
const CAPTION_REACH = 24;

/** The words before a value that the markup pairs with it, or "". `lead` is what precedes it in its text node, `first`. */
export function textPairedWith(
  page: PageTree,
  first: number,
  lead: string,
  endsInColon: (text: string) => boolean,
): string {
  let node = first;
  let text = lead;
  while (!/\p{L}/u.test(text) && node > Math.max(1, first - CAPTION_REACH)) {
    text = page.isText(--node) && !page.hides(page.parent(node)) ? page.text(node) : "";
  }

  // A caption with no value is followed by the next caption, which it does not name.
  const tag = page.name(page.parent(node));
  const isCaptionToo = /^(?:th|dt)$/.test(tag) ? page.name(page.parent(first)) === tag : endsInColon(page.text(first));
  if (node !== first && isCaptionToo) return "";
  const pair = page.commonAncestor(node, first);
  const isPaired = endsInColon(text) || isCaptionTag(tag) || page.last(pair) - pair <= CAPTION_REACH;
  return isPaired ? text : "";
}
