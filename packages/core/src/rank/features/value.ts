// What a rule for a single value finds in the unlabelled scopes.

import { hasHeading, kindOf } from "@wrapsmith/html";
import { mean, memoised, shareOf } from "../../collections.ts";
import type { Example } from "../../language/builder.ts";
import { captionOf, unitOf } from "../../span/caption.ts";
import { overlap, placeLikeness, SAME_PLACE } from "../../span/markup-place.ts";
import { placeOf } from "../../span/place.ts";
import { isAmbiguous, isCut, type Span } from "../../span/span.ts";
import type { Entrant, Feature } from "../contest.ts";
import { likeInPlace, likeInShape, modelsOf } from "../likeness.ts";
import { iconOf, neighbourTest, textsAround } from "../neighbours.ts";
import type { Alignment } from "../ranking.ts";
import { headingsAbove } from "../sections.ts";

const STEADY_SHARE = 0.4;
const RUNNERS_UP = 8;
/** A few characters make no difference, and the logarithm of the ratio is brought to at most 1. */
const LENGTH = { slack: 3, range: 3 };

/** The mean of a measure over the open scopes, in which one with no value counts as 0. */
function perValue(measure: (value: Span, entrant: Entrant) => number | boolean): (entrant: Entrant) => number {
  return (entrant) => mean(entrant.finds.map(([value]) => (value ? Number(measure(value, entrant)) : 0)));
}

/** Links are of one kind, since their classes tell what they lead to. */
const kindIn = ({ page }: Span, node: number): string => (page.name(node) === "a" ? "a" : kindOf(page, node));

export const VALUE_FEATURES = {
  /** The share of the scopes in which it finds a value. */
  found: () => perValue(() => 1),
  /** It cuts the value out of a text, and finds none in many scopes. The cut is then likelier too narrow than the value absent. */
  cutMisses:
    () =>
    ({ finds, alignment }) =>
      Number(modelsOf(alignment).some(isCut)) * shareOf(finds, ({ length }) => length === 0) ** 2,
  /** A value starts with the element that each labelled one fills, and goes on in an element of another class. */
  outgrows:
    () =>
    ({ finds, alignment }) => {
      const [kind, other] = new Set(
        modelsOf(alignment).map((model) => (model.wrappers.length > 1 ? kindIn(model, model.holder) : "")),
      );
      const outgrows = ([value]: readonly Span[]): boolean => {
        const [first, ...rest] = value?.textNodes.map((node) => kindIn(value, value.page.parent(node))) ?? [];
        return first === kind && !rest.includes(first as string) && rest.some((own) => /\.\S/.test(own));
      };
      return Number(Boolean(kind) && other === undefined && finds.some(outgrows));
    },

  /** How unlike the labelled values its oddest value is shaped. */
  worstShape:
    () =>
    ({ finds, alignment }) =>
      Math.max(0, ...finds.map(([value]) => (value ? 1 - likeInShape(alignment, value) : 0))),
  /** Its values stand in other markup than the labelled ones. */
  otherPlace: () => perValue((value, { alignment }) => 1 - likeInPlace(alignment, value)),

  /** The nearest elements around its values have other classes and attributes than the labelled ones. */
  otherMarks: () =>
    perValue((value, { alignment }) => {
      const { marks } = placeOf(value.trimmed);
      return 1 - Math.max(...modelsOf(alignment).map(({ trimmed }) => overlap(placeOf(trimmed).marks, marks)));
    }),
  /** Its values are much longer or shorter than the labelled ones. */
  otherLength: () =>
    perValue(({ text }, { alignment }) => {
      const ratios = modelsOf(alignment).map(
        (model) => (model.text.length + LENGTH.slack) / (text.length + LENGTH.slack),
      );
      return Math.min(1, ...ratios.map((ratio) => Math.abs(Math.log(ratio)) / LENGTH.range));
    }),
  /** Its values have the caption, the unit or the icon of another. */
  neighbour({ entrants }) {
    const testsOf = memoised((own: Alignment) => [
      otherCaptionTest(
        own.examples,
        entrants.filter(({ alignment }) => alignment === own),
      ),
      neighbourTest(own.examples, unitOf),
      neighbourTest(own.examples, iconOf),
    ]);
    return perValue((value, { alignment }) => testsOf(alignment).some((test) => test?.(value)));
  },
  /** Its values stand in other markup, under a heading that the labelled page has over something else, such as "Similar homes". */
  underOtherHeading({ evidence }) {
    const isElsewhere = (heading: string, model: Span): boolean =>
      hasHeading(model.page, heading) && !headingsAbove(model).includes(heading);
    return perValue((value, { alignment }) => {
      const isMoved = evidence.labelled[0]?.isPage && likeInPlace(alignment, value) < SAME_PLACE;
      const headings = isMoved ? headingsAbove(value) : [];
      return headings.some((heading) => modelsOf(alignment).every((model) => isElsewhere(heading, model)));
    });
  },
  /** It finds a second value on a labelled page, and on another its first stands where that one does, as in a related product. */
  takesRunnerUp:
    ({ evidence }) =>
    ({ predicate, finds, alignment }) => {
      const others = evidence.labelled.flatMap((scope) => predicate.execute(scope).slice(1, RUNNERS_UP));
      const isOther = ([value]: readonly Span[]): boolean =>
        value !== undefined &&
        others.some(
          ({ trimmed }) => placeLikeness(placeOf(trimmed), placeOf(value.trimmed)) > likeInPlace(alignment, value),
        );
      return Number(finds.some(isOther));
    },
  /** It finds several different values. */
  ambiguity:
    ({ evidence }) =>
    ({ predicate, finds }) =>
      shareOf(
        [...evidence.labelled.map((scope) => predicate.execute(scope)), ...finds].filter(({ length }) => length > 0),
        isAmbiguous,
      ),
  /** It found one value in each example, but finds several in another scope. */
  newlyAmbiguous:
    ({ evidence }) =>
    ({ predicate, finds }) =>
      Number(finds.some(isAmbiguous) && !evidence.labelled.some((scope) => isAmbiguous(predicate.execute(scope)))),
} satisfies Record<string, Feature>;

/** If the labelled values have one caption: tells the values that stand under another. */
function otherCaptionTest(
  examples: readonly Example[],
  entrants: readonly Entrant[],
): ((value: Span) => boolean) | undefined {
  const [caption, ...rest] = new Set(examples.map(({ value }) => captionOf(value)));
  if (!caption || rest.length > 0) return undefined;
  const recurs = (entrants[0]?.finds ?? []).map((_, scope) =>
    Number(entrants.some(({ finds }) => finds[scope]?.[0] && captionOf(finds[scope][0]) === caption)),
  );
  // In a list, the cell before a value may be the same in many records and still be data.
  const isInList = examples.some(({ scope }) => !scope.isPage);
  if (mean(recurs) >= (isInList ? 2 * STEADY_SHARE : STEADY_SHARE)) return (value) => captionOf(value) !== caption;
  // The caption may be data, or the field seldom there. It is the latter if the other caption is on the labelled page too.
  const others = new Set(isInList ? [] : textsAround((examples[0] as Example).value).map(captionOf));
  return (value) => !["", caption].includes(captionOf(value)) && others.has(captionOf(value));
}
