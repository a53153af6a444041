import { firstAtLeast, type Page } from "../span/page.ts";
import type { Span } from "../span/span.ts";

const TAGS = ["h1", "h2", "h3", "h4", "h5", "h6"];

const STEADY_SHARE = 0.4;

interface Outline {
  readonly nodes: readonly number[];
  /** For each heading, its own text and then those of the headings that it is under. */
  readonly trails: readonly (readonly string[])[];
  readonly texts: ReadonlySet<string>;
}

function outlineOf(page: Page): Outline {
  const nodes = TAGS.flatMap((tag) => page.named(tag)).sort((a, b) => a - b);
  let open: { tag: string; text: string }[] = [];
  const trails = nodes.map((node) => {
    const [tag, first] = [page.name(node), page.isText(node + 1) ? node + 1 : node];
    const text = page.last(node) - node > 20 ? page.rawText(first) : page.span(node).text;
    open = [{ tag, text: text.toLowerCase() }, ...open.filter((heading) => heading.tag < tag)];
    return open.map((heading) => heading.text);
  });
  return { nodes, trails, texts: new Set(trails.map(([text]) => text as string)) };
}

/** The headings that a span stands under, nearest first. */
export function headingsAbove({ page, first, inset }: Span): readonly string[] {
  if (inset && inset.kind !== "attribute") return [];
  const { nodes, trails } = page.cached(outlineOf);
  return trails[firstAtLeast(nodes, first) - 1] ?? [];
}

/** The nearest heading above all the values that many other pages have too. It names their section. */
export function steadyHeading(values: readonly Span[], others: readonly Span[]): string | undefined {
  const pages = [...new Set(others.map(({ page }) => page))].filter((page) => page !== values[0]?.page);
  const isShared = (text: string): boolean => values.every((value) => headingsAbove(value).includes(text));
  const recurs = (text: string): boolean =>
    pages.filter((page) => page.cached(outlineOf).texts.has(text)).length >= STEADY_SHARE * pages.length;
  return values[0] && pages.length > 0
    ? headingsAbove(values[0]).find((text) => isShared(text) && recurs(text))
    : undefined;
}
