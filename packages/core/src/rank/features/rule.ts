// What a rule and its occurrences are like, whatever it finds elsewhere.

import { shareOf } from "@wrapsmith/values";
import { captionOf } from "../../span/caption.ts";
import type { Span } from "../../span/span.ts";
import { isCut } from "../../span/span.ts";
import type { Feature } from "../contest.ts";
import { modelsOf } from "../likeness.ts";
import { headingsAbove } from "../sections.ts";
import { ignoresSignpost } from "../signpost.ts";

export const RULE_FEATURES = {
  /** How brittle its builder thinks that it is. */
  fragility:
    () =>
    ({ predicate }) =>
      predicate.fragility,
  /** It rests on the words around the value. */
  byWords:
    () =>
    ({ predicate }) =>
      Number(predicate.traits.byWords),
  /** Those words are the value's own caption or heading. */
  byCaption:
    () =>
    ({ predicate: { traits, parts }, alignment }) => {
      const [value] = modelsOf(alignment);
      const names = value && traits.byWords && !parts ? [captionOf(value), headingsAbove(value)[0]] : [];
      return Number(traits.words.length === 1 && names.includes(traits.words[0]));
    },
  /** It cuts the value out of a longer text. */
  cuts:
    () =>
    ({ alignment, predicate }) =>
      Number(predicate.traits.byWords && (predicate.parts !== undefined || modelsOf(alignment).some(isCut))),
  /** It judges parts by their looks, so its items may well be of mixed kinds. */
  byLooks:
    () =>
    ({ predicate }) =>
      Number(predicate.traits.byLooks),
  /** The cost of the occurrences that it was made from. */
  unlikelyOccurrence:
    () =>
    ({ alignment }) =>
      alignment.cost,
  /** It takes a piece of a longer number, as the 2 of "2.000". */
  splitsNumber:
    () =>
    ({ alignment }) =>
      shareOf(modelsOf(alignment), splitsNumber),
  /** It picks a pager's link by anything but the way that it leads. */
  ignoresSignpost:
    ({ evidence }) =>
    ({ predicate, alignment }) =>
      Number(evidence.kind === "text" && ignoresSignpost(predicate, alignment.examples)),
  /** It misses a marker, or finds one that is not there. */
  markerSlips:
    ({ evidence }) =>
    ({ predicate }) =>
      evidence.markerSlips?.(predicate) ?? 0,
} satisfies Record<string, Feature>;

function splitsNumber({ trimmed: { page, inset, last, end } }: Span): boolean {
  return /^\d[.,]\d/.test((inset?.text ?? page.text(last)).slice(end - 1, end + 2));
}
