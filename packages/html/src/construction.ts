import { Attributes } from "./attributes.ts";
import { FormattingList } from "./formatting-list.ts";
import type { Mode } from "./modes.ts";
import { Nodes } from "./nodes.ts";
import { OpenElements } from "./open-elements.ts";
import { TABLE, TABLE_FRAME, type Tag, TagTable, TEMPLATE, TEXT_NODE } from "./tags.ts";
import type { Tree } from "./tree.ts";

/** A tree under construction: the state that the rules of every insertion mode work on. */
export class Construction {
  readonly source: string;
  readonly isXhtml: boolean;
  readonly comments: number[] = [];
  readonly table = new TagTable();
  readonly nodes = new Nodes();
  readonly open = new OpenElements(this.nodes, this.table);
  readonly attributes: Attributes;
  readonly formatting: FormattingList;
  /** The attributes of the start tag in hand run from here to the end of `attributes`. */
  firstAttribute = 0;
  selfClosing = false;
  /** Set by a rule that has opened an element whose content the tokenizer must not read as it goes. */
  contentIsRaw = false;
  /** Set by a rule that has opened an element which ignores a line break at its start. */
  dropsNewline = false;
  quirks = true;
  head = 0;
  /** The form that a `</form>` would close, or 0. */
  form = 0;
  private budget: number;
  private readonly lateAttributes = new Map<number, [from: number, to: number][]>();

  constructor(source: string, isXhtml: boolean) {
    this.source = source;
    this.isXhtml = isXhtml;
    this.attributes = new Attributes(source);
    this.formatting = new FormattingList(this.nodes, this.attributes);
    this.budget = 10_000 + (source.length >> 1);
  }

  /**
   * Pays for work that the standard allows to grow faster than the page: cloning formatting elements
   * and reordering the stack. When the page's budget is spent, formatting is no longer repaired.
   */
  afford(steps: number): boolean {
    if (steps > this.budget) return false;
    this.budget -= steps;
    return true;
  }

  /** Adds a node to the current one or, if that holds only table parts, before its table. */
  place(tag: Tag, from: number, to: number): number {
    const { open } = this;
    return open.flags & TABLE_FRAME ? this.foster(tag, from, to) : this.nodes.add(tag, open.node, from, to);
  }

  /** Places and opens the element of the start tag in hand. */
  insert(tag: Tag, mode: Mode = this.open.mode): number {
    const node = this.insertVoid(tag);
    this.open.push(node, tag, mode);
    return node;
  }

  insertVoid(tag: Tag): number {
    return this.place(tag, this.firstAttribute, this.attributes.length);
  }

  insertClone(model: number): number {
    const { nodes, open } = this;
    const clone = this.place(nodes.tag(model), nodes.from(model), nodes.to(model));
    open.push(clone, nodes.tag(model), open.mode);
    return clone;
  }

  insertText(start: number, end: number): void {
    if (!this.nodes.extendText(start, end)) this.place(TEXT_NODE, start, end);
  }

  /** As `insert`, for an element that is never foster-parented. */
  append(tag: Tag, mode: Mode = this.open.mode): void {
    this.open.push(this.appendVoid(tag), tag, mode);
  }

  appendVoid(tag: Tag): number {
    return this.nodes.add(tag, this.open.node, this.firstAttribute, this.attributes.length);
  }

  /** Opens an element whose start tag the page left out. */
  imply(tag: Tag, mode: Mode): void {
    this.open.push(this.nodes.add(tag, this.open.node, 0, 0), tag, mode);
  }

  /** Takes one element off the stack, and leaves those inside it open. */
  closeAlone(node: number): void {
    const { open } = this;
    const level = open.levelOfNode(node);
    if (level === 0 || !this.afford(open.depth - level)) return;
    for (const inner of open.takeFrom(level).slice(1)) open.push(inner.node, this.nodes.tag(inner.node), inner.mode);
  }

  /** An attribute of the start tag in hand, in lower case. */
  keyword(name: string): string | undefined {
    return this.attributes.keyword(this.firstAttribute, this.attributes.length, name);
  }

  /** Gives the attributes of a repeated `<html>` or `<body>` to the element that is open already. */
  mergeAttributes(tag: Tag): void {
    const level = this.open.levelOf(tag);
    if (level === 0 || this.open.fragment > 0) return;
    const node = this.open.nodeAt(level);
    const ranges = this.lateAttributes.get(node) ?? [[this.nodes.from(node), this.nodes.to(node)]];
    ranges.push([this.firstAttribute, this.attributes.length]);
    this.lateAttributes.set(node, ranges);
  }

  finish(): Tree {
    const { attributes, nodes } = this;
    for (const [node, ranges] of this.lateAttributes) {
      const first = attributes.length;
      for (const [from, to] of ranges) attributes.repeat(from, to);
      nodes.setRange(node, first, attributes.length);
    }
    return nodes.finish(this.table, attributes.finish(), this.comments);
  }

  private foster(tag: Tag, from: number, to: number): number {
    const { open, nodes } = this;
    const template = open.levelOf(TEMPLATE);
    if (template > open.levelOf(TABLE)) return nodes.addFostered(tag, open.nodeAt(template), from, to);
    const table = open.nodeAt(open.levelOf(TABLE));
    return nodes.addFostered(tag, nodes.parent(table), from, to, table);
  }
}
