// Works out the features in tables.jsonl again from the pages. Run it after a build, when the features change.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parsePage } from "@wrapsmith/core";
import { featuresOf } from "../dist/classify/features.js";
import { tableAt } from "../dist/index.js";

const TABLES = new URL("tables.jsonl", import.meta.url);

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error("Usage: node training/measure.mjs FOLDER-OF-CORPUS-TASKS");
  process.exit(2);
}

const lines = readFileSync(TABLES, "utf8")
  .trim()
  .split("\n")
  .map((line) => {
    const entry = JSON.parse(line);
    const page = parsePage(readFileSync(join(folder, entry.page), "utf8"));
    const node = page.named("table")[entry.table];
    if (node === undefined) throw new Error(`${entry.page} has no table number ${entry.table}.`);
    return `${JSON.stringify({ ...entry, features: featuresOf(tableAt(page, node)) })}\n`;
  });
writeFileSync(TABLES, lines.join(""));
