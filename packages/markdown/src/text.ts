import type { Element, ElementContent, Root } from "hast";
import { isBlock } from "./tidy.ts";

/** What stands between the parts of these elements. Between other blocks it is a blank line. */
const SEPARATORS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(["ul", "ol", "li", "dl", "table", "thead", "tbody", "tfoot"].map((tag) => [tag, "\n"])),
  ...{ tr: "\t", td: " ", th: " " },
};

/** A clean tree as plain text. */
export function textOf(parent: Root | Element): string {
  const children = parent.children as ElementContent[];
  const tag = parent.type === "element" ? parent.tagName : "";
  if (tag === "pre") return children.map(inlineText).join("").replace(/^\n+/, "").trimEnd();
  const parts = [""];
  for (const child of children) {
    if (child.type === "element" && isBlock(child)) parts.push(textOf(child), "");
    else parts.push(withInline(parts.pop() as string, child));
  }
  // An image leaves the spaces on both its sides, and an empty cell keeps its column.
  return parts
    .map((part, index) => (index % 2 === 1 ? part : part.replace(/ {2,}/g, " ").replace(/^ | $/gm, "")))
    .filter((part, index) => part !== "" || (tag === "tr" && index % 2 === 1))
    .join(SEPARATORS[tag] ?? "\n\n");
}

/** Raised digits after a digit stay raised, or 10³ would be 103. */
function withInline(before: string, node: ElementContent): string {
  const text = inlineText(node);
  const isPower =
    node.type === "element" && node.tagName === "sup" && /^[-−]?\d+$/.test(text) && /\d/.test(before.slice(-1));
  return before + (isPower ? text.replace(/./g, (sign) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(sign)] ?? "⁻") : text);
}

function inlineText(node: ElementContent): string {
  if (node.type !== "element") return node.value;
  return node.tagName === "br" ? "\n" : node.children.reduce(withInline, "") + (node.tagName === "div" ? "\n" : "");
}
