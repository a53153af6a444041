import type { Construction } from "./construction.ts";
import { A, NOBR, SPECIAL, type Tag } from "./tags.ts";

// The standard's own limits on the adoption agency's outer and inner loops.
const MOST_ADOPTIONS = 8;
const MOST_CLONES = 3;

/** Reopens the formatting elements that were closed without their end tags. */
export function reconstructFormatting(tree: Construction): void {
  const { elements, start } = tree.formatting;
  let index = elements.length;
  while (index > start && tree.open.levelOfNode(elements[index - 1] as number) === 0) index--;
  if (index < elements.length) reopenFrom(tree, index);
}

function reopenFrom(tree: Construction, first: number): void {
  const { elements } = tree.formatting;
  if (!tree.afford(elements.length - first)) elements.length = first;
  for (let index = first; index < elements.length; index++)
    elements[index] = tree.insertClone(elements[index] as number);
}

export function startFormatting(tree: Construction, tag: Tag): void {
  const { formatting, open } = tree;
  const outerLink = tag === A ? formatting.find(A) : 0;
  if (outerLink !== 0) {
    endFormatting(tree, A);
    formatting.remove(outerLink);
    tree.closeAlone(outerLink);
  }
  reconstructFormatting(tree);
  if (tag === NOBR && open.levelOf(NOBR) > open.scope) {
    endFormatting(tree, NOBR);
    reconstructFormatting(tree);
  }
  formatting.add(tree.insert(tag));
}

/** The adoption agency algorithm. */
export function endFormatting(tree: Construction, tag: Tag): void {
  const { formatting, open } = tree;
  if (open.tag === tag && formatting.indexOf(open.node) < 0) {
    open.pop();
    return;
  }
  for (let round = 0; round < MOST_ADOPTIONS; round++) {
    const element = formatting.find(tag);
    if (element === 0) {
      open.closeWithin(tag, open.special);
      return;
    }
    const level = open.levelOfNode(element);
    if (level > 0 && level < open.scope) return;
    if (level > open.special) open.close(level);
    else if (level > 0 && tree.afford(open.depth - level)) {
      adopt(tree, element, level);
      continue;
    }
    formatting.remove(element);
    return;
  }
}

/** Turns `<b><i><p>x` into `<b><i></i></b><i><p><b>x`: the first block moves out of the element. */
function adopt(tree: Construction, element: number, level: number): void {
  const { formatting, nodes, open, table } = tree;
  const inside = open.takeFrom(level).map(({ node }) => node);
  const blockIndex = inside.findIndex((node) => table.flagsOf(nodes.tag(node)) & SPECIAL);
  let bookmark = element;
  for (let index = 1; index < blockIndex; index++) {
    const between = inside[index] as number;
    if (blockIndex - index > MOST_CLONES) formatting.remove(between);
    else if (formatting.indexOf(between) >= 0) {
      bookmark = tree.insertClone(between);
      formatting.replace(between, bookmark);
    }
  }
  // The block's children must pass to a clone of the element. It takes one step, however many they
  // are, to make a new node for the block and let its old node be that clone.
  const clone = inside[blockIndex] as number;
  const block = tree.insertClone(clone);
  if (tree.form === clone) tree.form = block;
  nodes.recast(clone, element, block);
  formatting.insertAfter(bookmark, clone);
  formatting.remove(element);
  for (const node of inside.slice(blockIndex)) open.push(node, nodes.tag(node), open.mode);
}
