import { firstAtLeast, type Page } from "@wrapsmith/core";
import { type GridRow, layOut } from "./grid.ts";
import { ColumnHeadings } from "./headings.ts";
import { isBlank } from "./looks.ts";
import { filledCells, type Role, rolesOf } from "./roles.ts";

export interface Row extends GridRow {
  readonly table: Table;
  readonly index: number;
  readonly role: Role;
  /** The column headings in force. */
  readonly headings: ColumnHeadings | undefined;
  /** The cell of the last cut-in, up to and including this row. In a table without cut-ins, the caption. */
  readonly cutIn: number | undefined;
}

export interface Table {
  readonly page: Page;
  readonly node: number;
  readonly width: number;
  readonly rows: readonly Row[];
}

const tableCache = (): Map<number, Table> => new Map();
const rowCache = (): Map<number, Row> => new Map();

/** The model of a `table` element. It is built when first asked for, and kept with the page. */
export function tableAt(page: Page, node: number): Table {
  const tables = page.cached(tableCache);
  let table = tables.get(node);
  if (!table) {
    table = buildTable(page, node);
    tables.set(node, table);
    const rows = page.cached(rowCache);
    for (const row of table.rows) rows.set(row.node, row);
  }
  return table;
}

/** The model of a `tr` element, if it is part of a table's grid. */
export function rowAt(page: Page, node: number): Row | undefined {
  const rows = page.cached(rowCache);
  const known = rows.get(node);
  if (known) return known;
  const table = closest(page, node, "table");
  if (table >= 0) tableAt(page, table);
  return rows.get(node);
}

/** The lowest element with this name that is or holds `node`, or -1. */
export function closest(page: Page, node: number, name: string): number {
  let found = node;
  while (found >= 0 && page.name(found) !== name) found = page.parent(found);
  return found;
}

function buildTable(page: Page, node: number): Table {
  const grid = layOut(page, node);
  const roles = rolesOf(page, grid);
  const rows: Row[] = [];
  const table = { page, node, width: grid.width, rows };
  let headings = roles.includes("heading") ? undefined : detachedHeadings(page, node, grid.width);
  let cutIn = roles.includes("cut-in") ? undefined : captionOf(page, node);
  let headingRows: GridRow[] = [];
  grid.rows.forEach((row, index) => {
    const role = roles[index] as Role;
    // A footer may come before the body in the source, and heads nothing.
    if (page.name(row.group) !== "tfoot") {
      if (role === "heading") headingRows.push(row);
      else if (role === "cut-in") cutIn = filledCells(page, row)[0]?.node;
      else if (role === "data" && headingRows.length > 0) {
        headings = new ColumnHeadings(page, headingRows);
        headingRows = [];
      }
    }
    const { group, cells, carried } = row;
    rows.push({ node: row.node, group, cells, carried, table, index, role, headings, cutIn });
  });
  return table;
}

function captionOf(page: Page, table: number): number | undefined {
  return page.children(table).find((child) => page.name(child) === "caption" && !isBlank(page, child));
}

/** Scrolling tables keep their headings in a table of their own, just before the one with the data. */
function detachedHeadings(page: Page, node: number, width: number): ColumnHeadings | undefined {
  const tables = page.named("table");
  const previous = tables[firstAtLeast(tables, node) - 1];
  if (previous === undefined || page.holds(previous, node)) return undefined;
  for (let between = page.last(previous) + 1; between < node; between++) {
    if (page.isText(between) && !page.isBlank(between)) return undefined;
  }
  const grid = layOut(page, previous);
  if (grid.width !== width || grid.rows.length === 0) return undefined;
  return rolesOf(page, grid).every((role) => role === "heading") ? new ColumnHeadings(page, grid.rows) : undefined;
}
