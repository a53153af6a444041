import { groupBy, mean, sampleEvenly } from "../collections.ts";
import type { Span } from "../span/span.ts";
import type { Evidence } from "./ranking.ts";
import { floorFor, type Trial, worth } from "./trial.ts";
import { BREAK_EVEN, WEIGHTS } from "./weights.ts";

/** Of a longer list, this many items are judged, with its ends, where pagers and footers are. */
const ITEMS_JUDGED = 40;
const ENDS_JUDGED = 4;
const LONG_LIST = 500;
const TYPICAL = 0.9;
const INTERLEAVED = 0.67;
/** This many items in a row that repeat earlier ones are a second copy of the list, such as one for small screens. */
const COPY_LENGTH = 3;

/** What each rule for a list earns by how many items like the labelled ones it finds, less the unlike ones. */
export function meritsOfLists(trials: readonly Trial[], evidence: Evidence): number[] {
  const gains = new Map(trials.map((trial) => [trial, trial.finds.map((items) => gainOf(items, trial))]));
  const bestOf = (rivals: readonly Trial[]): number[] =>
    (rivals[0]?.finds ?? []).map((_, scope) =>
      rivals.reduce((best, trial) => Math.max(best, gains.get(trial)?.[scope] ?? 0), 1),
    );
  const bestOverall = bestOf(trials);
  const bestAlike = new Map(
    [...groupBy(trials, ({ candidate }) => candidate.alignment)].map(([alignment, own]) => [alignment, bestOf(own)]),
  );

  return trials.map((trial) => {
    const { candidate, finds } = trial;
    const merits = (gains.get(trial) ?? []).map((gain, scope) => {
      const best = bestAlike.get(candidate.alignment)?.[scope] ?? 1;
      // Other occurrences may lead to another and longer list, so they set the mark only in part.
      const share = Math.max(-1, gain / (best ** 0.7 * (bestOverall[scope] as number) ** 0.3));
      const shortOfBest = Math.max(0, best - gain);
      return WEIGHTS.completeness * share - (WEIGHTS.exactness * shortOfBest) / (shortOfBest + 1);
    });
    const fallsShort = evidence.partlyLabelled.map(
      (scope, at) =>
        (finds[at]?.length ?? 0) <= candidate.alignment.examples.filter((example) => example.scope === scope).length,
    );
    return mean(merits) - WEIGHTS.shortfall * mean(fallsShort.map(Number));
  });
}

function gainOf(items: readonly Span[], { likeness, candidate }: Trial): number {
  const copies = items.length > LONG_LIST ? new Set() : copiesIn(items);
  const indexes = [...items.keys()];
  const middle = indexes.splice(ENDS_JUDGED, Math.max(0, indexes.length - 2 * ENDS_JUDGED));
  const sampled = sampleEvenly(middle, ITEMS_JUDGED);
  const likenesses = new Array<number>(items.length);
  for (const index of indexes.concat(sampled)) likenesses[index] = likeness(items[index] as Span);
  const likenessAt = (index: number): number => likenesses[index] as number;
  const typical = [...indexes, ...sampled].filter((index) => likenessAt(index) >= TYPICAL);
  const [first, last] = [Math.min(...typical), Math.max(...typical)];

  // So many odd items between typical ones are another field of the same records.
  const isInterleaved =
    typical.length <= INTERLEAVED * [...indexes, ...sampled].filter((index) => first <= index && index <= last).length;
  // An odd item between typical ones is a highlight. A few odd ones at the end are a pager or a footer.
  const breakEvenAt = (index: number): number => {
    if (first <= index && index <= last) return isInterleaved ? BREAK_EVEN.endItem : BREAK_EVEN.innerItem;
    const oddCount = items.length - 1 - last;
    const isFooter =
      typical.length > 0 && index > last && oddCount <= last && oddCount <= Math.max(ENDS_JUDGED, items.length / 4);
    return isFooter ? BREAK_EVEN.endItem : BREAK_EVEN.item;
  };
  // Where no item is typical, the page has another template, and a sturdy rule is still likely to be right.
  const floor = typical.length === 0 ? floorFor(candidate.predicate) : -Infinity;
  const worthAt = (index: number): number => {
    const item = items[index] as Span;
    const next = items[index + 1];
    return copies.has(index) || (next && item.contains(next))
      ? -1
      : Math.max(floor, worth(likenessAt(index), breakEvenAt(index)));
  };
  return indexes.length * mean(indexes.map(worthAt)) + middle.length * mean(sampled.map(worthAt));
}

/** The indexes of the items from where the list starts over. */
function copiesIn(items: readonly Span[]): Set<number> {
  const opening = items.slice(0, COPY_LENGTH).map(({ layout }) => layout);
  if (new Set(opening).size < COPY_LENGTH) return new Set();
  const restart = items.findIndex(
    ({ layout }, at) =>
      at > 0 && layout === opening[0] && opening.every((text, step) => items[at + step]?.layout === text),
  );
  return new Set(restart < 0 ? [] : [...items.keys()].slice(restart));
}
