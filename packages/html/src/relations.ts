import type { PageTree } from "./page-tree.ts";
import { firstAtLeast } from "./sorted.ts";
import { textOf } from "./text/reading.ts";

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

/** The elements with this tag name that lie wholly among the nodes `first` to `last`. */
export function namedAmong(page: PageTree, name: string, first: number, last: number): number[] {
  const all = page.named(name);
  const found: number[] = [];
  for (let index = firstAtLeast(all, first); index < all.length; index++) {
    const node = all[index] as number;
    if (node > last) break;
    if (page.last(node) <= last) found.push(node);
  }
  return found;
}

/** How many sibling elements with text apart the branches with two nodes are. */
export function siblingSteps(page: PageTree, early: number, late: number): number {
  let steps = 1;
  for (let child = page.commonAncestor(early, late) + 1; page.last(child) < late; child = page.last(child) + 1)
    if (child > early && !page.isText(child) && textOf(page, child) !== "") steps++;
  return steps;
}
