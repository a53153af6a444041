import { codeOf } from "../codes.ts";
import type { PageTree } from "../page-tree.ts";
import { firstAtLeast } from "../sorted.ts";
import { isGap } from "./squeeze.ts";

/** The nodes `first` to `last` without the `holes`. Where those two are text, `start` and `end` cut into it. */
export interface Stretch {
  readonly page: PageTree;
  readonly first: number;
  readonly last: number;
  readonly start: number;
  readonly end: number;
  readonly holes: readonly number[];
}

/**
 * What a reader sees of a stretch, and where each piece of it came from. Piece i is the text of `nodes[i]`
 * from offset `skips[i]`, and stands in `text` at `starts[i] - origin`. The arrays may be the whole
 * page's, of which the stretch has the pieces from `firstPiece` to just before `endPiece`.
 */
export interface Reading {
  readonly text: string;
  readonly nodes: readonly number[];
  readonly starts: readonly number[];
  readonly skips: readonly number[];
  readonly origin: number;
  readonly firstPiece: number;
  readonly endPiece: number;
}

const NO_PIECES: number[] = [];
const LARGE_ELEMENT = 64;
/** Nested elements share their text. Once a page has been read this many times over, its own reading serves them all. */
const REREADINGS = 2;

const nodesRead = (): { count: number } => ({ count: 0 });
const pageReading = (page: PageTree): Reading => readStretch(stretchOf(page, 0));

/** What a reader sees of an element or the document. */
export function readElement(page: PageTree, element: number): Reading {
  const size = page.last(element) - element;
  if (size < LARGE_ELEMENT) return readStretch(stretchOf(page, element));
  if (element === 0) return page.cached(pageReading);
  const tally = page.cached(nodesRead);
  tally.count += size;
  return (tally.count > REREADINGS * page.size && partOfPage(page, element)) || readStretch(stretchOf(page, element));
}

/** The text of a small element in which a reader sees at most one text node, as in most values. It needs no reading. */
export function soleText(page: PageTree, element: number): string | undefined {
  const last = page.last(element);
  if (last - element >= LARGE_ELEMENT) return undefined;
  let found = 0;
  for (let node = element + 1; node <= last; node++) {
    if (!page.isText(node)) node = page.hides(node) ? page.last(node) : node;
    else if (page.isBlank(node)) continue;
    else if (found > 0) return undefined;
    else found = node;
  }
  return found > 0 ? page.text(found).trim() : "";
}

/** The text that a reader sees of an element, on one line. */
export const textOf = (page: PageTree, element: number): string => onOneLine(readElement(page, element).text);

export function onOneLine(layout: string): string {
  return /[\n\t]/.test(layout) ? layout.replace(/[\n\t]/g, " ") : layout;
}

function stretchOf(page: PageTree, first: number): Stretch {
  return { page, first, last: page.last(first), start: 0, end: 0x3fffffff, holes: NO_PIECES };
}

export function readingFrom(text: string, nodes: number[], starts: number[], skips: number[]): Reading {
  return { text, nodes, starts, skips, origin: 0, firstPiece: 0, endPiece: nodes.length };
}

/** Nothing, if the element is in a hidden part and so has no share in the page's text. */
function partOfPage(page: PageTree, element: number): Reading | undefined {
  const { text, nodes, starts, skips } = page.cached(pageReading);
  const [firstPiece, endPiece] = [firstAtLeast(nodes, element), firstAtLeast(nodes, page.last(element) + 1)];
  if (firstPiece === endPiece) return undefined;
  const origin = starts[firstPiece] as number;
  let end = starts[endPiece] ?? text.length;
  if (isGap(codeOf(text, end - 1))) end--;
  return { text: text.slice(origin, end), nodes, starts, skips, origin, firstPiece, endPiece };
}

export function readStretch(stretch: Stretch): Reading {
  const { page, first, last, holes } = stretch;
  let nodes = NO_PIECES;
  let starts = NO_PIECES;
  let skips = NO_PIECES;
  let text = "";
  let gap = "";
  let open = page.parent(first);
  for (let node = first; node <= last; node++) {
    for (const parent = page.parent(node); open !== parent; open = page.parent(open)) {
      if (nodes !== NO_PIECES && page.isBlock(open)) gap = "\n";
    }
    if (holes.length > 0 && holes[firstAtLeast(holes, node)] === node) {
      if (nodes !== NO_PIECES && page.isBlock(node)) gap = "\n";
      node = page.last(node);
      continue;
    }
    if (!page.isText(node)) {
      // A stretch that is itself hidden, such as a closed tab, still has its text.
      if (node !== first && page.hides(node)) node = page.last(node);
      else {
        if (nodes !== NO_PIECES && page.isBlock(node)) gap = "\n";
        open = node;
      }
      continue;
    }
    const own = page.text(node);
    let from = node === first ? stretch.start : 0;
    let to = node === last ? Math.min(stretch.end, own.length) : own.length;
    if (from < to && isGap(codeOf(own, from))) gap = wider(gap, own.charAt(from++));
    if (from >= to) continue;
    const trailing = isGap(codeOf(own, to - 1)) ? own.charAt(--to) : "";
    if (nodes === NO_PIECES) {
      // Most values have one piece, and an array that is pushed to makes room for seventeen.
      nodes = [node];
      starts = [0];
      skips = [from];
    } else {
      text += gap;
      nodes.push(node);
      starts.push(text.length);
      skips.push(from);
    }
    text += own.slice(from, to);
    gap = trailing;
  }
  return readingFrom(text, nodes, starts, skips);
}

function wider(a: string, b: string): string {
  return a === "" || a === " " || b === "\n" ? b : a;
}
