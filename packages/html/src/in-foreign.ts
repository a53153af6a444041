import type { Construction } from "./construction.ts";
import { startForeign } from "./in-body.ts";
import type { Tag } from "./tags.ts";
import * as tags from "./tags.ts";

/** Whether the current node is SVG or MathML whose content is not HTML. */
export function isInForeignContent({ open }: Construction): boolean {
  return (open.flags & tags.FOREIGN) !== 0 && (open.flags & tags.HOLDS_HTML) === 0;
}

/** A start tag in an SVG or MathML element. Returns false if HTML's rules apply to it. */
export function startInForeign(tree: Construction, tag: Tag, flags: number): boolean {
  const { open, table } = tree;
  const namespace = open.flags & tags.FOREIGN;
  if (open.flags & tags.HOLDS_HTML) {
    if (namespace === tags.IN_SVG || (tag !== tags.MGLYPH && tag !== tags.MALIGNMARK)) return false;
  } else if (open.tag === table.inNamespace(tags.ANNOTATION_XML, tags.IN_MATH)) {
    if (tag === tags.SVG) return false;
  }
  if (flags & tags.ENDS_FOREIGN || (tag === tags.FONT && isHtmlFont(tree))) {
    leaveForeignContent(tree);
    return false;
  }
  if (tag === tags.ANNOTATION_XML && namespace === tags.IN_MATH && isHtmlEncoding(tree.keyword("encoding"))) {
    tree.insert(tags.HTML_ANNOTATION);
    if (tree.selfClosing) open.pop();
  } else startForeign(tree, tag, namespace);
  return true;
}

/** An end tag in an SVG or MathML element. Returns false if HTML's rules apply to it. */
export function endInForeign(tree: Construction, tag: Tag): boolean {
  const { open, table } = tree;
  if (tag === tags.P || tag === tags.BR) {
    leaveForeignContent(tree);
    return false;
  }
  const level = Math.max(
    open.levelOf(table.inNamespace(tag, tags.IN_SVG)),
    open.levelOf(table.inNamespace(tag, tags.IN_MATH)),
    tag === tags.ANNOTATION_XML ? open.levelOf(tags.HTML_ANNOTATION) : 0,
  );
  if (level <= open.htmlElement) return false;
  open.close(level);
  return true;
}

function leaveForeignContent(tree: Construction): void {
  while (isInForeignContent(tree)) tree.open.pop();
}

function isHtmlFont(tree: Construction): boolean {
  return ["color", "face", "size"].some((name) => tree.keyword(name) !== undefined);
}

function isHtmlEncoding(encoding: string | undefined): boolean {
  return encoding === "text/html" || encoding === "application/xhtml+xml";
}
