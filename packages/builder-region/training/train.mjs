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

const { kept, lost, dropped, padding } = crossValidate(rows, FOLDS);
console.log(`${new Set(rows.map(({ site }) => site)).size} sites, in ${FOLDS} folds by site`);
console.log(`content: ${kept} of ${kept + lost} blocks kept (${(kept / (kept + lost)).toFixed(3)})`);
console.log(`the rest: ${dropped} of ${dropped + padding} left out (${(dropped / (dropped + padding)).toFixed(3)})`);
