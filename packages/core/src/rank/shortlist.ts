import { groupBy } from "../collections.ts";
import type { Span } from "../span/span.ts";
import { isAmbiguous } from "../span/span.ts";
import { handicapOf } from "./contest.ts";
import type { Candidate, Evidence } from "./ranking.ts";

/** Rules of one family are tried until one works everywhere, and then only those about as sturdy. */
const LIMITS = { afterSuccess: 3, fragilityAfterSuccess: 0.5, onPages: 8, inRecords: 20, list: 14, behindBest: 3.5 };

/** The candidates that are worth executing on every unlabelled scope. */
export function shortlist(
  pool: readonly Candidate[],
  { kind, labelled, unlabelled, markerSlips }: Evidence,
): Candidate[] {
  const findsOne = (found: readonly Span[]): boolean => found.length > 0 && !isAmbiguous(found);
  const works = ({ predicate }: Candidate): boolean =>
    [...labelled, ...unlabelled].every((scope) => findsOne(predicate.execute(scope))) && !markerSlips?.(predicate);

  const readingOf = ({ predicate }: Candidate): string =>
    unlabelled.map((scope) => predicate.execute(scope).map(({ trimmed }) => trimmed.key)).join(" ");
  const kept: Candidate[] = [];
  let bestWorking = Infinity;
  for (const sameOccurrences of groupBy(
    pool.toSorted((a, b) => handicapOf(a) - handicapOf(b)),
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
      const readings: unknown[] = [];
      for (const candidate of bloc) {
        if (handicapOf(candidate) > ceiling || room === 0) break;
        // Many forms of one path would leave no room for a rule that reads something else.
        const reading = kind === "text" && labelled[0]?.isPage && unlabelled[0] ? readingOf(candidate) : candidate;
        if (readings.filter((own) => own === reading).length === LIMITS.afterSuccess) continue;
        readings.push(reading);
        room--;
        kept.push(candidate);
        if (kind !== "text" || !works(candidate)) continue;
        bestWorking = Math.min(bestWorking, handicapOf(candidate));
        ceiling = Math.min(ceiling, handicapOf(candidate) + LIMITS.fragilityAfterSuccess);
        room = Math.min(room, LIMITS.afterSuccess);
      }
    }
  }
  return kept;
}
