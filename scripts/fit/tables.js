// The classifier that tells data tables from layout, on the labelled tables of its package.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../ready.js";
import { fitModel, foldOf, writeWeights, yesOrNo } from "./train.js";

const PACKAGE = "packages/builder-table-cutin";

const tables = readFileSync(join(root, PACKAGE, "training/tables.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .map(({ site, label, features }) => ({ id: `tables/${site}`, isData: label === "data", features }));

const valued = (names, value) => Object.fromEntries(names.map((name) => [name, value]));

export function fitTables() {
  const names = [...new Set(tables.flatMap(({ features }) => features))].sort();
  const choices = tables.map(({ id, features, isData }) => yesOrNo(id, valued(features, 1), isData, 1));
  return fitModel(choices, { priors: valued(names, 0), pull: 1 });
}

/** Writes the weights, and prints the figures on sites that they were not fitted on. */
export function refitTables() {
  const { all, folds } = fitTables();
  writeWeights(`${PACKAGE}/src/classify/weights.ts`, "npm run -s fit", { WEIGHTS: all });
  const scoreOf = ({ id, features }) => features.reduce((score, name) => score + folds[foldOf(id)][name], 0);
  const taken = tables.filter((table) => scoreOf(table) > 0);
  const [found, wanted] = [taken, tables].map((own) => own.filter(({ isData }) => isData).length);
  console.log(`Of ${tables.length} tables, ${wanted} hold data: ${found} found, and ${taken.length - found} falsely.`);
  console.log(`precision ${(found / taken.length).toFixed(2)}, recall ${(found / wanted).toFixed(2)}`);
}
