// Fits the weights of confidence and of the judge's signs.

import { logOddsOf, probabilityOf, weigh } from "../../packages/core/dist/linear-model.js";
import { DOUBTFUL, isUnsure, replaces } from "../../packages/core/dist/run/judge.js";
import { SITES } from "../../packages/preset/test/judged-pages.js";
import { reportFigures } from "./judge-figures.js";
import { STEADY } from "./lessons.js";
import { observeAll } from "./observe.js";
import { fitModel, foldOf, OWN, worthOf, writeWeights, yesOrNo } from "./train.js";

/** The corpus has few sites that changed, and every scraper meets a change in the end. */
const WEIGHTS = { drift: 3, "drift-articles": 3, surprises: 2, [OWN]: 4 };
const [ROUNDS, MARGIN] = [10, 0.035];

const CONFIDENCE = {
  pull: 1,
  priors: {
    base: 0,
    probability: 0,
    list: 0,
    gaps: 0,
    strays: 0,
    agreement: 0,
    inset: 0,
    byLooks: 0,
  },
};

const SIGNS = {
  pull: 1,
  priors: {
    base: 0,
    confidence: 0,
    uncut: 0,
    unconfirmed: 0,
    rival: 0,
    likelyRival: 0,
    likeRival: 0,
    disagreement: 0,
    filled: 0,
    shownAndDeclared: 0,
    standIn: 0,
    // Few real pages have a backup that overrules, so these two need a direction.
    overrules: 2,
    fragile: 2,
    unnamed: 0,
    missing: 0,
    lost: 0,
    odd: 0,
    subheading: 0,
    caption: 0,
    container: 0,
    newLayout: 0,
    twins: 0,
    secondValue: 0,
    former: 0,
    strayMarkup: 0,
    straySigns: 0,
    unlikeTwice: 0,
    longList: 0,
    // An advert is marked up unlike the records too, and its own words should be those of the warning.
    advert: 2,
    // So is a value that is another field's.
    taken: 2,
    notice: 0,
    sublist: 0,
    unlinked: 0,
    appendage: 0,
    skipped: 0,
    cells: 0,
    thinRecord: 0,
    heading: 0,
    parents: 0,
    total: 0,
  },
};

/** With the ranking's weights for each fold, the figures are those of sites that no weight has seen. */
export async function fitJudge(tasks, options, rankings) {
  const written = Object.values(SITES).map((site, at) => ({ id: `${OWN}/${at}`, suite: OWN, site }));
  const lessons = await observeAll(
    "judge-results",
    [...tasks, ...written],
    options,
    ({ id }) => rankings?.[foldOf(id)],
  );
  const predict = (features, { folds, all }, id) => probabilityOf(weigh(features, folds[foldOf(id)] ?? all).score);
  const confidence = fitModel(confidenceChoices(lessons), CONFIDENCE);
  if (options.worth) console.log("confidence", worthOf(confidenceChoices(lessons), CONFIDENCE));
  for (const { id, fields, pages } of lessons) {
    for (const field of fields) {
      field.confidence = Math.min(0.99, predict(field.features, confidence, id));
      for (const { features } of pages.flat().flatMap((own) => (own.path === field.path ? own.readings : [])))
        if ("confidence" in features) features.confidence = logOddsOf(field.confidence);
    }
  }
  const signs = fitSigns(lessons);
  if (options.worth) console.log("signs", worthOf(readingChoices(lessons.filter(({ suite }) => suite !== OWN)), SIGNS));
  for (const { id, pages } of lessons) {
    for (const own of pages.flat()) {
      const given = own.readings.find(({ isGiven }) => isGiven);
      own.probability = given ? predict(given.features, signs, id) : 0;
    }
  }

  writeWeights("packages/core/src/weights.ts", "npm run -s fit", {
    CONFIDENCE_WEIGHTS: confidence.all,
    SIGN_WEIGHTS: signs.all,
  });
  reportFigures(lessons, rankings !== undefined);
}

/** A rule is right if it is so on every test page. Where its list is wrong, that is the list's fault. */
function isRuleRight({ pages }, path) {
  return !pages.flat().some((own) => own.path === path && own.isWrong && !own.isInWrongList);
}

function confidenceChoices(lessons) {
  return lessons
    .filter(({ suite }) => STEADY.includes(suite))
    .flatMap((lesson) =>
      lesson.fields.map(({ path, features }) => yesOrNo(lesson.id, features, isRuleRight(lesson, path), 1)),
    );
}

/**
 * Our own pages are requirements, but say nothing of how common a fault is. So they start light, and one that is not
 * judged as it must be weighs more in each round.
 */
function fitSigns(lessons) {
  const required = lessons.flatMap(({ suite, pages }) => (suite === OWN ? pages.flat() : []));
  for (let round = 1; ; round++) {
    const fitted = fitModel(readingChoices(lessons), SIGNS);
    const unmet = required.filter((column) => !isMet(column, fitted.all));
    if (unmet.length === 0) return fitted;
    if (round === ROUNDS) {
      console.warn(
        "These fields of judged-pages.js are not judged as they must be:",
        unmet.map(({ path, readings }) => [path, ...readings.map(({ features }) => JSON.stringify(features))]),
      );
      return fitted;
    }
    for (const column of unmet) column.emphasis = 2 * (column.emphasis ?? 1);
  }
}

/** With a margin to spare: the right reading is given, and it is in doubt if and only if it should be. */
function isMet({ readings, isShown }, weights) {
  const probability = ({ features }) => probabilityOf(weigh(features, weights).score);
  const [own, ...others] = readings;
  const right = readings.find(({ isWrong }) => !isWrong);
  if (!right) return true;
  // With the shown rule as the field's own, this sign alone has to warn.
  if (isShown) return probability({ features: { base: 1, shownAndDeclared: 1 } }) > DOUBTFUL + MARGIN;
  const standsIn = (other, margin) =>
    replaces(probability(other) + margin, probability(own) - margin, other.features.overrules);
  const isGiven = right === own ? !others.some((other) => standsIn(other, -MARGIN)) : standsIn(right, MARGIN);
  if (right === own)
    return isGiven && (own.isSuspect ? probability(own) > DOUBTFUL + MARGIN : probability(own) < DOUBTFUL - MARGIN);
  // A backup's value warns in any case. Its probability says whether `repair` is sure of it.
  if (right.isSuspect) return isGiven && isUnsure(1 - probability(right) + MARGIN);
  return isGiven && (right.features.overrules || right.features.unnamed || !isUnsure(1 - probability(right) - MARGIN));
}

/** Every reading is a lesson, whether it was given or not. In a list that is wrong, only its own signs count. */
function readingChoices(lessons) {
  return lessons.flatMap(({ id, suite, pages }) =>
    pages.flat().flatMap(({ readings, isInWrongList, emphasis = 1 }) => {
      const weight = (emphasis * (WEIGHTS[suite] ?? 1)) / Math.sqrt(pages.length);
      return readings
        .filter(({ features }) => !isInWrongList || !("confidence" in features))
        .map(({ features, isWrong, isSuspect }) => yesOrNo(id, features, isWrong || isSuspect === true, weight));
    }),
  );
}
