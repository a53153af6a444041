// `node scripts/accuracy/schema.js CORPUS [SITES]`: compares `discover` from a schema of only names and types with
// `discover --like`. Both get the same fields, those of the next three sites of the suite, as in CORPUS/unlabelled.mjs.
import { join, resolve } from "node:path";
import { mean, sampleEvenly } from "../../packages/core/dist/collections.js";
import { readPage } from "../../packages/node/dist/index.js";
import { discover, learn, parsePage } from "../../packages/wrapsmith/dist/index.js";
import { bareSchemaOf } from "../fit-discover/stated.js";

/** Those in which a name means the same on every site. */
const SUITES = ["articles", "courts", "products", "recipes", "results", "searches"];
const OTHER_SITES = 3;

const [corpus, count = 20] = [resolve(process.argv[2] ?? ""), process.argv[3]];
const { judge, readTasks, split } = await import(join(corpus, "protocol.mjs"));

const pageOf = async ({ dir }, { file }) => parsePage((await readPage({ kind: "file", name: join(dir, file) })).page);
/** Sister sites share their markup, and start with the same letters. */
const kinOf = ({ id }) => /^\w+\/(?:oral-|zhao\d-(?:\d+-)?)?(.{1,3})/.exec(id)[1].toLowerCase();

async function compare(task, suite) {
  const at = suite.indexOf(task);
  const others = [...suite.slice(at + 1), ...suite.slice(0, at)].filter((own) => kinOf(own) !== kinOf(task));
  const like = await Promise.all(
    others.slice(0, OTHER_SITES).map(async (other) => {
      const [example] = split(other, { pages: 1, items: 3 })?.examples ?? other.pages;
      return { page: await pageOf(other, example), data: example.data };
    }),
  );
  const pages = await Promise.all(task.pages.map((page) => pageOf(task, page)));
  const f1Of = (wanted) => {
    const { examples, expect } = discover({ pages, ...wanted });
    const unlabelled = pages.filter((page) => !examples.some((own) => own.page === page));
    const learned = examples.length > 0 ? learn({ examples, unlabelled, expect, partial: true }) : undefined;
    const answers = pages.map((page) => learned?.wrapper.extract(page));
    return mean(Object.values(judge({ examples: like, tests: task.pages, onlyWanted: true }, answers).fields));
  };
  return { like: f1Of({ like }), schema: f1Of({ schema: bareSchemaOf(like.map(({ data }) => data)) }) };
}

const results = {};
for (const [at, name] of SUITES.entries()) {
  const suite = readTasks(join(corpus, "tasks"), [name]).sort((a, b) => (a.id < b.id ? -1 : 1));
  // The sites are dealt out to the suites in turn, and spread evenly over each in the order of their names.
  for (const task of sampleEvenly(suite, Math.ceil((count - at) / SUITES.length)))
    results[task.id] = await compare(task, suite);
}
const scored = Object.values(results).filter(({ like }) => Number.isFinite(like));
results.mean = { like: mean(scored.map(({ like }) => like)), schema: mean(scored.map(({ schema }) => schema)) };
console.table(
  JSON.parse(JSON.stringify(results), (_, own) => (typeof own === "number" ? Number(own.toFixed(3)) : own)),
);
