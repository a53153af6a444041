import type { PageTree } from "../page-tree.ts";
import { firstAtLeast } from "../sorted.ts";
import { textOf } from "../text/reading.ts";

const TAGS = ["h1", "h2", "h3", "h4", "h5", "h6"];

interface Outline {
  readonly nodes: readonly number[];
  /** For each heading, its own text and then those of the headings that it is under. */
  readonly trails: readonly (readonly string[])[];
  readonly texts: ReadonlySet<string>;
}

function outlineOf(page: PageTree): Outline {
  const nodes = TAGS.flatMap((tag) => page.named(tag)).sort((a, b) => a - b);
  let open: { tag: string; text: string }[] = [];
  const trails = nodes.map((node) => {
    const [tag, first] = [page.name(node), page.isText(node + 1) ? node + 1 : node];
    const text = page.last(node) - node > 20 ? page.rawText(first) : textOf(page, node);
    open = [{ tag, text: text.toLowerCase() }, ...open.filter((heading) => heading.tag < tag)];
    return open.map((heading) => heading.text);
  });
  return { nodes, trails, texts: new Set(trails.map(([text]) => text as string)) };
}

/** The headings that a node stands under, nearest first and in lower case. */
export function headingsOver(page: PageTree, node: number): readonly string[] {
  const { nodes, trails } = page.cached(outlineOf);
  return trails[firstAtLeast(nodes, node) - 1] ?? [];
}

export const hasHeading = (page: PageTree, text: string): boolean => page.cached(outlineOf).texts.has(text);

/** The text of the last heading before a node. It reads no other heading. */
export function headingBefore(page: PageTree, node: number): string | undefined {
  const last = Math.max(...TAGS.map((tag) => page.named(tag)[firstAtLeast(page.named(tag), node) - 1] ?? -1));
  return last < 0 || page.last(last) - last > 20 ? undefined : textOf(page, last);
}
