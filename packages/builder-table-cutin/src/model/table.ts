import {
  type Cell,
  cellAt,
  closest,
  firstAtLeast,
  type GridRow,
  gridOf,
  hasTextBetween,
  type Page,
} from "@wrapsmith/core/builder";
import { ColumnHeadings, type Heading, rowHeadings } from "./headings.ts";
import { hasLink, isBlank, shortText } from "./looks.ts";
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
    if (this.#isInnermost === undefined) {
      const rows = page.named("tr");
      const next = firstAtLeast(rows, this.node + 1);
      this.#isInnermost = next === rows.length || (rows[next] as number) > page.last(this.node);
    }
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

/** A table's first row is compared with this many at the end of the table before. */
const ROWS_COMPARED = 8;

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
  if (node < 0) return undefined;
  const rows = page.cached(rowCache);
  const known = rows[node];
  if (known) return known;
  const table = closest(page, node, "table");
  if (table >= 0) tableAt(page, table);
  return rows[node];
}

function standingsOf(table: Table): Standing[] {
  const { page, node, rows, roles } = table;
  let headings = roles.includes("heading") ? undefined : inheritedHeadings(table);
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

const inheritedCache = (): Map<Table, ColumnHeadings | undefined> => new Map();

/** The headings of a table that has none: those at the end of the table that it continues, however many back they are. */
function inheritedHeadings(table: Table): ColumnHeadings | undefined {
  const known = table.page.cached(inheritedCache);
  const headless: Table[] = [];
  let source: Table | undefined = table;
  while (source && !known.has(source) && !source.roles.includes("heading")) {
    headless.push(source);
    source = continuedBy(source);
  }
  const headings = source && (known.has(source) ? known.get(source) : closingHeadings(source));
  for (const own of headless) known.set(own, headings);
  return headings;
}

/** Scrolling tables keep their headings in a table of their own, just before the one with the data. */
const isAllHeadings = ({ roles }: Table): boolean => roles.length > 0 && roles.every((role) => role === "heading");

function closingHeadings(table: Table): ColumnHeadings | undefined {
  return isAllHeadings(table) ? new ColumnHeadings(table.page, table.rows) : table.rows.at(-1)?.headings;
}

/** The table before this one, if it has the same columns, and either just their headings or rows like this one's. */
function continuedBy(table: Table): Table | undefined {
  const { page, node, width } = table;
  const tables = page.named("table");
  const previous = tables[firstAtLeast(tables, node) - 1];
  if (previous === undefined || page.holds(previous, node)) return undefined;
  const earlier = tableAt(page, previous);
  if (earlier.width !== width) return undefined;
  if (isAllHeadings(earlier)) return hasTextBetween(page, previous, node) ? undefined : earlier;
  const isData = ({ role }: Row): boolean => role === "data";
  const [above, opening] = [earlier.rows.filter(isData).slice(-ROWS_COMPARED).map(contentsOf), table.rows.find(isData)];
  if (width < 2 || !opening || !above.includes(contentsOf(opening))) return undefined;
  // Past a title or an advert, it takes more columns, and of several kinds, to show that the rows are the same.
  const isTelling = width > 2 && new Set(contentsOf(opening).split(" ")).size > 1;
  return isTelling || !hasTextBetween(page, previous, node) ? earlier : undefined;
}

/** For each column, whether the row has letters, digits and a link in it. */
function contentsOf(row: Row): string {
  const { page, width } = row.table;
  return Array.from({ length: width }, (_, column) => {
    const cell = cellAt(row, column);
    if (cell?.column !== column) return "-";
    const text = shortText(page, cell.node);
    return [/\p{L}/u.test(text), /\d/.test(text), hasLink(page, cell.node)].map(Number).join("");
  }).join(" ");
}
