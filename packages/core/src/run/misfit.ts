import { groupBy, minBy } from "../collections.ts";
import { endsInColon } from "../span/caption.ts";
import type { Span } from "../span/span.ts";

/** Subheadings are few among a list's items. */
const RARE = 1 / 3;

/** An item that is marked up or ends unlike most of its list, as a subheading among them is. */
export function misfitAmong(items: readonly Span[]): Span | undefined {
  const rarest = minBy(groupBy(items, lookOf).values(), ({ length }) => length);
  return rarest && rarest.length <= RARE * items.length ? rarest[0] : undefined;
}

function lookOf({ page, element, text }: Span): string {
  const ending = endsInColon(text) ? ":" : "";
  if (element === undefined) return ending;
  const isAllBold = /^(?:b|strong|h\d)$/.test(page.name(element + 1)) && page.last(element + 1) === page.last(element);
  return `${ending} ${isAllBold} ${page.attribute(element, "class") ?? ""}`;
}
