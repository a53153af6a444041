// What RSS 2.0 and Atom (RFC 4287) say of their elements, beyond what XML does.

import { decodeHTMLStrict } from "entities/decode";
import type { PageTree } from "./page-tree.ts";
import { decodeXml } from "./xml.ts";

const ATOM_ROOT = /^(?:atom:)?(?:feed|entry)$/;
const RSS_ROOT = /^(?:rss|rdf:rdf)$/;
const ATOM_TEXT = /^(?:atom:)?(?:title|subtitle|rights|summary|content)$/;
const ATOM_LINE = /(?:title|rights)$/;
const RSS_BODY = /^(?:description|content:encoded)$/;
const TAGS = /<\/?[a-z][^<>]*>/gi;
/** Where nothing says that a text is HTML, a start tag alone is not enough: `List<String>` is text. */
const SURELY_TAGS = /<\/[a-z][a-z\d]*>|<(?:p|br|img)[\s/>]/i;
const OPENS_A_BLOCK = /^\s*<(?:p|div)[\s>]/i;

const rootOf = (page: PageTree): string => page.name(page.children(0)[0] ?? 0);
const isAtom = (page: PageTree): boolean => ATOM_ROOT.test(page.cached(rootOf));

/** What an XML text is: HTML with tags, HTML that is one line of words and entities, or plain. */
function kindOf(page: PageTree, node: number, text: string): "markup" | "line" | "plain" {
  if (!isAtom(page) && !RSS_ROOT.test(page.cached(rootOf))) return "plain";
  const element = page.parent(node);
  const [name, type] = [page.name(element), page.attribute(element, "type")];
  if (type === "html" || type === "text/html") return ATOM_LINE.test(name) || text.search(TAGS) < 0 ? "line" : "markup";
  if (type !== undefined && /^(?:text|plain|text\/plain|xhtml)$/.test(type)) return "plain";
  // Atom's default is text, but some feeds forget to say otherwise of a whole body.
  if (isAtom(page) && !name.includes(":")) return ATOM_TEXT.test(name) && OPENS_A_BLOCK.test(text) ? "markup" : "plain";
  return SURELY_TAGS.test(text) ? "markup" : RSS_BODY.test(name) ? "line" : "plain";
}

/** A text node of XML, decoded. A body with tags keeps them, since a rule may cut a value out of one. */
export function xmlText(page: PageTree, node: number): string {
  const text = decodeXml(page.rawText(node));
  if (!/[&<]/.test(text) || kindOf(page, node, text) !== "line") return text;
  return decodeHTMLStrict(ATOM_LINE.test(page.name(page.parent(node))) ? text.replace(TAGS, "") : text);
}

export const holdsHtml = (page: PageTree, node: number): boolean =>
  page.isXml && kindOf(page, node, decodeXml(page.rawText(node))) === "markup";

export const isEntryText = (page: PageTree, node: number): boolean =>
  ATOM_TEXT.test(page.name(node)) && /^(?:atom:)?entry$/.test(page.name(page.parent(node))) && isAtom(page);

/** An Atom link that does not say what it is is the "alternate" one. */
export const impliedRel = (page: PageTree, node: number): string | undefined =>
  /^(?:atom:)?link$/.test(page.name(node)) && isAtom(page) ? "alternate" : undefined;
