import { quote } from "@wrapsmith/values";
import { minBy, sum } from "../collections.ts";
import type { Span } from "../span/span.ts";
import type { Predicate } from "./predicate.ts";

/** A part of a text that its rule passes over. */
export interface Omission {
  readonly span: Span;
  /** What parts like it are called, such as "figcaption" or "div.note". */
  readonly kind: string;
  /**
   * Its kind was left out by a label; the site's other pages, records or headings have it too; the page declares it an
   * advert, a menu or the like; or it only looks like no content.
   */
  readonly reason: "label" | "repeated" | "declared" | "looks";
}

/** A predicate that may read a text less some of its parts. */
export interface Omitting extends Predicate {
  /** Those parts, in page order. */
  readonly omissions?: (scope: Span) => readonly Omission[];
}

/** A text that loses this share to its looks, and so many characters, may have lost content. */
const MUCH = { share: 0.2, characters: 200 };

/** A warning's words, if a rule leaves out much of a scope's text by its looks alone. */
export function lossToLooks(rule: Omitting, scope: Span): string | undefined {
  const guessed = rule.omissions?.(scope).filter(({ reason }) => reason === "looks") ?? [];
  const lengthOf = (spans: readonly Span[]): number => sum(spans.map(({ layout }) => layout.length));
  const lost = lengthOf(guessed.map(({ span }) => span));
  if (lost < MUCH.characters) return undefined;
  const share = lost / (lost + lengthOf(rule.execute(scope)));
  if (share < MUCH.share) return undefined;
  const { span } = minBy(guessed, (own) => -own.span.layout.length) as Omission;
  return `${Math.round(100 * share)}% of its text was left out by its looks alone, such as ${quote(span.text)}. A label's $keep or $not settles it.`;
}
