import type { PageTree } from "./page-tree.ts";

/** The lowest element with this name that is or holds `node`, or -1. */
export function closest(page: PageTree, node: number, name: string): number {
  let found = node;
  while (found >= 0 && page.name(found) !== name) found = page.parent(found);
  return found;
}

/** Whether any text but white space lies after the end of `earlier` and before `later`. */
export function hasTextBetween(page: PageTree, earlier: number, later: number): boolean {
  for (let node = page.last(earlier) + 1; node < later; node++)
    if (page.isText(node) && !page.isBlank(node)) return true;
  return false;
}

/** Whether an element of this name holds a caption, with or without a colon. */
export function isCaptionTag(name: string): boolean {
  return name === "th" || name === "dt" || name === "label";
}
