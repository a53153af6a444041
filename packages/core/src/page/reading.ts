import type { Span } from "./span.ts";
import { isGap } from "./text.ts";

/**
 * What a reader sees of a span, and where each piece of it came from. Piece i is the text of
 * `nodes[i]` from offset `skips[i]`, and stands in `text` at `starts[i]`.
 */
export interface Reading {
  readonly text: string;
  readonly nodes: readonly number[];
  readonly starts: readonly number[];
  readonly skips: readonly number[];
}

export function read(span: Span): Reading {
  const { page, first, last, inset } = span;
  if (inset) return { text: inset.text.slice(span.start, span.end), nodes: [first], starts: [0], skips: [span.start] };

  const nodes: number[] = [];
  const starts: number[] = [];
  const skips: number[] = [];
  let text = "";
  let gap = "";
  let open = page.parent(first);
  for (let node = first; node <= last; node++) {
    for (const parent = page.parent(node); open !== parent; open = page.parent(open)) {
      if (page.isBlock(open)) gap = "\n";
    }
    if (!page.isText(node)) {
      // A span that is itself hidden, such as a closed tab, still has its text.
      if (node !== first && page.hides(node)) node = page.last(node);
      else {
        if (page.isBlock(node)) gap = "\n";
        open = node;
      }
      continue;
    }
    const own = page.text(node);
    let from = node === first ? span.start : 0;
    let to = node === last ? Math.min(span.end, own.length) : own.length;
    if (from < to && isGap(own.charCodeAt(from))) gap = wider(gap, own.charAt(from++));
    if (from >= to) continue;
    const trailing = isGap(own.charCodeAt(to - 1)) ? own.charAt(--to) : "";
    if (nodes.length > 0) text += gap;
    nodes.push(node);
    starts.push(text.length);
    skips.push(from);
    text += own.slice(from, to);
    gap = trailing;
  }
  return { text, nodes, starts, skips };
}

function wider(a: string, b: string): string {
  return a === "" || a === " " || b === "\n" ? b : a;
}
