// Labels of long text, which may leave out parts of what stands between their first and last words.

import { squeeze } from "@wrapsmith/html";
import { endsItsNode, Span } from "../span/span.ts";
import type { Hit } from "./haystack.ts";
import { nodesSpelling } from "./spelling.ts";
import { Haystack } from "./text-search.ts";

/** A shorter text could be pieced together from a page by chance. */
const SHORTEST = 60;
/** So many hits may have a later end, which must add so many times the text that it leaves of the element. */
const RUN_ON = { hits: 4, gain: 4 };

/** The span of several lines whose text nodes spell the squeezed `text`, with holes at those that are no part of it. */
export function findWithHoles(text: string, { page, textNodes }: Span): Span | undefined {
  const nodes = text.length < SHORTEST ? [] : nodesSpelling(page, textNodes, text);
  if (nodes.length === 0) return undefined;
  const [whole, taken] = [new Span(page, nodes.at(-1) as number, nodes[0] as number), new Set(nodes)];
  const span = whole.without(whole.textNodes.filter((own) => !taken.has(own))).trimmed;
  return span.layout.includes("\n") ? span : undefined;
}

/** A text of several lines takes in the signs that open and close its lines, which a label's words may lack. */
export function withEdgeSigns({ within, start, end, span }: Hit): Span {
  if (!span.layout.includes("\n")) return span;
  const before = /(?<=^|\n)\p{P}{1,3}$/u.exec(within.layout.slice(Math.max(0, start - 4), start))?.[0] ?? "";
  const after = /^\p{P}{1,3}(?=\n|$)/u.exec(within.layout.slice(end, end + 4))?.[0] ?? "";
  return within.slice(start - before.length, end + after.length) ?? span;
}

/**
 * A hit ends where its last words first occur, but a manual may close many sections alike. Where they also stand near
 * the end of the element that holds the hit, the text may run on to there. Those hits come last, so `$nth` is not moved.
 */
export function withLaterEnds(hits: readonly Hit[], to: string | undefined): readonly Hit[] {
  return to ? hits.concat(hits.slice(0, RUN_ON.hits).flatMap((hit) => runningOn(hit, to) ?? [])) : hits;
}

function runningOn(hit: Hit, to: string): Hit | undefined {
  const { within, start, end, span } = hit;
  if (span.inset || !span.layout.includes("\n")) return undefined;
  const limit = within.offsetsOf(span.page.span(span.holder))?.[1] ?? end;
  const rest = { layout: within.layout.slice(end, limit) };
  const gained = [...new Haystack([rest]).find(to)].at(-1)?.end ?? 0;
  if (gained <= RUN_ON.gain * (rest.layout.length - gained)) return undefined;
  const longer = { ...hit, end: end + gained, span: within.slice(start, end + gained) as Span };
  return endsItsNode(withEdgeSigns(longer)) ? longer : undefined;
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

/** How often a span has a text. */
export const timesIn = (span: Span, text: string): number => squeeze(span.text).split(squeeze(text)).length - 1;
