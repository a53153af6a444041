import { decodeHTMLStrict } from "entities/decode";
import { Tokenizer } from "htmlparser2";
import { Attributes } from "./attributes.ts";
import { Nodes } from "./nodes.ts";
import { type Tag, TagTable, TEXT_NODE } from "./tags.ts";
import type { Tree } from "./tree.ts";

export const CDATA_START = "<![CDATA[";
export const CDATA_END = "]]>";

/** XML ends before its root element does. */
export class CutShort extends SyntaxError {}

/**
 * Parses XML. Names are in lower case and keep their prefixes, and a text node includes its CDATA sections with their
 * marks. An end tag closes the nearest open element of its name, or is ignored. Only a page that is cut short is refused.
 */
export function buildXmlTree(source: string): Tree {
  const [table, nodes, attributes] = [new TagTable(), new Nodes(), new Attributes(source)];
  const openCounts = new Map<Tag, number>();
  let [open, tag, firstAttribute] = [0, 0, 0];
  const count = (own: Tag, change: number): void => void openCounts.set(own, (openCounts.get(own) ?? 0) + change);
  const addElement = (): number => nodes.add(tag, open, firstAttribute, attributes.length);
  const addText = (start: number, end: number): void => {
    if (open > 0 && start >= 0 && !nodes.extendText(start, end)) nodes.add(TEXT_NODE, open, start, end);
  };
  const ignore = (): void => {};
  const tokenizer = new Tokenizer(
    { xmlMode: true, decodeEntities: false },
    {
      onopentagname(start, end) {
        [tag, firstAttribute] = [table.read(source, start, end), attributes.length];
      },
      onattribname: (start, end) => attributes.add(start, end),
      onattribdata: (start, end) => attributes.setLastValue(start, end),
      onopentagend() {
        open = addElement();
        count(tag, 1);
      },
      onselfclosingtag: addElement,
      onclosetag(start, end) {
        const closed = table.read(source, start, end);
        for (let isOpen = Boolean(openCounts.get(closed)); isOpen; open = nodes.parent(open)) {
          count(nodes.tag(open), -1);
          isOpen = nodes.tag(open) !== closed;
        }
      },
      ontext: addText,
      oncdata: (start, end) => addText(start - CDATA_START.length, Math.min(source.length, end + 1)),
      onattribend: ignore,
      onattribentity: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onend: ignore,
      onprocessinginstruction: ignore,
      ontextentity: ignore,
    },
  );
  tokenizer.write(source);
  tokenizer.end();
  const tree = nodes.finish(table, attributes.finish());
  if (open > 0)
    throw new CutShort(
      `The XML is cut short: it ends inside <${table.names[tree.tag[open] as Tag]}>. Fetch or save it again.`,
    );
  return tree;
}

/** Text with its entities decoded, but for those in CDATA sections. Feeds use HTML's entities without declaring them. */
export function decodeXml(raw: string, decode: (text: string) => string = decodeHTMLStrict): string {
  return raw
    .split(/<!\[CDATA\[(.*?)(?:\]\]>|$)/s)
    .map((part, index) => (index % 2 === 1 ? part : decode(part)))
    .join("");
}
