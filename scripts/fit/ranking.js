// Fits the weights of the ranking.
import { groupBy } from "../../packages/values/dist/index.js";
import { ownTasks, WRITTEN } from "./lessons.js";
import { observeAll } from "./observe.js";
import { fitModel, worthOf, writeWeights } from "./train.js";

const RANKING = {
  pull: 1,
  priors: {
    fragility: -2.5,
    byWords: 0,
    byCaption: 1.5,
    shortened: -5,
    lapse: -1,
    unseenText: -1,
    cuts: 0,
    byLooks: 3,
    unlikelyOccurrence: -2.5,
    splitsNumber: -6,
    ignoresSignpost: -6,
    markerSlips: -60,
    agreement: 4,
    constancy: -2,
    taken: -10,
    unseenNumber: -12,
    struckOut: -12,
    unbalanced: -8,
    placeholder: -14,
    inMargin: -6,
    otherSection: -4,
    found: 7,
    cutMisses: -4,
    foundEverywhere: 0,
    otherShape: -7,
    worstShape: 0,
    otherPlace: -3,
    neighbour: -9,
    newlyAmbiguous: -1.5,
    ambiguity: -2,
    breadth: 2,
    completeness: 6,
    empty: -2,
    shortfall: -7,
    oddItems: -3,
    oddEnds: -7,
    nearEnds: -3,
    repeats: -7,
    unfamiliar: -3,
  },
};

/** How fast a rule's credit falls with the F1 that it loses, and the credit of any rule, since labels can be wrong. */
const CREDIT = { fall: 12, least: 0.003 };
/** Suites and tasks count by the root of their size, so that neither large nor small ones decide. */
const USUAL_SUITE = 30;

/** Gives the weights of each fold. */
export async function fitRanking(tasks, options) {
  // The right rule for a site that has changed since cannot be told from its old pages.
  const unchanged = tasks.filter(({ pages }) => !pages.some(({ later }) => later));
  const choices = rankingChoices(await observeAll("ranking-pools", [...unchanged, ...ownTasks()], options));
  if (options.worth) console.log("ranking", worthOf(choices, RANKING));
  const { all, folds } = fitModel(choices, RANKING);
  writeWeights("packages/core/src/rank/weights.ts", "npm run -s fit", { RANKING_WEIGHTS: all });
  return folds;
}

function rankingChoices(lessons) {
  const suites = groupBy(lessons, ({ suite }) => suite);
  return lessons.flatMap(({ id, suite, pools }) => {
    const tasks = new Set(suites.get(suite).map((own) => own.id)).size;
    return pools.flatMap((candidates) => {
      const best = Math.max(...candidates.map(({ f1 }) => f1));
      if (candidates.every(({ f1 }) => f1 === best)) return [];
      const creditFor = (f1) => (f1 === best ? 1 : Math.exp(CREDIT.fall * (f1 - best)) / 2 + CREDIT.least);
      const options = candidates.map(({ features, f1 }) => ({ features, credit: creditFor(f1) }));
      return { id, weight: (WRITTEN[suite] ?? 1) * Math.sqrt(USUAL_SUITE / tasks / pools.length), options };
    });
  });
}
