import type { Construction } from "./construction.ts";
import { endTag, startTag, text } from "./dispatch.ts";
import {
  after,
  before,
  CDATA_END,
  CDATA_START,
  CLOSE,
  COMMENT_START,
  codeAt,
  endOfComment,
  endOfTagName,
  OPEN,
  readAttributes,
  SLASH,
} from "./markup-syntax.ts";
import { BEFORE_HTML } from "./modes.ts";
import { isQuirksDoctype } from "./quirks.ts";
import { endOfRawText, skipNewline } from "./raw-text.ts";
import { FOREIGN, NOSCRIPT, type Tag } from "./tags.ts";

const [BANG, QUESTION_MARK] = [0x21, 0x3f];

const isLetter = (code: number): boolean => (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;

/**
 * Hands a page's tokens to the tree's rules. As in the standard, the rules say where raw text starts, and the scanner
 * then finds its end by a search. Each `read` method returns the offset after what it has read.
 */
export class Scanner {
  readonly #tree: Construction;
  #sawDoctype = false;
  #noscriptCanEnd = true;

  constructor(tree: Construction) {
    this.#tree = tree;
  }

  scan(start: number, end: number): void {
    const source = this.#tree.source.slice(0, end);
    for (let at = start; at < end; ) {
      const second = source.charCodeAt(at) === OPEN ? codeAt(source, at + 1) : 0;
      if (isLetter(second)) at = this.#readStartTag(source, at);
      else if (second === SLASH && at + 2 < end) at = this.#readEndTag(source, at);
      else if (second === BANG || second === QUESTION_MARK) at = this.#readDeclaration(source, at);
      else {
        const next = before("<", source, at + 1);
        text(this.#tree, at, next);
        at = next;
      }
    }
  }

  /** A tag that the end of the page cuts off is dropped. */
  #readStartTag(source: string, open: number): number {
    const tree = this.#tree;
    const nameEnd = endOfTagName(source, open + 2);
    tree.firstAttribute = tree.attributes.length;
    const end = readAttributes(source, nameEnd, tree.attributes);
    if (end < 0) return source.length;
    const tag = tree.table.read(source, open + 1, nameEnd);
    const closesItself = source.charCodeAt(end) === SLASH;
    tree.selfClosing = closesItself;
    startTag(tree, tag);
    if (closesItself && tree.isXhtml) this.#closeEmpty(tag);
    let next = closesItself ? after(">", source, end) : end + 1;
    if (tree.dropsNewline) next = skipNewline(source, next);
    tree.selfClosing = tree.dropsNewline = false;
    return tree.contentIsRaw ? this.#readRawContent(source, next) : next;
  }

  /** Closes the element that the tag in hand has opened, if it has. */
  #closeEmpty(tag: Tag): void {
    const tree = this.#tree;
    if (tree.open.tag !== tag || tree.open.node !== tree.nodes.size - 1) return;
    if (tree.contentIsRaw) tree.open.pop();
    else endTag(tree, tag);
    tree.contentIsRaw = tree.dropsNewline = false;
  }

  /** One whose name does not start with a letter is a comment. */
  #readEndTag(source: string, open: number): number {
    const nameEnd = endOfTagName(source, open + 2);
    if (nameEnd < source.length && isLetter(source.charCodeAt(open + 2)))
      endTag(this.#tree, this.#tree.table.read(source, open + 2, nameEnd));
    return codeAt(source, nameEnd) === CLOSE ? nameEnd + 1 : after(">", source, nameEnd);
  }

  /** Reads what starts with `<!` or `<?`. All that means nothing here is a comment that ends at the first `>`. */
  #readDeclaration(source: string, open: number): number {
    const tree = this.#tree;
    if (source.startsWith(COMMENT_START, open)) return this.#readComment(source, open + COMMENT_START.length);
    if (source.startsWith(CDATA_START, open) && (tree.open.flags & FOREIGN || tree.isXhtml))
      return this.#readCdata(source, open);
    if (!this.#sawDoctype && tree.open.mode === BEFORE_HTML) {
      const declaration = source.slice(open, before(">", source, open));
      this.#sawDoctype = /^<!doctype/i.test(declaration);
      if (this.#sawDoctype) tree.quirks = isQuirksDoctype(declaration.slice("<!".length));
    }
    return after(">", source, open);
  }

  #readComment(source: string, start: number): number {
    const isAbrupt = source.startsWith(">", start) || source.startsWith("->", start);
    const end = isAbrupt ? start : endOfComment(source, start);
    this.#tree.comments.push(start, end);
    return after(">", source, end);
  }

  #readCdata(source: string, open: number): number {
    const start = open + CDATA_START.length;
    const end = before(CDATA_END, source, start);
    const next = after(">", source, end);
    // XHTML keeps the marks, which tell where entities are not decoded.
    if (this.#tree.isXhtml) text(this.#tree, open, next);
    else if (start < end) text(this.#tree, start, end);
    return next;
  }

  /** Fills and closes the current element. */
  #readRawContent(source: string, start: number): number {
    const tree = this.#tree;
    const { open } = tree;
    tree.contentIsRaw = false;
    if (open.tag === NOSCRIPT) return this.#readNoscript(source, start);
    const end = endOfRawText(source, start, tree.table.names[open.tag] as string);
    if (start < end) tree.insertText(start, end);
    open.pop();
    return after(">", source, end);
  }

  /**
   * A noscript ends where it does in a browser that runs scripts, and its content is parsed as a
   * fragment that cannot affect the rest of the page. One that has no end tag is left empty.
   */
  #readNoscript(source: string, start: number): number {
    const { open, formatting } = this.#tree;
    const level = open.depth;
    const end = this.#noscriptCanEnd ? endOfRawText(source, start, "noscript") : source.length;
    this.#noscriptCanEnd = false;
    if (end === source.length) {
      open.pop();
      return start;
    }
    const { markers } = formatting;
    formatting.addMarker();
    this.scan(start, end);
    while (formatting.markers > markers) formatting.clearToMarker();
    open.close(level);
    this.#noscriptCanEnd = true;
    return after(">", source, end);
  }
}
