import type { Span } from "@wrapsmith/core/builder";
import { classify } from "../classify/classify.ts";
import type { RegionRule } from "../rule.ts";
import { digestOf, isBoldLine, isCell, isHeading, leadInOf, lookOf } from "./looks.ts";
import { type Block, type Outline, outlineOf } from "./outline.ts";
import { type Prose, proseOf } from "./prose.ts";

/** A container's blocks, and which of them a rule keeps. */
export interface Selection {
  readonly range: Span;
  readonly outline: Outline;
  readonly prose: Prose;
  readonly looks: readonly string[];
  readonly isKept: readonly boolean[];
}

export function select(rule: RegionRule, range: Span): Selection {
  const { omitTexts = [], omitLooks = [], keep = [], leading = [], trailing = [], until } = rule;
  const outline = outlineOf(range, rule);
  const { blocks } = outline;
  const prose = proseOf(outline);
  const looks = blocks.map((block) => lookOf(block, prose));
  const hasLook = (list: readonly string[], index: number): boolean => list.includes(looks[index] as string);
  const isOmitted = (block: Block, index: number): boolean =>
    hasLook(omitLooks, index) ||
    (omitTexts.length > 0 &&
      [block.span.text, leadInOf(block)].some((text) => text && omitTexts.includes(digestOf(text))));

  const isContent = withHeadingsSettled(classify(outline, prose), outline, prose);
  // A post may be nothing but a link, and is still the post.
  const hasContent = isContent.includes(true);
  const isKept = blocks.map((block, index) => {
    if (isOmitted(block, index)) return false;
    if (hasLook(keep, index)) return true;
    if (rule.paragraphs && (isHeading(block) || isBoldLine(block) || isCell(block))) return false;
    return hasContent ? (isContent[index] as boolean) : prose.marksAt(block.holder).length === 0;
  });

  const start = isKept.indexOf(true);
  const isEnd = (block: Block, index: number): boolean =>
    index > start && (looks[index] === until || (isHeading(block) && digestOf(block.span.text) === until));
  const end = until === undefined ? -1 : blocks.findIndex(isEnd);
  if (end >= 0) isKept.fill(false, end);
  const kept = [...blocks.keys()].filter((index) => isKept[index]);
  let [from, to] = [0, kept.length - 1];
  while (from < to && hasLook(leading, kept[from] as number)) from++;
  from += rule.skip ?? 0;
  while (from < to && hasLook(trailing, kept[to] as number)) to--;
  isKept.fill(false, 0, kept[from] ?? blocks.length).fill(false, (kept[to] ?? -1) + 1);
  return { range, outline, prose, looks, isKept };
}

/** A heading goes with what it heads: "Related" goes with its links, and a subheading stays with its section. */
function withHeadingsSettled(isContent: boolean[], { blocks, page }: Outline, prose: Prose): boolean[] {
  let [hasContent, isNextContent, isNextHeading] = [false, false, false];
  for (let index = blocks.length - 1; index >= 0; index--) {
    const block = blocks[index] as Block;
    if (!isHeading(block)) {
      // An advert or a picture may stand between a heading and its text.
      const isAside = !isContent[index] && (prose.boxOf(block.holder) !== undefined || block.linked === 0);
      if (!isAside) isNextContent = isContent[index] as boolean;
      else if (isNextHeading) isNextContent = false;
      hasContent ||= isContent[index] as boolean;
      isNextHeading = false;
      continue;
    }
    const box = prose.boxOf(block.holder);
    const next = blocks[index + 1];
    const headsBox = box && next && page.holds(box.node, next.holder.node);
    isContent[index] &&= hasContent && (headsBox ? (isContent[index + 1] as boolean) : isNextContent);
    isNextHeading = true;
  }
  return isContent;
}
