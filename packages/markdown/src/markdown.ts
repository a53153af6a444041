// Markdown can say less than HTML: a cell or a heading is one line, and its signs for emphasis work only in some places.
// Where it has no sign that is sure to be read back, a tag is written.

import { markdownLibraries } from "@wrapsmith/markdown/libraries";
import type { Element, ElementContent, Root } from "hast";
import type { BlockContent, Heading, List, ListItem, PhrasingContent, TableRow } from "mdast";
import { element, holdsBlock, inParagraphs, isTag, text, tickOf } from "./nodes.ts";
import { captionsOf, slotsOf } from "./tables.ts";
import { codeOf, inlineText } from "./text.ts";

/** The tags that have signs, by the one that stands for them. */
const MARKS: Readonly<Record<string, string>> = {
  ...{ b: "strong", strong: "strong", i: "em", em: "em", u: "em", mark: "em", s: "del", del: "del" },
  ...{ code: "code", kbd: "code", samp: "code", var: "code" },
};
const TYPES = { strong: "strong", em: "emphasis", del: "delete" } as const;
/** These have none, and give their content. */
const UNMARKED = ["abbr", "cite", "ins", "small"];

/** A clean tree as GitHub's Markdown. */
export function markdownOf(tree: Root): string {
  const { toMarkdown, gfmToMarkdown } = markdownLibraries();
  return toMarkdown(
    { type: "root", children: blocksOf(tree.children as ElementContent[]) },
    { bullet: "-", rule: "-", extensions: [gfmToMarkdown({ tablePipeAlign: false })] },
  ).trimEnd();
}

function blocksOf(nodes: readonly ElementContent[]): BlockContent[] {
  return inParagraphs(nodes).flatMap((node): BlockContent | BlockContent[] => {
    const { tagName, children } = node;
    if (/^h\d$/.test(tagName))
      return { type: "heading", depth: Number(tagName[1]) as Heading["depth"], children: oneLineOf(children) };
    switch (tagName) {
      case "p":
        return { type: "paragraph", children: phrasesOf(children, [], false) };
      case "hr":
        return { type: "thematicBreak" };
      case "blockquote":
        return { type: "blockquote", children: blocksOf(children) };
      case "pre": {
        const lang = String((children[0] as Element).properties?.className ?? "").replace("language-", "");
        return { type: "code", lang, value: codeOf(node) };
      }
      case "ul":
        return listOf(children as Element[]);
      case "ol":
        return runsOf(node).map(({ start, items }) => ({ ...listOf(items), ordered: true, start }));
      case "dl":
        return listOf(entriesOf(children));
      case "table":
        return [...blocksOf(captionsOf(node)), { type: "table", children: rowsOf(node) }];
      default:
        return blocksOf(children);
    }
  });
}

function listOf(items: readonly Element[]): List {
  const children = items.map((item): ListItem => {
    const blocks = blocksOf(item.children);
    const [head] = inParagraphs(item.children)[0]?.children ?? [];
    const checked = isTag(head, "input") ? Boolean((head as Element).properties.checked) : null;
    // Only a list that starts at 1 may interrupt a paragraph.
    const [, second, third] = blocks;
    const isTight =
      !second || (!third && blocks[0]?.type === "paragraph" && second.type === "list" && (second.start ?? 1) === 1);
    return {
      type: "listItem",
      checked,
      spread: !isTight || item.children.some((own) => isTag(own, "p")),
      children: blocks,
    };
  });
  return { type: "list", spread: children.some(({ spread }) => spread), children };
}

/** Markdown only counts up by one, so a list starts anew wherever its numbers do otherwise. */
function runsOf({ properties: { start, reversed }, children }: Element): { start: number; items: Element[] }[] {
  const runs: { start: number; items: Element[] }[] = [];
  let next = Number(start ?? (reversed ? children.length : 1));
  for (const item of children as Element[]) {
    const [number, run] = [Number(item.properties.value ?? next), runs.at(-1)];
    if (run && run.start + run.items.length === number) run.items.push(item);
    else runs.push({ start: number, items: [item] });
    next = number + (reversed ? -1 : 1);
  }
  return runs;
}

/** An item for each run of terms with their definitions. */
function entriesOf(parts: readonly ElementContent[]): Element[] {
  const entries: Element[] = [];
  for (const [index, part] of parts.entries()) {
    if (index === 0 || (isTag(part, "dt") && !isTag(parts[index - 1], "dt"))) entries.push(element("li"));
    entries.at(-1)?.children.push(part);
  }
  return entries;
}

/** A table must have a header, be it empty. */
function rowsOf(table: Element): TableRow[] {
  const slots = slotsOf(table);
  const hasHeader = table.children.some((part) => isTag(part, "thead")) || slots[0]?.some((cell) => isTag(cell, "th"));
  return (hasHeader ? slots : [[], ...slots]).map((cells) => ({
    type: "tableRow",
    children: cells.map(({ children }) => ({ type: "tableCell", children: oneLineOf(children) })),
  }));
}

