import type { Conversion } from "@wrapsmith/core";
import { htmlLibraries, markdownLibraries } from "@wrapsmith/markdown/libraries";
import type { Root } from "hast";
import type { Handle } from "hast-util-to-mdast";
import { textOf } from "./text.ts";
import { treeOf } from "./tree.ts";

/** Plain text, with a blank line between paragraphs. */
export const textConversion: Conversion<"text", "string"> = longText("text", "text with its paragraphs", textOf);

/** Markdown has no signs for raised and lowered text, and allows their tags. */
const asHtml: Handle = (state, node) => [
  { type: "html", value: `<${node.tagName}>` },
  ...state.all(node),
  { type: "html", value: `</${node.tagName}>` },
];

/** GitHub's Markdown. */
export const markdownConversion: Conversion<"markdown", "string"> = longText("markdown", "Markdown", (tree) => {
  const { toMdast, toMarkdown, gfmToMarkdown } = markdownLibraries();
  const extensions = [gfmToMarkdown({ tablePipeAlign: false })];
  return toMarkdown(toMdast(tree, { handlers: { sup: asHtml, sub: asHtml } }), {
    bullet: "-",
    rule: "-",
    extensions,
  }).trimEnd();
});

/** HTML with no scripts, styles, handlers or addresses that run code. */
export const htmlConversion: Conversion<"html", "string"> = longText("html", "clean HTML", (tree) => {
  const { toHtml } = htmlLibraries();
  return tree.children.map((block) => toHtml(block, { characterReferences: { useNamedReferences: true } })).join("\n");
});

function longText<Name extends string>(
  name: Name,
  description: string,
  write: (tree: Root) => string,
): Conversion<Name, "string"> {
  return {
    package: "@wrapsmith/markdown",
    version: 1,
    name,
    type: "string",
    long: true,
    parseLabel: () => undefined,
    mentions: ({ text }) => [{ start: 0, end: text.length, values: [text] }],
    read: () => ({ convert: ({ span }) => ({ value: write(treeOf(span)) || null }), describe: () => description }),
  };
}
