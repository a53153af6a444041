import {
  type Cell,
  cellAt,
  endsInColon,
  type Grid,
  type GridRow,
  mapDefined,
  type Page,
} from "@wrapsmith/core/builder";
import { hasLink, headingKey, headingText, isBlank, isBold, shortText } from "./looks.ts";

/** What a row is for. A note is a lone cell across the table that heads nothing, such as a pager or a summary. */
export type Role = "data" | "heading" | "cut-in" | "note" | "blank";

const MAX_HEADING_LENGTH = 50;
const MAX_PLAIN_CUT_IN_LENGTH = 80;
/** How many rows a first row of `td` is compared with. */
const COMPARED_ROWS = 8;

/** The role of each row of a grid. */
export function rolesOf(page: Page, grid: Grid): Role[] {
  const roles = grid.rows.map((row) => (isPlainData(page, row) ? "data" : markedRole(page, row, grid.width)));
  if (!roles.includes("cut-in")) promotePlainCutIns(page, grid, roles);
  demoteSubtotals(page, grid, roles);
  if (!roles.includes("heading")) promotePlainHeadings(page, grid, roles);
  return roles;
}

export function filledCells(page: Page, row: GridRow): Cell[] {
  return row.cells.filter((cell) => !isBlank(page, cell.node));
}

export function isBoldRow(page: Page, row: GridRow): boolean {
  return row.cells.every((cell) => isBold(page, cell.node) || isBlank(page, cell.node));
}

/** Most rows start with two filled `td`, and their other cells need not be read. */
function isPlainData(page: Page, { cells, group }: GridRow): boolean {
  return page.name(group) !== "thead" && isFilledData(page, cells[0]) && isFilledData(page, cells[1]);
}

const isFilledData = (page: Page, cell: Cell | undefined): boolean =>
  cell !== undefined && page.name(cell.node) === "td" && !isBlank(page, cell.node);

/** The role that a row's own markup gives it. */
function markedRole(page: Page, row: GridRow, width: number): Role {
  const { cells, carried, group } = row;
  const filled = filledCells(page, row);
  const first = filled[0];
  if (!first) return "blank";
  const isHeader = (cell: Cell): boolean => page.name(cell.node) === "th";
  const isAlone = filled.length === 1 && carried.length === 0 && first.rows === 1;
  if (isAlone && width === 1) return isHeader(first) ? "cut-in" : "data";
  if (isAlone && (cells.length === 1 || (first.columns > 1 && first.column === 0))) {
    if (isBold(page, first.node)) return "cut-in";
    // A lone cell of one column may be a record whose other cells were left out.
    return first.columns > 1 ? "note" : "data";
  }
  if (page.name(group) === "thead") return "heading";
  // A row heading beside an empty value is no column heading.
  const endsInValue = !isHeader(cells.at(-1) as Cell) && filled.length * 2 <= cells.length;
  if (filled.every(isHeader) && !endsInValue) return "heading";
  const isBoldLead = isAlone && width > 2 && first.column === 0 && isBold(page, first.node);
  return isBoldLead && !isHeader(first) && !hasLink(page, first.node) ? "cut-in" : "data";
}

/** Where no cut-in is bold, short notes are the cut-ins, unless they follow the rows that they belong to. */
function promotePlainCutIns(page: Page, { rows }: Grid, roles: Role[]): void {
  const firstNote = roles.indexOf("note");
  if (firstNote < 0 || roles.slice(0, firstNote).filter((role) => role === "data").length > 1) return;
  if (roles.lastIndexOf("note") > roles.lastIndexOf("data") && roles.indexOf("data") < firstNote) return;
  rows.forEach((row, index) => {
    if (roles[index] !== "note") return;
    const { length } = shortText(page, row.node);
    if (length > 0 && length <= MAX_PLAIN_CUT_IN_LENGTH) roles[index] = "cut-in";
  });
}

/** A row of `th` that follows data and holds a new amount sums up the rows above, and heads nothing. */
function demoteSubtotals(page: Page, { rows }: Grid, roles: Role[]): void {
  const known = new Set<string>();
  rows.forEach((row, index) => {
    if (roles[index] !== "heading") return;
    const texts = row.cells.map((cell) => shortText(page, cell.node));
    const hasAmount = texts.some((text) => /\d/.test(text) && !/\p{L}/u.test(text) && !known.has(text));
    if (hasAmount && (roles[index - 1] === "data" || page.name(row.group) === "tfoot")) roles[index] = "data";
    else for (const text of texts) known.add(text);
  });
}

/** Finds a first row of `td` that looks like headings, a second level under it, and its repeats. */
function promotePlainHeadings(page: Page, { rows }: Grid, roles: Role[]): void {
  const data = rows.filter((_, index) => roles[index] === "data");
  const [first, second] = data;
  if (!first || !second) return;
  const isTiered = first.cells.some((cell) => cell.columns > 1) && isBoldRow(page, first) && isBoldRow(page, second);
  const levels = isTiered ? [first, second] : [first];
  const below = data.slice(levels.length, levels.length + COMPARED_ROWS);
  if (below.length === 0 || !looksLikeHeadings(page, first, below)) return;
  const keyOf = (cell: Cell): string => headingKey(headingText(page, cell.node));
  for (const level of levels) {
    const keys = level.cells.map(keyOf);
    rows.forEach(({ cells }, index) => {
      const isRepeat = cells.length === keys.length && cells.every((cell, at) => keyOf(cell) === keys[at]);
      if (isRepeat) roles[index] = "heading";
    });
  }
}

function looksLikeHeadings(page: Page, row: GridRow, below: readonly GridRow[]): boolean {
  const filled = filledCells(page, row);
  const texts = filled.map((cell) => shortText(page, cell.node));
  if (filled.length < 2 || texts.some((text) => text.length > MAX_HEADING_LENGTH)) return false;
  if (texts.filter((text) => /\p{L}/u.test(text)).length * 2 <= texts.length) return false;
  const hasDigit = (cell: Cell): boolean => /\d/.test(shortText(page, cell.node));
  const linked = (cell: Cell): boolean => hasLink(page, cell.node);
  /** The number of columns in which every filled cell below has a quality that this row's lacks. */
  const contrasts = (quality: (cell: Cell) => boolean): number =>
    filled.filter((cell) => {
      const others = mapDefined(below, (other) => cellAt(other, cell.column));
      const compared = others.filter((other) => !isBlank(page, other.node));
      return !quality(cell) && compared.length * 2 > below.length && compared.every(quality);
    }).length;
  const isSetInBold = isBoldRow(page, row) && !isBoldRow(page, below[0] as GridRow);
  if (!isSetInBold && (filled.some(hasDigit) || endsInColon(texts[0] ?? ""))) return false;
  const contrast = contrasts(hasDigit) + contrasts(linked);
  // A highlighted first record has its digits in the same columns as the others.
  if (isSetInBold) return contrast > 0 || !filled.some(hasDigit);
  const isPaintedApart = below.every((other) => paint(page, other) !== paint(page, row));
  return contrast + Number(isPaintedApart) + Number(below.length >= 3 && filled.length >= 3) >= 2 && contrast > 0;
}

function paint(page: Page, { node, cells }: GridRow): string {
  const painted = [node, cells[0]?.node ?? node];
  return painted.map((element) => `${page.attribute(element, "class")} ${page.attribute(element, "bgcolor")}`).join();
}
