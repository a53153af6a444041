// The classifier that tells data tables from layout, on the labelled tables of its package.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scoreOf } from "../../packages/core/dist/linear-model.js";
import { root } from "../ready.js";
import { fitModel, foldOf, valued, writeWeights, yesOrNo } from "./train.js";

const PACKAGE = "packages/builder-table-cutin";

const tables = readFileSync(join(root, PACKAGE, "training/tables.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .map(({ site, label, features }) => ({ id: `tables/${site}`, isData: label === "data", features }));

export function fitTables() {
  const names = [...new Set(tables.flatMap(({ features }) => features))].sort();
  const choices = tables.map(({ id, features, isData }) => yesOrNo(id, valued(features, 1), isData, 1));
  return fitModel(choices, { priors: valued(names, 0), pull: 1 });
}

/** Writes the weights, and prints the figures on sites that they were not fitted on. */
export function refitTables() {
  const { all, folds } = fitTables();
  writeWeights(`${PACKAGE}/src/classify/weights.ts`, "npm run -s fit", { WEIGHTS: all });
  const taken = tables.filter(({ id, features }) => scoreOf(valued(features, 1), folds[foldOf(id)]) > 0);
  const [found, wanted] = [taken, tables].map((own) => own.filter(({ isData }) => isData).length);
  console.log(`Of ${tables.length} tables, ${wanted} hold data: ${found} found, and ${taken.length - found} falsely.`);
  console.log(`precision ${(found / taken.length).toFixed(2)}, recall ${(found / wanted).toFixed(2)}`);
}
