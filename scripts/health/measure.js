// Measures backups, warnings and suggestions on a corpus. docs/reference/accuracy.md has the method.
// Usage: node scripts/health/measure.js CORPUS [changes] [foreign] [suggest] [--only SUITE,SUITE/TASK] [--misses]
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { learn, load, parsePage, suggest } from "../../packages/wrapsmith/dist/index.js";
import { CHANGE_NAMES, change } from "./changes.js";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string" }, misses: { type: "boolean" } },
});
const [corpus, ...named] = positionals;
if (!corpus) throw new Error("Give the corpus folder.");
const { judge, readTasks, split } = await import(pathToFileURL(resolve(corpus, "protocol.mjs")));

const CHANGED_PAGES = 3;
const FOREIGN_SITES = 5;
const MOST_LABELLED = 5;

const tasks = readTasks(join(corpus, "tasks"), options.only?.split(","))
  .filter(({ suite }) => !["papers", "pitfalls", "surprises", "drift", "drift-articles"].includes(suite))
  .map((task) => ({ ...task, shown: split(task, { pages: 1, items: 3 }) }))
  .filter(({ shown }) => shown);
const read = (task, { file }) => readFileSync(join(task.dir, file), "utf8");
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const rounded = (number) => Number(number.toFixed(3));
const miss = (line) => options.misses && console.error(line);

function train(task, examples = task.shown.examples) {
  const unlabelled = task.pages.filter(({ file }) => !examples.some((example) => example.file === file));
  return learn({
    examples: examples.map((example) => ({ page: read(task, example), data: example.data })),
    unlabelled: unlabelled.map((page) => read(task, page)),
    partial: true,
  }).wrapper;
}

function wrapperOf(task) {
  task.wrapper ??= train(task);
  return task.wrapper;
}

function changes() {
  const bare = (file) => JSON.parse(JSON.stringify(file), (key, value) => (key === "backups" ? undefined : value));
  const scores = tasks.flatMap((task) => {
    const shown = { ...task.shown, tests: task.shown.tests.slice(0, CHANGED_PAGES) };
    const wrappers = [wrapperOf(task), load(bare(wrapperOf(task).toJSON()))];
    const f1 = (name) => {
      const pages = shown.tests.map((page) => parsePage(change(name, read(task, page), task.id, page.data)));
      const judged = wrappers.map((wrapper) =>
        judge(
          shown,
          pages.map((page) => wrapper.extract(page)),
        ),
      );
      return judged.map(({ fields }) => mean(Object.values(fields)));
    };
    const own = Object.fromEntries(["before", ...CHANGE_NAMES].map((name) => [name, f1(name)]));
    for (const name of CHANGE_NAMES) {
      if (own[name][0] < 0.9 * own.before[0]) miss(`${task.id} ${name}: ${rounded(own[name][0])}`);
    }
    return Number.isNaN(own.before[0]) ? [] : own;
  });
  const share = (name, at) =>
    rounded(mean(scores.map((own) => own[name][at])) / mean(scores.map(({ before }) => before[at])));
  return CHANGE_NAMES.map((name) => ({
    change: name,
    tasks: scores.length,
    kept: share(name, 0),
    withoutBackups: share(name, 1),
  }));
}

/** Each wrapper on the first page of the next few sites of its own suite, which are the most like its own. */
function foreign() {
  const site = ({ id }) => id.split("/")[1];
  const runs = tasks.flatMap((task) => {
    const suite = tasks.filter((other) => other.suite === task.suite);
    const at = suite.indexOf(task);
    return [...suite.slice(at + 1), ...suite.slice(0, at)].slice(0, FOREIGN_SITES).map((other) => {
      const { warnings } = wrapperOf(task).extract(read(other, other.pages[0]));
      if (warnings.length === 0) miss(`${task.id} is silent on ${site(other)}`);
      return warnings;
    });
  });
  const count = (holds) => runs.filter(holds).length;
  return [
    {
      pages: runs.length,
      warned: count(({ length }) => length > 0),
      ofTheWholePage: count((all) => all[0]?.kind === "page"),
    },
  ];
}

function suggestions() {
  const pick = {
    inOrder: (_, rest) => rest[0],
    suggested: (task, rest, wrapper) =>
      rest[
        suggest(
          wrapper,
          rest.map((page) => read(task, page)),
        )[0]?.index ?? 0
      ],
  };
  const isExact = (task, wrapper) => {
    const { fields } = judge(
      task.shown,
      task.shown.tests.map((page) => wrapper.extract(read(task, page))),
    );
    return Object.values(fields).every((f1) => f1 === 1);
  };
  const pagesNeeded = (task, next) => {
    const examples = [...task.shown.examples];
    for (let wrapper = wrapperOf(task); !isExact(task, wrapper); wrapper = train(task, examples)) {
      if (examples.length === MOST_LABELLED) return undefined;
      const rest = task.pages.filter(({ file }) => !examples.some((example) => example.file === file));
      examples.push(next(task, rest, wrapper));
    }
    return examples.length;
  };
  const results = tasks
    .filter((task) => task.pages.length > MOST_LABELLED && !isExact(task, wrapperOf(task)))
    .map((task) => {
      const needed = Object.values(pick).map((next) => pagesNeeded(task, next));
      miss(`${task.id}: ${needed.map((pages) => pages ?? "never").join(" in order, ")} suggested`);
      return needed;
    });
  const solvable = results.filter((needed) => needed.some(Boolean));
  return Object.keys(pick).map((next, at) => ({
    next,
    tasks: results.length,
    solved: results.filter((needed) => needed[at]).length,
    meanPages: rounded(mean(solvable.map((needed) => needed[at] ?? MOST_LABELLED + 1))),
  }));
}

const MEASURES = { changes, foreign, suggest: suggestions };
for (const name of named.length > 0 ? named : Object.keys(MEASURES)) console.table(MEASURES[name]());
