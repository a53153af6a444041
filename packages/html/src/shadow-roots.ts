import type { PageTree } from "./page-tree.ts";
import { TEMPLATE } from "./tags.ts";
import type { Tree } from "./tree.ts";

/** A node of the parsed tree, or nodes that are not drawn, which go into a `template` of their own. */
type Child = number | readonly number[];

export const isShadowRoot = (page: PageTree, template: number): boolean =>
  /^(?:open|closed)$/i.test(page.attribute(template, "shadowrootmode") ?? "");

/**
 * The tree as it is drawn where elements have declarative shadow roots: the root's `template` is its host's
 * content, and the host's other children stand in their slots. `page` reads `tree`.
 */
export function withSlotsFilled(page: PageTree, tree: Tree): Tree {
  const roots = new Int32Array(tree.size);
  const rootOfHost = new Map<number, number>();
  const slots = new Map<string, number>();
  for (let node = 1; node < tree.size; node++) {
    const [name, parent] = [page.name(node), page.parent(node)];
    if (name === "template" && isShadowRoot(page, node) && !rootOfHost.has(parent)) rootOfHost.set(parent, node);
    roots[node] = rootOfHost.get(parent) === node ? node : (roots[parent] as number);
    if (name !== "slot") continue;
    const key = `${roots[node]} ${page.attribute(node, "name") ?? ""}`;
    if (!slots.has(key)) slots.set(key, node);
  }

  const childrenOf = (node: number): number[] => {
    const children: number[] = [];
    for (let child = node + 1; child <= page.last(node); child = page.last(child) + 1) children.push(child);
    return children;
  };
  const undrawn = (nodes: number[]): Child[] =>
    nodes.some((node) => !page.isText(node) || page.rawText(node).trim() !== "") ? [nodes] : [];
  const moved = new Map<number, Child[]>();
  for (const [host, root] of rootOfHost) {
    const unslotted: number[] = [];
    const filled = new Set<number>();
    for (const child of childrenOf(host).filter((own) => own !== root)) {
      const slot = slots.get(`${root} ${page.attribute(child, "slot") ?? ""}`);
      if (slot === undefined) unslotted.push(child);
      else if (filled.has(slot)) moved.get(slot)?.push(child);
      else moved.set(slot, [...undrawn(childrenOf(slot)), child]);
      if (slot !== undefined) filled.add(slot);
    }
    moved.set(host, [root, ...undrawn(unslotted)]);
  }
  return rebuilt(tree, roots, (node) => moved.get(node) ?? childrenOf(node));
}

function rebuilt(tree: Tree, roots: Int32Array, childrenOf: (node: number) => readonly Child[]): Tree {
  // For each new node, the old one, or -1 for an added template.
  const origins: number[] = [];
  const parents: number[] = [];
  const numbers = new Int32Array(tree.size);
  const pending: [child: Child, parent: number][] = [[0, -1]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [child, parent] = next;
    const node = parents.push(parent) - 1;
    const isOld = typeof child === "number";
    origins.push(isOld ? child : -1);
    if (isOld) numbers[child] = node;
    for (const inner of (isOld ? childrenOf(child) : child).toReversed()) pending.push([inner, node]);
  }
  const last = Int32Array.from(origins.keys());
  for (let node = origins.length - 1; node > 0; node--) {
    const parent = parents[node] as number;
    last[parent] = Math.max(last[parent] as number, last[node] as number);
  }
  return {
    ...tree,
    size: origins.length,
    tag: Int32Array.from(origins, (old) => tree.tag[old] ?? TEMPLATE),
    parent: Int32Array.from(parents),
    last,
    from: Int32Array.from(origins, (old) => tree.from[old] ?? 0),
    to: Int32Array.from(origins, (old) => tree.to[old] ?? 0),
    shadowRoots: Int32Array.from(origins, (old) => numbers[roots[old] ?? 0] as number),
  };
}
