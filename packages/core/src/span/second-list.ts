import { headingsOf, kindsWithin } from "@wrapsmith/html";
import type { Span } from "./span.ts";

/** The first item of a second list: one with a heading of its own, in another kind of element than the first list is. */
export function secondListIn(items: readonly Span[]): Span | undefined {
  const [first, last] = [items[0], items.at(-1)];
  if (!first || !last || first.inset) return undefined;
  const { page } = first;
  const [home, away] = [page.parent(first.first), page.parent(last.first)];
  const fork = page.commonAncestor(home, away);
  if (home === away || kindsWithin(page, home, fork, Infinity) === kindsWithin(page, away, fork, Infinity))
    return undefined;
  const start = items.findIndex((item) => page.parent(item.first) === away);
  const [heading = -1] = headingsOf(page, (items[start] as Span).first);
  return heading > (items[start - 1] as Span).last ? items[start] : undefined;
}
