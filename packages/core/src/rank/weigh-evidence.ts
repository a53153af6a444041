import { minBy, sum } from "../collections.ts";
import { BY_POSITION } from "../language/predicate.ts";
import { weigh } from "../linear-model.ts";
import { isAmbiguous } from "../span/span.ts";
import type { Entrant } from "./contest.ts";
import { contestOf } from "./contest.ts";
import type { Candidate, Ranking } from "./ranking.ts";
import type { FeatureName } from "./score.ts";
import { featuresIn } from "./score.ts";
import { shortlist } from "./shortlist.ts";
import { RANKING_WEIGHTS } from "./weights.ts";

/**
 * What a later builder's rule must lead by, in points of fragility: where the two find the same in the open scopes, and
 * where they do not. These are not fitted, since they say how much a user's order of builders counts.
 */
const BIAS_MARGIN = { alike: 0.8, differing: 0.3 };
const KIND_OF_RULE: readonly FeatureName[] = ["byWords", "byCaption", "byName"];

/** The default ranking: features times fitted weights, with the bias in charge of close calls. */
export const weighEvidence: Ranking = (pool, evidence) => {
  const contest = contestOf(shortlist(pool, evidence), evidence);
  const featuresOf = featuresIn(contest);
  const scored = contest.entrants.map((entrant) => ({ ...entrant, ...weigh(featuresOf(entrant), RANKING_WEIGHTS) }));
  const ranked = scored.sort((a, b) => b.score - a.score);

  const best = ranked[0] as (typeof ranked)[0];
  const margin = (points: number): number => points * -RANKING_WEIGHTS.fragility;
  // A rule that goes by position gets only the smaller margin.
  const isByPosition = ({ predicate }: Candidate): boolean =>
    predicate.fragility > BY_POSITION ||
    (predicate.traits.byPosition && evidence.kind === "text" && best.terms.byCaption !== undefined) ||
    (evidence.kind === "text" && evidence.labelled.some((scope) => isAmbiguous(predicate.execute(scope))));
  const isAlike = (own: Entrant): boolean =>
    own.answers.every((answer, at) => answer === best.answers[at]) && !isByPosition(own);
  // Between rules with the same answers, what kind of rule is better is for the user's order to say.
  const meritOf = ({ score, terms }: typeof best): number => score - sum(KIND_OF_RULE.map((name) => terms[name] ?? 0));
  const contenders = ranked.filter(
    (own) =>
      best.score - own.score <= margin(BIAS_MARGIN.differing) ||
      (isAlike(own) && meritOf(best) - meritOf(own) <= margin(BIAS_MARGIN.alike)),
  );
  const winner = minBy(contenders, ({ biasIndex }) => biasIndex);
  return [...ranked.filter((own) => own === winner), ...ranked.filter((own) => own !== winner)];
};
