import { WrapsmithError } from "@wrapsmith/core";
import { type Node, type ParseError, parse, parseTree, visit } from "jsonc-parser";
import { type Entry, type Part, type Range, Source, type Syntax } from "./outline.ts";

export const json: Syntax = {
  hasBlocks: false,
  parse: (text) => parse(text),
  outline(text) {
    const errors: ParseError[] = [];
    const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    if (errors.length > 0) throw new WrapsmithError("This is not valid JSON.");
    const comments: Range[] = [];
    visit(text, { onComment: (offset, length) => void comments.push(rangeOf({ offset, length })) });
    return { source: new Source(text, comments), root: tree && partOf(tree) };
  },
  styleOf({ source: { text }, root }) {
    const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
    const [first] = root?.entries ?? [];
    return {
      key: (name) => JSON.stringify(name),
      space: first && first.value.start === (first.key?.end ?? 0) + 1 ? "" : " ",
      lines: (value) => JSON.stringify(value, null, indent).split("\n"),
    };
  },
};

function rangeOf({ offset, length }: Pick<Node, "offset" | "length">): Range {
  return { start: offset, end: offset + length };
}

function partOf(node: Node): Part {
  return { ...rangeOf(node), form: node.children ? "flow" : "whole", entries: node.children?.map(entryOf) ?? [] };
}

function entryOf(node: Node): Entry {
  if (node.type !== "property") return { ...rangeOf(node), mark: node.offset, value: partOf(node) };
  const [key, value] = node.children as [Node, Node];
  const mark = (node.colonOffset as number) + 1;
  return { ...rangeOf(node), key: { ...rangeOf(key), name: key.value }, mark, value: partOf(value) };
}
