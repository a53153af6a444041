import { firstAtLeast } from "@wrapsmith/core/builder";
import type { Mark } from "../classify/marks.ts";
import { type Block, inherit, type Outline, PARAGRAPH, type Part } from "./outline.ts";

/** Where an outline's prose is, and how each block stands to it. */
export interface Prose {
  /** The element with the most prose directly in it, and then its ancestors. */
  readonly spine: readonly Part[];
  /** Whether a block is marked up as most of the prose is. */
  isUsual(block: Block): boolean;
  /** The outermost element around a part that is unlike those around the prose. */
  boxOf(part: Part): Part | undefined;
  /** The marks of a part and its ancestors, but for those that the prose has too. */
  marksAt(part: Part): readonly Mark[];
}

/** Elements that arrange a text, and do not set a part of the page apart from it. */
const ARRANGING = /^(?:ul|ol|li|dl|dt|dd|pre|blockquote|table|thead|tbody|tfoot|tr|th|td|code|details)$/;
const INLINE = /^(?:a|b|i|u|em|strong|font|small|mark)$/;
/** Menus and captions are short, so only the characters past this many speak for a block. */
const SHORT = 25;
/** What a block counts for under a mark such as "comments": among several, as a wrapper may be misnamed, and alone. */
const MARKED = { several: 3, amongSeveral: 0.15, alone: 0.001 };
/** What a block counts for if it is not under the first title, since a page may go on with the next article. */
const OTHER_TITLE = 0.25;

export function proseOf(outline: Outline): Prose {
  const { page, parts, blocks } = outline;
  const kindOf = ({ node, tag }: Part): string => [tag, ...page.classes(node)].join(".");
  const titles = parts.flatMap(({ node, tag, length }) => (tag === "h1" && length > 0 ? node : []));
  const title = titles[0] ?? -1;
  const isMarked = inherit(
    outline,
    false,
    (part, above) => above || (part.marks.length > 0 && !page.holds(part.node, title)),
  );
  const homeOf = inherit(outline, parts[0], (part, above) =>
    part.blocks <= 1 || PARAGRAPH.test(part.tag) || (ARRANGING.test(part.tag) && part.tag !== "td") ? above : part,
  );
  const weightOf = ({ holder, length, linked }: Block): number => {
    const discount =
      homeOf(holder).blocks >= MARKED.several && isMarked(homeOf(holder)) ? MARKED.amongSeveral : MARKED.alone;
    const place = firstAtLeast(titles, holder.node + 1) === 1 ? 1 : OTHER_TITLE;
    return Math.max(1, length - linked - SHORT) * (isMarked(holder) ? discount : 1) * place;
  };

  const home = heaviest(blocks, ({ holder }) => homeOf(holder), weightOf) ?? parts[0];
  const own = blocks.filter(({ holder }) => homeOf(holder) === home);
  const usualKind = heaviest(own, ({ element }) => kindOf(element), weightOf);
  const usual = own.filter(({ element }) => kindOf(element) === usualKind);
  const model = heaviest(usual, (block) => block, weightOf);

  const spine: Part[] = [];
  for (let part: Part | undefined = home; part; part = part.parent) spine.push(part);
  const around = new Set(spine);
  for (let part = model?.holder; part && !around.has(part); part = part.parent) around.add(part);
  const kinds = new Set([...around].map(kindOf));
  const isLikeProse = (part: Part): boolean =>
    around.has(part) || (kinds.has(kindOf(part)) && (part.marks.length === 0 || page.classes(part.node).length > 0));
  const setsApart = (part: Part): boolean =>
    !isLikeProse(part) &&
    (part.marks.length > 0 ||
      (page.classes(part.node).length > 0 && !ARRANGING.test(part.tag) && !INLINE.test(part.tag)));

  const boxOf = inherit<Part | undefined>(
    outline,
    undefined,
    (part, above) => above ?? (setsApart(part) ? part : undefined),
  );
  const marksAt = inherit<readonly Mark[]>(outline, [], (part, above) =>
    part.marks.length === 0 || isLikeProse(part) ? above : [...new Set([...above, ...part.marks])],
  );
  return { spine, boxOf, marksAt, isUsual: ({ element }) => kindOf(element) === usualKind && !boxOf(element) };
}

/** The key whose blocks weigh most together. */
function heaviest<Key>(
  blocks: readonly Block[],
  keyOf: (block: Block) => Key,
  weightOf: (block: Block) => number,
): Key | undefined {
  const totals = new Map<Key, number>();
  for (const block of blocks) totals.set(keyOf(block), (totals.get(keyOf(block)) ?? 0) + weightOf(block));
  return [...totals].sort((a, b) => b[1] - a[1])[0]?.[0];
}
