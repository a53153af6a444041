import type { PageTree } from "../page-tree.ts";
import { textOf } from "./reading.ts";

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

const LONGEST_UNIT = 30;

/** The unit may follow the number's own element, as in "<b>3</b> beds", or have an element of its own. */
export function unitAfter(page: PageTree, last: number, isMeasure: (text: string) => boolean): string {
  const element = page.parent(last);
  if (element <= 0) return "";
  let next = last + 1;
  if (page.isText(next) && page.parent(next) === page.parent(element)) {
    if (!page.isBlank(next)) {
      const words = page.isBlock(element) ? "" : page.text(next).slice(0, LONGEST_UNIT);
      // After a link, a capital starts the next fact.
      return page.name(element) === "a" && /^ \p{Lu}\p{Ll}/u.test(words) ? "" : words;
    }
    next++;
  }
  const isBeside = page.parent(next) === element || page.parent(next) === page.parent(element);
  if (next >= page.size || !isBeside || page.isText(next) || page.hides(next)) return "";
  // Most words in the next element are another value, so this one has to be known for a unit.
  const text = textOf(page, next);
  const isOnLine = !page.isBlock(next) && (page.parent(next) === element || !page.isBlock(element));
  const isUnit = /(?:^|[\s_-])units?(?:$|\s)/i.test(page.attribute(next, "class") ?? "");
  return isUnit || (isOnLine && isMeasure(text)) ? ` ${text.slice(0, LONGEST_UNIT)}` : "";
}
