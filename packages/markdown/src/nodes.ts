// The clean tree's nodes.

import type { Element, ElementContent, Text } from "hast";

const BLOCK =
  /^(?:blockquote|caption|d[dlt]|div|figcaption|figure|h[1-6r]|li|[ou]l|p|pre|table|t(?:body|foot|head|[dhr]))$/;

export const element = (tagName: string, children: ElementContent[] = []): Element => ({
  type: "element",
  tagName,
  properties: {},
  children,
});
export const text = (value: string): Text => ({ type: "text", value });

export const isTag = (node: ElementContent | undefined, ...tags: string[]): boolean =>
  node?.type === "element" && tags.includes(node.tagName);
export const isBlock = (node: ElementContent): boolean => node.type === "element" && BLOCK.test(node.tagName);
export const holdsBlock = (node: ElementContent): boolean =>
  isBlock(node) || (node.type === "element" && node.children.some(holdsBlock));

/** The nodes with each run of those that `belongs` refuses handed to `adopt`. */
export function regrouped(
  nodes: readonly ElementContent[],
  belongs: (node: ElementContent) => boolean,
  adopt: (run: ElementContent[]) => ElementContent[],
): ElementContent[] {
  const runs: ElementContent[][] = [];
  for (const node of nodes) {
    const run = runs.at(-1);
    if (run && belongs(run[0] as ElementContent) === belongs(node)) run.push(node);
    else runs.push([node]);
  }
  return runs.flatMap((run) => (belongs(run[0] as ElementContent) ? run : adopt(run)));
}

/** The blocks among the nodes, and a paragraph for each run of the others. */
export const inParagraphs = (nodes: readonly ElementContent[]): Element[] =>
  regrouped(nodes, isBlock, (run) => [element("p", run)]) as Element[];

/** The tick of a task, which is the first thing in its item. */
export const tickOf = (box: Element): string => (box.properties.checked ? "[x] " : "[ ] ");
