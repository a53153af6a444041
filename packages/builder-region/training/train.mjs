// Trains the classifier on blocks.jsonl, writes its weights, and prints the cross-validated figures.
import { writeFileSync } from "node:fs";
import { crossValidate, readBlocks, train } from "./regression.mjs";

const FOLDS = 5;

const rows = readBlocks();
const entries = Object.entries(train(rows)).map(([name, weight]) => `  ${name}: ${weight},`);
writeFileSync(
  new URL("../src/classify/weights.ts", import.meta.url),
  `// Written by training/train.mjs.

export const WEIGHTS: Readonly<Record<string, number>> = {
${entries.join("\n")}
};
`,
);

const sites = crossValidate(rows, FOLDS);
const mean = (key) => {
  const shares = sites.map((site) => site[key]).filter(Number.isFinite);
  return (shares.reduce((sum, share) => sum + share) / shares.length).toFixed(3);
};
console.log(`${sites.length} sites, in ${FOLDS} folds by site. On the mean site:`);
console.log(`${mean("kept")} of the content's blocks are kept, and ${mean("leftOut")} of the others are left out`);
