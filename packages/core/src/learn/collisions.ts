import { minBy } from "../collections.ts";
import type { Candidate } from "../rank/ranking.ts";
import type { Span } from "../span/span.ts";
import type { Outcome, RankedPool } from "./lesson.ts";

const CANDIDATES_TRIED = 40;
/** How much more fragile a rule may be than the one that it replaces. */
const LEEWAY = 0.5;

/**
 * Fields with different labels should not take the same value. Where two do, one of them is absent and
 * has taken its neighbour. It is the one with the sturdier rule that finds nothing there.
 */
export function settleCollisions(outcomes: readonly Outcome[], isPinned: (path: string) => boolean): Outcome[] {
  const singles = outcomes.flatMap(({ field, pools: [pool] }) =>
    pool && field.kind === "text" && field.conversion?.plugIn.type !== "boolean" && !isPinned(pool.path) ? pool : [],
  );
  const replacements = new Map<RankedPool, Candidate>();
  for (const [index, one] of singles.entries()) {
    for (const other of singles.slice(index + 1)) {
      if (replacements.has(one) || replacements.has(other)) continue;
      const options = [wayOut(one, other), wayOut(other, one)].filter((option) => option !== undefined);
      const best = minBy(options, ({ candidate }) => candidate.predicate.fragility);
      if (best) replacements.set(best.pool, best.candidate);
    }
  }
  return outcomes.map((outcome) => {
    const [pool] = outcome.pools;
    const candidate = pool && replacements.get(pool);
    if (!candidate) return outcome;
    const ranked = [candidate, ...pool.ranked.filter((other) => other !== candidate)];
    return { ...outcome, field: { ...outcome.field, rule: candidate.predicate }, pools: [{ ...pool, ranked }] };
  });
}

/** A rule for `pool` that keeps clear of the other field's values, and is otherwise as good as its own. */
function wayOut(pool: RankedPool, other: RankedPool): { pool: RankedPool; candidate: Candidate } | undefined {
  const [own, theirs] = [pool.ranked[0], other.ranked[0]] as [Candidate, Candidate];
  const valueIn = ({ predicate }: Candidate, scope: Span): Span | undefined => predicate.execute(scope)[0];
  const collides = (candidate: Candidate, scope: Span): boolean => {
    const [a, b] = [valueIn(candidate, scope)?.trimmed, valueIn(theirs, scope)?.trimmed];
    return a !== undefined && b !== undefined && (a.contains(b) || b.contains(a));
  };
  const { labelled, unlabelled } = pool.evidence;
  if (labelled.some((scope) => collides(own, scope)) || !unlabelled.some((scope) => collides(own, scope)))
    return undefined;
  const candidate = pool.ranked
    .slice(1, CANDIDATES_TRIED)
    .find(
      (rival) =>
        rival.predicate.fragility + rival.doubt <= own.predicate.fragility + own.doubt + LEEWAY &&
        unlabelled.every((scope) =>
          collides(own, scope) ? !collides(rival, scope) : valueIn(rival, scope)?.text === valueIn(own, scope)?.text,
        ),
    );
  return candidate && { pool, candidate };
}
