import { VOID_TAGS } from "../display.ts";
import type { PageTree } from "../page-tree.ts";

/** The page written out again, with one element left out. */
export function markupWithout(page: PageTree, element: number): string {
  const parts = [page.isXml ? '<?xml version="1.0"?>' : (page.source.match(/^\s*<!doctype[^>]*>/i)?.[0] ?? "")];
  const open: number[] = [];
  for (let node = 1; node < page.size; node++) {
    while (open.length > 0 && !page.holds(open.at(-1) as number, node))
      parts.push(`</${page.name(open.pop() as number)}>`);
    if (node === element) node = page.last(node);
    else if (page.isText(node)) parts.push(page.rawText(node));
    else {
      const attributes = [...page.attributes(node)].map(
        ([name, value]) => ` ${name}="${value.replaceAll('"', "&quot;")}"`,
      );
      parts.push(`<${page.name(node)}${attributes.join("")}>`);
      if (page.isXml || !VOID_TAGS.has(page.name(node))) open.push(node);
    }
  }
  if (page.isXml) for (const node of open.reverse()) parts.push(`</${page.name(node)}>`);
  return parts.join("");
}
