import { type Page, Span } from "@wrapsmith/core/builder";
import { isQuotation, type Mark, marksOf } from "../classify/marks.ts";
import { fitsStep, type RegionRule } from "../rule.ts";

/** A visible element, with the totals of what is in it. */
export interface Part {
  readonly node: number;
  readonly tag: string;
  readonly parent: Part | undefined;
  readonly marks: readonly Mark[];
  /** It is in a quotation or in code, where a name such as "footer" or "comment" is about that alone. */
  readonly isDisplayed: boolean;
  readonly isInLink: boolean;
  readonly isInCode: boolean;
  /** Characters of text, and those of them that are in links. */
  length: number;
  linked: number;
  blocks: number;
  hasImage: boolean;
}

/** A run of text between two block boundaries: a paragraph, a heading, an item, a cell or a line of bare text. */
export interface Block {
  readonly span: Span;
  /** The nearest block element, and the lowest element of any kind, that holds it. */
  readonly element: Part;
  readonly holder: Part;
  readonly length: number;
  readonly linked: number;
  readonly hasCode: boolean;
}

/** A range of a page as its parts and blocks, in page order. The first part stands for the range itself. */
export interface Outline {
  readonly page: Page;
  readonly parts: readonly [Part, ...Part[]];
  readonly blocks: readonly Block[];
  /** The elements that were passed over. */
  readonly omitted: readonly number[];
}

/** Elements that are one block, whatever line breaks they have. */
export const PARAGRAPH = /^(?:p|li|h[1-6]|dt|dd|pre|figcaption|caption|address|summary)$/;
/** A name such as "date" on one of these is that of a column. */
const CELLS = /^(?:thead|tfoot|tr|th|td)$/;
const CODE = /^(?:pre|code|tt|kbd|samp|var)$/;
/** A name from a program, which a manual links and may not mark up as code. */
const IDENTIFIER = /^[a-z][a-z\d]*(?:_|::|\(\))[\w:()]*$/i;

/** A block that is still being read. `holes` counts the elements that were passed over before it. */
type Run = {
  first: number;
  last: number;
  element: Part;
  length: number;
  linked: number;
  hasCode: boolean;
  holes: number;
};

export function outlineOf(range: Span, { omit = [], open: opened = [] }: RegionRule = {}): Outline {
  const { page } = range;
  const root = partAt(page, range.holder, undefined);
  const parts: [Part, ...Part[]] = [root];
  const byNode = new Map<number, Part>();
  const blockElements = new Map<Part, Part>();
  const blocks: Block[] = [];
  const omitted: number[] = [];
  let run: Run | undefined;

  const endRun = (): void => {
    if (!run) return;
    const { first, last, element, length, linked, hasCode, holes } = run;
    const span = new Span(page, first, last).without(omitted.slice(holes));
    const holder = byNode.get(span.holder) ?? root;
    holder.blocks++;
    blocks.push({ span, element, holder, length, linked, hasCode });
    run = undefined;
  };

  const isOpened = (node: number): boolean =>
    opened.some((step) => fitsStep(page, node, step)) ||
    (PARAGRAPH.test(page.name(node)) && isOpened(page.parent(node)));

  let open = root;
  for (let node = range.first + Number(range.first === root.node); node <= range.last; node++) {
    const parent = byNode.get(page.parent(node)) ?? root;
    for (; open !== parent && open.parent; open = open.parent)
      if (open.tag !== "br" && page.isBlock(open.node)) endRun();
    const element = blockElements.get(parent) ?? root;
    if (page.isText(node)) {
      if (page.isBlank(node)) continue;
      const { length } = page.text(node).trim();
      const linked = parent.isInLink ? length : 0;
      run ??= { first: node, last: node, element, length: 0, linked: 0, hasCode: false, holes: omitted.length };
      run.last = node;
      run.hasCode ||= parent.isInCode || (parent.isInLink && IDENTIFIER.test(page.text(node)));
      for (const total of [run, parent]) {
        total.length += length;
        total.linked += linked;
      }
    } else if (page.hides(node) && !isOpened(node)) node = page.last(node);
    else {
      if (page.isBlock(node) && !(page.name(node) === "br" && PARAGRAPH.test(element.tag))) endRun();
      if (omit.some((step) => fitsStep(page, node, step))) {
        omitted.push(node);
        node = page.last(node);
        continue;
      }
      open = partAt(page, node, parent);
      parts.push(open);
      byNode.set(node, open);
      blockElements.set(open, page.isBlock(node) ? open : element);
    }
  }
  endRun();

  for (const { parent, length, linked, blocks: count, hasImage } of parts.toReversed()) {
    if (!parent) continue;
    parent.length += length;
    parent.linked += linked;
    parent.blocks += count;
    parent.hasImage ||= hasImage;
  }
  return { page, parts, blocks, omitted };
}

/** A value for each part, worked out from that of its parent. */
export function inherit<T>({ parts }: Outline, ofRoot: T, next: (part: Part, above: T) => T): (part: Part) => T {
  const values = new Map<Part, T>();
  for (const part of parts) values.set(part, part.parent ? next(part, values.get(part.parent) as T) : ofRoot);
  return (part) => values.get(part) as T;
}

function partAt(page: Page, node: number, parent: Part | undefined): Part {
  const tag = page.name(node);
  const isDisplayed = parent !== undefined && (parent.isDisplayed || tag === "pre" || isQuotation(page, node));
  return {
    node,
    tag,
    parent,
    marks: parent && !isDisplayed && !CELLS.test(tag) ? marksOf(page, node) : [],
    isDisplayed,
    isInCode: parent?.isInCode === true || CODE.test(tag),
    isInLink: parent !== undefined && (parent.isInLink || (tag === "a" && page.attribute(node, "href") !== undefined)),
    length: 0,
    linked: 0,
    blocks: 0,
    hasImage: tag === "img",
  };
}
