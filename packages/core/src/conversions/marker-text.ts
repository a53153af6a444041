// Whether a text says a marker, denies it or leaves that open.

import type { Shown } from "../language/conversion.ts";
import { COLONS } from "../span/caption.ts";
import type { Page } from "../span/page.ts";

const NEGATION =
  /(?:^| )(?:not|no|non|never|none|false|without|out of|isn t|nicht|kein\p{L}*|nein|pas|hors|sans|sin|não|sem|niet|geen|nie|inte|ikke|не|нет)(?: |$)/u;
const AFFIRMATION = /^(?:true|yes|y|1|ja|oui|sí|si|sim|да|[✓✔☑✅]\ufe0f?)$/u;
/** As in "In stock (0 left)". */
const NONE_LEFT = /\(0(?![\d.,%])/;

/** An element's tag and first class. */
export const kindOf = (page: Page, node: number): string => `${page.name(node)}.${page.classes(node)[0] ?? ""}`;

/** "InStock" is "In Stock". */
export const spacedAtCapitals = (text: string): string => text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");

/** The text as a marker that allows any count but 0, as "Only # left" does. */
export const withAnyCount = (text: string): string => text.replace(/(?<!\d)[1-9]\d*/g, "#");

/** In lower case, with only single spaces between the words. Signs stay if there is nothing else. */
export function wordsOf(text: string): string {
  const words = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join(" ") ?? text.trim();
}

export const isNegation = (text: string): boolean => NEGATION.test(wordsOf(text));
export const isAffirmation = (text: string): boolean => AFFIRMATION.test(wordsOf(text));

/** Whether the text has the marker and does not deny it. Undefined if other words may change its sense. */
export function says({ text, before, after, span }: Shown, marker: string): boolean | undefined {
  if (span.inset?.kind === "attribute" && span.inset.source === "class") {
    const classes = span.inset.text.split(" ");
    return marker.split(" ").every((name) => classes.includes(name));
  }
  if (withAnyCount(text) === marker) return true;
  const wanted = wordsOf(marker);
  if (wordsOf(before + text + after) === wanted) return true;
  const edge = /[\n\t,;|•·()[\]!]|[.–—-] /;
  const whole = (before.split(edge).at(-1) as string) + text + (after.split(edge)[0] as string);
  let verdict: boolean | undefined = false;
  for (const clause of edge.test(marker) ? [whole] : whole.split(edge)) {
    const words = ` ${wordsOf(clause)} `;
    if (!words.includes(` ${wanted} `)) continue;
    const others = words.replace(` ${wanted} `, " ");
    if (NEGATION.test(others)) continue;
    // A caption, a count or a "yes" leaves its sense as it is.
    const parts = clause.split(new RegExp(`[${COLONS}]`));
    const rest = parts.map((part) => ` ${wordsOf(part)} `.replace(` ${wanted} `, " ").trim());
    const own = parts.findIndex((part) => ` ${wordsOf(part)} `.includes(` ${wanted} `));
    const beside = rest.slice(Math.max(0, own));
    if (beside.includes("0")) continue;
    if (beside.every((part) => !/\p{L}/u.test(part) || AFFIRMATION.test(part)))
      return NONE_LEFT.test(text + after) ? undefined : true;
    verdict = undefined;
  }
  return verdict;
}
