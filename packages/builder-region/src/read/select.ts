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
  const { leading = [], trailing = [], until } = rule;
  const start = reasons.indexOf(undefined);
  const isEnd = (block: Block, index: number): boolean =>
    index > start && (looks[index] === until || (isHeading(block) && digestOf(block.span.text) === until));
  const end = until === undefined ? -1 : blocks.findIndex(isEnd);
  if (end >= 0) reasons.fill("label", end);

  const kept = [...blocks.keys()].filter((index) => reasons[index] === undefined);
  const [blockAt, lookAt] = [
    (at: number) => blocks[kept[at] as number] as Block,
    (at: number) => looks[kept[at] as number] as string,
  ];
  let { titles = 0, skip = 0 } = rule;
  // What stands above the title and is no sentence goes with it.
  const title = titles > 0 ? kept.findIndex((_, at) => isHeading(blockAt(at)) || endsSentence(blockAt(at))) : -1;
  let [from, to] = [0, kept.length - 1];
  if (title > 0 && skip === 0 && isHeading(blockAt(title)) && title < to) from = title;
  for (; from <= to; from++) {
    if (titles > 0 && isHeading(blockAt(from))) titles--;
    else if (skip === (rule.skip ?? 0) && from < to && leading.includes(lookAt(from))) continue;
    else if (skip-- <= 0) break;
  }
  while (from < to && trailing.includes(lookAt(to))) to--;
  for (const index of [...kept.slice(0, from), ...kept.slice(to + 1)]) reasons[index] = "label";
}
