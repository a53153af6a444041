import { groupBy, mean, minBy } from "../collections.ts";
import type { Example } from "../language/builder.ts";
import { captionOf, unitOf } from "../span/caption.ts";
import { endsItsNode, type Span, startsItsNode } from "../span/span.ts";
import type { Evidence } from "./ranking.ts";
import { ignoresSignpost } from "./signpost.ts";
import { floorFor, isAmbiguous, type Trial, worth } from "./trial.ts";
import { AUTHORITY, BREAK_EVEN, COVERAGE, WEIGHTS } from "./weights.ts";

const STEADY_SHARE = 0.4;
const SIBLING_NODES = 400;

/** What each rule for a single value earns by what it finds. */
export function meritsOfValues(trials: readonly Trial[], evidence: Evidence): number[] {
  const groups = groupBy(trials, ({ candidate }) => candidate.alignment);
  const neighbourTests = new Map(
    [...groups].map(([own, group]) => [own, [otherCaptionTest(own.examples, group), otherUnitTest(own.examples)]]),
  );
  const authority = authorityAmong(trials);
  return trials.map((trial) => {
    const {
      candidate: { predicate, alignment },
      finds,
      likeness,
    } = trial;
    const { examples } = alignment;
    const overruled = authority && contradicts(trial, authority) ? authority : undefined;
    const isNeighbour = (value: Span): boolean => neighbourTests.get(alignment)?.some((test) => test?.(value)) ?? false;
    // A position finds something on any page, so that says little. A sturdy rule that finds nothing may be right.
    const trust = 1 / (1 + COVERAGE.distrustPerFragility * Math.max(0, predicate.fragility - 0.7));
    const isCut = examples.some(({ value }) => !(startsItsNode(value) && endsItsNode(value)));
    const absence = isCut ? 0 : COVERAGE.absence * trust * mean(finds.map((found) => Math.sign(found.length)));
    const floor = isCut ? -Infinity : floorFor(predicate);
    const coverage = finds.map((found, scope) => {
      const [value] = found;
      if (!value) return absence;
      if (overruled?.finds[scope]?.length === 0) return 0;
      const own = Math.min(1, Math.max(floor, COVERAGE.leeway * worth(likeness(value), BREAK_EVEN.value)));
      // Under another caption it is a neighbour, however like the labelled value it looks.
      if (isNeighbour(value)) return Math.min(COVERAGE.otherCaption, own);
      return own > 0 ? own * trust * (isAmbiguous(found) ? COVERAGE.ambiguous : 1) : own;
    });
    const everywhere = [...evidence.labelled.map((scope) => predicate.execute(scope)), ...finds];
    const ambiguity = everywhere.filter((found) => found.length > 0).map((found) => Number(isAmbiguous(found)));
    // Where a page declares several values of one kind, the first is the main one.
    return (
      WEIGHTS.coverage * mean(coverage) -
      WEIGHTS.signpost * Number(ignoresSignpost(predicate, examples)) -
      WEIGHTS.ambiguity * mean(ambiguity) * Math.min(1, 0.2 + 1.5 * predicate.fragility)
    );
  });
}

function handicap({ candidate, finds }: Trial): number {
  return candidate.predicate.fragility + candidate.alignment.cost + WEIGHTS.ambiguity * Number(finds.some(isAmbiguous));
}

/** The sturdiest rule that finds one fitting value in a fair share of the scopes. Where it finds none, the field may be absent. */
function authorityAmong(trials: readonly Trial[]): Trial | undefined {
  const isCredible = ({ finds, likeness }: Trial): boolean =>
    mean(finds.map((found) => Number(found.length === 1 && likeness(found[0] as Span) > BREAK_EVEN.item))) >=
    AUTHORITY.coverage;
  return minBy(trials.filter(isCredible), handicap);
}

/** Whether a clearly weaker rule finds another value where the authority finds one. */
function contradicts(trial: Trial, authority: Trial): boolean {
  const lead =
    trial.candidate.alignment === authority.candidate.alignment
      ? AUTHORITY.sameOccurrences
      : AUTHORITY.otherOccurrences;
  if (handicap(trial) < handicap(authority) + lead) return false;
  const shared = trial.finds.flatMap(([own], scope) => {
    const [other] = authority.finds[scope] ?? [];
    return own && other ? Number(own.text !== other.text) : [];
  });
  return mean(shared) >= 0.5;
}

/** If the labelled values have one caption: tells the values that stand under another. */
function otherCaptionTest(
  examples: readonly Example[],
  trials: readonly Trial[],
): ((value: Span) => boolean) | undefined {
  const [caption, ...rest] = new Set(examples.map(({ value }) => captionOf(value)));
  if (!caption || rest.length > 0) return undefined;
  const recurs = (trials[0]?.finds ?? []).map((_, scope) =>
    Number(trials.some(({ finds }) => finds[scope]?.[0] && captionOf(finds[scope][0]) === caption)),
  );
  // In a list, the cell before a value may be the same in many records and still be data.
  const isInList = examples.some(({ scope }) => !scope.isPage);
  if (mean(recurs) >= (isInList ? 2 * STEADY_SHARE : STEADY_SHARE)) return (value) => captionOf(value) !== caption;
  // The caption may be data, or the field seldom there. It is the latter if the other caption is on the labelled page too.
  const others = new Set(isInList ? [] : textsAround((examples[0] as Example).value).map(captionOf));
  return (value) => !["", caption].includes(captionOf(value)) && others.has(captionOf(value));
}

/** If the labelled values have one unit: tells the values that have the unit of a number beside them. */
function otherUnitTest(examples: readonly Example[]): ((value: Span) => boolean) | undefined {
  const [unit, ...rest] = new Set(examples.map(({ value }) => unitOf(value)));
  if (!unit || rest.length > 0) return undefined;
  const { scope, value } = examples[0] as Example;
  const others = new Set(
    textsAround(value)
      .filter((text) => scope.contains(text))
      .map(unitOf),
  );
  return (found) => !["", unit].includes(unitOf(found)) && others.has(unitOf(found));
}

function textsAround({ page, holder }: Span): Span[] {
  const around = page.span(Math.max(0, page.parent(page.parent(holder))));
  return around.last - around.first > SIBLING_NODES ? [] : around.textNodes.map((node) => page.span(node));
}
