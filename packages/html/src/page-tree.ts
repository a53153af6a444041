import { decodeHTML, decodeHTMLAttribute } from "entities/decode";
import { int32s, uint8s } from "./buffers.ts";
import { buildTree } from "./build-tree.ts";
import { codeOf } from "./codes.ts";
import { collapse } from "./collapse.ts";
import { withoutCommentMarks } from "./comments.ts";
import { BLOCKS, PREFORMATTED, RAW_TEXT } from "./display.ts";
import { holdsHtml, impliedRel, isEntryText, xmlText } from "./feed.ts";
import { formulaTexts } from "./formulas.ts";
import { Hiding, type Showing } from "./hiding.ts";
import { type Language, languageOf } from "./language.ts";
import { checkLimits, piecesInSource } from "./limits.ts";
import { Namesakes } from "./namesakes.ts";
import { plainTree } from "./plain-text.ts";
import { skipSpace } from "./raw-text.ts";
import { isShadowRoot, withSlotsFilled } from "./shadow-roots.ts";
import { TEXT_NODE } from "./tags.ts";
import type { Tree } from "./tree.ts";
import { buildXmlTree, CDATA_START, decodeXml } from "./xml.ts";
import { withOwnEntities } from "./xml-entities.ts";

/** A character that decoding or collapsing may change. */
const NEEDS_WORK = /[^ -%'-;=-~]| {2}/;
const NO_CLASSES: readonly string[] = [];

/**
 * A parsed page, with its caches. A node is a number: its place in pre-order, so the descendants of
 * node n are n + 1 to `last(n)`. Node 0 is the document, and -1 stands for no node.
 */
export class PageTree {
  readonly source: string;
  /** False for plain text and JSON, which are one preformatted text node. */
  readonly isHtml: boolean;
  /** True for a feed, a sitemap or other XML that is not XHTML. It hides nothing, and its names mean nothing. */
  readonly isXml: boolean;
  /** It is read as the first release read it: XML as HTML, with no shadow roots, and hidden only by `hidesOutright`. */
  readonly isFirstReading: boolean;
  readonly size: number;
  readonly #language: Language;
  readonly #tree: Tree;
  readonly #namesakes: Namesakes;
  readonly #texts: (string | undefined)[];
  #classes: (readonly string[] | undefined)[] | undefined;
  #preformatted: Uint8Array | undefined;
  #previous: Int32Array | undefined;
  #pieces: number | undefined;
  #hiding: Hiding | undefined;
  readonly #caches = new Map<unknown, unknown>();

  /** With `model`, a page of the same source, this is its first reading. */
  constructor(source: string, model?: PageTree) {
    checkLimits(source, 0);
    const written = source.charCodeAt(0) === 0xfeff ? source.slice(1) : source;
    this.isFirstReading = model !== undefined;
    const language = model ? (model.isHtml ? "html" : "text") : languageOf(written);
    this.source = language === "xml" ? withOwnEntities(written) : written;
    this.#language = language;
    this.isHtml = language !== "text";
    this.isXml = language === "xml";
    if (model && model.#language === language && !model.#tree.shadowRoots) this.#tree = model.#tree;
    else if (this.isXml) this.#tree = buildXmlTree(this.source);
    else this.#tree = this.isHtml ? buildTree(this.source, language === "xhtml") : plainTree(this.source);
    this.size = this.#tree.size;
    this.#namesakes = new Namesakes(this.#tree);
    if (!model && this.named("template").some((node) => isShadowRoot(this, node))) {
      this.#tree = withSlotsFilled(this, this.#tree);
      this.size = this.#tree.size;
      this.#namesakes = new Namesakes(this.#tree);
      this.#caches.clear();
    }
    checkLimits(source, this.size);
    this.#texts = new Array(this.size);
    if (!model && !this.isXml && this.named("math").length > 0)
      for (const [node, text] of formulaTexts(this)) this.#texts[node] = text;
  }

  /** About how many values it holds, as HTML, text or JSON. */
  get pieces(): number {
    this.#pieces ??= this.size + piecesInSource(this.source);
    return this.#pieces;
  }

  /** To read an array outside its bounds even once slows compiled code for good. */
  #has(node: number): boolean {
    return node >= 0 && node < this.size;
  }

  /** A lower-case tag name, "#text" or "#document". */
  name(node: number): string {
    return this.#has(node) ? (this.#tree.table.names[this.#tree.tag[node] as number] as string) : "";
  }

  isText(node: number): boolean {
    return this.#has(node) && this.#tree.tag[node] === TEXT_NODE;
  }

  parent(node: number): number {
    return this.#has(node) ? (this.#tree.parent[node] as number) : -1;
  }

  /** The last descendant, or the node itself. */
  last(node: number): number {
    return this.#has(node) ? (this.#tree.last[node] as number) : node;
  }

  /** Whether `inner` is `node` or lies in it. */
  holds(node: number, inner: number): boolean {
    return node <= inner && inner <= this.last(node);
  }

  /** The lowest node that holds both. */
  commonAncestor(a: number, b: number): number {
    let node = a;
    while (node > 0 && !this.holds(node, b)) node = this.parent(node);
    return node;
  }

  /** The child elements. */
  children(node: number): number[] {
    const children: number[] = [];
    for (let child = node + 1, last = this.last(node); child <= last; child = this.last(child) + 1) {
      if (!this.isText(child)) children.push(child);
    }
    return children;
  }

  /** The next sibling element. */
  next(node: number): number {
    const end = this.last(this.parent(node));
    let sibling = this.last(node) + 1;
    while (sibling <= end && this.isText(sibling)) sibling++;
    return sibling <= end ? sibling : -1;
  }

  /** The previous sibling element. */
  previous(node: number): number {
    this.#previous ??= previousSiblings(this);
    return this.#has(node) ? (this.#previous[node] as number) : -1;
  }

  /** The elements with this tag name, in page order. */
  named(name: string): readonly number[] {
    return this.#namesakes.named(name);
  }

  hasAttributes(node: number): boolean {
    return this.#has(node) && !this.isText(node) && this.#tree.from[node] !== this.#tree.to[node];
  }

  /** An attribute's value with its entities decoded. `name` is in lower case. */
  attribute(node: number, name: string): string | undefined {
    const at = this.#findAttribute(node, name);
    if (at >= 0) return this.#attributeValue(at);
    return this.isXml && name === "rel" ? impliedRel(this, node) : undefined;
  }

  /** Whether an attribute only says how this element's text is encoded, as the `type` of an Atom entry's title does. */
  isEncoding(node: number, name: string): boolean {
    return this.isXml && name === "type" && isEntryText(this, node);
  }

  #findAttribute(node: number, name: string): number {
    if (!this.#has(node) || this.#tree.tag[node] === TEXT_NODE) return -1;
    const { attributes, from, to } = this.#tree;
    for (let at = from[node] as number, end = to[node] as number; at < end; at += 4) {
      const start = attributes[at] as number;
      if ((attributes[at + 1] as number) - start === name.length && spells(this.source, start, name)) return at;
    }
    return -1;
  }

  attributes(node: number): Map<string, string> {
    const found = new Map<string, string>();
    if (this.isText(node)) return found;
    const { attributes, from, to } = this.#tree;
    for (let at = from[node] as number, end = to[node] as number; at < end; at += 4) {
      const name = this.source.slice(attributes[at], attributes[at + 1]).toLowerCase();
      if (!found.has(name)) found.set(name, this.#attributeValue(at));
    }
    const rel = this.isXml && this.attribute(node, "rel");
    return rel ? found.set("rel", rel) : found;
  }

  #attributeValue(at: number): string {
    const raw = this.source.slice(this.#tree.attributes[at + 2], this.#tree.attributes[at + 3]);
    return raw.includes("&") ? decodeHTMLAttribute(raw) : raw;
  }

  classes(node: number): readonly string[] {
    this.#classes ??= new Array(this.size);
    let classes = this.#classes[node];
    if (!classes) {
      classes = this.attribute(node, "class")?.match(/\S+/g) ?? NO_CLASSES;
      this.#classes[node] = classes;
    }
    return classes;
  }

  /** `classes(node).includes(name)`, without splitting the classes of an element that cannot have it. */
  hasClass(node: number, name: string): boolean {
    const known = this.#classes?.[node];
    if (known) return known.includes(name);
    const value = this.attribute(node, "class");
    return value?.includes(name) === true && this.classes(node).includes(name);
  }

  /** The source of a text node, or of an element's first child if that is text, as in a script. */
  rawText(node: number): string {
    const text = this.isText(node) ? node : node + 1;
    if (!this.isText(text) || !this.holds(node, text)) return "";
    return this.source.slice(this.#tree.from[text], this.#tree.to[text]);
  }

  /** A text node's text, decoded and collapsed but not trimmed, with the signs that a formula's layout stands for. A span's offsets count in this. */
  text(node: number): string {
    let text = this.#texts[node];
    if (text === undefined) {
      text = this.#readText(node);
      this.#texts[node] = text;
    }
    return text;
  }

  #readText(node: number): string {
    this.#preformatted ??= preformatted(this);
    const isPreformatted = !this.isHtml || this.#preformatted[node] === 1;
    if (!isPreformatted && this.#isIndentation(node)) return " ";
    const raw = this.rawText(node);
    return this.isXml || NEEDS_WORK.test(raw) ? collapse(this.decodedText(node), isPreformatted) : raw;
  }

  /** A text node's text, decoded, with its white space as it was written. */
  decodedText(node: number): string {
    const raw = this.rawText(node);
    const hasCdata = this.#language !== "html" && raw.includes(CDATA_START);
    if (!this.isHtml || !(hasCdata || raw.includes("&"))) return raw;
    if (this.isXml) return xmlText(this, node);
    if (RAW_TEXT.has(this.name(this.parent(node)))) return raw;
    return hasCdata ? decodeXml(raw, decodeHTML) : decodeHTML(raw);
  }

  /** Whether a text node's text is the source of HTML, as a feed's bodies are. */
  holdsHtml(node: number): boolean {
    return holdsHtml(this, node);
  }

  /** Most text nodes are only the white space between two tags. */
  #isIndentation(node: number): boolean {
    const { from, to } = this.#tree;
    return this.isText(node) && skipSpace(this.source, from[node] as number, to[node] as number) === to[node];
  }

  /** Whether a text node has nothing but white space. */
  isBlank(node: number): boolean {
    if (this.isText(node)) {
      const end = this.#tree.to[node] as number;
      const at = skipSpace(this.source, this.#tree.from[node] as number, end);
      // Decoding changes no printable ASCII character but "&" and "<".
      const code = at < end ? codeOf(this.source, at) : 0;
      if (at === end || (code > 0x20 && code < 0x7f && code !== 0x26 && code !== 0x3c)) return at === end;
    }
    const text = this.text(node);
    return text.length <= 1 && text.trim() === "";
  }

  /** Whether the element begins and ends a line. In XML each does, unless it stands among text. */
  isBlock(node: number): boolean {
    if (BLOCKS.has(this.name(node))) return !this.isFirstReading || this.name(node) !== "search";
    return this.isXml && node > 0 && !this.isText(node) && !this.cached(amongText)[this.parent(node)];
  }

  /** Whether the element keeps its content from the reader. Its ancestors are not asked. */
  hides(node: number): boolean {
    this.#hiding ??= new Hiding(this);
    return this.#hiding.hides(node);
  }

  /** The nearest element that is or holds the node and hides it, or 0 if a reader sees it. */
  hiderOf(node: number): number {
    this.#hiding ??= new Hiding(this);
    return this.#hiding.hiderOf(node);
  }

  /** Whether the element is shown, and if not, why. Its ancestors are not asked. */
  showingOf(node: number): Showing {
    this.#hiding ??= new Hiding(this);
    return this.#hiding.showingOf(node);
  }

  /** The nearest element that is or holds the node and is not plainly shown, or 0. It hides the node, or is folded. */
  coverOf(node: number): number {
    this.#hiding ??= new Hiding(this);
    return this.#hiding.coverOf(node);
  }

  /** The `template` of the shadow root that the node belongs to, or 0. What fills a slot belongs where it was written. */
  shadowRootOf(node: number): number {
    return this.#tree.shadowRoots?.[node] ?? 0;
  }

  /** The source, with the markup that is sent inside comments taken out of them. */
  uncommentedSource(): string {
    return withoutCommentMarks(this.source, this.#tree.comments ?? []);
  }

  /** `compute(page)`, worked out once for this page. The function is the key, so define it once. */
  cached<T>(compute: (page: this) => T): T {
    const known = this.#caches.get(compute);
    if (known !== undefined || this.#caches.has(compute)) return known as T;
    const value = compute(this);
    this.#caches.set(compute, value);
    return value;
  }
}

function spells(source: string, start: number, lowerCase: string): boolean {
  for (let index = 0; index < lowerCase.length; index++) {
    const code = codeOf(source, start + index);
    if ((code >= 65 && code <= 90 ? code + 32 : code) !== codeOf(lowerCase, index)) return false;
  }
  return true;
}

function previousSiblings(page: PageTree): Int32Array {
  const previous = int32s(page.size).fill(-1);
  for (let node = 1; node < page.size; node++) {
    const next = page.last(node) + 1;
    if (page.parent(next) === page.parent(node)) previous[next] = page.isText(node) ? (previous[node] as number) : node;
  }
  return previous;
}

/** Marks the elements that have text of their own, and all that is in them. */
function amongText(page: PageTree): Uint8Array {
  const marks = uint8s(page.size);
  for (let node = 1; node < page.size; node++)
    if (page.isText(node) && !page.isBlank(node)) marks[page.parent(node)] = 1;
  for (let node = 1; node < page.size; node++) marks[node] ||= marks[page.parent(node)] as number;
  return marks;
}

function preformatted(page: PageTree): Uint8Array {
  const marks = uint8s(page.size);
  for (const name of PREFORMATTED) {
    for (const node of page.named(name)) if (!marks[node]) marks.fill(1, node, page.last(node) + 1);
  }
  return marks;
}
