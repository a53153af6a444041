import {
  type Cell,
  cellAt,
  cellsAcross,
  concatMap,
  endsInColon,
  type GridRow,
  mapDefined,
  type Page,
  type Span,
} from "@wrapsmith/core/builder";
import { headingKey, headingText, isBold } from "./looks.ts";

export interface Heading {
  readonly cell: Cell;
  readonly text: string;
  readonly key: string;
}

const MAX_LEVELS = 6;

/** The column headings that a run of heading rows gives to the rows below it. */
export class ColumnHeadings {
  /** From the top level down, and from left to right. */
  readonly all: readonly Heading[];
  readonly #rows: readonly GridRow[];
  readonly #byCell = new Map<Cell | undefined, Heading>();
  readonly #byKey = new Map<string, Heading[]>();
  readonly #caches = new Map<unknown, unknown>();

  constructor(page: Page, rows: readonly GridRow[]) {
    this.#rows = rows.slice(-MAX_LEVELS);
    this.all = concatMap(this.#rows, (row) => mapDefined(row.cells, (cell) => asHeading(page, cell)));
    for (const heading of this.all) {
      this.#byCell.set(heading.cell, heading);
      const namesakes = this.#byKey.get(heading.key);
      if (namesakes) namesakes.push(heading);
      else this.#byKey.set(heading.key, [heading]);
    }
  }

  /** The headings over a column, from the top level down. */
  over(column: number): Heading[] {
    return [...new Set(mapDefined(this.#rows, (row) => this.#byCell.get(cellAt(row, column))))];
  }

  /** `compute(headings)`, worked out once. */
  cached<T>(compute: (headings: ColumnHeadings) => T): T {
    if (!this.#caches.has(compute)) this.#caches.set(compute, compute(this));
    return this.#caches.get(compute) as T;
  }

  has(key: string): boolean {
    return this.#byKey.has(key);
  }

  /** The first heading with the last of `keys` that stands under all the others. */
  find(keys: readonly string[]): Heading | undefined {
    return this.#byKey.get(keys.at(-1) ?? "")?.find(({ cell }) => {
      const levels = this.over(cell.column);
      return keys.every((key) => levels.some((level) => level.key === key));
    });
  }
}

/** The cells that may name a row: its `th` cells, and its first cell, whatever that looks like. */
export function rowHeadings(page: Page, row: GridRow): Heading[] {
  const cells = cellsAcross(row);
  return mapDefined(cells, (cell) =>
    cell === cells[0] || page.name(cell.node) === "th" ? asHeading(page, cell) : undefined,
  );
}

/** Whether the page marks the cell as a heading: by its tag, by bold type or by a colon. */
export function isMarked(page: Page, { cell }: Heading): boolean {
  return isBold(page, cell.node) || endsInColon(page.span(cell.node).text);
}

function wording({ page, first }: Span): Omit<Heading, "cell"> {
  const text = headingText(page, first);
  return { text, key: headingKey(text) };
}

function asHeading(page: Page, cell: Cell): Heading | undefined {
  const { text, key } = page.span(cell.node).cached(wording);
  return key === "" ? undefined : { cell, text, key };
}
