import { doubled, int32s } from "./buffers.ts";
import { BEFORE_HTML, type Mode } from "./modes.ts";
import type { Nodes } from "./nodes.ts";
import type { Tag, TagTable } from "./tags.ts";
import * as tags from "./tags.ts";

const NODE = 0;
const TAG = 1;
const MODE = 2;
// The rest are levels: of the next element out with the same tag, and of the nearest one of a kind.
const SAME_TAG = 3;
const SCOPE = 4;
const ITEM_SCOPE = 5;
const SPECIAL = 6;
const HTML_ELEMENT = 7;
const WIDTH = 8;

/**
 * The stack of open elements. Level 0 is the document, so a level of 0 also means "none". The
 * standard searches this stack for most tags; here each level's row holds the answers, and the
 * insertion mode too, so that no search depends on the depth.
 */
export class OpenElements {
  depth = 0;
  /** The current node, with its tag, its tag's flags and the mode inside it. */
  node = 0;
  tag: Tag = tags.DOCUMENT_NODE;
  flags = 0;
  mode: Mode = BEFORE_HTML;
  private rows: Int32Array = int32s(WIDTH * 32);
  private readonly innermost: number[];
  private readonly nodes: Nodes;
  private readonly table: TagTable;

  constructor(nodes: Nodes, table: TagTable) {
    this.nodes = nodes;
    this.table = table;
    this.innermost = table.flags.slice().fill(0);
  }

  push(node: number, tag: Tag, mode: Mode): void {
    const level = ++this.depth;
    const row = level * WIDTH;
    if (row === this.rows.length) this.rows = doubled(this.rows);
    const { rows, innermost } = this;
    while (innermost.length <= tag) innermost.push(0);
    const flags = this.table.flagsOf(tag);
    const outer = row - WIDTH;
    rows[row + NODE] = this.node = node;
    rows[row + TAG] = this.tag = tag;
    rows[row + MODE] = this.mode = mode;
    rows[row + SAME_TAG] = innermost[tag] as number;
    rows[row + SCOPE] = flags & tags.SCOPE ? level : (rows[outer + SCOPE] as number);
    rows[row + ITEM_SCOPE] = flags & tags.ITEM_SCOPE ? level : (rows[outer + ITEM_SCOPE] as number);
    rows[row + SPECIAL] = flags & tags.SPECIAL ? level : (rows[outer + SPECIAL] as number);
    rows[row + HTML_ELEMENT] = flags & tags.FOREIGN ? (rows[outer + HTML_ELEMENT] as number) : level;
    this.flags = flags;
    innermost[tag] = level;
    this.nodes.setLevel(node, level);
  }

  /** Closes the element at a level, and all inside it. */
  close(level: number): void {
    const { rows, innermost } = this;
    let row = this.depth * WIDTH;
    for (; row >= level * WIDTH; row -= WIDTH) innermost[rows[row + TAG] as number] = rows[row + SAME_TAG] as number;
    this.depth = level - 1;
    this.node = rows[row + NODE] as number;
    this.tag = rows[row + TAG] as number;
    this.mode = rows[row + MODE] as number;
    this.flags = this.table.flagsOf(this.tag);
  }

  pop(): void {
    this.close(this.depth);
  }

  /** Closes the innermost element with this tag, unless it lies outside the level `bound`. */
  closeWithin(tag: Tag, bound: number): boolean {
    const level = this.levelOf(tag);
    if (level === 0 || level < bound) return false;
    this.close(level);
    return true;
  }

  /** Closes a level as `close` does, and returns the elements, outermost first, with their modes. */
  takeFrom(level: number): { node: number; mode: Mode }[] {
    const taken = [];
    for (let row = level * WIDTH; row <= this.depth * WIDTH; row += WIDTH) {
      taken.push({ node: this.rows[row + NODE] as number, mode: this.rows[row + MODE] as number });
    }
    this.close(level);
    return taken;
  }

  setMode(mode: Mode): void {
    this.rows[this.depth * WIDTH + MODE] = this.mode = mode;
  }

  /** The level of the innermost open element with this tag. */
  levelOf(tag: Tag): number {
    return tag < this.innermost.length ? (this.innermost[tag] as number) : 0;
  }

  levelOfNode(node: number): number {
    const level = this.nodes.level(node);
    return level > 0 && level <= this.depth && this.nodeAt(level) === node ? level : 0;
  }

  nodeAt(level: number): number {
    return this.rows[level * WIDTH + NODE] as number;
  }

  get scope(): number {
    return this.rows[this.depth * WIDTH + SCOPE] as number;
  }

  get itemScope(): number {
    return this.rows[this.depth * WIDTH + ITEM_SCOPE] as number;
  }

  get special(): number {
    return this.rows[this.depth * WIDTH + SPECIAL] as number;
  }

  get htmlElement(): number {
    return this.rows[this.depth * WIDTH + HTML_ELEMENT] as number;
  }

  /** The nearest element whose content has no effect on the page around it. */
  get fragment(): number {
    return Math.max(this.levelOf(tags.TEMPLATE), this.levelOf(tags.NOSCRIPT));
  }

  get tableScope(): number {
    return Math.max(this.levelOf(tags.TABLE), this.fragment);
  }
}
