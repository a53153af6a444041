// The figures of docs/reference/accuracy.md, from results whose weights were fitted on other sites.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { groupBy, mean } from "../../packages/core/dist/collections.js";
import { DOUBTFUL } from "../../packages/core/dist/run/judge.js";
import { fillSections, table } from "../accuracy/doc.js";
import { plot } from "../accuracy/plot.js";
import { root } from "../ready.js";
import { STEADY } from "./lessons.js";

const THRESHOLDS = [0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.6];
const BINS = [0, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95, 1.01];

const isUnder = (path, outer) => `${path}.`.startsWith(`${outer}.`);

/** The scorer's figures for some lessons, if values warn from this probability of being wrong. */
function figuresOf(lessons, threshold) {
  const tested = lessons.filter(({ f1s }) => Object.keys(f1s).length > 0);
  const suites = [...groupBy(tested, ({ suite }) => suite).values()];
  const results = tested.flatMap(({ pages }) =>
    pages.flatMap((columns) => {
      const warning = columns.filter(({ warnsAnyway, probability }) => warnsAnyway || probability >= threshold);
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
function calibrationOf(lessons) {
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

/** Prints the figures and, if `areWhole`, writes them into the docs. */
export function reportFigures(lessons, areWhole) {
  const shown = (way, suites = STEADY) =>
    lessons.filter(({ suite, ways }) => suites.includes(suite) && ways.includes(way));
  const row = (name, own, threshold = DOUBTFUL) => [
    name,
    ...Object.values(figuresOf(own, threshold)).map((figure) => figure.toFixed(3)),
  ];
  const head = ["f1", "caught", "falseAlarms", "silent"];
  const severalPages = STEADY.filter((suite) => lessons.some((own) => own.suite === suite && own.ways[0] === "blind"));
  const calibration = calibrationOf(lessons);
  const sections = {
    heldOut: table(
      ["Suites", ...head],
      [
        ...STEADY.map((suite) => row(suite, shown("usual", [suite]))),
        row("**all of those**", shown("usual")),
        row("all, with one item of each list", shown("one item")),
        row("those with several pages a site", shown("usual", severalPages)),
        row("the same, with no unlabelled pages", shown("blind", severalPages)),
        row("`drift` and `drift-articles`", shown("usual", ["drift", "drift-articles"])),
      ],
    ),
    tradeOff: table(
      ["Doubt from", ...head.slice(1)],
      THRESHOLDS.map((threshold) => row(threshold, shown("usual"), threshold).toSpliced(1, 1)),
    ),
    calibration: table(
      ["Fields", "Mean confidence", "Share that was right"],
      calibration.map(({ fields, confidence, right }) => [fields, confidence.toFixed(2), right.toFixed(2)]),
    ),
  };
  console.log(Object.values(sections).join("\n\n"));
  if (!areWhole) return;
  fillSections(sections);
  const points = calibration.map(({ confidence, right }) => [confidence, right]);
  writeFileSync(
    join(root, "docs/reference/confidence.svg"),
    plot(
      { x: "confidence", y: "right", xTicks: [0, 0.2, 0.4, 0.6, 0.8, 1], lowest: 0 },
      {
        fields: points,
        ideal: [
          [0, 0],
          [1, 1],
        ],
      },
    ),
  );
}