/** Blocks as inline content, with a break between their lines. */
function oneLineOf(nodes: readonly ElementContent[]): PhrasingContent[] {
  const joined = linesOf(nodes).flatMap((line, index) => (index > 0 ? [element("br"), ...line] : line));
  return phrasesOf(joined, [], true);
}

function linesOf(nodes: readonly ElementContent[]): ElementContent[][] {
  return inParagraphs(nodes).flatMap((block) => {
    if (block.tagName === "pre")
      return codeOf(block)
        .split("\n")
        .map((line) => (line.trim() ? [element("code", [text(line)])] : []));
    if (block.children.some(holdsBlock)) return linesOf(block.children);
    const line = block.children.map((node) => (isTag(node, "input") ? text(tickOf(node as Element)) : node));
    return line.length > 0 ? [line] : [];
  });
}

/** `open` has the tags around the nodes. */
function phrasesOf(nodes: readonly ElementContent[], open: readonly string[], isOneLine: boolean): PhrasingContent[] {
  return merged(nodes.flatMap((node) => withPlainMarks(node, open))).flatMap((node, index, all): PhrasingContent[] => {
    if (node.type !== "element") return [{ type: "text", value: node.value }];
    const { tagName, properties } = node;
    const { href, src, alt, title } = properties as Record<string, string | undefined>;
    if (tagName === "input") return [];
    if (tagName === "br") return [isOneLine ? { type: "html", value: "<br>" } : { type: "break" }];
    if (src) return [{ type: "image", url: src, alt, title }];
    const children = phrasesOf(node.children, [...open, tagName], isOneLine);
    if (href) return [{ type: "link", url: href, title, children }];
    // Parsers differ on a backslash before a bar in a cell's code, and some end the cell there.
    if (tagName === "code" && isPlain(children) && !(isOneLine && inlineText(node).includes("\\|")))
      return [{ type: "inlineCode", value: inlineText(node) }];
    if (tagName in TYPES && signsHold(children, all[index - 1], all[index + 1], open))
      return [{ type: TYPES[tagName as keyof typeof TYPES], children }];
    return [{ type: "html", value: `<${tagName}>` }, ...children, { type: "html", value: `</${tagName}>` }];
  });
}

const isPlain = (nodes: readonly PhrasingContent[]): boolean => nodes.every(({ type }) => type === "text");

/** The node with one tag for each mark. A mark in code, and a mark or a link inside another of its kind, adds nothing. */
function withPlainMarks(node: ElementContent, open: readonly string[]): ElementContent[] {
  if (node.type !== "element") return [node];
  const tagName = MARKS[node.tagName] ?? node.tagName;
  const isRepeated = (tagName in MARKS || tagName === "a") && open.includes(tagName);
  const isIdle = isRepeated || UNMARKED.includes(tagName) || (tagName in MARKS && open.includes("code"));
  if (!isIdle && tagName !== "q") return [{ ...node, tagName }];
  const content = node.children.flatMap((child) => withPlainMarks(child, open));
  return isIdle ? content : [text('"'), ...content, text('"')];
}

/** Two runs of one sign would read as one, and a text is escaped rightly only when it is whole. */
function merged(nodes: readonly ElementContent[]): ElementContent[] {
  const result: ElementContent[] = [];
  for (const node of nodes) {
    const last = result.at(-1);
    if (node.type !== "element") {
      if (last?.type === "text") last.value += node.value;
      else result.push(text(node.value));
    } else if (node.tagName in MARKS && isTag(last, node.tagName))
      for (const child of node.children) (last as Element).children.push(child);
    else result.push({ ...node, children: [...node.children] });
  }
  return result;
}

/** Whether the signs around this content are sure to open and close: they stand apart, or between letters. */
function signsHold(
  content: readonly PhrasingContent[],
  before: ElementContent | undefined,
  after: ElementContent | undefined,
  open: readonly string[],
): boolean {
  const holds = (
    inner: PhrasingContent | undefined,
    outer: ElementContent | undefined,
    letter: RegExp,
    gap: RegExp,
  ): boolean => {
    if (outer === undefined || isTag(outer, "br") || (outer.type === "text" && gap.test(outer.value))) return true;
    const isAlone = isPlain(content) && !open.some((tag) => tag in TYPES) && outer.type === "text";
    return isAlone && inner?.type === "text" && letter.test(inner.value);
  };
  return (
    holds(content[0], before, /^[\p{L}\p{N}]/u, /[\s(["']$/) &&
    holds(content.at(-1), after, /[\p{L}\p{N}]$/u, /^[\s.,:;!?)\]"']/)
  );
}
