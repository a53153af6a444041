import { type Cell, cellAt, closest, type Example } from "@wrapsmith/core/builder";
import { type Row, rowAt } from "../model/table.ts";
import { reachOf } from "../rule/rows.ts";

/** An example, with where it lies in a table. */
export interface Site extends Example {
  /** The row in the scope's reach that the value belongs to. */
  readonly row: Row;
  /** What a place must take for the value to be found: a row, a cell or a cut-in. */
  readonly node: number;
  readonly cell?: Cell;
}

/** Finds an example's site, `depth` tables out from the innermost. */
export type Locate = (example: Example, depth: number) => Site | undefined;

/** The site of a value that is a row, or lies in a cell of a row in reach. */
export function siteInGrid(example: Example, depth: number): Site | undefined {
  const { scope, value } = example;
  const { page } = value;
  let node = closest(page, value.holder, "tr");
  for (let level = 0; level < depth; level++) node = closest(page, page.parent(node), "tr");
  const home = rowAt(page, node);
  if (!home) return undefined;
  const { rows } = reachOf(scope);
  const isInReach = rows[0] === home || scope.contains(page.span(node));
  if (value.element === node) return isInReach ? { ...example, row: home, node } : undefined;
  const cell = home.cells.find((other) => page.holds(other.node, value.holder));
  // The grid cannot tell apart records that share a cell.
  if (cell && page.span(cell.node).contains(scope)) return undefined;
  const row = cell && (isInReach ? home : rows.find(isCoveredBy(cell)));
  return row && { ...example, row, node: cell.node, cell };
}

/** The site of a value that lies in the cut-in above a row in reach. */
export function siteInCutIn(example: Example): Site | undefined {
  const { page, holder } = example.value;
  if (closest(page, holder, "table") < 0) return undefined;
  const row = reachOf(example.scope).rows.find(({ cutIn }) => cutIn !== undefined && page.holds(cutIn, holder));
  return row && { ...example, row, node: row.cutIn as number };
}

/** The sites of all the examples, if each has one. */
export function sitesOf(examples: readonly Example[], locate: Locate, depth: number): Sites | undefined {
  const sites: Site[] = [];
  for (const example of examples) {
    const site = locate(example, depth);
    if (!site) return undefined;
    sites.push(site);
  }
  const [first, ...rest] = sites;
  return first && rest.every(({ cell }) => !cell === !first.cell) ? [first, ...rest] : undefined;
}

export type Sites = readonly [Site, ...Site[]];

/** Whether the site's scope is a part of its table, such as a row, and not a page around it. */
export function isInOwnTable({ scope, row }: Site): boolean {
  return reachOf(scope).own === row.table;
}

function isCoveredBy(cell: Cell): (row: Row) => boolean {
  return (row) => cellAt(row, cell.column) === cell;
}
