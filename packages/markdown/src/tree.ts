import { baseOf, parsePage, type Span } from "@wrapsmith/core/builder";
import type { Element, Root } from "hast";
import { cleanProperties, cleanTag } from "./elements.ts";
import { tidy } from "./tidy.ts";

/** The libraries recurse, so elements deeper than this give only their text. */
const DEEPEST = 48;
/** These make sense only with their parents. */
const NEEDS_PARENT = /^(?:tr|thead|tbody|tfoot)$/;
/** These only place a value on the page, and are no part of it. */
const PLACING = /^(?:li|td|th|dt|dd|caption|figcaption)$/;

interface Open {
  readonly node: number;
  readonly target: Root | Element;
  readonly depth: number;
  readonly isPreformatted: boolean;
}

/** Feeds send an entry's HTML as text, escaped or in CDATA. */
function holdsHtmlAsText({ page, inset, text }: Span): boolean {
  const isFeed = ["rss", "feed", "rdf:rdf"].some((root) => page.named(root).some((node) => page.parent(node) === 0));
  return isFeed && !inset && /<\/[a-z][a-z\d]*>|<(?:p|br|img)[\s/>]/i.test(text);
}

const sourceOf = (span: Span): string => span.textNodes.map((node) => verbatim(span, node)).join("");

/** What a reader sees of a span, as a clean HTML tree. */
export function treeOf(span: Span): Root {
  const { page, inset } = span;
  if (holdsHtmlAsText(span)) return treeOf(parsePage(`<body>${sourceOf(span)}`, page.cached(baseOf)).root);
  const root: Root = { type: "root", children: [] };
  if (inset || !page.isHtml) {
    // Plain text has its paragraphs between blank lines.
    const paragraphs = inset ? [span.layout] : verbatim(span, span.first + Number(span.first === 0)).split(/\n\s*\n/);
    for (const paragraph of paragraphs) {
      const lines = paragraph
        .trim()
        .split("\n")
        .map((value) => ({ type: "text" as const, value: value.replace(/\s+/g, " ") }));
      const children = lines.flatMap((line, index) => (index > 0 ? [element("br"), line] : [line]));
      root.children.push({ ...element("p"), children });
    }
    return tidy(root);
  }

  const top = topOf(span);
  const holes = new Set(span.holes);
  const open: Open[] = [{ node: page.parent(top), target: root, depth: 0, isPreformatted: false }];
  // A span that is cut to its text is still all of an element that shows nothing else.
  const whole =
    span.holes.length === 0 && span.element === undefined
      ? span.wrappers.find((node) => page.isBlock(node))
      : undefined;
  const [first, last] = whole === undefined ? [span.first, span.last] : [whole, page.last(whole)];
  for (let node = top; node <= last; node++) {
    while (open.length > 1 && open.at(-1)?.node !== page.parent(node)) open.pop();
    const { target, depth, isPreformatted } = open.at(-1) as Open;
    const isHidden = !page.isText(node) && page.hides(node) && !page.holds(node, span.first);
    if (page.last(node) < first || isHidden || holes.has(node)) {
      if (holes.has(node) && page.isBlock(node)) target.children.push(element("div"));
      node = page.last(node);
    } else if (page.isText(node)) {
      target.children.push({
        type: "text",
        value: isPreformatted ? verbatim(span, node) : cut(span, node).replace(/[\n\t]/g, " "),
      });
    } else {
      const tag = node === top && PLACING.test(page.name(node)) ? undefined : cleanTag(page, node);
      const properties = tag && cleanProperties(page, node);
      const own = tag && properties && depth < DEEPEST ? { ...element(tag), properties } : undefined;
      if (own) target.children.push(own);
      else if (depth >= DEEPEST && page.isBlock(node)) target.children.push(element("br"));
      open.push({
        node,
        target: own ?? target,
        depth: depth + Number(own !== undefined),
        isPreformatted: isPreformatted || tag === "pre",
      });
    }
  }
  return tidy(root);
}

function element(tagName: string): Element {
  return { type: "element", tagName, properties: {}, children: [] };
}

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
