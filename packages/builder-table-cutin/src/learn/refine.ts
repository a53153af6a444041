import { type Example, type Predicate, refines, type SimpleRule } from "@wrapsmith/core/builder";
import { headingText } from "../model/looks.ts";
import { parseRule, tablePredicate } from "../rule/predicate.ts";
import type { GridPlace } from "../rule/schema.ts";
import { FRAGILITY } from "./fragility.ts";
import { sharedHeadings } from "./grid-places.ts";
import { type Site, siteInGrid } from "./sites.ts";

const MAX_SEEDS = 12;

/** Adds one condition that some example meets: its cut-in, its column or its table's headings. */
export function refine(predicate: Predicate, examples: readonly Example[]): Predicate[] {
  const rule = parseRule(predicate.toJSON() as SimpleRule);
  const conditions = examples
    .slice(0, MAX_SEEDS)
    .flatMap((example) => siteInGrid(example, 0) ?? [])
    .flatMap(conditionsOf)
    .filter((condition) => Object.keys(condition).every((key) => !(key in rule)));
  const distinct = new Map(conditions.map((condition) => [JSON.stringify(condition), condition]));
  return [...distinct.values()]
    .map((condition) => tablePredicate({ ...rule, ...condition }, predicate.fragility + FRAGILITY.offset))
    .filter((narrower) => refines(narrower, predicate, examples));
}

function conditionsOf(site: Site): Partial<GridPlace>[] {
  const { row, cell } = site;
  const cutIn = row.cutIn === undefined ? "" : headingText(row.table.page, row.cutIn);
  const headings = sharedHeadings([site]);
  return [
    ...(cutIn === "" ? [] : [{ cutIn }]),
    ...(cell ? [{ column: cell.column + 1 }] : []),
    ...(headings.length > 0 ? [{ headings }] : []),
  ];
}
