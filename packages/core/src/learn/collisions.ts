import { mean, minBy } from "../collections.ts";
import { likeInPlace, likeInShape } from "../rank/likeness.ts";
import type { Span } from "../span/span.ts";
import { type Attempt, type Outcome, type RankedPool, recordOf } from "./lesson.ts";
import { chooseAgain } from "./master.ts";

/**
 * Fields with different labels should not take the same value. Where two do, one of them is absent and has taken its
 * neighbour. Each chooses again with that in evidence, and the one whose labels the value is less like gives it up.
 */
export const apartFromSiblings: Attempt = (outcome, _, setting) => {
  if (!outcome.parts) return outcome;
  let settled = outcome.parts;
  for (const open = new Set(singlesIn(settled)); open.size > 0; ) {
    const singles = singlesIn(settled);
    const ways = [...open].flatMap((pool) => {
      const others = singles.filter((other) => other !== pool && !collides(pool, [other], pool.evidence.labelled));
      if (!collides(pool, others, pool.evidence.unlabelled)) return [];
      const out = chooseAgain(pool, { isTaken: (span, scope) => isTakenBy(others, span, scope) }, setting);
      return out.ranked[0].predicate === pool.ranked[0].predicate ? [] : { pool, out, fit: fitOf(pool, others) };
    });
    const way = minBy(ways, ({ fit }) => fit);
    if (!way) break;
    open.delete(way.pool);
    settled = settled.map((own) => {
      const moved = own.pools[0] === way.pool && own.withPool?.(way.out);
      return moved && moved.failures.length === 0 ? moved : own;
    });
  }
  return recordOf(outcome.field, settled);
};

/** The pools of the fields that take one value. A marker may well lie in another field's text. */
function singlesIn(outcomes: readonly Outcome[]): RankedPool[] {
  return outcomes.flatMap(({ field, pools }) =>
    field.kind === "text" && !field.conversion?.plugIn.locate ? pools : [],
  );
}

const valueIn = ({ ranked }: RankedPool, scope: Span): Span | undefined => ranked[0].predicate.execute(scope)[0];

function isTakenBy(others: readonly RankedPool[], { trimmed }: Span, scope: Span): boolean {
  return others.some((other) => {
    const taken = valueIn(other, scope)?.trimmed;
    return taken !== undefined && (taken.contains(trimmed) || trimmed.contains(taken));
  });
}

/** How like its labels the values are that a field shares with others. */
function fitOf(pool: RankedPool, others: readonly RankedPool[]): number {
  const { alignment } = pool.ranked[0];
  const shared = pool.evidence.unlabelled.filter((scope) => collides(pool, others, [scope]));
  const values = shared.map((scope) => valueIn(pool, scope) as Span);
  return mean(values.map((value) => likeInShape(alignment, value) * likeInPlace(alignment, value)));
}

function collides(pool: RankedPool, others: readonly RankedPool[], scopes: readonly Span[]): boolean {
  return scopes.some((scope) => {
    const value = valueIn(pool, scope);
    return value !== undefined && isTakenBy(others, value, scope);
  });
}
