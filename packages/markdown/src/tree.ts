import { baseOf, gridOf, keepsLineBreaks, type Page, parsePage, type Span } from "@wrapsmith/core/builder";
import type { Element, ElementContent, Root } from "hast";
import { boxOf, cleanProperties, cleanTag } from "./elements.ts";
import { element, text } from "./nodes.ts";
import { tidy } from "./tidy.ts";

/** The libraries recurse, so elements deeper than this give only their text. */
const DEEPEST = 48;
/** These make sense only with their parents. */
const NEEDS_PARENT = /^(?:tr|thead|tbody|tfoot)$/;
/** These only place a value on the page, and are no part of it. */
const PLACING = /^(?:li|td|th|dt|dd|caption|figcaption)$/;
const ENTRY = /^(?:item|entry)$/;
const ENTRY_TEXT = /^(?:title|description|content:encoded|summary|content)$/;

interface Open {
  readonly node: number;
  readonly target: Root | Element;
  readonly depth: number;
  readonly spacing: Spacing;
}

/** How much of a text's white space is shown. */
type Spacing = "all" | "lines" | "none";

/** A rule may take a feed's whole entry, less the elements that its examples had. Others, such as a category, are no text either. */
function withoutMetadata(span: Span): Span {
  const { page, holder } = span;
  const parts = page.isXml && ENTRY.test(page.name(holder)) ? page.children(holder) : [];
  const others = parts.filter((node) => !ENTRY_TEXT.test(page.name(node)));
  return span.without(others);
}

/** What a reader sees of a span, as a clean HTML tree. */
export const treeOf = (span: Span): Root => tidy(untidyTreeOf(withoutMetadata(span)));

function untidyTreeOf(span: Span): Root {
  const { page, inset } = span;
  const root: Root = { type: "root", children: [] };
  if (inset || !page.isHtml) {
    // Plain text has its paragraphs between blank lines.
    const paragraphs = inset ? [span.layout] : verbatim(span, span.first + Number(span.first === 0)).split(/\n\s*\n/);
    root.children = paragraphs.map((paragraph) => element("p", linesOf(paragraph)));
    return root;
  }

  const top = topOf(span);
  const holes = new Set(span.holes);
  const open: Open[] = [{ node: page.parent(top), target: root, depth: 0, spacing: spacingAround(page, top) }];
  // A span that is cut to its text is still all of an element that shows nothing else.
  const whole =
    span.holes.length === 0 && span.element === undefined
      ? span.wrappers.find((node) => page.isBlock(node))
      : undefined;
  const [first, last] = whole === undefined ? [span.first, span.last] : [whole, page.last(whole)];
  for (let node = top; node <= last; node++) {
    while (open.length > 1 && open.at(-1)?.node !== page.parent(node)) open.pop();
    const { target, depth, spacing } = open.at(-1) as Open;
    const isHidden = !page.isText(node) && page.hides(node) && !page.holds(node, span.first);
    if (page.last(node) < first || isHidden || holes.has(node)) {
      if (holes.has(node) && page.isBlock(node)) target.children.push(element("div"));
      if (page.name(node) === "noscript" && node >= first && !holes.has(node))
        for (const image of imagesIn(page, node)) target.children.push(image);
      node = page.last(node);
    } else if (page.isText(node) && page.holdsHtml(node)) {
      const body = parsePage(`<body>${verbatim(span, node)}`, baseOf(page, node));
      target.children.push(element("div", untidyTreeOf(body.root).children as ElementContent[]));
    } else if (page.isText(node)) {
      if (spacing === "lines") for (const part of linesOf(verbatim(span, node))) target.children.push(part);
      else
        target.children.push(text(spacing === "all" ? verbatim(span, node) : cut(span, node).replace(/[\n\t]/g, " ")));
    } else {
      const isPlacing = node === top && PLACING.test(page.name(node));
      const own = depth < DEEPEST && !isPlacing ? cleanElement(page, node) : undefined;
      if (own) target.children.push(own);
      else if (depth >= DEEPEST && page.isBlock(node)) target.children.push(element("br"));
      open.push({
        node,
        target: own ?? target,
        depth: depth + Number(own !== undefined),
        spacing: spacingOf(page, node, spacing),
      });
    }
  }
  return root;
}

function cleanElement(page: Page, node: number): Element | undefined {
  const tag = cleanTag(page, node);
  const properties = tag && cleanProperties(page, node);
  if (!tag || !properties) return undefined;
  const box = tag === "li" && boxOf(page, node);
  const column = tag === "td" || tag === "th" ? page.cached(columnsOfCells).get(node) : undefined;
  return { ...element(tag, box ? [box] : []), properties, data: { column } };
}

function columnsOfCells(page: Page): Map<number, number> {
  const cells = page.named("table").flatMap((table) => gridOf(page, table).rows.flatMap((row) => row.cells));
  return new Map(cells.map(({ node, column }) => [node, column]));
}

/** A page that loads its images by script has them in a `noscript` too, and sometimes only there. */
function imagesIn(page: Page, noscript: number): Element[] {
  const images = page.children(noscript).filter((node) => page.name(node) === "img" && !page.hides(node));
  return images.flatMap((image) => cleanElement(page, image) ?? []);
}

function spacingOf(page: Page, node: number, inherited: Spacing): Spacing {
  if (inherited === "all" || cleanTag(page, node) === "pre") return "all";
  return (keepsLineBreaks(page, node) ?? inherited === "lines") ? "lines" : "none";
}

function spacingAround(page: Page, node: number): Spacing {
  for (let above = page.parent(node), up = 0; above > 0 && up < DEEPEST; above = page.parent(above), up++) {
    const keeps = page.name(above) === "pre" || keepsLineBreaks(page, above);
    if (keeps !== undefined) return keeps ? "lines" : "none";
  }
  return "none";
}

const linesOf = (lines: string): ElementContent[] =>
  lines.split("\n").flatMap((line, index) => [...(index > 0 ? [element("br")] : []), text(line.replace(/\s+/g, " "))]);

/** The element to start from: the block that holds the span, or the table or `pre` that it is in. */
function topOf(span: Span): number {
  const { page } = span;
  let node = span.holder;
  while (node > 0 && (!page.isBlock(node) || NEEDS_PARENT.test(page.name(node)))) node = page.parent(node);
  return node;
}

function cut({ page, first, last, start, end }: Span, node: number): string {
  return page.text(node).slice(node === first ? start : 0, node === last ? end : undefined);
}

/** A text node with its own white space, which the page's text has collapsed. */
function verbatim(span: Span, node: number): string {
  const { page } = span;
  const text = page.decodedText(node).normalize("NFC").replace(/\r\n?/g, "\n");
  const own = cut(span, node);
  if (own.trim() === page.text(node).trim()) return text;
  // Each run of white space is one character there, so an offset counts runs and other characters.
  const start = node === span.first ? span.start : 0;
  return (text.match(/\s+|\S/g) ?? []).slice(start, start + own.length).join("");
}
