import type { Conversion } from "@wrapsmith/core";
import { htmlLibraries } from "@wrapsmith/markdown/libraries";
import type { Root } from "hast";
import { markdownOf } from "./markdown.ts";
import { textOf } from "./text.ts";
import { treeOf } from "./tree.ts";

// The annotations let a bundler drop those that a program does not import, with their libraries.

/** Plain text, with a blank line between paragraphs. */
export const textConversion: Conversion<"text", "string"> = /* @__PURE__ */ longText(
  "text",
  "text with its paragraphs",
  textOf,
);

/** GitHub's Markdown. */
export const markdownConversion: Conversion<"markdown", "string"> = /* @__PURE__ */ longText(
  "markdown",
  "Markdown",
  markdownOf,
);

/** HTML with no scripts, styles, handlers or addresses that run code. */
export const htmlConversion: Conversion<"html", "string"> = /* @__PURE__ */ longText("html", "clean HTML", (tree) => {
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
