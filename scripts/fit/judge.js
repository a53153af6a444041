// Fits the weights of confidence and of doubt.
import { judgeDoubt } from "../../packages/core/dist/run/doubt.js";
import { probabilityOf, scoreOf, weigh } from "../../packages/values/dist/index.js";
import { reportFigures } from "./judge-figures.js";
import { STEADY, WRITTEN } from "./lessons.js";
import { observeAll } from "./observe.js";
import { fitModel, foldOf, worthOf, writeWeights, yesOrNo } from "./train.js";

const CONFIDENCE = {
  pull: 1,
  priors: {
    base: 0,
    probability: 0,
    fragility: 0,
    families: 0,
    untested: 0,
    list: 0,
    records: 0,
    gaps: 0,
    worstShape: 0,
    strays: 0,
    unfamiliar: 0,
    byLooks: 0,
    agreement: 0,
    inset: 0,
  },
};

const DOUBT = {
  pull: 1,
  priors: {
    base: 0,
    confidence: 0,
    list: 0,
    records: 0,
    anySign: 0,
    rival: 0,
    rivalLacks: 0,
    rivalFills: 0,
    shownAndDeclared: 4,
    absent: 0,
    rareGap: 0,
    secondValue: 4,
    strayMarkup: 0,
    strayRecord: 0,
    straySigns: 0,
    unlikeTwice: 0,
    count: 0,
    crowdedRecord: 0,
    thinRecord: 0,
    strangeRecord: 0,
    former: 4,
    twins: 4,
    heading: 5,
    parents: 4,
    advert: 4,
    total: 4,
    notice: 4,
  },
};

/** With the ranking's weights for each fold, the figures are those of sites that no weight has seen. */
export async function fitJudge(tasks, options, rankings) {
  const lessons = await observeAll("judge-results", tasks, options, ({ id }) => rankings?.[foldOf(id)]);
  const fitted = (name, choices, model) => {
    if (options.worth) console.log(name, worthOf(choices, model));
    return fitModel(choices, model);
  };
  const predict = (features, { folds }, id) => probabilityOf(weigh(features, folds[foldOf(id)]).score);
  const confidence = fitted("confidence", confidenceChoices(lessons), CONFIDENCE);
  for (const { id, fields, pages } of lessons) {
    for (const field of fields) {
      field.confidence = Math.min(0.99, predict(field.features, confidence, id));
      for (const { path, features } of pages.flat())
        if (features && path === field.path) features.confidence = scoreOf(field.confidence);
    }
  }
  const doubt = fitted("doubt", doubtChoices(lessons), DOUBT);
  for (const { id, pages } of lessons) {
    for (const own of pages.flat()) own.doubt = own.features && judgeDoubt(own.features, doubt.folds[foldOf(id)]);
  }

  writeWeights("packages/core/src/weights.ts", "npm run -s fit", {
    CONFIDENCE_WEIGHTS: confidence.all,
    DOUBT_WEIGHTS: doubt.all,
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

/** Doubt is asked about only where no other warning is given. */
function doubtChoices(lessons) {
  return lessons.flatMap(({ id, suite, pages }) =>
    pages
      .flat()
      .filter(({ features, otherWarning, isInWrongList }) => features && !otherWarning && !isInWrongList)
      .map(({ features, isWrong }) => yesOrNo(id, features, isWrong, (WRITTEN[suite] ?? 1) * pages.length ** -0.5)),
  );
}
