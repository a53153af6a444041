import { firstAtLeast, Span } from "@wrapsmith/core/builder";
import { ILLUSTRATION } from "../classify/marks.ts";
import type { RegionRule } from "../rule.ts";
import type { Part } from "./outline.ts";
import type { Selection } from "./select.ts";

/** A selection's text, or its paragraphs. */
export function spansOf(rule: RegionRule, selection: Selection): Span[] {
  const kept = selection.outline.blocks.filter((_, index) => selection.isKept[index]);
  if (rule.paragraphs) return kept.flatMap(({ span }) => (rule.unbroken ? span.trimmed : splitAtBlankLines(span)));
  return kept.length > 0 ? [selection.range.without(holesOf(selection))] : [];
}

/** The parts of a block between its double line breaks. */
export function splitAtBlankLines(block: Span): Span[] {
  const { page, textNodes, holes } = block;
  const breaks = page.named("br");
  const isApart = (index: number): boolean =>
    (breaks[firstAtLeast(breaks, textNodes[index - 1] as number) + 1] ?? Infinity) < (textNodes[index] as number);
  const starts = [...textNodes.keys()].filter((index) => index === 0 || isApart(index));
  if (starts.length < 2) return [block.trimmed];
  return starts.map((start, at) => {
    const end = (starts[at + 1] ?? textNodes.length) - 1;
    return new Span(page, textNodes[start] as number, textNodes[end] as number).without(holes).trimmed;
  });
}

/** The outermost nodes that hold nothing but what is left out. */
function holesOf({ outline: { page, parts, blocks, omitted }, prose, isKept }: Selection): number[] {
  const kept = blocks.flatMap(({ span }, index) => (isKept[index] ? span.textNodes : []));
  const dropped = blocks.filter((_, index) => !isKept[index]);
  const illustrates = (part: Part): boolean => prose.marksAt(part).every((mark) => ILLUSTRATION.includes(mark));
  const furniture = dropped
    .filter(({ holder }) => prose.marksAt(holder).length === 0 || !illustrates(holder))
    .map(({ span }) => span.first);
  const holdsAny = (nodes: readonly number[], { node }: Part): boolean =>
    page.holds(node, nodes[firstAtLeast(nodes, node)] ?? -1);
  // An image belongs to the text unless furniture stands between them, as a title does after a logo.
  const opening = furniture.findLast((node) => node < (kept[0] as number)) ?? -1;
  const closing = furniture.find((node) => node > (kept.at(-1) as number)) ?? Infinity;

  const holes = [...omitted];
  let end = -1;
  for (const part of parts) {
    if (part.node <= end || holdsAny(kept, part)) continue;
    const isInText = opening < part.node && part.node < closing && illustrates(part) && !holdsAny(furniture, part);
    if (isInText && (part.hasImage || part.length === 0)) continue;
    holes.push(part.node);
    end = page.last(part.node);
  }
  return holes.concat(dropped.flatMap(({ span }) => span.textNodes));
}
