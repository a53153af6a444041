// Trains the classifier on tables.jsonl, writes its weights, and prints the cross-validated figures.
import { writeFileSync } from "node:fs";
import { crossValidate, readTables, train } from "./winnow.mjs";

const tables = readTables();
const { threshold, weights } = train(tables);
const entries = Object.entries(weights).map(
  ([name, weight]) => `  ${name.includes(" ") ? JSON.stringify(name) : name}: ${weight},`,
);
writeFileSync(
  new URL("../src/classify/weights.ts", import.meta.url),
  `// Written by training/train.mjs.

export const THRESHOLD = ${threshold};

export const WEIGHTS: Readonly<Record<string, number>> = {
${entries.join("\n")}
};
`,
);

const { found, falselyFound, missed, precision, recall } = crossValidate(tables);
const sites = new Set(tables.map(({ site }) => site)).size;
console.log(`${tables.length} tables from ${sites} sites, of which ${found + missed} hold data`);
console.log(`Leaving out one site at a time: ${found} found, ${missed} missed, ${falselyFound} falsely found`);
console.log(`precision ${precision.toFixed(2)}, recall ${recall.toFixed(2)}`);
