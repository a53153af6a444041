import * as v from "valibot";
import { quote } from "../page/text.ts";
import { BUILT_IN, type Conversion, type Converted, type Shown, type Value } from "./conversion.ts";

const booleanFormat = v.strictObject({ when: v.array(v.string()) });

const NEGATION =
  /(?:^| )(?:not|no|non|never|none|false|without|out of|isn t|nicht|kein\p{L}*|nein|pas|hors|sans|sin|não|sem|niet|geen|nie|inte|ikke|не|нет)(?: |$)/u;
const AFFIRMATION = /^(?:true|yes|y|1|ja|oui|sí|si|sim|да|[✓✔☑✅]\ufe0f?)$/u;

/** Says whether a marker, such as "In stock", is there. */
export const booleanConversion: Conversion<"boolean", "boolean"> = {
  ...BUILT_IN,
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
  learn: (samples) => ({ when: [...new Set(samples.map(({ text }) => text))].sort() }),
  read(data) {
    const { when } = v.parse(booleanFormat, data);
    return {
      convert: (shown) => convert(shown, when),
      describe: () => `true if it says ${when.map((text) => quote(text)).join(" or ") || "what an example names"}`,
    };
  },
};

function convert(shown: Shown, markers: readonly string[]): Converted {
  const verdicts = markers.map((marker) => says(shown, marker));
  if (verdicts.includes(true)) return { value: true };
  const doubted = markers[verdicts.indexOf(undefined)];
  return doubted ? { problem: `has ${quote(doubted)} among other words. Label such a page` } : { value: false };
}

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
    if (beside.every((part) => !/\p{L}/u.test(part) || AFFIRMATION.test(part))) return true;
    verdict = undefined;
  }
  return verdict;
}
