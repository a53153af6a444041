import { doubled, int32s, Spare } from "./buffers.ts";
import { MAX_PIECES, tooManyPieces } from "./limits.ts";
import { DOCUMENT_NODE, type Tag, type TagTable, TEXT_NODE } from "./tags.ts";
import type { Tree } from "./tree.ts";

const TAG = 0;
const PARENT = 1;
const FROM = 2;
const TO = 3;
const LEVEL = 4;
const WIDTH = 5;

const spare = new Spare();

/**
 * The nodes in the order they were made, one row of numbers each. Siblings are always in that order
 * too, except that a table comes after the nodes fostered out of it. While nodes are only appended,
 * the order is pre-order already, and `finish` has nothing to renumber.
 */
export class Nodes {
  size = 0;
  private rows = spare.take();
  private inPreOrder = true;
  private readonly lastFostered = new Map<number, number>();

  constructor() {
    this.add(DOCUMENT_NODE, -1, 0, 0);
  }

  add(tag: Tag, parent: number, from: number, to: number): number {
    // Reopened formatting elements can make many nodes of one tag, so the source does not tell how many there will be.
    if (this.size > MAX_PIECES) throw tooManyPieces();
    const row = this.size * WIDTH;
    if (row + WIDTH > this.rows.length) this.rows = doubled(this.rows);
    const { rows } = this;
    rows[row + TAG] = tag;
    rows[row + PARENT] = parent;
    rows[row + FROM] = from;
    rows[row + TO] = to;
    return this.size++;
  }

  /** Adds a node whose parent has open descendants: before the given table, or else at the end. */
  addFostered(tag: Tag, parent: number, from: number, to: number, table?: number): number {
    this.inPreOrder = false;
    if (table !== undefined) this.lastFostered.set(table, this.size);
    return this.add(tag, parent, from, to);
  }

  /** Joins text to the newest node, if that is text which ends where this starts. */
  extendText(start: number, end: number): boolean {
    const row = (this.size - 1) * WIDTH;
    const { rows } = this;
    if (rows[row + TAG] !== TEXT_NODE || rows[row + TO] !== start) return false;
    rows[row + TO] = end;
    return true;
  }

  /** Turns an element into a clone of another, under a new parent. It keeps its children. */
  recast(node: number, model: number, parent: number): void {
    this.inPreOrder = false;
    this.rows[node * WIDTH + TAG] = this.tag(model);
    this.rows[node * WIDTH + PARENT] = parent;
    this.setRange(node, this.from(model), this.to(model));
  }

  setRange(node: number, from: number, to: number): void {
    this.rows[node * WIDTH + FROM] = from;
    this.rows[node * WIDTH + TO] = to;
  }

  tag(node: number): Tag {
    return this.rows[node * WIDTH + TAG] as number;
  }

  parent(node: number): number {
    return this.rows[node * WIDTH + PARENT] as number;
  }

  from(node: number): number {
    return this.rows[node * WIDTH + FROM] as number;
  }

  to(node: number): number {
    return this.rows[node * WIDTH + TO] as number;
  }

  /** Where the element last stood in the stack of open elements. */
  level(node: number): number {
    return this.rows[node * WIDTH + LEVEL] as number;
  }

  setLevel(node: number, level: number): void {
    this.rows[node * WIDTH + LEVEL] = level;
  }

  finish(table: TagTable, attributes: Int32Array, comments?: readonly number[]): Tree {
    const { size } = this;
    const rows = this.inPreOrder ? this.rows : this.renumbered();
    const [tag, parent, last, from, to] = [int32s(size), int32s(size), int32s(size), int32s(size), int32s(size)];
    // Going backwards, the first child met is the last one, and its own subtree is complete.
    for (let node = size - 1; node >= 0; node--) {
      const row = node * WIDTH;
      const above = rows[row + PARENT] as number;
      tag[node] = table.plainOf(rows[row + TAG] as number);
      parent[node] = above;
      from[node] = rows[row + FROM] as number;
      to[node] = rows[row + TO] as number;
      last[node] ||= node;
      if (above >= 0) last[above] ||= last[node] as number;
    }
    spare.giveBack(this.rows);
    return { size, tag, table, parent, last, from, to, attributes, comments };
  }

  private renumbered(): Int32Array {
    const { size } = this;
    const firstChild = int32s(size);
    const nextSibling = int32s(size);
    this.link(firstChild, nextSibling);
    const rows = int32s(size * WIDTH);
    const numbers = int32s(size);
    let node = 0;
    for (let number = 0; number < size; number++) {
      const row = number * WIDTH;
      numbers[node] = number;
      rows[row + TAG] = this.tag(node);
      rows[row + PARENT] = node === 0 ? -1 : (numbers[this.parent(node)] as number);
      rows[row + FROM] = this.from(node);
      rows[row + TO] = this.to(node);
      let next = firstChild[node] as number;
      for (; next === 0 && node !== 0; node = this.parent(node)) next = nextSibling[node] as number;
      node = next;
    }
    return rows;
  }

  private link(firstChild: Int32Array, nextSibling: Int32Array): void {
    // A table that has fostered nodes gives up its own turn, and takes the one after the last of them.
    const YIELDS = -1;
    const tableAfter = int32s(this.size);
    for (const [table, fostered] of this.lastFostered) {
      tableAfter[table] = YIELDS;
      tableAfter[fostered] = table;
    }
    const prepend = (node: number): void => {
      const parent = this.parent(node);
      nextSibling[node] = firstChild[parent] as number;
      firstChild[parent] = node;
    };
    for (let node = this.size - 1; node > 0; node--) {
      const table = tableAfter[node] as number;
      if (table > 0) prepend(table);
      if (table !== YIELDS) prepend(node);
    }
  }
}
