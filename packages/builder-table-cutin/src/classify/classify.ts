import { scoreOf } from "@wrapsmith/core/builder";
import type { Table } from "../model/table.ts";
import { featuresOf } from "./features.ts";
import { WEIGHTS } from "./weights.ts";

const verdictCache = (): Map<Table, boolean> => new Map();

/** Whether a table's rows and columns mean something, and do not just lay out the page. */
export function isDataTable(table: Table): boolean {
  const verdicts = table.page.cached(verdictCache);
  let verdict = verdicts.get(table);
  if (verdict === undefined) {
    verdict = scoreOf(Object.fromEntries(featuresOf(table).map((name) => [name, 1])), WEIGHTS) > 0;
    verdicts.set(table, verdict);
  }
  return verdict;
}
