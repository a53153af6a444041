// `npm run -s fit -- CORPUS`: fits the weights of the ranking and of the judge, and rewrites the cross-validated
// figures of docs/reference/accuracy.md. `ranking` or `judge` after CORPUS fits that alone, and leaves the docs.
// `tables` fits the table classifier, whose lessons are in its package.
// `--worth` also prints what each feature earns. `--keep DIR` keeps the observations there, and uses those that it finds.
// `--every N` takes only each Nth site of the real ones, for a quick look.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { fillSections } from "../accuracy/doc.js";
import { fitJudge } from "./judge.js";
import { protocolOf, WRITTEN } from "./lessons.js";
import { fitRanking } from "./ranking.js";
import { refitTables } from "./tables.js";

const {
  values,
  positionals: [folder = "", only],
} = parseArgs({
  allowPositionals: true,
  options: { keep: { type: "string" }, worth: { type: "boolean" }, every: { type: "string", default: "1" } },
});
const corpus = resolve(process.env.INIT_CWD ?? ".", folder);
if (!existsSync(join(corpus, "protocol.mjs")) || ![undefined, "tables", "ranking", "judge"].includes(only)) {
  console.error("Give the corpus folder, which has protocol.mjs: npm run -s fit -- CORPUS [tables|ranking|judge]");
  process.exit(2);
}
const options = { ...values, corpus };
const tasks = (await protocolOf(corpus))
  .readTasks(join(corpus, "tasks"))
  .filter(({ suite }, at) => suite in WRITTEN || at % Number(options.every) === 0);

const isWanted = (name) => only === undefined || only === name;
if (only === "tables") refitTables();
const ranking = isWanted("ranking") ? await fitRanking(tasks, options) : undefined;
if (isWanted("judge")) await fitJudge(tasks, options, ranking?.folds);
if (!only) fillSections({ earned: ranking.earned });
