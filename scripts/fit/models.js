// Turns what was observed into each model's choices, and fits the models.
import { groupBy } from "../../packages/values/dist/index.js";
import { FOLDS, foldOf, OWN, STEADY } from "./lessons.js";
import { lossOf, optimise, pack } from "./optimise.js";
import { PRIORS, PULL } from "./priors.js";

/** How fast a rule's credit falls with the F1 that it loses, and the credit of any rule, since labels can be wrong. */
const CREDIT = { fall: 12, least: 0.003 };
/** Suites and tasks count by the root of their size, so that neither large nor small ones decide. */
const USUAL_SUITE = 30;
/** Pages that were written to show one kind of fault have no wrong labels, and each stands for many sites. */
const WRITTEN = { [OWN]: 12, papers: 2, pitfalls: 4, surprises: 6 };

/** Fits a model on all the choices and, for each fold, on those of the other folds. */
export function fitModel(model, choices, starts = PRIORS, pulls = PULL) {
  const [names, priors] = [Object.keys(starts[model]), Object.values(starts[model])];
  const packed = pack(choices, names);
  const fitOn = (keep) => {
    const weights = optimise(
      packed.filter((_, at) => keep(foldOf(choices[at].id))),
      priors,
      pulls[model],
    );
    return Object.fromEntries(names.map((name, at) => [name, Number(weights[at].toFixed(2))]));
  };
  return { all: fitOn(() => true), folds: Array.from({ length: FOLDS }, (_, fold) => fitOn((own) => own !== fold)) };
}

/** What each feature earns: how much the loss on held-out sites rises without it. */
export function worthOf(model, choices) {
  const halves = [0, 1].map((half) =>
    choices.filter(({ id }) => (foldOf(id) ?? Number(id.split("/")[1])) % 2 === half),
  );
  const lossWith = (names) => {
    const [packed, priors] = [halves.map((half) => pack(half, names)), names.map((name) => PRIORS[model][name])];
    return packed.reduce((loss, own, at) => loss + lossOf(packed[1 - at], optimise(own, priors, PULL[model])), 0);
  };
  const names = Object.keys(PRIORS[model]);
  const whole = lossWith(names);
  return Object.fromEntries(
    names.map((name) => [name, Number((lossWith(names.filter((own) => own !== name)) - whole).toFixed(1))]),
  );
}

export function rankingChoices(lessons) {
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

export const yesOrNo = (id, features, isYes, weight) => ({
  id,
  weight,
  options: [
    { features, credit: Number(isYes) },
    { features: {}, credit: Number(!isYes) },
  ],
});

/** A rule is right if it is so on every test page. Where its list is wrong, that is the list's fault. */
export function isRuleRight({ pages }, path) {
  return !pages.flat().some((own) => own.path === path && own.isWrong && !own.isInWrongList);
}

export function confidenceChoices(lessons) {
  return lessons
    .filter(({ suite }) => STEADY.includes(suite))
    .flatMap((lesson) =>
      lesson.fields.map(({ path, features }) => yesOrNo(lesson.id, features, isRuleRight(lesson, path), 1)),
    );
}

/** Doubt is asked about only where no other warning is given. */
export function doubtChoices(lessons) {
  return lessons.flatMap(({ id, suite, pages }) =>
    pages
      .flat()
      .filter(({ features, otherWarning, isInWrongList }) => features && !otherWarning && !isInWrongList)
      .map(({ features, isWrong }) => yesOrNo(id, features, isWrong, (WRITTEN[suite] ?? 1) * pages.length ** -0.5)),
  );
}
