import { type Page, Span } from "@wrapsmith/core";
import { compareSpans } from "@wrapsmith/core/builder";

/**
 * Whether two values may be one field of two records, going by the branches in which their ways part.
 * In doubt they may, since the alternative is to replace a label.
 */
export function mayBeParallel(a: Span, b: Span): boolean {
  const { page } = a;
  if (a.first === b.first && (a.inset || b.inset)) return a.inset?.role === b.inset?.role;
  const fork = page.commonAncestor(a.first, b.first);
  const [left, right] = [branchOf(a, fork), branchOf(b, fork)];
  if (!page.isBlock(left) && !page.isBlock(right) && spansLines(a, b)) return true;
  if (page.isText(left) || page.isText(right)) return page.isText(left) && page.isText(right);
  if (page.name(left) !== page.name(right)) return false;
  // The cells of a row are one record's, unless they hold several lines each, as in a grid of cards.
  if (page.name(fork) === "tr") return [left, right].every((cell) => page.span(cell).layout.includes("\n"));
  if (["tr", "li"].includes(page.name(left))) return true;
  const [own, other] = [kindsOf(page, left), kindsOf(page, right)];
  return own.length === 0 || other.length === 0 || own.some((kind) => other.includes(kind));
}

function spansLines(a: Span, b: Span): boolean {
  const [from, to] = compareSpans(a, b) < 0 ? [a, b] : [b, a];
  const [start, end] = [from.inset ? 0 : from.start, to.inset ? undefined : to.end];
  return new Span(a.page, from.first, a.page.last(to.last), start, end).layout.includes("\n");
}

function branchOf({ page, first }: Span, fork: number): number {
  let node = first;
  while (node !== fork && page.parent(node) !== fork) node = page.parent(node);
  return node;
}

/** An element's classes, without what tells one row from the next. */
export function kindsOf(page: Page, node: number): string[] {
  return page.classes(node).map((name) => name.replace(/\d+|odd|even/gi, ""));
}
