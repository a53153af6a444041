import { groupBy, sampleEvenly } from "../collections.ts";
import { findsOf } from "../run/field.ts";
import type { Span } from "../span/span.ts";
import type { Attempt, RankedPool } from "./lesson.ts";
import { chooseAgain } from "./master.ts";

const LIMITS = { rules: 8, scopesOfAKind: 3, scopes: 12 };

/** Rare records show up a rule's faults, and a sample misses them. They are where the best rules differ or find nothing. */
export const onDisputedScopes: Attempt = (outcome, _, setting) => {
  const [pool] = outcome.pools;
  if (!pool || !outcome.withPool) return outcome;
  const disputed = disputedScopes(pool);
  if (disputed.length === 0) return outcome;
  return outcome.withPool(chooseAgain(pool, { unlabelled: [...pool.evidence.unlabelled, ...disputed] }, setting));
};

function disputedScopes({ ranked, evidence: { kind, spare = [] } }: RankedPool): Span[] {
  const best = ranked.slice(0, LIMITS.rules);
  const dissentIn = (scope: Span): string =>
    best
      .map(({ predicate }) =>
        findsOf({ kind }, predicate, scope)
          .map(({ text }) => text)
          .join("\n"),
      )
      .map((answer, _, all) => (answer === "" ? "-" : all.indexOf(answer)))
      .join("");
  return [...groupBy(spare, dissentIn)]
    .flatMap(([dissent, scopes]) => (/[^0]/.test(dissent) ? sampleEvenly(scopes, LIMITS.scopesOfAKind) : []))
    .slice(0, LIMITS.scopes);
}
