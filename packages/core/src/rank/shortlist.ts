import { groupBy } from "../collections.ts";
import type { Span } from "../span/span.ts";
import type { Candidate, Evidence } from "./ranking.ts";
import { isAmbiguous } from "./trial.ts";

/** Rules of one family are tried until one works everywhere, and then only those about as sturdy. */
const LIMITS = { afterSuccess: 3, fragilityAfterSuccess: 0.5, onPages: 8, inRecords: 20, list: 14, behindBest: 3.5 };

/** The candidates that are worth executing on every unlabelled scope. */
export function shortlist(
  pool: readonly Candidate[],
  { kind, labelled, unlabelled, markerSlips }: Evidence,
): Candidate[] {
  const handicap = ({ predicate, alignment }: Candidate): number => predicate.fragility + alignment.cost;
  const findsOne = (found: readonly Span[]): boolean => found.length > 0 && !isAmbiguous(found);
  const works = ({ predicate }: Candidate): boolean =>
    [...labelled, ...unlabelled].every((scope) => findsOne(predicate.execute(scope))) && !markerSlips?.(predicate);

  const kept: Candidate[] = [];
  let bestWorking = Infinity;
  for (const sameOccurrences of groupBy(
    pool.toSorted((a, b) => handicap(a) - handicap(b)),
    ({ alignment }) => alignment,
  ).values()) {
    for (const bloc of groupBy(
      sameOccurrences,
      ({ biasIndex, predicate }) => `${biasIndex} ${predicate.traits.family}`,
    ).values()) {
      let [ceiling, room] = [
        bestWorking + LIMITS.behindBest,
        kind !== "text" ? LIMITS.list : labelled[0]?.isPage ? LIMITS.onPages : LIMITS.inRecords,
      ];
      for (const candidate of bloc) {
        if (handicap(candidate) > ceiling || room-- === 0) break;
        kept.push(candidate);
        if (kind !== "text" || !works(candidate)) continue;
        bestWorking = Math.min(bestWorking, handicap(candidate));
        ceiling = Math.min(ceiling, handicap(candidate) + LIMITS.fragilityAfterSuccess);
        room = Math.min(room, LIMITS.afterSuccess);
      }
    }
  }
  return kept;
}
