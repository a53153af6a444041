// `npm run -s fit-discover -- CORPUS`: fits the weights of packages/discover, and prints each model's loss, and how often
// its first choice is right, on held-out sites. `--keep DIR` keeps the observations and each fold's weights there, and uses the
// observations that it finds.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { groupBy, mean, minBy, sampleEvenly } from "../../packages/core/dist/collections.js";
import { scoreOf } from "../../packages/core/dist/linear-model.js";
import { protocolOf } from "../fit/lessons.js";
import { fitModel, foldOf, OWN, yesOrNo } from "../fit/train.js";
import { root } from "../ready.js";
import { observe, pageOf } from "./observe.js";
import { PRIORS, PULL } from "./priors.js";
import { bareSchemaOf } from "./stated.js";
import { writtenTasks } from "./written.js";

/** In these, a name means one thing on every site. */
const WITH_SCHEMA = "articles courts products recipes results searches".split(" ");
/** In these, fields have telling names. */
const WITH_NAMES = [...WITH_SCHEMA, "listings", "swde"];
/** The pages of some suites are lessons again with nothing declared, as most sites of other kinds have it. */
const UNDECLARED = "-undeclared";
const SUITES = [
  ...WITH_NAMES,
  "catalogues",
  "exalg",
  ...["articles", "products", "recipes"].map((suite) => suite + UNDECLARED),
  OWN,
];
const OTHER_SITES = 3;
const USUAL_SUITE = 30;
/** The weight of a written site. Each stands for a kind of site that the corpus has none of. */
const WRITTEN = 2;
const LARGEST_SUITE = 40;
const CREDIT = { fall: 10, least: 0.002 };
/** A column with no label is often wanted all the same, so it is a weak lesson. */
const UNLABELLED_COLUMN = 0.3;
/** But nobody wants the same value in other words, or a page's third title. A record's second text is often another thing. */
const costOfRepeat = ({ readings, secondOfOne, namesakes }, model) =>
  readings || (secondOfOne && model === "page") ? 4 : namesakes && model === "page" ? 1 : UNLABELLED_COLUMN;
/** The lessons that a field is not there. One with no label on a site often is, and so is one that no column gives whole. */
const ABSENT = { unlabelled: { page: 0.1, record: 0.15 }, noColumn: 0.1, takenOut: 0.15 };

const { values: options, positionals } = parseArgs({ allowPositionals: true, options: { keep: { type: "string" } } });
const corpus = resolve(process.env.INIT_CWD ?? ".", positionals[0] ?? "");
if (!existsSync(join(corpus, "protocol.mjs"))) {
  console.error("Give the corpus folder, which has protocol.mjs: npm run -s fit-discover -- CORPUS");
  process.exit(2);
}
const { readTasks, split } = await protocolOf(corpus);
if (options.keep) mkdirSync(options.keep, { recursive: true });

function tasksOf(suite) {
  if (suite === OWN) return writtenTasks();
  const isUndeclared = suite.endsWith(UNDECLARED);
  const tasks = readTasks(join(corpus, "tasks"), [suite.replace(UNDECLARED, "")])
    .map((task) => ({ ...task, suite, isUndeclared, pages: task.pages.filter(({ later }) => !later) }))
    .filter(({ pages }) => pages.length > 1 || pages[0]?.data.items);
  return sampleEvenly(tasks, isUndeclared ? LARGEST_SUITE / 4 : LARGEST_SUITE);
}

async function observeSuite(suite) {
  const kept = options.keep && join(options.keep, `${suite}.json`);
  if (kept && existsSync(kept)) return JSON.parse(readFileSync(kept, "utf8"));
  const tasks = tasksOf(suite);
  const examples = new Map();
  const exampleOf = async (task) => {
    const [example] = split(task, { pages: 1, items: 3 })?.examples ?? task.pages;
    if (!examples.has(task)) examples.set(task, { page: await pageOf(task, example), data: example.data });
    return examples.get(task);
  };
  const seen = [];
  for (const [at, task] of tasks.entries()) {
    const others = [...tasks.slice(at + 1), ...tasks.slice(0, at)].filter(({ id }) => foldOf(id) !== foldOf(task.id));
    // Users give one other site or several. A small suite gives two lessons for each task.
    const sets = [others.slice(0, at % 4 === 0 ? 1 : OTHER_SITES), others.slice(OTHER_SITES, 2 * OTHER_SITES)];
    const likes = sets
      .slice(0, !WITH_SCHEMA.includes(suite) ? 0 : tasks.length < USUAL_SUITE ? 2 : 1)
      .map((set) => Promise.all(set.map(exampleOf)));
    // With the next site's fields, the schema has some that this one lacks.
    const data = [task, tasks[(at + 1) % tasks.length]].flatMap(({ pages }) => pages.map((page) => page.data));
    const stated = WITH_NAMES.includes(suite) ? bareSchemaOf(data) : undefined;
    seen.push(await observe(task, await Promise.all(likes), stated));
    examples.delete(task);
  }
  // Most features are 0, and fitting is quicker without them.
  const text = JSON.stringify(seen, (key, value) => (value || key === "f1" ? value : undefined));
  if (kept) writeFileSync(kept, text);
  return JSON.parse(text);
}

