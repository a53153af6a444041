import type { Span } from "@wrapsmith/core/builder";
import { classify, type Reason } from "../classify/classify.ts";
import type { RegionRule } from "../rule.ts";
import { containersOf } from "./container.ts";
import { withoutHeadingLinks } from "./heading-links.ts";
import { digestOf, endsSentence, isBoldLine, isCell, isHeading, leadInOf, lookOf } from "./looks.ts";
import { type Block, type Outline, outlineOf } from "./outline.ts";
import { type Prose, proseOf } from "./prose.ts";

/** A container's blocks, and which of them a rule keeps. */
export interface Selection {
  readonly range: Span;
  readonly outline: Outline;
  readonly prose: Prose;
  /** The links that were taken out of headings. */
  readonly links: readonly Span[];
  readonly looks: readonly string[];
  /** For each block, why it is left out, if it is. */
  readonly reasons: readonly (Reason | undefined)[];
  readonly isKept: readonly boolean[];
}

export const selectAll = (rule: RegionRule, scope: Span): Selection[] =>
  containersOf(rule, scope).map((range) => select(rule, range, scope));

/** What the labels and the site's other texts say of a block comes first, and the classifier decides the rest. */
export function select(rule: RegionRule, range: Span, scope: Span): Selection {
  const { omitTexts = [], omitLooks = [], keep = [], repeated = [] } = rule;
  const [outline, links] = withoutHeadingLinks(outlineOf(range, rule), rule);
  const { blocks } = outline;
  const prose = proseOf(outline);
  const looks = blocks.map((block) => lookOf(block, prose));
  const guesses = classify(outline, prose, {
    ...rule,
    isPost: !scope.isPage || rule.pick === "each",
    isSought: rule.main,
  });
  // A text may be nothing but a link, and is still the text.
  const hasContent = guesses.includes(undefined);

  const reasons = blocks.map((block, index): Reason | undefined => {
    const look = looks[index] as string;
    const hasOmittedText = (text: string | undefined): boolean =>
      text !== undefined && omitTexts.includes(digestOf(text));
    if (omitLooks.includes(look) || (omitTexts.length > 0 && [block.span.text, leadInOf(block)].some(hasOmittedText)))
      return "label";
    if (repeated.length > 0 && repeated.includes(digestOf(block.span.text))) return "repeated";
    if (keep.includes(look)) return undefined;
    if (rule.paragraphs && (isHeading(block) || isBoldLine(block) || isCell(block))) return "label";
    // In a box, the kind that is kept is the element. Outside one, links and emphasis make other kinds.
    const incidental = prose.boxOf(block.holder) ? / (?:emphasised|link|fragment)/g : / fragment/;
    if (keep.some((own) => own.replace(incidental, "") === look.replace(incidental, ""))) return undefined;
    return hasContent || prose.marksAt(block.holder).length > 0 ? guesses[index] : undefined;
  });
  cutEnds(rule, blocks, looks, reasons);
  return { range, outline, prose, links, looks, reasons, isKept: reasons.map((reason) => reason === undefined) };
}

/** Leaves out what the labels put before and after the text. */
function cutEnds(
  rule: RegionRule,
  blocks: readonly Block[],
  looks: readonly string[],
  reasons: (Reason | undefined)[],
): void {
  const { trailing = [], until } = rule;
  const start = reasons.indexOf(undefined);
  const isEnd = (block: Block, index: number): boolean =>
    index > start && (looks[index] === until || (isHeading(block) && digestOf(block.span.text) === until));
  const end = until === undefined ? -1 : blocks.findIndex(isEnd);
  if (end >= 0) reasons.fill("label", end);

  const kept = [...blocks.keys()].filter((index) => reasons[index] === undefined);
  const from = countBefore(
    rule,
    kept.map((index) => [blocks[index] as Block, looks[index] as string]),
  );
  let to = kept.length - 1;
  while (from < to && trailing.includes(looks[kept[to] as number] as string)) to--;
  for (const index of [...kept.slice(0, from), ...kept.slice(to + 1)]) reasons[index] = "label";
}

/** How many of the blocks come before the text: its titles, those with the leading looks, and then those to skip. */
function countBefore({ titles = 0, leading = [], skip = 0 }: RegionRule, blocks: readonly [Block, string][]): number {
  // What stands above the title and is no sentence goes with it.
  const opening = blocks.findIndex(([block]) => isHeading(block) || endsSentence(block));
  const hasTitle = titles > 0 && skip === 0 && opening > 0 && isHeading(blocks[opening]?.[0] as Block);
  let [count, headings, skipped] = [hasTitle ? opening : 0, 0, 0];
  for (const [block, look] of blocks.slice(count)) {
    const isLeading = skipped === 0 && count < blocks.length - 1 && leading.includes(look);
    if (isHeading(block) && headings < titles) headings++;
    else if (!isLeading && ++skipped > skip) break;
    count++;
  }
  return count;
}
