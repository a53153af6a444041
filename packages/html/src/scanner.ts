import { Tokenizer, type TokenizerCallbacks } from "htmlparser2";
import { codeOf } from "./codes.ts";
import type { Construction } from "./construction.ts";
import { endTag, startTag, text } from "./dispatch.ts";
import { BEFORE_HTML } from "./modes.ts";
import { CLOSE, codeAt, endOfTagName, readAttributes, SLASH } from "./plain-tags.ts";
import { isQuirksDoctype } from "./quirks.ts";
import { endOfRawText, skipNewline } from "./raw-text.ts";
import { FOREIGN, NOSCRIPT, type Tag } from "./tags.ts";
import { CDATA_END, CDATA_START } from "./xml.ts";

const OPEN = 0x3c;
const CDATA_DISGUISE = "<!?CDATA[";

/**
 * Hands a page's tokens to the tree's rules. It reads text and plain tags itself, and runs the tokenizer for one token
 * wherever there is anything else: a comment, a doctype or a broken tag. As in the standard, the rules say where raw
 * text starts, and the scanner then finds its end by a search.
 */
export class Scanner implements TokenizerCallbacks {
  private readonly tree: Construction;
  private readonly tokenizer: Tokenizer;
  /** What the tokenizer reads. Its offsets are those of the source. */
  private input: string;
  /** The source, up to the end of the part being scanned. */
  private source = "";
  /** Where the tokenizer started, and so what its offsets count from. */
  private base = 0;
  /** Where to go on after the tokenizer has stopped. */
  private next = 0;
  private tag: Tag = 0;
  private droppedNewlineAt = -1;
  private sawDoctype = false;
  private noscriptCanEnd = true;
  private sawCdata = false;

  constructor(tree: Construction) {
    this.tree = tree;
    this.tokenizer = new Tokenizer({ decodeEntities: false }, this);
    this.input = tree.source;
  }

  scan(start: number, end: number): void {
    const { tree, tokenizer } = this;
    const source = tree.source.slice(0, end);
    for (let at = start; at < end; ) {
      this.source = source;
      this.base = 0;
      this.next = this.readPlain(source, at);
      if (this.next < end && !tree.contentIsRaw) {
        [this.base, this.next] = [this.next, end];
        tokenizer.reset();
        tokenizer.write(this.input.slice(this.base, end));
        tokenizer.end();
      }
      at = tree.contentIsRaw ? this.readRawContent(source, this.next) : this.next;
    }
  }

  /** Keeps the tokenizer from looking for raw-text elements itself. */
  isInForeignContext(): boolean {
    return true;
  }

  onopentagname(start: number, end: number): void {
    const { tree, base } = this;
    this.tag = tree.table.read(tree.source, base + start, base + end);
    tree.firstAttribute = tree.attributes.length;
  }

  onattribname(start: number, end: number): void {
    this.tree.attributes.add(this.base + start, this.base + end);
  }

  onattribdata(start: number, end: number): void {
    this.tree.attributes.setLastValue(this.base + start, this.base + end);
  }

  onopentagend(end: number): void {
    const { tree } = this;
    startTag(tree, this.tag);
    if (tree.selfClosing && tree.isXhtml) this.closeEmpty();
    this.stop(this.base + end + 1);
    if (tree.dropsNewline && !tree.contentIsRaw) {
      tree.dropsNewline = false;
      this.droppedNewlineAt = this.base + end + 1;
    }
  }

  onselfclosingtag(end: number): void {
    this.tree.selfClosing = true;
    this.onopentagend(end);
    this.tree.selfClosing = false;
  }

  onclosetag(start: number, end: number): void {
    const { tree, base } = this;
    endTag(tree, tree.table.read(tree.source, base + start, base + end));
    this.stop(afterTag(this.source, base + end));
  }

  ontext(start: number, end: number): void {
    // The tokenizer reports a tag that the end of the page cuts off as text that starts at -1.
    if (start < 0) return;
    let first = this.base + start;
    if (first === this.droppedNewlineAt) first = skipNewline(this.source, first);
    if (first < this.base + end) text(this.tree, first, this.base + end);
  }

  ondeclaration(start: number, end: number): void {
    this.stop(this.base + end + 1);
    if (this.sawDoctype || this.tree.open.mode !== BEFORE_HTML) return;
    this.sawDoctype = true;
    this.tree.quirks = isQuirksDoctype(this.source.slice(this.base + start, this.base + end));
  }

  /**
   * The tokenizer knows CDATA sections everywhere, but outside SVG and MathML they are comments that
   * end at the first `>`. So on meeting one, disguise them all as such comments and read it again.
   */
  oncdata(start: number): void {
    this.sawCdata = true;
    this.input = this.input.replaceAll(CDATA_START, CDATA_DISGUISE);
    this.stop(this.base + start - CDATA_START.length);
  }

