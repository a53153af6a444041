import { type Context, closest, type Example, firstAtLeast, type Span, sampleEvenly } from "@wrapsmith/core/builder";
import { mainTextIn } from "../read/container.ts";
import { endsSentence, leadInOf } from "../read/looks.ts";
import { type Block, outlineOf, PARAGRAPH } from "../read/outline.ts";

/** What the labels say of a block. It is "outside" before or after the text, and "excluded" within it. */
export type Verdict = "wanted" | "open" | "outside" | "excluded";

/** One labelled text, or one labelled list of paragraphs. */
export interface Lesson {
  readonly scope: Span;
  /** The lowest element that holds all of it. */
  readonly holder: number;
  /** What a container must hold. */
  readonly values: readonly Span[];
  /** The text nodes that the label leaves out of blocks that otherwise stay. */
  readonly inlineHoles: readonly number[];
  /** Whether a node comes before the first words or after the last. */
  isBeyond(node: number): boolean;
  /** Whether the label has a text node's words, so that it must stay. */
  insistsOn(node: number): boolean;
  verdictOn(block: Block): Verdict;
}

/** Fewer characters than this are not long text, unless the field says so. */
const SHORTEST = { text: 60, paragraph: 70 };
/** A label that needs this many text nodes, spread over its text, is typed in full. */
const PROBES = 8;

/** The examples as whole texts, if they are long and start and end with their blocks. */
export function textLessons(examples: readonly Example[], context: Context): Lesson[] | undefined {
  const isLong = ({ value }: Example): boolean =>
    value.holes.length > 0 ||
    (value.layout.length >= SHORTEST.text &&
      value.layout.includes("\n") &&
      outlineOf(value).blocks.filter(endsSentence).length > 1);
  if (!examples.every(isMarkup) || !(context.long || examples.some(isLong))) return undefined;
  return examples.map(({ scope, value }) => {
    const holes = new Set(value.holes);
    const holesIn = ({ span }: Block): number[] => span.textNodes.filter((node) => holes.has(node));
    const { blocks } = outlineOf(value.filled);
    // A label that is typed in full allows no more holes. One that is given by its ends allows any but at its `$keep`.
    const inner = value.textNodes.slice(1, -1).filter((node) => !value.page.isBlank(node));
    const needsAny = (nodes: readonly number[]): boolean => context.rejects(scope, value.without(nodes));
    const isWhole = inner.length > 0 && sampleEvenly(inner, PROBES).every((node) => needsAny([node]));
    const insisted = new Set([value.first, value.last, ...(isWhole ? inner : bisect(inner, needsAny))]);
    const isExcluded = (block: Block): boolean => {
      const own = holesIn(block);
      if (own.length === 0 || own.length === block.span.textNodes.length) return own.length > 0;
      const isLeadIn = own[0] === block.span.first && leadInOf(block) !== undefined;
      return !isWhole && (isLeadIn || own.some((node) => value.page.parent(node) === block.element.node));
    };
    return {
      scope,
      holder: value.holder,
      values: [value],
      inlineHoles: blocks.flatMap((block) => (isExcluded(block) ? [] : holesIn(block))),
      isBeyond: (node) => node < value.first || node > value.last,
      insistsOn: (node) => insisted.has(node),
      verdictOn(block: Block): Verdict {
        const { first, last } = block.span;
        if (last < value.first || first > value.last) return "outside";
        if (isExcluded(block)) return "excluded";
        return block.span.textNodes.some((node) => insisted.has(node)) ? "wanted" : "open";
      },
    };
  });
}

/** The nodes that are needed, found by asking of halves. */
function bisect(nodes: readonly number[], needsAny: (nodes: readonly number[]) => boolean): readonly number[] {
  if (nodes.length === 0 || !needsAny(nodes)) return [];
  const half = nodes.length >> 1;
  return half === 0 ? nodes : [nodes.slice(0, half), nodes.slice(half)].flatMap((own) => bisect(own, needsAny));
}

/** The examples as the paragraphs of texts, if they are whole blocks and some are prose. */
export function paragraphLessons(examples: readonly Example[], context: Context): Lesson[] | undefined {
  const isProse = ({ value }: Example): boolean =>
    value.layout.length >= SHORTEST.paragraph &&
    !/^(?:td|th|h\d)$/.test(value.page.name(blockAround(value))) &&
    !isInItem(value);
  if (!examples.every(isMarkup) || !examples.some(isProse)) return undefined;
  const lessons = [...new Set(examples.map(({ scope }) => scope))].map((scope): Lesson | undefined => {
    const { page } = scope;
    const values = examples.flatMap((example) => (example.scope === scope ? example.value : []));
    const starts = values.map(({ first }) => first);
    const [first, last] = [values[0] as Span, values.at(-1) as Span];
    let holder = page.commonAncestor(blockAround(first), last.last);
    if (PARAGRAPH.test(page.name(holder)) && holder > scope.first) holder = page.parent(holder);
    if (scope.isPage) {
      // The first few items do not show where the text ends. The page's main text does.
      const main = mainTextIn(scope);
      if (!main || !(page.holds(holder, main.first) || values.some((value) => main.contains(value)))) return undefined;
      holder = page.commonAncestor(holder, main.first);
    }
    const verdictOn = ({ span }: Block): Verdict => {
      if ((starts[firstAtLeast(starts, span.first)] ?? Infinity) <= span.last) return "wanted";
      if (!context.rejects(scope, span.trimmed)) return "open";
      const isOpenEnded = span.first > last.last && !context.rejects(scope, page.span(scope.last));
      return span.last < first.first || (span.first > last.last && !isOpenEnded) ? "outside" : "excluded";
    };
    const insisted = new Set(values.flatMap(({ textNodes }) => textNodes));
    const insistsOn = (node: number): boolean => insisted.has(node);
    return { scope, holder, values, inlineHoles: [], isBeyond: () => false, insistsOn, verdictOn };
  });
  return lessons.every((lesson) => lesson !== undefined) ? lessons : undefined;
}

/** Records are whole elements, and values are trimmed to their text. */
function isMarkup({ scope, value }: Example): boolean {
  return !value.inset && value.page.isHtml && value.page.isText(value.first) && scope.contains(value);
}

function blockAround({ page, holder }: Span): number {
  let node = holder;
  while (node > 0 && !page.isBlock(node)) node = page.parent(node);
  return node;
}

function isInItem({ page, holder }: Span): boolean {
  return closest(page, holder, "li") > 0;
}
