// What a rule and its occurrences are like, whatever it finds elsewhere.

import { memoised, shareOf } from "../../collections.ts";
import type { Predicate } from "../../language/predicate.ts";
import { captionOf } from "../../span/caption.ts";
import type { Page } from "../../span/page.ts";
import type { Feature } from "../contest.ts";
import { modelsOf } from "../likeness.ts";
import { mentions, wordsOfField, wordsOfName } from "../naming.ts";
import { ignoresDirection } from "../pager-direction.ts";
import type { Alignment } from "../ranking.ts";
import { headingsAbove, steadyHeading } from "../sections.ts";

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
      return Number(traits.words.length === 1 && names.includes(traits.words[0]?.toLowerCase()));
    },
  /** It goes by markup, but keeps a list to the heading over the labelled items, which other pages have too. */
  bySection({ evidence: { kind, labelled, unlabelled } }) {
    const sectionOf = memoised((own: Alignment) => steadyHeading(modelsOf(own), [...labelled, ...unlabelled]));
    return ({ predicate: { traits }, alignment }) =>
      Number(
        kind !== "text" && !traits.byWords && traits.words.some((own) => own.toLowerCase() === sectionOf(alignment)),
      );
  },
  /** It judges parts by their looks, so its items may well be of mixed kinds. */
  byLooks:
    () =>
    ({ predicate }) =>
      Number(predicate.traits.byLooks),
  /** The same again for a list of values, which has more places to break in. */
  listFragility:
    ({ evidence }) =>
    ({ predicate }) =>
      Number(evidence.kind === "list") * predicate.fragility,
  /** A class, a key or a caption that it looks for has a word of the field's name. For records, a class such as "item" says too little. */
  byName({ evidence }) {
    const words = wordsOfField(evidence.key);
    return ({ predicate }) =>
      Number(mentions(evidence.kind === "records" ? predicate.traits.words : anchorsOf(predicate), words));
  },
  /** It looks for a name or words with a long number in them, which another page will not have. */
  byNumbers:
    () =>
    ({ predicate }) =>
      Number(anchorsOf(predicate).some((own) => /\d{3}/.test(own))),
  /** It looks for a name or words that are mostly those of the labelled page's own title, and no other page has tried it. */
  bySubject({ evidence: { labelled }, open }) {
    const page = labelled[0]?.isPage ? labelled[0].page : undefined;
    const subject = new Set(open.every((scope) => scope.page === page) ? page?.cached(subjectWords) : []);
    const isOfSubject = (anchor: string): boolean => shareOf(wordsOfName(anchor), (word) => subject.has(word)) > 0.5;
    return ({ predicate }) => Number(!predicate.traits.declared && anchorsOf(predicate).some(isOfSubject));
  },
  /** It looks for a name that spells the one labelled value, as `rating-15` does. A marker's name is meant to. */
  byOwnValue:
    ({ evidence }) =>
    ({ predicate, alignment }) => {
      const [label = "", other] = new Set(modelsOf(alignment).map(({ text }) => text.toLowerCase()));
      const spells = (name: string): boolean => name.toLowerCase().split(/[-_]+/).includes(label);
      return Number(evidence.kind === "text" && !evidence.markerSlips && !other && predicate.traits.names.some(spells));
    },

  /** It picks a pager's link by anything but the way that it leads. */
  ignoresDirection:
    ({ evidence }) =>
    ({ predicate, alignment }) =>
      Number(evidence.kind === "text" && ignoresDirection(predicate, alignment.examples)),
  /** It misses a marker, or finds one that is not there. The first slips count most. */
  markerSlips:
    ({ evidence }) =>
    ({ predicate }) =>
      Math.sqrt(evidence.markerSlips?.(predicate) ?? 0),
} satisfies Record<string, Feature>;

const anchorsOf = ({ traits }: Predicate): string[] => [...traits.names, ...traits.words];

function subjectWords(page: Page): string[] {
  return ["title", "h1"]
    .flatMap((tag) => page.named(tag).slice(0, 1))
    .flatMap((node) => wordsOfName(page.span(node).text));
}