  oncomment(start: number, end: number, closing: number): void {
    const { source, tree } = this;
    this.stop(this.base + end + 1);
    if (source.startsWith("<!--", this.base + start - "<!--".length))
      tree.comments.push(this.base + start, this.base + end - closing);
    const opening = this.base + start - "<!".length;
    if (!source.startsWith(CDATA_START, opening)) return;
    const first = opening + CDATA_START.length;
    // An unclosed section is reported as a comment.
    if (!this.sawCdata) this.oncdata(first - this.base);
    else if (tree.open.flags & FOREIGN || tree.isXhtml) {
      const close = source.indexOf(CDATA_END, first);
      const [last, next] = close < 0 ? [source.length, source.length] : [close, close + CDATA_END.length];
      // XHTML keeps the marks, which tell where entities are not decoded.
      if (tree.isXhtml) text(tree, opening, next);
      else if (first < last) text(tree, first, last);
      this.stop(next);
    }
  }

  onattribend(): void {}
  onattribentity(): void {}
  ontextentity(): void {}
  onprocessinginstruction(): void {}
  onend(): void {}

  /** Closes the element that the tag in hand has opened, if it has. */
  private closeEmpty(): void {
    const { tree } = this;
    if (tree.open.tag !== this.tag || tree.open.node !== tree.nodes.size - 1) return;
    if (tree.contentIsRaw) tree.open.pop();
    else endTag(tree, this.tag);
    tree.contentIsRaw = tree.dropsNewline = false;
  }

  /** Reads text and plain tags, up to raw content or any other markup, and returns where that starts. */
  private readPlain(source: string, start: number): number {
    const { tree } = this;
    let at = start;
    while (at < source.length && !tree.contentIsRaw) {
      if (codeOf(source, at) !== OPEN) {
        const open = source.indexOf("<", at);
        const end = open < 0 ? source.length : open;
        this.ontext(at, end);
        at = end;
      }
      const next = codeAt(source, at + 1) === SLASH ? this.readEndTag(source, at) : this.readStartTag(source, at);
      if (next < 0) break;
      at = next;
    }
    return at;
  }

  /** Returns the offset after the tag, or -1 if it is not plain. */
  private readStartTag(source: string, open: number): number {
    const { attributes } = this.tree;
    const nameEnd = endOfTagName(source, open + 1);
    if (nameEnd < 0) return -1;
    this.onopentagname(open + 1, nameEnd);
    const end = readAttributes(source, nameEnd, attributes);
    if (end >= 0 && codeOf(source, end) === CLOSE) this.onopentagend(end);
    else if (end >= 0 && codeAt(source, end + 1) === CLOSE) this.onselfclosingtag(end + 1);
    else {
      attributes.length = this.tree.firstAttribute;
      return -1;
    }
    return this.next;
  }

  private readEndTag(source: string, open: number): number {
    const nameEnd = endOfTagName(source, open + 2);
    if (nameEnd < 0 || codeAt(source, nameEnd) !== CLOSE) return -1;
    endTag(this.tree, this.tree.table.read(source, open + 2, nameEnd));
    return nameEnd + 1;
  }

  private stop(next: number): void {
    this.next = next;
    this.tokenizer.pause();
  }

  /** Fills and closes the current element, and returns the offset after its end tag. */
  private readRawContent(source: string, start: number): number {
    const { tree } = this;
    const { open } = tree;
    const first = tree.dropsNewline ? skipNewline(source, start) : start;
    tree.contentIsRaw = tree.dropsNewline = false;
    if (open.tag === NOSCRIPT) return this.readNoscript(source, start);
    const end = endOfRawText(source, start, tree.table.names[open.tag] as string);
    if (first < end) tree.insertText(first, end);
    open.pop();
    return afterTag(source, end);
  }

  /**
   * A noscript ends where it does in a browser that runs scripts, and its content is parsed as a
   * fragment that cannot affect the rest of the page. One that has no end tag is left empty.
   */
  private readNoscript(source: string, start: number): number {
    const { open, formatting } = this.tree;
    const level = open.depth;
    const end = this.noscriptCanEnd ? endOfRawText(source, start, "noscript") : source.length;
    this.noscriptCanEnd = false;
    if (end === source.length) {
      open.pop();
      return start;
    }
    const { markers } = formatting;
    formatting.addMarker();
    this.scan(start, end);
    while (formatting.markers > markers) formatting.clearToMarker();
    open.close(level);
    this.noscriptCanEnd = true;
    return afterTag(source, end);
  }
}

function afterTag(source: string, start: number): number {
  return source.indexOf(">", start) + 1 || source.length;
}
