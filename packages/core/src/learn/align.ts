import { partitionPoint } from "@wrapsmith/html";
import { mean, minBy } from "../collections.ts";
import type { Occurrence } from "../labels/locate.ts";
import { costOf, meanFeatures, type OccurrenceFeatures } from "../rank/occurrence-cost.ts";
import { captionOf } from "../span/caption.ts";
import { placeLikeness } from "../span/markup-place.ts";
import { placeOf } from "../span/place.ts";
import { compareSpans, type Span } from "../span/span.ts";

/** For each labelled scope, the occurrences of each of its labels. */
type Options = readonly (readonly (readonly Occurrence[])[])[];

/** For each labelled scope, one occurrence of each of its labels, in page order. */
export interface Picked {
  readonly chosen: readonly (readonly Occurrence[])[];
  readonly features: OccurrenceFeatures;
  readonly cost: number;
}

const LIMITS = { seeds: 32, lookAhead: 32, choices: 8, costAboveBest: 2.2 };
const COST = { unlikeness: 2, otherCaption: 0.1, otherPosition: 0.05, perDoubledDistance: 0.02 };

/** The likeliest ways to pick parallel occurrences of a field's labels, best first. */
export function align(choices: Options): Picked[] {
  const lead = minBy(choices, (labels) => (labels.length === 0 ? Infinity : rarest(labels).length));
  if (!lead) return [];
  const found = new Map<string, Picked>();
  for (const seed of seedsOf(rarest(lead))) {
    const chosen = choices.map((labels) => {
      if (labels.length === 0) return [];
      const seeds = labels === lead ? [seed] : seedsOf(rarest(labels));
      const chains = seeds.map((own) => chainThrough(own, labels)).filter((chain) => chain !== undefined);
      return minBy(chains, (chain) => mean(chain.map((occurrence) => costBeside(seed, occurrence))));
    });
    if (!chosen.every((chain) => chain !== undefined)) continue;
    const all = chosen.flat();
    const scattered = mean(all.map(({ span }) => 1 - placeLikeness(placeOf(seed.span), placeOf(span))));
    const features = { ...meanFeatures(all.map((own) => own.features ?? {})), scattered };
    found.set(all.map(({ span }) => span.key).join(), { chosen, features, cost: costOf(features) });
  }
  const sorted = [...found.values()].sort((a, b) => a.cost - b.cost);
  const least = sorted[0]?.cost ?? 0;

  return sorted
    .filter(({ cost }) => cost <= least + LIMITS.costAboveBest)
    .slice(0, LIMITS.choices)
    .map((own) => ({ ...own, cost: own.cost - least }));
}

function rarest(labels: readonly (readonly Occurrence[])[]): readonly Occurrence[] {
  return minBy(labels, (occurrences) => occurrences.length) ?? [];
}

/** The likeliest occurrences. Of many that stand in like places, the first few and the last stand for the rest. */
function seedsOf(occurrences: readonly Occurrence[]): readonly Occurrence[] {
  if (occurrences.length <= LIMITS.choices) return occurrences;
  const counts = new Map<string, number>();
  const repeats = new Map(
    occurrences.map((occurrence) => {
      const { role, route, inline, marks } = placeOf(occurrence.span);
      const key = `${role} ${route} ${[...inline, ...marks]}`;
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return [occurrence, (counts.get(key) as number) - 1];
    }),
  );
  return occurrences
    .filter((occurrence) => (repeats.get(occurrence) as number) < 4 || occurrence === occurrences.at(-1))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, LIMITS.seeds);
}

/** One occurrence of each label, in order, with `seed` for the rarest and the others as like it as they can be. */
function chainThrough(seed: Occurrence, labels: readonly (readonly Occurrence[])[]): Occurrence[] | undefined {
  const at = labels.indexOf(rarest(labels));
  const chain = new Array<Occurrence>(labels.length).fill(seed);
  for (const step of [1, -1]) {
    const bounds = boundsOf(labels, at, step);
    for (let index = at + step; labels[index]; index += step) {
      const [occurrences, neighbour] = [
        labels[index] as readonly Occurrence[],
        (chain[index - step] as Occurrence).span,
      ];
      const split = partitionPoint(occurrences, ({ span }) => compareSpans(span, neighbour) < 0);
      const near =
        step > 0
          ? occurrences.slice(split, split + LIMITS.lookAhead).filter(({ span }) => neighbour.precedes(span))
          : occurrences
              .slice(Math.max(0, split - LIMITS.lookAhead), split)
              .filter(({ span }) => span.precedes(neighbour))
              .reverse();
      const bound = bounds[index];
      const fitting = near.filter(({ span }) => bound && step * compareSpans(span, bound) <= 0);
      const distance = (span: Span): number =>
        COST.perDoubledDistance * Math.log2(1 + Math.abs(span.first - neighbour.first));
      const next =
        fitting.length === 1
          ? fitting[0]
          : minBy(fitting, (occurrence) => costBeside(seed, occurrence) + distance(occurrence.span));
      if (!next) return undefined;
      chain[index] = next;
    }
  }
  return chain;
}

/** For each label beyond `from`, its farthest occurrence that leaves room for the labels beyond it, which may repeat it. */
function boundsOf(labels: readonly (readonly Occurrence[])[], from: number, step: number): (Span | undefined)[] {
  const bounds = new Array<Span | undefined>(labels.length);
  for (let index = step > 0 ? labels.length - 1 : 0; index !== from; index -= step) {
    const [occurrences = [], beyond] = [labels[index], bounds[index + step]];
    const at =
      step > 0
        ? partitionPoint(occurrences, ({ span }) => !beyond || span.precedes(beyond)) - 1
        : partitionPoint(occurrences, ({ span }) => beyond !== undefined && !beyond.precedes(span));
    bounds[index] = occurrences[at]?.span;
  }
  return bounds;
}

function costBeside(seed: Occurrence, { span, cost }: Occurrence): number {
  return (
    COST.unlikeness * (1 - placeLikeness(placeOf(seed.span), placeOf(span))) +
    Math.min(2, Math.abs(cost - seed.cost)) / 2 +
    COST.otherCaption * Number(captionOf(seed.span) !== captionOf(span)) +
    COST.otherPosition * Number(positionOf(seed.span) !== positionOf(span))
  );
}

/** Tells apart equal values in neighbouring cells or lines. */
function positionOf({ page, first, start }: Span): string {
  let position = start > 1 ? "inner" : "";
  for (let node = first, levels = 0; node > 0 && levels < 4; node = page.parent(node), levels++) {
    let before = 0;
    for (let sibling = page.previous(node); sibling >= 0 && before < 30; sibling = page.previous(sibling)) before++;
    position += ` ${before}`;
    if (page.isBlock(node)) break;
  }
  return position;
}
