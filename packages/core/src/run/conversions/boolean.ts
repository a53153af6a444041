import * as v from "valibot";
import type { Conversion, Converted, Shown, Value } from "../../language/conversion.ts";
import type { Page } from "../../span/page.ts";
import type { Span } from "../../span/span.ts";
import { quote } from "../../span/text.ts";

const booleanFormat = v.strictObject({
  /** The markers. In one, "#" stands for any count but 0. */
  when: v.array(v.string()),
  /** The kinds of place where they stood. Another text there may mean true as well. */
  places: v.optional(v.array(v.string())),
});
type BooleanFormat = v.InferOutput<typeof booleanFormat>;

const NEGATION =
  /(?:^| )(?:not|no|non|never|none|false|without|out of|isn t|nicht|kein\p{L}*|nein|pas|hors|sans|sin|não|sem|niet|geen|nie|inte|ikke|не|нет)(?: |$)/u;
const AFFIRMATION = /^(?:true|yes|y|1|ja|oui|sí|si|sim|да|[✓✔☑✅]\ufe0f?)$/u;
/** As in "In stock (0 left)". */
const NONE_LEFT = /\(0(?![\d.,%])/;

/** Says whether a marker, such as "In stock", is there. */
export const booleanConversion: Conversion<"boolean", "boolean"> = {
  package: "@wrapsmith/core",
  version: 1,
  name: "boolean",
  type: "boolean",
  absent: false,
  claims: (label) => typeof label === "boolean",
  parseLabel(label: Value): boolean | undefined {
    const word = String(label).trim().toLowerCase();
    return word === "true" || word === "false" ? word === "true" : undefined;
  },
  // Nothing on a page reads as "true" before the marker is known.
  mentions: () => [],
  learn: (samples) => ({
    when: [...new Set(samples.map(({ text }) => text))].sort(),
    places: [...new Set(samples.flatMap(({ span }) => placeOf(span) ?? []))].sort(),
  }),
  read(data) {
    const format = v.parse(booleanFormat, data);
    const { when } = format;
    return {
      convert: (shown) => convert(shown, format),
      describe: () => `true if it says ${when.map((text) => quote(text)).join(" or ") || "what an example names"}`,
    };
  },
};

function convert(shown: Shown, { when: markers, places = [] }: BooleanFormat): Converted {
  const verdicts = markers.map((marker) => says(shown, marker));
  if (verdicts.includes(true)) return { value: true };
  const doubted = markers[verdicts.indexOf(undefined)];
  if (doubted) return { problem: `has ${quote(doubted)} among other words. Label such a page` };
  // What the false examples say is among the field's blanks, and never gets here.
  const words = wordsOf(spacedAtCapitals(shown.text));
  const isUnseen = /\p{L}/u.test(words) && !NEGATION.test(words) && !/(?:^| )0(?: |$)/.test(words);
  return isUnseen && places.includes(placeOf(shown.span) ?? "")
    ? { problem: "is in no example, and may mean true. Label such a page" }
    : { value: false };
}

/** The kind of element or inset, if it holds one answer. Classes and rows of badges tell of many things. */
function placeOf({ trimmed: { page, holder, inset } }: Span): string | undefined {
  if (inset) return inset.source === "class" ? undefined : inset.role;
  const isInRow = [page.previous(holder), page.next(holder)].some(
    (node) => node > 0 && kindOf(page, node) === kindOf(page, holder),
  );
  return isInRow && page.name(holder) !== "td" ? undefined : kindOf(page, holder);
}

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
    const rest = clause.split(":").map((part) => ` ${wordsOf(part)} `.replace(` ${wanted} `, " ").trim());
    const own = clause.split(":").findIndex((part) => ` ${wordsOf(part)} `.includes(` ${wanted} `));
    const beside = rest.slice(Math.max(0, own));
    if (beside.includes("0")) continue;
    if (beside.every((part) => !/\p{L}/u.test(part) || AFFIRMATION.test(part)))
      return NONE_LEFT.test(text + after) ? undefined : true;
    verdict = undefined;
  }
  return verdict;
}
