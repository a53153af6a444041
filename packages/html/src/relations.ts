import type { PageTree } from "./page-tree.ts";

/** The lowest element with this name that is or holds `node`, or -1. */
export function closest(page: PageTree, node: number, name: string): number {
  let found = node;
  while (found >= 0 && page.name(found) !== name) found = page.parent(found);
  return found;
}

/** Whether any text but white space lies after the end of `earlier` and before `later`. */
export function hasTextBetween(page: PageTree, earlier: number, later: number): boolean {
  for (let node = page.last(earlier) + 1; node < later; node++)
    if (page.isText(node) && !page.isBlank(node)) return true;
  return false;
}

/** If `wanted` is on the page only when hidden text is read too, the first such text in it. `squeeze` makes texts comparable. */
export function hiddenPartOf(page: PageTree, wanted: string, squeeze: (text: string) => string): string | undefined {
  const nodes = Array.from({ length: page.size }, (_, node) => node).filter(
    (node) => page.isText(node) && !/^(?:script|style)$/.test(page.name(page.parent(node))),
  );
  const texts = nodes.map((node) => squeeze(page.text(node)));
  const start = texts.join("").indexOf(squeeze(wanted));
  let end = 0;
  const covered = nodes.filter((_, index) => {
    const length = texts[index]?.length ?? 0;
    end += length;
    return length > 0 && start >= 0 && end > start && end - length < start + squeeze(wanted).length;
  });
  const outermost = covered.reduce((least, node) => Math.min(least, page.hiderOf(node)), page.size);
  const hidden = covered.find((node) => page.hiderOf(node) !== outermost);
  return hidden === undefined ? undefined : page.text(hidden).trim();
}
