import type { PageTree } from "./page-tree.ts";
import { closest } from "./relations.ts";
import { partitionPoint } from "./sorted.ts";

/** A logical cell. It covers `rows` rows from `row` and `columns` columns from `column`, counted from 0. */
export interface Cell {
  readonly node: number;
  readonly row: number;
  readonly column: number;
  readonly rows: number;
  readonly columns: number;
}

export interface GridRow {
  readonly node: number;
  /** The `thead`, `tbody` or `tfoot`, or else the table. */
  readonly group: number;
  /** The cells that start in this row, from left to right. */
  readonly cells: readonly Cell[];
  /** The cells that reach down into it from earlier rows, from left to right. */
  readonly carried: readonly Cell[];
}

/** Cells are kept as rectangles and never as slots, so a huge span costs no more than a small one. */
export interface Grid {
  readonly rows: readonly GridRow[];
  /** The columns up to the last one in which a cell starts. */
  readonly width: number;
}

/** HTML's own limit. */
const MAX_COLSPAN = 1000;
/** A table in which more cells than this reach down into one row gets no grid, which keeps the work linear. */
const MAX_CARRIED = 256;
const NO_CELLS: readonly Cell[] = [];
const ROW_GROUPS = new Set(["thead", "tbody", "tfoot"]);
/** A node that lies deeper than this in a cell is in a layout, and its column says nothing about it. */
const LEVELS_IN_CELL = 5;

const gridCache = (): Map<number, Grid> => new Map();

/** A `table` element's cells on the integer grid, as a browser places them. It is kept with the page. */
export function gridOf(page: PageTree, table: number): Grid {
  const grids = page.cached(gridCache);
  const grid = grids.get(table) ?? layOut(page, table);
  grids.set(table, grid);
  return grid;
}

/** Where the `td` that is or closely holds `node` starts in its table's grid. */
export function placeInGrid(page: PageTree, node: number): { grid: Grid; row: GridRow; column: number } | undefined {
  let td = node;
  for (let level = 0; page.name(td) !== "td"; level++, td = page.parent(td))
    if (level === LEVELS_IN_CELL || page.name(td) === "tr") return undefined;
  const grid = gridOf(page, closest(page, td, "table"));
  const row = grid.rows[partitionPoint(grid.rows, (own) => own.node <= td) - 1];
  const cell = row?.cells[partitionPoint(row.cells, (own) => own.node <= td) - 1];
  return row && cell?.node === td ? { grid, row, column: cell.column } : undefined;
}

/** How many columns an element's children take, hidden ones included. It need not be a table's row. */
export function columnsIn(page: PageTree, row: number): number {
  let count = 0;
  for (let cell = row + 1, last = page.last(row); cell <= last; cell = page.last(cell) + 1)
    if (!page.isText(cell)) count += columnsOf(page, cell);
  return count;
}

/** How many columns of a table's row are taken by cells from the rows above. */
export function columnsCarriedInto(page: PageTree, row: number): number {
  const carried = placeInGrid(page, page.children(row).at(-1) ?? row)?.row.carried ?? [];
  return carried.reduce((count, { columns }) => count + columns, 0);
}

function layOut(page: PageTree, table: number): Grid {
  const rows: GridRow[] = [];
  let width = 0;
  for (
    let node = nextOwn(page, table, table + 1, isRow);
    node > 0;
    node = nextOwn(page, table, page.last(node) + 1, isRow)
  ) {
    const parent = page.parent(node);
    const group = ROW_GROUPS.has(page.name(parent)) ? parent : table;
    const above = rows.at(-1);
    const carried = above?.group === group ? reachingDown(above, rows.length) : NO_CELLS;
    if (carried.length > MAX_CARRIED) return { rows: [], width: 0 };
    const cells = placeCells(page, node, rows.length, carried);
    width = Math.max(width, (cells.at(-1)?.column ?? -1) + 1);
    rows.push({ node, group, cells, carried });
  }
  return { rows, width };
}

/** The cell that covers a column of a row, wherever it starts. */
export function cellAt(row: GridRow, column: number): Cell | undefined {
  return covering(row.cells, column) ?? covering(row.carried, column);
}

/** All the cells that cover part of a row, from left to right. */
export function cellsAcross({ cells, carried }: GridRow): readonly Cell[] {
  return carried.length === 0 ? cells : [...carried, ...cells].sort(byColumn);
}

const byColumn = (a: Cell, b: Cell): number => a.column - b.column;

/** Without spans, a cell stands at its index. */
function covering(cells: readonly Cell[], column: number): Cell | undefined {
  return column < cells.length && cells[column]?.column === column ? cells[column] : spanning(cells, column);
}

function spanning(cells: readonly Cell[], column: number): Cell | undefined {
  const count = partitionPoint(cells, (own) => own.column <= column);
  const cell = count > 0 ? cells[count - 1] : undefined;
  return cell && column < cell.column + cell.columns ? cell : undefined;
}

function reachingDown(above: GridRow, row: number): readonly Cell[] {
  const reaches = (cell: Cell): boolean => cell.row + cell.rows > row;
  if (!above.cells.some(reaches) && above.carried.every(reaches)) return above.carried;
  return cellsAcross(above).filter(reaches);
}

/** A row's cells are gathered here and copied out, since an array that is pushed to makes room for seventeen. */
const placed: Cell[] = [];

function placeCells(page: PageTree, rowNode: number, row: number, carried: readonly Cell[]): Cell[] {
  let count = 0;
  let column = 0;
  let passed = 0;
  for (
    let node = nextOwn(page, rowNode, rowNode + 1, isCell);
    node > 0;
    node = nextOwn(page, rowNode, page.last(node) + 1, isCell)
  ) {
    if (takesNoRoom(page, node)) continue;
    while (passed < carried.length && (carried[passed] as Cell).column <= column) {
      const tall = carried[passed++] as Cell;
      column = Math.max(column, tall.column + tall.columns);
    }
    const columns = columnsOf(page, node);
    // A rowspan of 0 reaches the end of the row group.
    const rows = spanOf(page, node, "rowspan") || Number.POSITIVE_INFINITY;
    placed[count++] = { node, row, column, rows, columns };
    column += columns;
  }
  return placed.slice(0, count);
}

function columnsOf(page: PageTree, cell: number): number {
  return Math.min(spanOf(page, cell, "colspan") || 1, MAX_COLSPAN);
}

function spanOf(page: PageTree, node: number, name: string): number {
  const value = page.attribute(node, name);
  const count = value === undefined ? 1 : Number.parseInt(value, 10);
  return count >= 0 ? count : 1;
}

/** A cell with `visibility: hidden` is not shown either, but keeps its place. */
function takesNoRoom(page: PageTree, node: number): boolean {
  if (!page.hides(node)) return false;
  return (
    page.attribute(node, "hidden") !== undefined || /display\s*:\s*none/i.test(page.attribute(node, "style") ?? "")
  );
}

const isRow = (name: string): boolean => name === "tr";
const isCell = (name: string): boolean => name === "td" || name === "th";

/** The next of the outermost wanted elements in `parent`, or -1. Old pages wrap rows in forms, so they need not be children. */
function nextOwn(page: PageTree, parent: number, from: number, isWanted: (name: string) => boolean): number {
  for (let node = from, last = page.last(parent); node <= last; node++) {
    const name = page.name(node);
    if (isWanted(name)) return node;
    if (name === "table" || name === "template") node = page.last(node);
  }
  return -1;
}
