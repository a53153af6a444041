// The figures of docs/accuracy.md, from results whose weights were fitted on other sites.
import { groupBy, mean } from "../../packages/values/dist/index.js";
import { STEADY } from "./lessons.js";

const BINS = [0, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95, 1.01];

const isUnder = (path, outer) => `${path}.`.startsWith(`${outer}.`);

/** The scorer's figures for some lessons, if values warn from this probability of being wrong. */
export function figuresOf(lessons, threshold) {
  const tested = lessons.filter(({ f1s }) => Object.keys(f1s).length > 0);
  const suites = [...groupBy(tested, ({ suite }) => suite).values()];
  const results = tested.flatMap(({ pages }) =>
    pages.flatMap((columns) => {
      const warning = columns.filter(
        ({ otherWarning, doubt }) => otherWarning || doubt?.isDisputed || doubt?.probability >= threshold,
      );
      return columns
        .filter(({ isLeaf }) => isLeaf)
        .map(({ path, isWrong }) => ({ isWrong, warns: warning.some((own) => isUnder(path, own.path)) }));
    }),
  );
  const share = (among, test) => mean(among.map((result) => Number(test(result))));
  return {
    f1: mean(suites.map((own) => mean(own.map(({ f1s }) => mean(Object.values(f1s)))))),
    caught: share(
      results.filter(({ isWrong }) => isWrong),
      ({ warns }) => warns,
    ),
    falseAlarms: share(
      results.filter(({ isWrong }) => !isWrong),
      ({ warns }) => warns,
    ),
    silent: share(results, ({ isWrong, warns }) => isWrong && !warns),
  };
}

/** For each range of confidence: how many fields had it, their mean, and the share that was right on every test page. */
export function calibrationOf(lessons) {
  const fields = lessons
    .filter(({ suite }) => STEADY.includes(suite))
    .flatMap(({ fields, f1s }) =>
      Object.entries(f1s).flatMap(([path, f1]) => {
        const chain = fields.filter((own) => isUnder(path, own.path));
        return chain.length === 0
          ? []
          : { confidence: chain.reduce((all, own) => all * own.confidence, 1), isRight: f1 === 1 };
      }),
    );
  return BINS.slice(1).map((upTo, at) => {
    const own = fields.filter(({ confidence }) => confidence >= BINS[at] && confidence < upTo);
    return {
      fields: own.length,
      confidence: mean(own.map(({ confidence }) => confidence)),
      right: mean(own.map(({ isRight }) => Number(isRight))),
    };
  });
}
