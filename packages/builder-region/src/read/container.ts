import { Span } from "@wrapsmith/core/builder";
import { classify } from "../classify/classify.ts";
import { technicalityOf } from "../classify/features.ts";
import { fitsStep, type RegionRule } from "../rule.ts";
import { endsSentence, isMostlyLink } from "./looks.ts";
import { outlineOf, type Part } from "./outline.ts";
import { proseOf } from "./prose.ts";

/** What a character counts for when the main text is widened to an ancestor. */
const GAIN = { prose: 1, otherContent: -0.5, furniture: -0.05 };
/** With fewer characters of prose than this, a scope has no main text. */
const LEAST_PROSE = 150;

/** The ranges that a rule reads its text from. */
export function containersOf(rule: RegionRule, scope: Span): Span[] {
  if (scope.inset) return [];
  const found = anchoredIn(rule, scope);
  return rule.main ? found.flatMap((range) => mainTextIn(range, rule) ?? []) : found;
}

function anchoredIn({ within, pick = "joined" }: RegionRule, scope: Span): Span[] {
  if (!within) return [scope];
  const { page } = scope;
  const all: Span[] = [];
  for (const node of page.namedIn(within.tag, scope)) {
    const isNested = node <= (all.at(-1)?.last ?? -1);
    if (!isNested && fitsStep(page, node, within) && page.span(node).hasText) all.push(page.span(node));
  }
  const [first] = all;
  if (!first || pick === "each") return all;
  if (pick === "longest") return [all.reduce((best, own) => (own.layout.length > best.layout.length ? own : best))];
  const last = all.findLast((own) => page.parent(own.first) === page.parent(first.first)) as Span;
  return [pick === "first" || last === first ? first : new Span(page, first.first, last.last)];
}

/** The element around the densest prose that takes in the most of its like, and the least else. */
export function mainTextIn(range: Span, rule?: RegionRule): Span | undefined {
  return rule?.omit || rule?.open ? findMainText(range, rule) : range.cached(findMainText);
}

function findMainText(range: Span, rule?: RegionRule): Span | undefined {
  const outline = outlineOf(range, rule);
  const prose = proseOf(outline);
  const isContent = classify(outline, prose, { isSought: true }).map((reason) => reason === undefined);
  const isReference = technicalityOf(outline) === 1;
  const gains = new Map<Part | undefined, number>();
  const add = (part: Part | undefined, gain: number): unknown => gains.set(part, (gains.get(part) ?? 0) + gain);
  let proseLength = 0;
  outline.blocks.forEach((block, index) => {
    // A reference work has no usual kind of paragraph: all but its menus is text.
    const isUsual = prose.isUsual(block) || (isReference && (block.hasCode || !isMostlyLink(block)));
    const isProse = isUsual || (!prose.boxOf(block.holder) && endsSentence(block));
    if (isContent[index] && isUsual) proseLength += block.length - block.linked;
    add(block.holder, block.length * (isContent[index] ? (isProse ? GAIN.prose : GAIN.otherContent) : GAIN.furniture));
  });
  for (const part of outline.parts.toReversed()) add(part.parent, gains.get(part) ?? 0);
  const gainOf = (part: Part): number => gains.get(part) ?? 0;
  const best = prose.spine.reduce((kept, part) => (gainOf(part) > gainOf(kept) ? part : kept));
  if (proseLength < LEAST_PROSE) return undefined;
  return best.parent ? range.page.span(best.node) : range;
}
