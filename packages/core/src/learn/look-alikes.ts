import { siblingSteps } from "@wrapsmith/html";
import { quote, shapeLikeness, shapeOf } from "@wrapsmith/values";
import { AND_SO_ON } from "../labels/labelling.ts";
import type { Alignment, Candidate } from "../rank/ranking.ts";
import { captionOf } from "../span/caption.ts";
import { overlap, placeLikeness } from "../span/markup-place.ts";
import { placeOf, skeletonOf } from "../span/place.ts";
import type { Span } from "../span/span.ts";
import { matchRegion, type Pool, type Region } from "./task.ts";

/** A rule this sturdy rests on something real, so it may tell a list's items from their look-alikes. */
const CONVINCING = 1.2;
const PLAUSIBLE = 2;

/** A rule this fragile that skips items in the middle of a list has only learned the labelled ones by heart. */
const MEMORISED = 4;

/** Explains a list that is given as complete when only a count separates its items from at least `least` more. */
export function findLookAlikes({ tooGeneral, candidates }: Pool, least = 1): string | undefined {
  for (const { predicate, alignment } of tooGeneral) {
    for (const region of alignment.regions) {
      const found = predicate.execute(region.scope);
      const problem = found.length >= region.wanted.length + least && explain(found, region, alignment, candidates);
      if (problem) return problem;
    }
  }
  return undefined;
}

function explain(
  found: readonly Span[],
  region: Region,
  { cost }: Alignment,
  candidates: readonly Candidate[],
): string | undefined {
  const places = matchRegion(found, { ...region, gaps: region.gaps.map(() => true), isRejected: () => false });
  if (!places?.length) return undefined;
  const items = places.map((index) => found[index] as Span);
  const bounds = [-1, ...places, found.length];
  for (let gap = items.length; gap >= 0; gap--) {
    const extras = found.slice((bounds[gap] as number) + 1, bounds[gap + 1]).filter((span) => !region.isRejected(span));
    const [item, extra] = gap === 0 ? [items[0], extras.at(-1)] : [items[gap - 1], extras[0]];
    if (region.gaps[gap] || !item || !extra || !areTwins(item, extra, items)) continue;
    const readsAlike = items.some(({ text }) => shapeLikeness(shapeOf(text), shapeOf(extra.text)) > 0.85);
    // A record that takes in its look-alikes has not told them apart.
    const swallows = ({ alignment: { examples } }: Candidate): boolean =>
      items.length === 1 && gap === 1 && readsAlike && examples.some(({ value }) => value.contains(extra));
    const rules = candidates.filter((candidate) => !swallows(candidate));
    // The labels may mean other occurrences, which have no look-alikes.
    const isElsewhere = ({ alignment: { examples } }: Candidate): boolean => {
      const own = examples.filter(({ scope }) => scope === region.scope);
      return own.some(({ value }, index) => items[index]?.precedes(value) || value.precedes(items[index] ?? value));
    };
    const isLikely = ({ predicate, alignment }: Candidate): boolean =>
      predicate.fragility <= (alignment.cost < cost ? MEMORISED : PLAUSIBLE);
    if (rules.some((rule) => isLikely(rule) && isElsewhere(rule))) continue;
    if (isOtherList(extra, items, rules)) continue;
    const names = ({ predicate }: Candidate): boolean =>
      predicate.traits.words.some((own) => extra.text.startsWith(own));
    if (rules.some((rule) => rule.predicate.fragility <= MEMORISED && !rule.predicate.traits.byWords && names(rule)))
      continue;
    // Captions and headings that are built like the items come before or between them, and read differently.
    const isSlip = readsAlike && (gap === 0 || (gap === 1 && isSkippedOnce(extra, items)));
    const tolerated = gap === items.length || isSlip ? CONVINCING : readsAlike ? MEMORISED : Infinity;
    // "The first after the caption" is a count too, unless the extra item has a caption of its own.
    const isUncaptioned = gap === items.length && readsAlike && ["", captionOf(item)].includes(captionOf(extra));

    if (rules.some(({ predicate }) => predicate.fragility <= tolerated && !(isUncaptioned && predicate.traits.byWords)))
      continue;
    const count = `${items.length} ${items.length === 1 ? "item" : "items"}`;
    const [where, remedy] =
      gap === items.length
        ? ["after them", `end it with "${AND_SO_ON}"`]
        : gap === 0
          ? ["before them", `start it with "${AND_SO_ON}"`]
          : [`after item ${gap}`, `put "${AND_SO_ON}" there`];
    return (
      `${region.example} gives ${region.gaps.at(-1) ? count : `the list as complete with ${count}`}, but the page has ${extras.length} more like them ${where} ` +
      `(${found.length} in all), such as ${quote(extra.text || extra.inset?.role || "")}. Add them to the list, or ${remedy}. ` +
      `To leave one out, put {"$not": "its text"} in the list.`
    );
  }
  return undefined;
}

/**
 * Whether the items have an element to themselves, and the extra one is in another that starts over, as a copy
 * in other units does, or that goes by another name. A row of a grid has an element to itself too, but only
 * its position tells it from the next.
 */
function isOtherList(extra: Span, items: readonly Span[], rules: readonly Candidate[]): boolean {
  const [first, last] = [items[0] as Span, items.at(-1) as Span];
  const { page } = first;
  if (first === last || page.holds(page.commonAncestor(first.first, last.first), extra.first)) return false;
  const openings = items.map(openingOf);
  const startsOver = openings.lastIndexOf(openingOf(extra)) === 0;
  return rules.some(
    ({ predicate: { fragility, traits } }) =>
      fragility <= MEMORISED && (startsOver || (fragility <= PLAUSIBLE && !traits.byPosition && !traits.byWords)),
  );
}

const openingOf = ({ layout }: Span): string | undefined => layout.split("\n", 1)[0];

/** Whether the two are built alike, and are as close as the list's own items are. */
function areTwins(item: Span, extra: Span, items: readonly Span[]): boolean {
  const isAlike = (model: Span): boolean =>
    overlap(placeOf(model).inline, placeOf(extra).inline) === 1 &&
    placeLikeness(placeOf(model), placeOf(extra)) > 0.85 &&
    overlap(skeletonOf(model), skeletonOf(extra)) > 0.8;
  const usualSteps = items.slice(1).map((next, index) => siblingStepsOf(items[index] as Span, next));
  return (
    items.some(isAlike) && siblingStepsOf(item, extra) <= usualSteps.reduce((most, steps) => Math.max(most, steps), 1)
  );
}

/** Whether two items and the one between them are a row of equals. "Every other one" fits, but takes a third to show. */
function isSkippedOnce(extra: Span, [a, b, third]: readonly Span[]): boolean {
  if (!a || !b || third) return false;
  const isRow = a.page.commonAncestor(a.first, extra.first) === a.page.commonAncestor(extra.first, b.first);
  return isRow && placeLikeness(placeOf(a), placeOf(extra)) >= placeLikeness(placeOf(a), placeOf(b));
}

function siblingStepsOf(a: Span, b: Span): number {
  return a.first < b.first ? siblingSteps(a.page, a.last, b.first) : siblingSteps(a.page, b.last, a.first);
}
