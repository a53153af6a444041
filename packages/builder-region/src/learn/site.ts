// What a site's other pages, or a list's other records, say of a container's text.
import { type Span, sampleEvenly } from "@wrapsmith/core/builder";
import { technicalityOf } from "../classify/features.ts";
import { containersOf } from "../read/container.ts";
import { edgeLinksIn, usualLinks } from "../read/heading-links.ts";
import { digestOf, endsSentence, isHeading, isTitleLine } from "../read/looks.ts";
import { type Block, inherit, type Outline, outlineOf } from "../read/outline.ts";
import type { RegionRule } from "../rule.ts";

const SCOPES_READ = 24;
const MOST_TEXTS = 40;
/** The share of texts beyond which a block is the site's. A reference work says the same of many of its subjects. */
const REPEATED = { inProse: 0.5, inReference: 0.9 };

type Survey = Pick<RegionRule, "repeated" | "headingLinks" | "technical">;

export function surveySite(rule: RegionRule, scopes: readonly Span[]): Survey {
  const ranges = sampleEvenly(scopes, SCOPES_READ).flatMap((scope) => containersOf(rule, scope));
  return surveyOf(ranges.map((range) => outlineOf(range, rule)));
}

export function surveyOf(all: readonly Outline[]): Survey {
  const texts: Map<string, Block>[] = [];
  const outlines = all.filter(({ blocks }) => {
    const own = new Map(blocks.map((block) => [digestOf(block.span.text), block]));
    return own.size > 0 && !texts.some((other) => isCopy(own, other)) && texts.push(own);
  });
  const technical =
    Math.round((10 * outlines.reduce((sum, own) => sum + technicalityOf(own), 0)) / outlines.length) / 10;
  const counts = new Map<string, number>();
  for (const digest of outlines.flatMap((own) => boilerplateCandidates(own, technical > 0.5)))
    counts.set(digest, (counts.get(digest) ?? 0) + 1);
  const share = REPEATED.inProse + technical * (REPEATED.inReference - REPEATED.inProse);
  const repeated = [...counts].filter(([, count]) => count > Math.max(1 + technical, share * outlines.length));
  return {
    repeated: repeated.slice(0, MOST_TEXTS).map(([digest]) => digest),
    headingLinks: usualLinks(all, all.flatMap(edgeLinksIn)).slice(0, MOST_TEXTS),
    ...(technical > 0 && { technical }),
  };
}

/** The digests of the blocks that may be the site's words. Authors do repeat headings, items, cells and code, and quote alike. */
function boilerplateCandidates(outline: Outline, isReference: boolean): string[] {
  const isArranged = inherit(
    outline,
    false,
    ({ tag, blocks }, above) => above || (/^(?:li|dl|tr)$/.test(tag) && blocks < outline.blocks.length),
  );
  const heads = (block: Block, index: number): boolean => {
    const next = outline.blocks[index + 1];
    const isPhrase = block.linked === 0 && !endsSentence(block);
    return next !== undefined && (isTitleLine(block) || (isPhrase && (isReference || opensBox(block, next))));
  };
  const own = outline.blocks.filter(
    (block, index) =>
      !isHeading(block) && !block.element.isDisplayed && !isArranged(block.holder) && !heads(block, index),
  );
  return [...new Set(own.map(({ span }) => digestOf(span.text)))];
}

/** Whether a block opens an element that has more, as "Note" does. */
function opensBox({ span, element }: Block, next: Block): boolean {
  const box = element.parent?.parent && span.page.span(element.parent.node);
  return box?.contains(next.span) === true && box.trimmed.first === span.first;
}

/** One article may be saved twice, or at two stages. */
function isCopy(own: ReadonlyMap<string, Block>, other: ReadonlyMap<string, Block>): boolean {
  const lengthOf = (entries: readonly (readonly [string, Block])[]): number =>
    entries.reduce((sum, [, { length }]) => sum + length, 0);
  return (
    lengthOf([...own].filter(([digest]) => other.has(digest))) >
    0.7 * Math.min(lengthOf([...own]), lengthOf([...other]))
  );
}
