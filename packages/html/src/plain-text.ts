// Plain text and JSON are pages too, of one text node.
import { DOCUMENT_NODE, TagTable, TEXT_NODE } from "./tags.ts";
import type { Tree } from "./tree.ts";

export function looksLikeHtml(source: string): boolean {
  if (!/<(?:!|\/?[a-z][a-z\d-]*[\s/>])/i.test(source)) return false;
  if (!/^\s*[[{]/.test(source)) return true;
  try {
    JSON.parse(source);
    return false;
  } catch {
    return true;
  }
}

export function plainTree(source: string): Tree {
  return {
    size: 2,
    tag: Int32Array.of(DOCUMENT_NODE, TEXT_NODE),
    table: new TagTable(),
    parent: Int32Array.of(-1, 0),
    last: Int32Array.of(1, 1),
    from: Int32Array.of(0, 0),
    to: Int32Array.of(0, source.length),
    attributes: new Int32Array(),
  };
}
