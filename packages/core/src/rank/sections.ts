import { hasHeading, headingsOver, headingWords } from "@wrapsmith/html";
import type { Page } from "../span/page.ts";
import type { Span } from "../span/span.ts";

const STEADY_SHARE = 0.4;

/** The headings that a span stands under, nearest first. */
export function headingsAbove({ page, first, inset }: Span): readonly string[] {
  return inset && inset.kind !== "attribute" ? [] : headingsOver(page, first);
}

/** The nearest heading above all the values that many other pages have too. It names their section, as the headline does not. */
export function steadyHeading(values: readonly Span[], others: readonly Span[]): string | undefined {
  const pages = [...new Set(others.map(({ page }) => page))].filter((page) => page !== values[0]?.page);
  const isShared = (text: string): boolean => values.every((value) => headingsAbove(value).includes(text));
  const recurs = (text: string): boolean =>
    pages.filter((page) => hasHeading(page, text)).length >= STEADY_SHARE * pages.length;
  const [first] = values;
  if (!first || pages.length === 0) return undefined;
  return headingsAbove(first).find((text) => text !== first.page.cached(headlineOf) && isShared(text) && recurs(text));
}

function headlineOf(page: Page): string | undefined {
  const [node] = page.named("h1");
  return node === undefined ? undefined : headingWords(page, node).toLowerCase();
}
