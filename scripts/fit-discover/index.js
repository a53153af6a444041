// `npm run -s fit-discover -- CORPUS`: fits the weights of packages/discover, and prints how often each model's first
// choice is right on held-out sites. `--keep DIR` keeps the observations and each fold's weights there, and uses the
// observations that it finds.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { scoreOf } from "../../packages/discover/dist/odds.js";
import { groupBy, mean, minBy, sampleEvenly } from "../../packages/values/dist/index.js";
import { foldOf, protocolOf } from "../fit/lessons.js";
import { fitModel, yesOrNo } from "../fit/models.js";
import { root } from "../ready.js";
import { observe, pageOf } from "./observe.js";
import { PRIORS, PULL } from "./priors.js";

const SUITES = "articles courts listings products recipes results searches swde".split(" ");
/** In these, one name means other things from site to site. */
const WITHOUT_SCHEMA = ["listings", "swde"];
const OTHER_SITES = 3;
const USUAL_SUITE = 30;
const LARGEST_SUITE = 40;
const CREDIT = { fall: 10, least: 0.002 };
/** A field with no label on a site is often there all the same, and a column with none is often wanted: weak lessons. */
const UNLABELLED = { page: 0.5, record: 0.15, column: 0.3 };

const { values: options, positionals } = parseArgs({ allowPositionals: true, options: { keep: { type: "string" } } });
const corpus = resolve(process.env.INIT_CWD ?? ".", positionals[0] ?? "");
if (!existsSync(join(corpus, "protocol.mjs"))) {
  console.error("Give the corpus folder, which has protocol.mjs: npm run -s fit-discover -- CORPUS");
  process.exit(2);
}
const { readTasks, split } = await protocolOf(corpus);
if (options.keep) mkdirSync(options.keep, { recursive: true });

async function observeSuite(suite) {
  const kept = options.keep && join(options.keep, `${suite}.json`);
  if (kept && existsSync(kept)) return JSON.parse(readFileSync(kept, "utf8"));
  const tasks = sampleEvenly(readTasks(join(corpus, "tasks"), [suite]), LARGEST_SUITE);
  const examples = new Map();
  const exampleOf = async (task) => {
    const [example] = split(task, { pages: 1, items: 3 })?.examples ?? task.pages;
    if (!examples.has(task)) examples.set(task, { page: await pageOf(task, example), data: example.data });
    return examples.get(task);
  };
  const seen = [];
  for (const [at, task] of tasks.entries()) {
    const others = [...tasks.slice(at + 1), ...tasks.slice(0, at)].filter(({ id }) => foldOf(id) !== foldOf(task.id));
    // Users give one other site or several.
    const like = WITHOUT_SCHEMA.includes(suite) ? [] : others.slice(0, at % 4 === 0 ? 1 : OTHER_SITES);
    seen.push(await observe(task, await Promise.all(like.map(exampleOf))));
    examples.delete(task);
  }
  if (kept) writeFileSync(kept, JSON.stringify(seen));
  return seen;
}

const lessons = [];
for (const suite of SUITES) {
  const seen = await observeSuite(suite);
  lessons.push(...seen.map((lesson) => ({ ...lesson, weight: Math.sqrt(USUAL_SUITE / seen.length) })));
}

function choiceAmong({ id, suite, weight }, candidates, share = 1) {
  const best = Math.max(...candidates.map(({ f1 }) => f1));
  const creditFor = (f1) => Math.exp(CREDIT.fall * (f1 - best)) + CREDIT.least;
  return {
    id,
    suite,
    weight: weight * share,
    options: candidates.map((own) => ({ ...own, credit: creditFor(own.f1) })),
  };
}

const fitted = (model, choices) => fitModel(model, choices, PRIORS, PULL);
const models = {};
const listChoices = lessons.flatMap((lesson) => {
  const whole = choiceAmong(lesson, lesson.lists);
  // A page that declares its subject is also given alone.
  if (lesson.model === "record" || !lesson.lists.at(-1).features.noneWithSubject) return whole;
  const alone = lesson.lists.map((own) => ({
    ...own,
    features: { ...own.features, onOtherPage: 0, noneAmongPages: 0 },
  }));
  return [whole, choiceAmong(lesson, alone, 0.5)];
});
models.list = fitted("list", listChoices);
for (const model of ["record", "page"]) {
  const choices = lessons
    .filter((lesson) => lesson.model === model)
    .flatMap(({ id, weight, right, wrong }) => [
      // A page often has a value in several places, and one of them is enough.
      ...right.map((columns) => ({
        id,
        weight,
        options: [...columns.map((features) => ({ features, credit: 1 })), { features: {}, credit: 0 }],
      })),
      ...wrong.map((own) => yesOrNo(id, own.features, false, weight * own.weight * UNLABELLED.column)),
    ]);
  models[model] = fitted(model, choices);
}
const matchChoices = lessons.flatMap((lesson) =>
  lesson.matches.flatMap(({ isLabelled, options: candidates }) => {
    const isFound = candidates.some(({ f1 }) => f1 >= 0.5);
    const [name, weights] = [
      lesson.model === "page" ? "worthOnPage" : "worthInRecord",
      models[lesson.model].folds[foldOf(lesson.id)],
    ];
    const own = candidates.map(({ features, worth, f1 }) =>
      worth ? { features: { ...features, [name]: scoreOf(worth, weights) }, f1 } : { features, f1: Number(!isFound) },
    );
    return { ...choiceAmong(lesson, own, isLabelled ? 1 : UNLABELLED[lesson.model]), isLabelled };
  }),
);
models.match = fitted("match", matchChoices);

function heldOut(choices, { folds }) {
  const f1Of = ({ id, options: all }) => minBy(all, ({ features }) => -scoreOf(features, folds[foldOf(id)])).f1;
  return Object.fromEntries(
    [...groupBy(choices, ({ suite }) => suite)].map(([suite, own]) => [suite, Number(mean(own.map(f1Of)).toFixed(2))]),
  );
}
console.table({
  list: heldOut(listChoices, models.list),
  match: heldOut(
    matchChoices.filter(({ isLabelled }) => isLabelled),
    models.match,
  ),
  "match, no label": heldOut(
    matchChoices.filter(({ isLabelled }) => !isLabelled),
    models.match,
  ),
});

if (options.keep) writeFileSync(join(options.keep, "weights.json"), JSON.stringify(models));
const file = join(root, "packages/discover/src/weights.ts");
const all = Object.fromEntries(Object.entries(models).map(([name, model]) => [name, model.all]));
writeFileSync(
  file,
  `// Written by \`npm run -s fit-discover\`. The unit is the logarithm of odds.
import type { Weights } from "./odds.ts";

export const WEIGHTS: Readonly<Record<"list" | "record" | "page" | "match", Weights>> = ${JSON.stringify(all, null, 2)};`,
);
execFileSync(join(root, "node_modules/.bin/biome"), ["format", "--write", file], { cwd: root });
