import type { PageTree } from "../page-tree.ts";

const NODES_SEARCHED = 6;
/** Nothing but what may stand before a number: dashes, arrows and currencies. */
export const SIGNS = /^(?:[\s\p{Pd}−(▼▽▾↓]|[A-Z]{0,3}\p{Sc})*$/u;

export const ownText = (page: PageTree, node: number): string => (page.isText(node) ? page.text(node) : "");

/** The block that a node's line is in, if that is near. */
export function blockAround(page: PageTree, node: number): number {
  let block = node;
  for (let up = 0; up < NODES_SEARCHED && block > 0 && !page.isBlock(block); up++) block = page.parent(block);
  return block;
}

/** A minus sign may have an element of its own. Comes with the character before it, which tells it from a hyphen. */
export function signsBefore(page: PageTree, first: number): string {
  const block = blockAround(page, first);
  let signs = "";
  for (let node = first - 1; node > Math.max(block, first - NODES_SEARCHED); node--) {
    const parent = page.parent(node);
    if (page.isBlock(node) || (parent > block && (page.isBlock(parent) || page.hides(parent)))) break;
    const text = ownText(page, node);
    if (!SIGNS.test(text)) return signs.trim() ? `${text.trimEnd().slice(-1)} ${signs}` : "";
    signs = text + signs;
  }
  return signs;
}
