// Where a value is absent, a loose rule takes what stands beside it. The labelled page shows what those neighbours are like.
import { iconMarksBefore, tagAndClasses } from "@wrapsmith/html";
import { memoised } from "../collections.ts";
import { unitOf } from "../span/caption.ts";
import type { Span } from "../span/span.ts";
import type { Alignment } from "./ranking.ts";

const SIBLING_NODES = 400;

/** What tells one value from those beside it, or "" for a value that has no such thing. */
const BADGES = {
  unit: unitOf,
  icon: ({ page, inset, trimmed }) =>
    inset
      ? ""
      : iconMarksBefore(page, trimmed.first)
          .map(({ value }) => value)
          .join(" "),
  markup: ({ page, inset, trimmed }) => (inset ? "" : tagAndClasses(page, trimmed.holder)),
  phrase: ({ text }) => (/\p{L} \p{L}/u.test(text) ? text : ""),
} satisfies Record<string, (value: Span) => string>;

export type Badge = keyof typeof BADGES;

/** For each badge that the labelled values share: tells the values that have the badge of a text beside them instead. */
export const neighbourTests = memoised(({ examples }: Alignment): Map<Badge, (found: Span) => boolean> => {
  const tests = new Map<Badge, (found: Span) => boolean>();
  const [first] = examples;
  if (!first) return tests;
  const around = textsAround(first.value).filter((text) => first.scope.contains(text) && !first.value.contains(text));
  for (const [name, badgeOf] of Object.entries(BADGES)) {
    const [badge, ...rest] = new Set(examples.map(({ value }) => badgeOf(value)));
    if (!badge || rest.length > 0) continue;
    const others = new Set(around.map(badgeOf).filter((own) => own !== "" && own !== badge));
    if (others.size > 0) tests.set(name as Badge, (found) => others.has(badgeOf(found)));
  }
  return tests;
});

export function textsAround({ page, holder }: Span): Span[] {
  const around = page.span(Math.max(0, page.parent(page.parent(holder))));
  return around.last - around.first > SIBLING_NODES ? [] : around.textNodes.map((node) => page.span(node));
}
