import { decodeHTMLStrict } from "entities/decode";
import { Attributes } from "./attributes.ts";
import {
  after,
  before,
  CDATA_END,
  CDATA_START,
  COMMENT_START,
  endOfComment,
  endOfTagName,
  readAttributes,
} from "./markup-syntax.ts";
import { Nodes } from "./nodes.ts";
import { skipSpace } from "./raw-text.ts";
import { type Tag, TagTable, TEXT_NODE } from "./tags.ts";
import type { Tree } from "./tree.ts";

/** After a `<`, these make it text. */
const NO_MARKUP = /^(?:[\t\n\f\r ]|\/?(?:>|$))/;

/**
 * Parses XML. Names are in lower case and keep their prefixes, and a text node includes its CDATA sections with their
 * marks. Nothing is refused: an end tag closes the nearest open element of its name, or is ignored.
 */
export function buildXmlTree(source: string): Tree {
  const [table, nodes, attributes] = [new TagTable(), new Nodes(), new Attributes(source)];
  const openCounts = new Map<Tag, number>();
  let open = 0;
  const count = (tag: Tag, change: number): void => void openCounts.set(tag, (openCounts.get(tag) ?? 0) + change);

  // Each of these returns the offset after what it has read.
  function readText(start: number, end: number): number {
    if (open > 0 && !nodes.extendText(start, end)) nodes.add(TEXT_NODE, open, start, end);
    return end;
  }

  function readStartTag(name: number): number {
    const [nameEnd, firstAttribute] = [endOfTagName(source, name), attributes.length];
    const end = readAttributes(source, nameEnd, attributes);
    if (end < 0) return source.length;
    const tag = table.read(source, name, nameEnd);
    const element = nodes.add(tag, open, firstAttribute, attributes.length);
    if (source[end] === ">") {
      open = element;
      count(tag, 1);
    }
    return after(">", source, end);
  }

  function readEndTag(name: number): number {
    const closed = table.read(source, name, endOfTagName(source, name));
    for (let isOpen = Boolean(openCounts.get(closed)); isOpen; open = nodes.parent(open)) {
      count(nodes.tag(open), -1);
      isOpen = nodes.tag(open) !== closed;
    }
    return after(">", source, name);
  }

  for (let at = 0; at < source.length; ) {
    if (source[at] !== "<" || NO_MARKUP.test(source.slice(at + 1, at + 3)))
      at = readText(at, before("<", source, at + 1));
    else if (source.startsWith(CDATA_START, at)) at = readText(at, after(CDATA_END, source, at));
    else if (source.startsWith(COMMENT_START, at))
      at = after(">", source, endOfComment(source, at + COMMENT_START.length));
    else if (source[at + 1] === "!") at = after(">", source, at);
    else if (source[at + 1] === "?") at = after("?>", source, at + 2);
    else if (source[at + 1] === "/") at = readEndTag(skipSpace(source, at + 2, source.length));
    else at = readStartTag(at + 1);
  }
  return nodes.finish(table.names, attributes.finish());
}

/** Text with its entities decoded, but for those in CDATA sections. Feeds use HTML's entities without declaring them. */
export function decodeXml(raw: string, decode: (text: string) => string = decodeHTMLStrict): string {
  return raw
    .split(/<!\[CDATA\[(.*?)(?:\]\]>|$)/s)
    .map((part, index) => (index % 2 === 1 ? part : decode(part)))
    .join("");
}
