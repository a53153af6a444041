import { directionsIn, directionsOf } from "@wrapsmith/html";
import type { Example } from "../language/builder.ts";
import type { Predicate } from "../language/predicate.ts";
import type { Span } from "../span/span.ts";

const signsOf = ({ page, inset, first }: Span): string[] => (inset?.source === "href" ? directionsOf(page, first) : []);

/** Whether the examples are a pager's link, and the rule would not tell it from the link that leads the other way. */
export function ignoresDirection(rule: Predicate, examples: readonly Example[]): boolean {
  if (examples.some(({ scope, value }) => !scope.isPage || value.cached(signsOf).length === 0)) return false;
  const heeded = [...rule.traits.words, ...rule.traits.names].flatMap((text) => [
    text.toLowerCase(),
    ...directionsIn(text),
  ]);
  return !examples.some(({ value }) => value.cached(signsOf).some((sign) => heeded.includes(sign)));
}
