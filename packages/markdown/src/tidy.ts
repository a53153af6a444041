import type { Element, ElementContent, Root } from "hast";
import { element, holdsBlock, inParagraphs, isBlock, isTag, regrouped, text } from "./nodes.ts";
import { arrangedTable, isRegular } from "./tables.ts";
import { codeOf } from "./text.ts";

/** These mean something with nothing in them. */
const MAY_BE_EMPTY = /^(?:br|hr|img|t[dhr])$/;
/** Bare text in these is a paragraph of its own. */
const HOLDS_PARAGRAPHS = /^(?:div|blockquote|figure)$/;
const HOLDS_PARTS = /^(?:[oud]l|table|t(?:body|foot|head|r))$/;
/** The parents that the parts of a table need. Without one, a part is a plain block. */
const PARENTS: Readonly<Record<string, readonly string[]>> = {
  ...{ caption: ["table"], thead: ["table"], tbody: ["table"], tfoot: ["table"] },
  ...{ tr: ["table", "thead", "tbody", "tfoot"], td: ["tr"], th: ["tr"] },
};

/** The tree without its `div`s, empty elements and idle white space, and with bare text in paragraphs. */
export function tidy(root: Root): Root {
  return { type: "root", children: tidyBlock(root.children as ElementContent[], "div") };
}

function tidyBlock(children: readonly ElementContent[], parent: string): ElementContent[] {
  const makesParagraphs = HOLDS_PARAGRAPHS.test(parent);
  const isMixed = children.some((child) => isTag(child, "div"));
  const result: ElementContent[][] = [];
  let run: ElementContent[] = [];
  const endRun = (): void => {
    const line = tidyLine(run);
    if (line.length > 0) result.push(makesParagraphs || isMixed ? [element("p", line)] : line);
    run = [];
  };
  for (const child of children) {
    if (child.type === "element" && holdsBlock(child)) {
      endRun();
      result.push(tidyElement(child, parent));
      continue;
    }
    // Two line breaks in a row are how bare text ends a paragraph.
    const previous = isTag(child, "br") && run.findLast((own) => own.type !== "text" || own.value.trim() !== "");
    if (makesParagraphs && previous && isTag(previous, "br")) endRun();
    else run.push(child);
  }
  endRun();
  return withListsAround(result.flat(), parent);
}

function tidyElement(node: Element, parent: string): ElementContent[] {
  const { tagName } = node;
  if (tagName === "pre") return tidyCode(node);
  // A link or emphasis around blocks goes inside them, where Markdown can say it.
  const content = isBlock(node) ? node.children : node.children.map((child) => wrapped(child, node));
  const isPlain =
    !isBlock(node) ||
    tagName === "div" ||
    (tagName === "p" && content.some(holdsBlock)) ||
    PARENTS[tagName]?.includes(parent) === false;
  // A `div` may stand between a list or a table and its parts.
  if (isPlain) return tidyBlock(content, content.some(holdsBlock) && HOLDS_PARTS.test(parent) ? parent : "div");
  const box = isTag(content[0], "input") ? content[0] : undefined;
  const children = tidyBlock(box ? content.slice(1) : content, tagName);
  if (tagName === "table") return tidyTable(children);
  if (children.length === 0 && !MAY_BE_EMPTY.test(tagName)) return [];
  if (/^[ou]l$/.test(tagName)) return [{ ...node, children: asItems(children) }];
  return [{ ...node, children: box ? withBox(children, box) : children }];
}

function tidyTable(parts: ElementContent[]): ElementContent[] {
  // The parts of what is no table lose their parents, and so become plain blocks.
  const blocks = isRegular(parts) ? arrangedTable(parts) : parts;
  return isTag(blocks[0], "table") ? blocks : tidyBlock(blocks, "div");
}

/** What stands in a list beside its items, as a sublist often does, belongs to the item before it. */
function asItems(children: readonly ElementContent[]): ElementContent[] {
  const items: Element[] = [];
  for (const child of inParagraphs(children)) {
    if (isTag(child, "li")) items.push(child);
    else if (items.length === 0) items.push(element("li", [child]));
    else items.at(-1)?.children.push(child);
  }
  return items;
}

/** Items and terms that stand in no list get one. */
function withListsAround(nodes: readonly ElementContent[], parent: string): ElementContent[] {
  const listed = (own: readonly ElementContent[], list: string, ...parts: string[]): ElementContent[] =>
    regrouped(
      own,
      (node) => !isTag(node, ...parts),
      (run) => [element(list, run)],
    );
  const items = /^[ou]l$/.test(parent) ? [...nodes] : listed(nodes, "ul", "li");
  return parent === "dl" ? items : listed(items, "dl", "dt", "dd");
}

function withBox(children: ElementContent[], box: ElementContent): ElementContent[] {
  const [first, ...rest] = children as [Element, ...ElementContent[]];
  return isTag(first, "p") ? [{ ...first, children: [box, ...first.children] }, ...rest] : [box, ...children];
}

/** A `pre` with only inline content, all in one `code` if it has a language. */
function tidyCode(pre: Element): ElementContent[] {
  let isInLine = false;
  let { className } = pre.properties;
  const endLine = (): ElementContent[] => (isInLine ? flatten(text("\n")) : []);
  const flatten = (node: ElementContent): ElementContent[] => {
    if (node.type !== "element") {
      if (node.value) isInLine = !node.value.endsWith("\n");
      return [node];
    }
    if (node.tagName === "br") return flatten(text("\n"));
    if (isBlock(node)) return [...endLine(), ...node.children.flatMap(flatten), ...endLine()];
    if (node.tagName !== "code") return [{ ...node, children: node.children.flatMap(flatten) }];
    className = node.properties.className ?? className ?? [];
    return node.children.flatMap(flatten);
  };
  const lines = pre.children.flatMap(flatten);
  const code = { ...element("code", lines), properties: { className: String(className) ? className : undefined } };
  const block = element("pre", className ? [code] : lines);
  return codeOf(block) === "" ? [] : [block];
}

function wrapped(node: ElementContent, wrapper: Element): ElementContent {
  if (isTag(node, "input")) return node;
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
    const space = (): unknown => gap.length === 0 && gap.push(text(" "));
    for (const node of own) {
      if (node.type === "text") {
        if (node.value.startsWith(" ")) space();
        if (node.value.trim()) putLeaf(text(node.value.trim()));
        if (node.value.endsWith(" ")) space();
      } else if (node.type !== "element") continue;
      else if (node.tagName === "br") gap = [...gap.filter(({ type }) => type !== "text").slice(0, 1), node];
      else if (isTag(node, "img", "input")) putLeaf(node);
      else {
        const inner = visit(node.children);
        if (inner.nodes.length > 0) put(inner.lead, { ...node, children: inner.nodes });
      }
    }
    return { lead, nodes: kept };
  };
  return visit(nodes).nodes;
}
