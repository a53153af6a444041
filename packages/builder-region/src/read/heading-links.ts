// The links that a site puts beside its headings, such as "¶", "[source]" and "[edit]", are no part of them.
import { firstAtLeast, isPermalink, type Span } from "@wrapsmith/core/builder";
import { HEADING, type RegionRule } from "../rule.ts";
import { digestOf, nameOf } from "./looks.ts";
import type { Block, Outline, Part } from "./outline.ts";

/** A short link at the end of a heading, or a permalink. */
export interface EdgeLink {
  readonly block: Block;
  /** With any brackets around it. */
  readonly span: Span;
  readonly digest: string;
  readonly target: string;
  readonly isPermalink: boolean;
}

const LONGEST = 24;
const TITLE = /^(?:h[1-6]|dt|summary|caption|figcaption)$/;

export function edgeLinksIn({ page, parts, blocks }: Outline): EdgeLink[] {
  const ends = blocks.map(({ span }) => span.last);
  const byBlock = new Map<Block, Part[]>();
  for (const part of parts) {
    if (part.tag !== "a" || !part.isInLink || part.length === 0 || part.length > LONGEST) continue;
    const block = blocks[firstAtLeast(ends, part.node)];
    if (block && page.holds(block.element.node, part.node) && !byBlock.get(block)?.push(part))
      byBlock.set(block, [part]);
  }
  const targetOf = ({ node }: Part): string => page.attribute(node, "href") ?? "";
  const isSign = (link: Part): boolean => link.length <= 3 && !link.isInCode && isPermalink(page, link.node);
  return [...byBlock].flatMap(([block, links]) => {
    // Whatever has a permalink serves as a heading.
    if (!TITLE.test(block.element.tag) && !links.some(isSign)) return [];
    const described = links.map((link) => {
      const span = withBrackets(link, block);
      return { block, span, digest: digestOf(span.text), target: targetOf(link), isPermalink: isSign(link) };
    });
    return atEdges(block, described);
  });
}

function withBrackets(link: Part, { element, span: { page } }: Block): Span {
  let part = link;
  while (part.parent && part.parent !== element && part.parent.length <= link.length + 2) part = part.parent;
  const [own, around] = [page.span(link.node), page.span(part.node)];
  return part.length === link.length || /^[[(].*[\])]$/.test(around.text) ? around : own;
}

/** The links that follow all of a block's own words, and the permalinks wherever they stand. */
function atEdges({ span: { page, textNodes } }: Block, links: readonly EdgeLink[]): EdgeLink[] {
  const linked = new Set(links.flatMap(({ span }) => span.textNodes));
  const lastWord = textNodes.findLast((node) => !linked.has(node) && !page.isBlank(node));
  // In a heading that is all links, the first is the heading.
  const own = lastWord ?? links.find(({ isPermalink }) => !isPermalink)?.span.last ?? -1;
  return links.filter(({ span, isPermalink }) => isPermalink || span.first > own);
}

/**
 * The digests of the links that have the same words but lead to different places, as a return type's link does not. They
 * stand in brackets, or beside half the headings of their kind.
 */
export function usualLinks(outlines: readonly Outline[], links: readonly EdgeLink[]): string[] {
  if (links.length === 0) return [];
  const kindOf = ({ element: { node, tag }, span }: Block): string =>
    HEADING.test(tag) ? "" : nameOf(span.page, node);
  const totals = new Map<string, number>();
  for (const kind of outlines.flatMap(({ blocks }) => blocks.map(kindOf)))
    totals.set(kind, (totals.get(kind) ?? 0) + 1);
  const byDigest = new Map<string, EdgeLink[]>();
  for (const link of links.filter(({ isPermalink }) => !isPermalink))
    if (!byDigest.get(link.digest)?.push(link)) byDigest.set(link.digest, [link]);
  return [...byDigest].flatMap(([digest, own]) => {
    const [{ span, block }] = own as [EdgeLink];
    const isUsual = /^\[.*\p{L}.*\]$/u.test(span.text) || 2 * own.length >= (totals.get(kindOf(block)) ?? 0);
    return isUsual && new Set(own.map(({ target }) => target)).size > Math.max(1, own.length / 2) ? digest : [];
  });
}

/** The outline with those links taken out of its blocks, and the links. */
export function withoutHeadingLinks(
  outline: Outline,
  { headingLinks = [], keepLinks = [] }: RegionRule,
): [Outline, Span[]] {
  const all = edgeLinksIn(outline);
  const usual = new Set([...headingLinks, ...usualLinks([outline], all)]);
  const links = all.filter(
    ({ digest, isPermalink }) => (isPermalink || usual.has(digest)) && !keepLinks.includes(digest),
  );
  if (links.length === 0) return [outline, []];
  const cut = new Map<Block, Block>();
  for (const { block, span } of links) {
    const length = span.textNodes.reduce((sum, node) => sum + span.page.text(node).trim().length, 0);
    const own = cut.get(block) ?? block;
    cut.set(block, {
      ...own,
      span: own.span.without(span.textNodes),
      length: own.length - length,
      linked: own.linked - length,
    });
  }
  const blocks = outline.blocks.map((block) => cut.get(block) ?? block).filter(({ length }) => length > 0);
  return [{ ...outline, blocks }, links.map(({ span }) => span)];
}
