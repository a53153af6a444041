import type { Table } from "../model/table.ts";
import { featuresOf } from "./features.ts";
import { THRESHOLD, WEIGHTS } from "./weights.ts";

const verdictCache = (): Map<Table, boolean> => new Map();

/** Whether a table's rows and columns mean something, and do not just lay out the page. The weights are Winnow's. */
export function isDataTable(table: Table): boolean {
  const verdicts = table.page.cached(verdictCache);
  let verdict = verdicts.get(table);
  if (verdict === undefined) {
    verdict = featuresOf(table).reduce((sum, name) => sum + (WEIGHTS[name] ?? 0), 0) >= THRESHOLD;
    verdicts.set(table, verdict);
  }
  return verdict;
}
