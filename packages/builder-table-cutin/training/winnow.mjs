import { readFileSync } from "node:fs";

export const TABLES = new URL("tables.jsonl", import.meta.url);

const PROMOTION = 1.1;
/** A table that scores within this share of the threshold counts as a mistake, which keeps the boundary clear. */
const MARGIN = 0.1;
const PASSES = 30;

/** The labelled tables: `{ site, page, table, label, features }`. */
export function readTables() {
  return readFileSync(TABLES, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/**
 * Littlestone's Winnow: weights start at 1, and a mistake multiplies or divides those of the table's features.
 * The result is the mean of the weights over all steps, so that the last few tables do not decide it.
 */
export function train(tables) {
  const names = [...new Set(tables.flatMap(({ features }) => features))].sort();
  const weights = Object.fromEntries(names.map((name) => [name, 1]));
  const sums = Object.fromEntries(names.map((name) => [name, 0]));
  // Every table has the same number of features, so each starts on the threshold.
  const threshold = tables[0].features.length;
  for (let pass = 0; pass < PASSES; pass++) {
    for (const { features, label } of tables) {
      const ratio = score(weights, features) / threshold;
      const isData = label === "data";
      if (isData ? ratio < 1 + MARGIN : ratio > 1 - MARGIN) {
        for (const name of features) weights[name] *= isData ? PROMOTION : 1 / PROMOTION;
      }
      for (const name of names) sums[name] += weights[name];
    }
  }
  const mean = (name) => Number((sums[name] / PASSES / tables.length).toFixed(3));
  return { threshold, weights: Object.fromEntries(names.map((name) => [name, mean(name)])) };
}

/** Classifies each site's tables with weights trained on all the other sites. */
export function crossValidate(tables) {
  const counts = { found: 0, falselyFound: 0, missed: 0 };
  for (const site of new Set(tables.map((table) => table.site))) {
    const { weights, threshold } = train(tables.filter((table) => table.site !== site));
    for (const { features, label } of tables.filter((table) => table.site === site)) {
      if (score(weights, features) >= threshold) counts[label === "data" ? "found" : "falselyFound"]++;
      else if (label === "data") counts.missed++;
    }
  }
  const { found, falselyFound, missed } = counts;
  return { ...counts, precision: found / (found + falselyFound), recall: found / (found + missed) };
}

function score(weights, features) {
  return features.reduce((sum, name) => sum + (weights[name] ?? 0), 0);
}
