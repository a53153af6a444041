import type { Element, ElementContent, Root } from "hast";

const BLOCK =
  /^(?:blockquote|caption|d[dlt]|div|figcaption|figure|h[1-6r]|li|[ou]l|p|pre|table|t(?:body|foot|head|[dhr]))$/;
/** These mean something with nothing in them. */
const MAY_BE_EMPTY = /^(?:br|hr|img|td|th)$/;
/** Bare text in these is a paragraph of its own. */
const HOLDS_PARAGRAPHS = /^(?:div|blockquote|figure)$/;

export const isBlock = (node: ElementContent): boolean => node.type === "element" && BLOCK.test(node.tagName);
const isTag = (node: ElementContent | undefined, tag: string): boolean =>
  node?.type === "element" && node.tagName === tag;
const holdsBlock = (node: ElementContent): boolean =>
  isBlock(node) || (node.type === "element" && node.children.some(holdsBlock));

/** The tree without its `div`s, empty elements and idle white space, and with bare text in paragraphs. */
export function tidy(root: Root): Root {
  return { type: "root", children: tidyBlock(root.children as ElementContent[], true) };
}

function tidyBlock(children: readonly ElementContent[], makesParagraphs: boolean): ElementContent[] {
  const isMixed = children.some((child) => isTag(child, "div"));
  const result: ElementContent[][] = [];
  let run: ElementContent[] = [];
  const endRun = (): void => {
    const line = tidyLine(run);
    if (line.length > 0)
      result.push(
        makesParagraphs || isMixed ? [{ type: "element", tagName: "p", properties: {}, children: line }] : line,
      );
    run = [];
  };
  for (const child of children) {
    if (child.type === "element" && holdsBlock(child)) {
      endRun();
      result.push(tidyElement(child));
      continue;
    }
    // Two line breaks in a row are how bare text ends a paragraph.
    const previous = isTag(child, "br") && run.findLast((own) => own.type !== "text" || own.value.trim() !== "");
    if (makesParagraphs && previous && isTag(previous, "br")) endRun();
    else run.push(child);
  }
  endRun();
  return result.flat();
}

function tidyElement(element: Element): ElementContent[] {
  const { tagName } = element;
  if (tagName === "pre") return [element];
  // A link or emphasis around blocks goes inside them, where Markdown can say it.
  if (!isBlock(element))
    return tidyBlock(
      element.children.map((child) => wrapped(child, element)),
      true,
    );
  const children = tidyBlock(element.children, HOLDS_PARAGRAPHS.test(tagName));
  if (tagName === "div") return children;
  return children.length > 0 || MAY_BE_EMPTY.test(tagName) ? [{ ...element, children }] : [];
}

function wrapped(node: ElementContent, wrapper: Element): ElementContent {
  if (node.type !== "element" || !holdsBlock(node)) return { ...wrapper, children: [node] };
  return isTag(node, "pre") ? node : { ...node, children: node.children.map((child) => wrapped(child, wrapper)) };
}

/** Inline content with single spaces, and with no space or break at either end. */
function tidyLine(nodes: readonly ElementContent[]): ElementContent[] {
  let hasStarted = false;
  /** What stands between the last word and the next, if one comes. It goes outside the elements that open there. */
  let gap: ElementContent[] = [];
  const visit = (own: readonly ElementContent[]): { lead: ElementContent[]; nodes: ElementContent[] } => {
    let lead: ElementContent[] = [];
    const kept: ElementContent[] = [];
    const put = (before: ElementContent[], node: ElementContent): void => {
      if (kept.length === 0) lead = before;
      else for (const part of before) kept.push(part);
      kept.push(node);
    };
    const putLeaf = (node: ElementContent): void => {
      put(hasStarted ? gap : [], node);
      [gap, hasStarted] = [[], true];
    };
    const space = (): unknown => gap.length === 0 && gap.push({ type: "text", value: " " });
    for (const node of own) {
      if (node.type === "text") {
        if (node.value.startsWith(" ")) space();
        if (node.value.trim()) putLeaf({ type: "text", value: node.value.trim() });
        if (node.value.endsWith(" ")) space();
      } else if (node.type !== "element") continue;
      else if (node.tagName === "br") gap = [...gap.filter(({ type }) => type !== "text").slice(0, 1), node];
      else if (node.tagName === "img") putLeaf(node);
      else {
        const inner = visit(node.children);
        if (inner.nodes.length > 0) put(inner.lead, { ...node, children: inner.nodes });
      }
    }
    return { lead, nodes: kept };
  };
  return visit(nodes).nodes;
}
