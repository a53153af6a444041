// `node scripts/fit/tables.js`: fits the classifier that tells data tables from layout, and prints its figures on sites
// that it was not fitted on.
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
const names = [...new Set(tables.flatMap(({ features }) => features))].sort();
const valued = (own, value) => Object.fromEntries(own.map((name) => [name, value]));
const { all, folds } = fitModel(
  tables.map(({ id, features, isData }) => yesOrNo(id, valued(features, 1), isData, 1)),
  { priors: valued(names, 0), pull: 1 },
);
writeWeights(`${PACKAGE}/src/classify/weights.ts`, "node scripts/fit/tables.js", { WEIGHTS: all });

const taken = tables.filter(
  ({ id, features }) => features.reduce((score, name) => score + folds[foldOf(id)][name], 0) > 0,
);
const [found, wanted] = [taken, tables].map((own) => own.filter(({ isData }) => isData).length);
console.log(
  `${tables.length} tables from ${new Set(tables.map(({ id }) => id)).size} sites, of which ${wanted} hold data`,
);
console.log(`${found} found, and ${taken.length - found} falsely`);
console.log(`precision ${(found / taken.length).toFixed(2)}, recall ${(found / wanted).toFixed(2)}`);
