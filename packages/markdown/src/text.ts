import type { Element, ElementContent, Root } from "hast";
import { isBlock, tickOf } from "./nodes.ts";
import { captionsOf, slotsOf } from "./tables.ts";

/** These have a line for each of their parts. Between other blocks there is a blank line. */
const LISTS = /^(?:[oud]l|li)$/;
/** Sites draw an emoji as an image, whose `alt` is the character. */
const EMOJI = /^(?=.*[\p{Extended_Pictographic}\p{RI}])[\p{Emoji}\p{Emoji_Component}]{1,16}$/u;

/** A clean tree as plain text. */
export function textOf(parent: Root | Element): string {
  const children = parent.children as ElementContent[];
  if (parent.type === "element" && parent.tagName === "pre") return codeOf(parent);
  if (parent.type === "element" && parent.tagName === "table") return tableText(parent);
  const parts = [""];
  for (const child of children) {
    if (child.type === "element" && isBlock(child)) parts.push(textOf(child), "");
    else parts.push(withInline(parts.pop() as string, child));
  }
  // An image leaves the spaces on both its sides.
  return parts
    .map((part, index) => (index % 2 === 1 ? part : part.replace(/ {2,}/g, " ").replace(/^ | $/gm, "")))
    .filter((part) => part !== "")
    .join(parent.type === "element" && LISTS.test(parent.tagName) ? "\n" : "\n\n");
}

export const codeOf = (pre: Element): string => inlineText(pre).replace(/^\n+/, "").trimEnd();

/** A cell is on one line, or it would look like several cells or rows. */
function tableText(table: Element): string {
  const rows = slotsOf(table).map((row) => row.map((cell) => textOf(cell).replace(/\s+/g, " ").trim()).join("\t"));
  return [...captionsOf(table).map(textOf), ...rows].join("\n");
}

/** Raised digits after a digit stay raised, or 10³ would be 103. */
function withInline(before: string, node: ElementContent): string {
  const text = inlineText(node);
  const isPower =
    node.type === "element" && node.tagName === "sup" && /^[-−]?\d+$/.test(text) && /\d/.test(before.slice(-1));
  return before + (isPower ? text.replace(/./g, (sign) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(sign)] ?? "⁻") : text);
}

export function inlineText(node: ElementContent): string {
  if (node.type !== "element") return node.value;
  if (node.tagName === "input") return tickOf(node);
  if (node.tagName === "img") return EMOJI.exec(String(node.properties.alt))?.[0] ?? "";
  const content = node.tagName === "br" ? "\n" : node.children.reduce(withInline, "");
  return node.tagName === "q" ? `"${content}"` : content;
}
