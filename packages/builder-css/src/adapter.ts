import type { Page } from "@wrapsmith/core/builder";
import type { Options } from "css-select";

type Adapter = NonNullable<Options<number, number>["adapter"]>;

/** Characters compared, or levels of css-select's stack moved, for the price of one step. */
const BULK = 16;

/** Shows a page to css-select, and reports the work that each question stands for. */
export function adapterFor(page: Page, spend: (steps: number) => void): Adapter {
  const paid = <T>(answer: T, steps = 1): T => {
    spend(steps);
    return answer;
  };
  const paidText = <T extends string | undefined>(text: T): T => paid(text, 1 + (text?.length ?? 0) / BULK);
  const getChildren = (node: number): number[] => {
    const children: number[] = [];
    for (let child = node + 1; child <= page.last(node); child = page.last(child) + 1) children.push(child);
    return paid(children, 1 + children.length + (page.cached(depths)[node] as number) / BULK);
  };
  return {
    isTag: (node): node is number => paid(node > 0 && !page.isText(node)),
    getName: (node) => paid(page.name(node)),
    getParent: (node) => (node > 0 ? page.parent(node) : null),
    getChildren,
    getSiblings: (node) => getChildren(page.parent(node)),
    prevElementSibling: (node) => paid(page.previous(node) < 0 ? null : page.previous(node)),
    getAttributeValue: (node, name) => paidText(page.attribute(node, name)),
    hasAttrib: (node, name) => paidText(page.attribute(node, name)) !== undefined,
    getText: (node) => paid(paidText(page.span(node).text), page.last(node) - node),
    // Only `selectAll` asks for this, and elements are tested one by one.
    removeSubsets: (nodes) => nodes,
  };
}

function depths(page: Page): Int32Array {
  const depth = new Int32Array(page.size);
  for (let node = 1; node < page.size; node++) depth[node] = (depth[page.parent(node)] as number) + 1;
  return depth;
}
