import {
  type Cell,
  closest,
  firstAtLeast,
  type GridRow,
  gridOf,
  hasTextBetween,
  type Page,
} from "@wrapsmith/core/builder";
import { ColumnHeadings, type Heading, rowHeadings } from "./headings.ts";
import { isBlank } from "./looks.ts";
import { filledCells, type Role, rolesOf } from "./roles.ts";

export class Row implements GridRow {
  readonly table: Table;
  readonly index: number;
  readonly node: number;
  readonly group: number;
  readonly cells: readonly Cell[];
  readonly carried: readonly Cell[];
  #isInnermost: boolean | undefined;
  #names: readonly Heading[] | undefined;

  constructor(table: Table, index: number, { node, group, cells, carried }: GridRow) {
    this.table = table;
    this.index = index;
    this.node = node;
    this.group = group;
    this.cells = cells;
    this.carried = carried;
  }

  get role(): Role {
    return this.table.roles[this.index] as Role;
  }

  /** Whether it has no row in it. */
  get isInnermost(): boolean {
    const { page } = this.table;
    this.#isInnermost ??= page.namedIn("tr", page.span(this.node)).length === 1;
    return this.#isInnermost;
  }

  /** Its own headings, which every rule for a sideways table looks through. */
  get names(): readonly Heading[] {
    this.#names ??= rowHeadings(this.table.page, this);
    return this.#names;
  }

  /** The column headings in force. */
  get headings(): ColumnHeadings | undefined {
    return this.table.standings[this.index]?.headings;
  }

  /** The cell of the last cut-in, up to and including this row. In a table without cut-ins, the caption. */
  get cutIn(): number | undefined {
    return this.table.standings[this.index]?.cutIn;
  }
}

type Standing = Pick<Row, "headings" | "cutIn">;

export class Table {
  readonly page: Page;
  readonly node: number;
  readonly width: number;
  readonly rows: readonly Row[];
  #roles: readonly Role[] | undefined;
  #standings: readonly Standing[] | undefined;

  constructor(page: Page, node: number) {
    const { width, rows } = gridOf(page, node);
    this.page = page;
    this.node = node;
    this.width = width;
    this.rows = rows.map((row, index) => new Row(this, index, row));
  }

  /** One for each row. They take most of the work, and a rule that goes by a row's heading never asks for them. */
  get roles(): readonly Role[] {
    this.#roles ??= rolesOf(this.page, this);
    return this.#roles;
  }

  get standings(): readonly Standing[] {
    this.#standings ??= standingsOf(this);
    return this.#standings;
  }
}

const tableCache = (): Map<number, Table> => new Map();
const rowCache = (page: Page): (Row | undefined)[] => new Array(page.size);

/** The model of a `table` element. It is built when first asked for, and kept with the page. */
export function tableAt(page: Page, node: number): Table {
  const tables = page.cached(tableCache);
  let table = tables.get(node);
  if (!table) {
    table = new Table(page, node);
    tables.set(node, table);
    const rows = page.cached(rowCache);
    for (const row of table.rows) rows[row.node] = row;
  }
  return table;
}

/** The model of a `tr` element, if it is part of a table's grid. */
export function rowAt(page: Page, node: number): Row | undefined {
  const rows = page.cached(rowCache);
  const known = rows[node];
  if (known) return known;
  const table = closest(page, node, "table");
  if (table >= 0) tableAt(page, table);
  return rows[node];
}

function standingsOf(table: Table): Standing[] {
  const { page, node, width, rows, roles } = table;
  let headings = roles.includes("heading") ? undefined : detachedHeadings(page, node, width);
  let cutIn = roles.includes("cut-in") ? undefined : captionOf(page, node);
  let headingRows: GridRow[] = [];
  return rows.map((row, index) => {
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
    return { headings, cutIn };
  });
}

function captionOf(page: Page, table: number): number | undefined {
  return page.children(table).find((child) => page.name(child) === "caption" && !isBlank(page, child));
}

/** Scrolling tables keep their headings in a table of their own, just before the one with the data. */
function detachedHeadings(page: Page, node: number, width: number): ColumnHeadings | undefined {
  const tables = page.named("table");
  const previous = tables[firstAtLeast(tables, node) - 1];
  if (previous === undefined || page.holds(previous, node) || hasTextBetween(page, previous, node)) return undefined;
  const grid = tableAt(page, previous);
  if (grid.width !== width || grid.rows.length === 0) return undefined;
  return grid.roles.every((role) => role === "heading") ? new ColumnHeadings(page, grid.rows) : undefined;
}
