// Fits the weights that choose a rule: of the ranking, of a list's items, and of the framings of records.
import { groupBy, mean, minBy } from "../../packages/core/dist/collections.js";
import { scoreOf } from "../../packages/core/dist/linear-model.js";
import { table } from "../accuracy/doc.js";
import { ownTasks, WRITTEN } from "./lessons.js";
import { observeAll } from "./observe.js";
import { FRAMING, ITEM, RANKING } from "./ranking-priors.js";
import { fitModel, foldOf, worthOf, writeWeights, yesOrNo } from "./train.js";

/** How fast a rule's credit falls with the F1 that it loses, and the credit of any rule, since labels can be wrong. */
const CREDIT = { fall: 12, least: 0.003 };
const USUAL_SUITE = 30;
/** A framing counts as right within this much of the best F1. */
const NEARLY = 0.02;

/** Gives the ranking's weights for each fold, and a table of what the fits earn. */
export async function fitRanking(tasks, options) {
  // The right rule for a site that has changed since cannot be told from its old pages, and a body is no list of values.
  const usable = tasks.filter(({ suite, pages }) => suite !== "manual-bodies" && !pages.some(({ later }) => later));
  const all = [...usable, ...ownTasks()];
  const lessons = await observeAll("ranking-pools", all, options);
  const pools = weighted(lessons.flatMap(({ pools, ...lesson }) => pools.map((pool) => ({ ...lesson, ...pool }))));
  const framings = weighted(await observeAll("ranking-framings", all, options));
  const fitted = (name, choices, model) => {
    if (options.worth) console.log(name, worthOf(choices, model));
    return fitModel(choices, model);
  };
  const ranking = fitted("ranking", pools.flatMap(choiceAmong), RANKING);
  const item = fitted("item", pools.flatMap(itemChoices), ITEM);
  const framing = fitted("framing", framings.flatMap(framingChoices), FRAMING);
  const tables = { RANKING_WEIGHTS: ranking.all, ITEM_WEIGHTS: item.all, FRAMING_WEIGHTS: framing.all };
  writeWeights("packages/core/src/rank/weights.ts", "npm run -s fit", tables);
  const earned = table(
    ["Choice of", "Lessons", "with the priors", "fitted on other sites", "the best in the pool"],
    [earnings("a rule", pools, RANKING, ranking), earnings("a framing", framings, FRAMING, framing)],
  );
  console.log(earned);
  return { folds: ranking.folds, earned };
}

/** Suites count by the root of their sites, and sites by the root of their pools, so that neither large nor small ones decide. */
function weighted(pools) {
  return [...groupBy(pools, ({ suite }) => suite)].flatMap(([suite, own]) => {
    const sites = [...groupBy(own, ({ id }) => id).values()];
    return sites.flatMap((site) => {
      const weight = (WRITTEN[suite] ?? 1) * Math.sqrt(USUAL_SUITE / sites.length / site.length);
      return site.map((pool) => ({ ...pool, weight }));
    });
  });
}

const bestOf = (trials) => Math.max(...trials.map(({ f1 }) => f1));

function choiceAmong({ id, weight, trials }) {
  const best = bestOf(trials);
  const creditFor = (f1) => (f1 === best ? 1 : Math.exp(CREDIT.fall * (f1 - best)) / 2 + CREDIT.least);
  const options = trials.map(({ features, f1 }) => ({ features, credit: creditFor(f1) }));
  return options.every(({ credit }) => credit === 1) ? [] : { id, weight, options };
}

function itemChoices({ id, weight, items = [] }) {
  return items.map(({ features, isRight, share }) => yesOrNo(id, features, isRight, weight * share));
}

/** Which of the framings is best, and whether the first will do, which decides whether more are tried. */
function framingChoices(own) {
  const { id, weight, trials } = own;
  return [choiceAmong(own), yesOrNo(id, trials[0].features, trials[0].f1 >= bestOf(trials) - NEARLY, weight)].flat();
}

/** The F1 of what is chosen on real sites, averaged by site and then by suite. */
function earnings(name, pools, { priors }, { folds }) {
  const real = pools.filter(({ suite }) => !(suite in WRITTEN));
  const meanBy = (all, key, measure) => mean([...groupBy(all, (own) => own[key]).values()].map(measure));
  const f1 = (f1Of) => meanBy(real, "suite", (suite) => meanBy(suite, "id", (site) => mean(site.map(f1Of)))).toFixed(3);
  const chosen = (trials, weights) => minBy(trials, ({ features }) => -scoreOf(features, weights)).f1;
  return [
    name,
    real.length,
    f1(({ trials }) => chosen(trials, priors)),
    f1(({ id, trials }) => chosen(trials, folds[foldOf(id)])),
    f1(({ trials }) => bestOf(trials)),
  ];
}
