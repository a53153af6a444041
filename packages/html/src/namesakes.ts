import { int32s } from "./buffers.ts";
import { TEXT_NODE } from "./tags.ts";
import type { Tree } from "./tree.ts";

const NO_NODES: readonly number[] = [];

/** A tree's elements by name. One pass chains those of each name, and a chain becomes a list only if it is asked for. */
export class Namesakes {
  readonly #tree: Tree;
  /** By tag, the first node and by node, the next one with the same tag. 0 ends a chain. */
  readonly #first: Int32Array;
  readonly #next: Int32Array;
  readonly #lists: (readonly number[] | undefined)[];

  constructor(tree: Tree) {
    const { size, tag, table } = tree;
    const [first, next] = [int32s(table.names.length), int32s(size)];
    for (let node = size - 1; node > 0; node--) {
      const own = tag[node] as number;
      next[node] = first[own] as number;
      first[own] = node;
    }
    first[TEXT_NODE] = 0;
    [this.#tree, this.#first, this.#next, this.#lists] = [tree, first, next, new Array(first.length)];
  }

  /** In page order. */
  named(name: string): readonly number[] {
    const tag = this.#tree.table.numberOf(name);
    if (tag === undefined || this.#first[tag] === 0) return NO_NODES;
    this.#lists[tag] ??= this.#chainOf(tag);
    return this.#lists[tag];
  }

  #chainOf(tag: number): number[] {
    const nodes: number[] = [];
    for (let node = this.#first[tag] as number; node > 0; node = this.#next[node] as number) nodes.push(node);
    return nodes;
  }
}
