// Where a value stands in its line of text.
import type { Span } from "@wrapsmith/core";
import { endsInColon } from "@wrapsmith/core/builder";
import { countIn, outlineOf } from "./outline.ts";

/** How far the edge of a line is looked for, in nodes and in levels. */
const REACH = { nodes: 20, levels: 8 };

/** Whether it is all the text of a block, or of a line in one. */
export function isWholeLine(value: Span): boolean {
  const { page, first, last, text } = value;
  const totals = page.cached(outlineOf).text;
  const isEdge = (from: number, step: number): boolean => {
    for (let node = from + step; node > 0 && node < page.size && Math.abs(node - from) < REACH.nodes; node += step) {
      if (!page.isText(node) && (page.isBlock(node) || page.name(node) === "br")) return true;
      if (countIn(totals, node, node) > 0) return blockOf(node) !== blockOf(from);
    }
    return true;
  };
  const blockOf = (from: number): number => {
    let node = page.parent(from);
    for (let level = 0; node > 0 && level < REACH.levels && !page.isBlock(node); level++) node = page.parent(node);
    return node;
  };
  const isCut = first === last && page.span(first).text.trim() !== text;
  return !isCut && isEdge(first, -1) && isEdge(last, 1);
}

/** Whether it is a piece of running text: a stressed word or a link, or the words beside one. */
export function isMidLine({ page, first, last }: Span): boolean {
  const isInline = (node: number): boolean =>
    node > 0 && !page.isText(node) && !page.isBlock(node) && page.name(node) !== "br";
  const isWords = (node: number): boolean =>
    node > 0 &&
    node < page.size &&
    page.isText(node) &&
    /\p{L}{2}.* .*\p{L}/u.test(page.text(node)) &&
    !endsInColon(page.text(node));
  const parent = page.parent(first);
  if (isInline(parent) && parent === first - 1 && page.last(parent) === last) {
    const isBeside = (node: number): boolean => isWords(node) && page.parent(node) === page.parent(parent);
    return isBeside(parent - 1) || (isBeside(last + 1) && !/^\s*[,:|(·•–—-]/.test(page.text(last + 1)));
  }
  const isStress = (node: number): boolean => isInline(node) && page.parent(node) === parent && page.span(node).hasText;
  const followsStress =
    page.isText(first - 1) && isStress(page.parent(first - 1)) && !endsInColon(page.text(first - 1));
  return first === last && (followsStress || (last + 1 < page.size && isStress(last + 1)));
}
