import type { Span } from "../span/span.ts";
import type { Example } from "./builder.ts";

/**
 * Splits an example (s1, s2) into (s1, s') and (s', s2) by giving s'. It may give several ways,
 * best first; the nth way of one example is used with the nth of the others.
 */
export type Decompose = (example: Example) => Span | readonly (Span | undefined)[] | undefined;

/**
 * The default: the lowest element around the value, the block around that, and the text node that it
 * lies in. For part of an attribute or a JSON string, the whole of that.
 */
export function enclosingParts({ scope, value }: Example): (Span | undefined)[] {
  const { page, inset } = value;
  if (inset) return [page.insetSpan(value.first, inset)];
  const holder = value.element === undefined ? value.holder : page.parent(value.element);
  let block = holder;
  while (block > 0 && !page.isBlock(block) && !page.hides(block)) block = page.parent(block);
  const ownText = value.first === value.last && page.isText(value.first) ? page.span(value.first).trimmed : undefined;
  const isInside = scope.contains(value);
  return [page.span(holder), page.span(block), ownText].map((middle) =>
    middle && middle.first > 0 && scope.contains(middle) === isInside ? middle : undefined,
  );
}
