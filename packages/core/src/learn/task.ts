import { partitionPoint } from "@wrapsmith/html";
import { groupBy } from "../collections.ts";
import type { Context } from "../language/builder.ts";
import type { Predicate } from "../language/predicate.ts";
import { isHiddenIn, sightOf } from "../language/sight.ts";
import type { Alignment, Candidate, Evidence } from "../rank/ranking.ts";
import { findsOf } from "../run/field.ts";
import { compareSpans, type Span } from "../span/span.ts";

export type Matcher = (span: Span) => boolean;

/** What the labels demand of a rule in one scope. */
export interface Region {
  readonly scope: Span;
  /** The example that it is part of, for messages. */
  readonly example: string;
  readonly wanted: readonly Matcher[];
  /** `gaps[i]` allows unlabelled spans before `wanted[i]`, and the last entry allows them at the end. */
  readonly gaps: readonly boolean[];
  readonly isRejected: Matcher;
}

/** An alignment, with what the labels demand of a rule that is made from it. */
export interface Aligned extends Alignment {
  readonly regions: readonly Region[];
  /** For records that are runs or stretches, the examples are their heads, and this makes the records' rule. */
  readonly wrap?: (head: Predicate) => Predicate;
  /** It is tried only while the pool is empty. */
  readonly isLastResort?: boolean;
}

/** One edge of the catalog tree, to be learned. */
export interface Task {
  readonly path: string;
  readonly key: string;
  readonly kind: Evidence["kind"];
  readonly long?: boolean | undefined;
  readonly alignments: readonly Aligned[];
  readonly unlabelled: readonly Span[];
  /** More unlabelled scopes, which only the best few rules are tried on. */
  readonly spare: readonly Span[];
  readonly clues: Pick<Evidence, "hasRejections" | "markerSlips" | "isTaken" | "meaningOf">;
}

export interface Pool {
  /** In bias order. */
  readonly candidates: Candidate<Aligned>[];
  /** Rules that cover the examples but extract more than the labels allow. */
  readonly tooGeneral: { readonly predicate: Predicate; readonly alignment: Aligned }[];
}

/** Where in `found` each wanted span is, unless `found` breaks the region's demands. */
export function matchRegion(found: readonly Span[], { wanted, gaps, isRejected }: Region): number[] | undefined {
  if (found.length < wanted.length || found.some(isRejected)) return undefined;
  const places: number[] = [];
  for (let item = 0, at = 0; item < wanted.length; ) {
    // Items with no gap between them have to match as a block.
    let end = item + 1;
    while (end < wanted.length && !gaps[end]) end++;
    const block = wanted.slice(item, end);
    const fitsAt = (start: number): boolean => block.every((matches, index) => matches(found[start + index] as Span));
    const latest = found.length - (wanted.length - item);
    if (gaps[item] && !gaps[end]) at = Math.max(at, latest);
    while (gaps[item] && at < latest && !fitsAt(at)) at++;
    if (at > latest || !fitsAt(at)) return undefined;
    for (; item < end; item++) places.push(at++);
  }
  return gaps.at(-1) || (places.at(-1) ?? -1) === found.length - 1 ? places : undefined;
}

export function isConsistent(predicate: Predicate, { regions }: Aligned, kind: Task["kind"]): boolean {
  return regions.every((region) => matchRegion(findsOf({ kind }, predicate, region.scope), region) !== undefined);
}

/** The builders' view of a task. Whatever lies in a completely labelled region and is not labelled is a negative. */
export function contextFor({ kind, long, unlabelled }: Task, { examples, regions }: Aligned): Context {
  const regionOf = new Map(regions.map((region) => [region.scope, region]));
  const positives = groupBy(examples, ({ scope }) => scope);
  const { skipsHidden } = sightOf(examples);
  return {
    many: kind !== "text",
    long,
    labelled: regions.map(({ scope }) => scope),
    unlabelled,
    rejects(scope: Span, span: Span): boolean {
      const region = regionOf.get(scope);
      if (!region || (skipsHidden && isHiddenIn(scope, span))) return false;
      if (region.isRejected(span)) return true;
      if (kind === "text") return !region.gaps[0] && !region.wanted[0]?.(span);
      const own = positives.get(scope) ?? [];
      const gap = partitionPoint(own, ({ value }) => compareSpans(value, span) < 0);
      // A leading run has no head, and so no example.
      return (
        !region.gaps[gap + region.wanted.length - own.length] &&
        !own[gap]?.value.coincides(span) &&
        !own[gap - 1]?.value.coincides(span)
      );
    },
  };
}

export function evidenceFor({ path, key, kind, alignments, unlabelled, spare, clues }: Task): Evidence {
  const regions = alignments[0]?.regions ?? [];
  const partlyLabelled = kind === "text" ? [] : regions.filter(({ gaps }) => gaps.includes(true));
  return {
    field: path,
    key,
    kind,
    labelled: regions.map(({ scope }) => scope),
    partlyLabelled: partlyLabelled.map(({ scope }) => scope),
    unlabelled,
    spare,
    ...clues,
  };
}