const lessons = [];
for (const suite of SUITES) {
  const seen = await observeSuite(suite);
  const weight = suite === OWN ? WRITTEN : Math.sqrt(USUAL_SUITE / seen.length);
  lessons.push(...seen.map((lesson) => ({ ...lesson, weight })));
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

const fitted = (model, choices) => fitModel(choices, { priors: PRIORS[model], pull: PULL[model] });
const models = {};
const listChoices = lessons.flatMap((lesson) =>
  lesson.lists.map((options) => choiceAmong(lesson, options, lesson.lists.length ** -0.5)),
);
models.list = fitted("list", listChoices);
const titleChoices = lessons.flatMap((lesson) => (lesson.titles ? choiceAmong(lesson, lesson.titles) : []));
models.title = fitted("title", titleChoices);
for (const model of ["record", "page"]) {
  const choices = lessons
    .filter((lesson) => lesson.model === model)
    .flatMap(({ id, weight, right, readings = [], wrong, repeats }) => [
      // A page often has a value in several places, and one of them is enough.
      ...right.map((columns) => ({
        id,
        weight,
        options: [...columns.map((features) => ({ features, credit: 1 })), { features: {}, credit: 0 }],
      })),
      // Of several readings of one thing, only the best is proposed.
      ...readings.map((others, at) => ({
        id,
        weight,
        options: [
          ...right[at].map((features) => ({ features, credit: 1 })),
          ...others.map((features) => ({ features, credit: CREDIT.least })),
        ],
      })),
      ...wrong.map((own) => yesOrNo(id, own.features, false, weight * own.weight * UNLABELLED_COLUMN)),
      ...repeats.map(({ features, isWanted }) =>
        yesOrNo(id, features, Boolean(isWanted), weight * (isWanted ? 1 : costOfRepeat(features, model))),
      ),
    ]);
  models[model] = fitted(model, choices);
}
const matchChoices = lessons.flatMap((lesson) =>
  lesson.matches.flatMap(({ model, isLabelled, share, options: candidates }) => {
    const isFound = candidates.some(({ f1 }) => f1 >= 0.5);
    const [name, weights] = [
      lesson.model === "page" ? "worthOnPage" : "worthInRecord",
      models[lesson.model].folds[foldOf(lesson.id) ?? 0],
    ];
    const own = candidates.map(({ features, worth, f1, isReading }) =>
      worth
        ? { features: { ...features, [name]: scoreOf(worth, weights) }, f1, isReading }
        : { features, f1: Number(!isFound) },
    );
    const choice = (kind, all, weight) => ({
      ...choiceAmong(lesson, all, share * weight),
      model,
      kind: `${model}, ${kind}`,
    });
    if (!isLabelled) return choice("no label", own, ABSENT.unlabelled[lesson.model]);
    if (!isFound) return choice("no column", own, ABSENT.noColumn);
    // Without its columns, the page is one that lacks the field.
    const rest = own.filter(({ f1, isReading }) => f1 < 0.5 && !isReading);
    const lacking = rest.map((option) => ({ ...option, f1: Number(option === rest.at(-1)) }));
    return [choice("present", own, 1), choice("taken out", lacking, ABSENT.takenOut)];
  }),
);
for (const [model, choices] of groupBy(matchChoices, (own) => own.model)) models[model] = fitted(model, choices);

function heldOut(choices, { folds }) {
  const f1Of = ({ id, options: all }) => minBy(all, ({ features }) => -scoreOf(features, folds[foldOf(id) ?? 0])).f1;
  return Object.fromEntries(
    [...groupBy(choices, ({ suite }) => suite)].map(([suite, own]) => [suite, Number(mean(own.map(f1Of)).toFixed(2))]),
  );
}
console.log(Object.fromEntries(Object.entries(models).map(([name, { loss }]) => [name, Math.round(loss)])));
console.table({
  list: heldOut(listChoices, models.list),
  title: heldOut(titleChoices, models.title),
  ...Object.fromEntries(
    [...groupBy(matchChoices, ({ kind }) => kind)].map(([kind, own]) => [kind, heldOut(own, models[own[0].model])]),
  ),
});

if (options.keep) writeFileSync(join(options.keep, "weights.json"), JSON.stringify(models));
const file = join(root, "packages/discover/src/weights.ts");
const all = Object.fromEntries(Object.entries(models).map(([name, model]) => [name, model.all]));
writeFileSync(
  file,
  `// Written by \`npm run -s fit-discover\`. The unit is the logarithm of odds.
import type { Weights } from "@wrapsmith/core/tools";

export const WEIGHTS: Readonly<Record<"list" | "title" | "record" | "page" | "match" | "stated", Weights>> = ${JSON.stringify(all, null, 2)};`,
);
execFileSync(join(root, "node_modules/.bin/biome"), ["format", "--write", file], { cwd: root });
