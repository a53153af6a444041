// `npm run -s fit -- CORPUS`: fits the weights of the ranking, of confidence and of doubt, and rewrites
// packages/core/src/weights.ts and the cross-validated figures of docs/accuracy.md.
// `--worth` also prints what each feature earns. `--keep DIR` keeps the observations there, and uses those that it finds.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { Worker } from "node:worker_threads";
import { DOUBTFUL, judgeDoubt } from "../../packages/core/dist/run/doubt.js";
import { probabilityOf, scoreOf, weigh } from "../../packages/values/dist/index.js";
import { fillSections, table } from "../accuracy/doc.js";
import { plot } from "../accuracy/plot.js";
import { root } from "../ready.js";
import { calibrationOf, figuresOf } from "./figures.js";
import { foldOf, ownTasks, protocolOf, STEADY } from "./lessons.js";
import { confidenceChoices, doubtChoices, fitModel, rankingChoices, worthOf } from "./models.js";

const THRESHOLDS = [0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.6];

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { keep: { type: "string" }, worth: { type: "boolean" } },
});
const corpus = resolve(process.env.INIT_CWD ?? ".", positionals[0] ?? "");
if (!existsSync(join(corpus, "protocol.mjs"))) {
  console.error("Give the corpus folder, which has protocol.mjs: npm run -s fit -- CORPUS");
  process.exit(2);
}
const tasks = (await protocolOf(corpus)).readTasks(join(corpus, "tasks"));

/** Has the workers learn from every task, each with the ranking's weights for its fold, if there are any. */
async function observe(stage, own, folds) {
  const kept = options.keep && join(options.keep, `${stage}.json`);
  if (kept && existsSync(kept)) return JSON.parse(readFileSync(kept, "utf8"));
  const [queue, seen] = [own.entries(), []];
  const work = async () => {
    const worker = new Worker(new URL("observe.js", import.meta.url));
    for (const [at, task] of queue) {
      worker.postMessage({ corpus, task, stage, weights: folds?.[foldOf(task.id)] });
      [seen[at]] = await once(worker, "message");
    }
    await worker.terminate();
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (kept) {
    mkdirSync(options.keep, { recursive: true });
    writeFileSync(kept, JSON.stringify(seen.flat()));
  }
  return seen.flat();
}

function fitted(model, choices) {
  if (options.worth) console.log(model, worthOf(model, choices));
  return fitModel(model, choices);
}

// The right rule for a site that has changed since cannot be told from its old pages.
const unchanged = tasks.filter(({ pages }) => !pages.some(({ later }) => later));
const ranking = fitted("ranking", rankingChoices(await observe("pools", [...unchanged, ...ownTasks()])));
const lessons = await observe("results", tasks, ranking.folds);

const predict = (features, { folds }, id) => probabilityOf(weigh(features, folds[foldOf(id)]).score);
const confidence = fitted("confidence", confidenceChoices(lessons));
for (const { id, fields, pages } of lessons) {
  for (const field of fields) {
    field.confidence = Math.min(0.99, predict(field.features, confidence, id));
    for (const { path, features } of pages.flat())
      if (features && path === field.path) features.confidence = scoreOf(field.confidence);
  }
}
const doubt = fitted("doubt", doubtChoices(lessons));
for (const { id, pages } of lessons) {
  for (const own of pages.flat()) own.doubt = own.features && judgeDoubt(own.features, doubt.folds[foldOf(id)]);
}

const weights = join(root, "packages/core/src/weights.ts");
const tables = Object.entries({ RANKING: ranking, CONFIDENCE: confidence, DOUBT: doubt }).map(
  ([name, { all }]) => `export const ${name}_WEIGHTS = ${JSON.stringify(all, null, 2)};`,
);
writeFileSync(weights, ["// Written by `npm run -s fit`. The unit is the logarithm of odds.", ...tables].join("\n\n"));
execFileSync(join(root, "node_modules/.bin/biome"), ["format", "--write", weights], { cwd: root });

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
fillSections(sections);
const points = calibration.map(({ confidence, right }) => [confidence, right]);
writeFileSync(
  join(root, "docs/confidence.svg"),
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
