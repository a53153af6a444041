import { headingsOf, kindsWithin } from "@wrapsmith/html";
import type { Span } from "./span.ts";

/** Where a list runs on into another, as a shop's results do into what was viewed lately. */
export interface SecondList {
  /** Its first item. */
  readonly start: Span;
  /** It is in another kind of element than the first list is. */
  readonly isOtherKind: boolean;
}

/** The first list among the items that has a heading of its own, unless the one before is its peer: of its kind, and with a heading like it. */
export function secondListIn(items: readonly Span[]): SecondList | undefined {
  const [first, second = first] = items;
  if (!first || !second || first.inset) return undefined;
  const { page } = first;
  // An item may be a small part of a card, whose own title is no heading of a list.
  const [common, last] = [page.commonAncestor(first.first, second.first), items.at(-1) as Span];
  const home = items.length > 2 ? common : page.parent(first.first);
  if (page.holds(home, last.first)) return undefined;
  const cardOf = ({ first: node }: Span): number => {
    let card = node;
    for (let own = page.parent(first.first); own > home; own = page.parent(own)) card = page.parent(card);
    return card;
  };
  const headingOf = (card: number): number => headingsOf(page, card)[0] ?? -1;
  for (let at = 1; at < items.length; at++) {
    const [before, card] = [cardOf(items[at - 1] as Span), cardOf(items[at] as Span)];
    const away = page.parent(card);
    if (card <= 0 || page.holds(away, before) || headingOf(card) <= page.last(before)) continue;
    const fork = page.commonAncestor(home, away);
    const isOtherKind = kindsWithin(page, home, fork, Infinity) !== kindsWithin(page, away, fork, Infinity);
    if (isOtherKind || page.name(headingOf(card)) !== page.name(headingOf(cardOf(first))))
      return { start: items[at] as Span, isOtherKind };
  }
  return undefined;
}
