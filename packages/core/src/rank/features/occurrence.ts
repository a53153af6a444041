// Where the occurrences stand that a rule was made from. Those that also guide the search are in ../occurrence-cost.ts.

import { closest } from "@wrapsmith/html";
import { mean, memoised } from "../../collections.ts";
import type { Span } from "../../span/span.ts";
import type { Feature } from "../contest.ts";
import { onlyFor } from "../contest.ts";
import { modelsOf } from "../likeness.ts";
import { isCaptioned, wordsOfField } from "../naming.ts";
import type { Alignment } from "../ranking.ts";

const CONTROLS = new Set(["option", "select", "button", "label", "input", "textarea"]);
/** How many levels up a control is looked for, and how many nodes a price and its sign may be spread over. */
const NEAR = { levels: 4, nodes: 20 };
/** Distances are counted in these many nodes, and their logarithm is brought to about 1. */
const DISTANCE = { nodes: 100, range: 3 };

/** The mean of a measure over the labelled values, which is also given the words of the field's name. */
function ofLabelled(measure: (value: Span, words: readonly string[]) => number | boolean): Feature {
  return ({ evidence: { key, kind } }) => {
    const words = wordsOfField(key);
    const measureOf = memoised((own: Alignment) => mean(modelsOf(own).map((value) => Number(measure(value, words)))));
    return ({ alignment }) => (kind === "records" ? 0 : measureOf(alignment));
  };
}

const distanceFromHeadline = ofLabelled(({ page, first, inset }) => {
  const [headline] = page.named("h1");
  return inset || headline === undefined
    ? 0
    : Math.log(1 + Math.abs(first - headline) / DISTANCE.nodes) / DISTANCE.range;
});

/** A closed menu shows its selected option, or else its first. */
export function isUnchosen({ page, holder }: Span): boolean {
  const menu = page.name(holder) === "option" ? closest(page, holder, "select") : -1;
  if (menu < 0) return false;
  const options = page.namedIn("option", page.span(menu));
  const selected = options.filter((option) => page.attribute(option, "selected") !== undefined);
  return !(selected.length > 0 ? selected : options.slice(0, 1)).includes(holder);
}

export const OCCURRENCE_FEATURES = {
  /** It is a single value, and an option that its menu does not show. */
  unchosen: onlyFor("text", ofLabelled(isUnchosen)),
  /** The page offers it as a choice or on a button, and does not state it. */
  inControl: ofLabelled(({ page, holder }) => {
    for (let node = holder, level = 0; node > 0 && level < NEAR.levels; node = page.parent(node), level++) {
      if (CONTROLS.has(page.name(node))) return true;
    }
    return false;
  }),
  /** It is a text in a `meta`, which pages shorten or reword for other sites' previews. An address stays whole. */
  inMeta: ofLabelled(({ page, holder, text }) => page.name(holder) === "meta" && !/^https?:/.test(text)),
  /** It is far from the page's `h1`, near which the facts of its subject stand. */
  farFromHeadline: (contest) => (contest.evidence.labelled[0]?.isPage ? distanceFromHeadline(contest) : () => 0),
  /** It is a number that the page shows with a currency's sign. */
  besideCurrency: ofLabelled(({ page, holder, inset, text }) => {
    const parent = page.parent(holder);
    const isNear = !inset && parent >= 0 && page.last(parent) - parent < NEAR.nodes;
    return isNear && /^[\d.,]+$/.test(text) && /\p{Sc}/u.test(page.span(parent).text);
  }),
  /** Its caption or unit has a word of the field's name. */
  namedByCaption: ofLabelled(isCaptioned),
} satisfies Record<string, Feature>;
