// Where a value is absent, a loose rule takes what stands beside it. The labelled page shows what those neighbours are like.
import { iconMarksBefore, tagAndClasses } from "@wrapsmith/html";
import type { Example } from "../language/builder.ts";
import { unitOf } from "../span/caption.ts";
import type { Span } from "../span/span.ts";

const SIBLING_NODES = 400;

/** What tells a value from those beside it, or "" for a value that has no such thing. */
type Badge = (value: Span) => string;

export const iconOf: Badge = ({ page, inset, trimmed }) =>
  (inset ? [] : iconMarksBefore(page, trimmed.first)).map(({ value }) => value).join(" ");
const markupOf: Badge = ({ page, inset, trimmed }) => (inset ? "" : tagAndClasses(page, trimmed.holder));
const phraseOf: Badge = ({ text }) => (/\p{L} \p{L}/u.test(text) ? text : "");

/** If the labelled values have one badge: tells the values that have that of a text beside them instead. */
export function neighbourTest(examples: readonly Example[], badgeOf: Badge): ((found: Span) => boolean) | undefined {
  const [badge, ...rest] = new Set(examples.map(({ value }) => badgeOf(value)));
  if (!badge || rest.length > 0) return undefined;
  const { scope, value } = examples[0] as Example;
  const others = new Set(
    textsAround(value).flatMap((text) => (scope.contains(text) && !value.contains(text) ? badgeOf(text) : [])),
  );
  return (found) => !["", badge].includes(badgeOf(found)) && others.has(badgeOf(found));
}

/** Tells the values that have the unit, the icon, the markup or the very words of a text beside the labelled ones. */
export function anyNeighbourTest(examples: readonly Example[]): (found: Span) => boolean {
  const tests = [unitOf, iconOf, markupOf, phraseOf].map((badgeOf) => neighbourTest(examples, badgeOf));
  return (found) => tests.some((test) => test?.(found));
}

export function textsAround({ page, holder }: Span): Span[] {
  const around = page.span(Math.max(0, page.parent(page.parent(holder))));
  return around.last - around.first > SIBLING_NODES ? [] : around.textNodes.map((node) => page.span(node));
}
