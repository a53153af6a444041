// Labels of long text, which may leave out parts of what stands between their first and last words.

import { Span } from "../span/span.ts";
import { squeeze } from "../span/text.ts";
import type { Hit } from "./haystack.ts";

/** A shorter text could be pieced together from a page by chance. */
const SHORTEST = 60;
/** A left-out part may repeat what follows it, as a pull quote does, so this many readings are followed at once. */
const READINGS = 24;

/** The text nodes that spell the start of a label, from the last back to the first. */
interface Trail {
  readonly node: number;
  readonly before: Trail | undefined;
}

/** The span of several lines whose text nodes spell the squeezed `text`, with holes at those that are no part of it. */
export function findWithHoles(text: string, { page, textNodes }: Span): Span | undefined {
  if (text.length < SHORTEST) return undefined;
  const trails = new Map<number, Trail>();
  for (const node of textNodes) {
    const piece = squeeze(page.text(node));
    const offsets = [...trails.keys()].sort((a, b) => b - a);
    for (const behind of offsets.splice(READINGS)) trails.delete(behind);
    for (const at of [...offsets, 0]) {
      if (piece && text.startsWith(piece, at)) trails.set(at + piece.length, { node, before: trails.get(at) });
    }
    const taken = new Set<number>();
    for (let trail = trails.get(text.length); trail; trail = trail.before) taken.add(trail.node);
    if (taken.size === 0) continue;
    const whole = new Span(page, [...taken].at(-1) as number, node);
    const span = whole.without(whole.textNodes.filter((own) => !taken.has(own))).trimmed;
    return span.layout.includes("\n") ? span : undefined;
  }
  return undefined;
}

/** A text of several lines takes in the signs that open and close its lines, which a label's words may lack. */
export function withEdgeSigns({ within, start, end, span }: Hit): Span {
  if (!span.layout.includes("\n")) return span;
  const before = /(?<=^|\n)\p{P}{1,3}$/u.exec(within.layout.slice(Math.max(0, start - 4), start))?.[0] ?? "";
  const after = /^\p{P}{1,3}(?=\n|$)/u.exec(within.layout.slice(end, end + 4))?.[0] ?? "";
  return within.slice(start - before.length, end + after.length) ?? span;
}

/** The span with holes at the text nodes of the `parts` that lie in it. */
export function withoutParts(span: Span, parts: readonly Span[]): Span {
  return span.without(parts.flatMap((part) => (span.contains(part) ? part.textNodes : [])));
}

/** Whether `found` has the ends of a label's occurrence, and nothing of its holes. It may have more holes. */
export function fitsEnds(found: Span, occurrence: Span): boolean {
  if (!found.coincides(occurrence)) return false;
  const holes = new Set(occurrence.holes);
  return !found.textNodes.some((node) => holes.has(node));
}
