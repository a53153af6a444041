import { closest, mapDefined, type Span } from "@wrapsmith/core/builder";
import { isDataTable } from "../classify/classify.ts";
import type { ColumnHeadings } from "../model/headings.ts";
import { headingKey, headingText, wordsOf } from "../model/looks.ts";
import { filledCells, isBoldRow } from "../model/roles.ts";
import { type Row, rowAt, type Table, tableAt } from "../model/table.ts";
import type { GridPlace, Oddity } from "./schema.ts";

type RowTest = (row: Row) => boolean;

/** The rows that a rule may look at from one scope. */
export interface Reach {
  readonly rows: readonly Row[];
  /** The table that the scope is, or is a part of. */
  readonly own: Table | undefined;
}

const TABLE_PARTS = new Set(["table", "thead", "tbody", "tfoot", "tr"]);
const FEW_NODES = 64;

/** The rows in a scope, and the row that it starts in unless that only frames tables in the scope. */
export function reachOf(scope: Span): Reach {
  // A table may have very many rows as scopes, and the reach of one is quick to find again.
  return scope.last - scope.first < FEW_NODES ? findReach(scope) : scope.cached(findReach);
}

/** The row that a scope is, if no other lies in it. Most records are such rows. */
function soleRowOf({ page, element }: Span): Row | undefined {
  const row = element !== undefined && page.name(element) === "tr" ? rowAt(page, element) : undefined;
  return row?.isInnermost ? row : undefined;
}

function findReach(scope: Span): Reach {
  const { page, first } = scope;
  const rows = mapDefined(page.namedIn("tr", scope), (node) => rowAt(page, node));
  if (TABLE_PARTS.has(page.name(first)) && page.last(first) <= scope.last) {
    const table = closest(page, first, "table");
    const isAmongOthers = table === first && scope.element === undefined;
    return { rows, own: table < 0 || isAmongOthers ? undefined : tableAt(page, table) };
  }
  const around = rowAt(page, closest(page, first, "tr"));
  if (!around || (rows.length > 0 && page.holds(around.node, scope.last))) return { rows, own: undefined };
  return { rows: [around, ...rows], own: around.table };
}

export const LOOKS_ODD: Readonly<Record<Oddity, RowTest>> = {
  footer: ({ table, group }) => table.page.name(group) === "tfoot",
  total(row: Row): boolean {
    const { page, rows } = row.table;
    const above = rows[row.index - 1];
    if (rows[row.index + 1]?.role === "data" || !isBoldRow(page, row)) return false;
    return above !== undefined && above.role !== "heading" && (above.role !== "data" || !isBoldRow(page, above));
  },
  bold: (row) => isBoldRow(row.table.page, row),
  sparse: (row) => row.table.width > 2 && row.carried.length + filledCells(row.table.page, row).length === 1,
  short: ({ cells, carried, table }) => cells.length + carried.length < table.width,
};

/** Compiles the conditions that a place puts on whole rows. */
export function compileRows(place: GridPlace): (scope: Span) => Row[] {
  const { take, headings, width, cutIn, cutInWords, rowHeading, columnHeading } = place;
  const tests: RowTest[] = [];
  if (take === "cut-in row") tests.push((row) => row.role === "cut-in");
  else if (take === "cut-in") tests.push((row) => row.cutIn !== undefined && row.role !== "heading");
  // The first row of a sideways table can pass for column headings.
  else if (rowHeading === undefined) tests.push((row) => row.role === "data");
  if (width !== undefined) tests.push((row) => row.table.width === width);
  if (headings) tests.push(hasHeadings(headings, place.atLeast ?? headings.length));
  if (cutIn !== undefined) {
    const key = headingKey(cutIn);
    tests.push(isUnderCutIn((text) => headingKey(text) === key));
  }
  if (cutInWords) {
    const wanted = cutInWords.flatMap(wordsOf);
    tests.push(isUnderCutIn((text) => wanted.every((word) => wordsOf(text).includes(word))));
  }
  for (const oddity of place.without ?? []) tests.push((row) => !LOOKS_ODD[oddity](row));

  const passes = (row: Row): boolean => {
    for (const test of tests) if (!test(row)) return false;
    return true;
  };

  // With no words to go by, any layout table would match.
  const isNamed = (headings ?? cutIn ?? cutInWords ?? rowHeading ?? columnHeading) !== undefined;
  const rowsIn = ({ rows, own }: Reach): Row[] =>
    rows.filter((row) => passes(row) && (isNamed || (own ? row.table === own : isDataTable(row.table))));
  return (scope) => {
    const only = soleRowOf(scope);
    if (only) return passes(only) ? [only] : [];
    return rowsIn(reachOf(scope));
  };
}

/** `compute` for the headings of a row, worked out once for all the rows under them. */
export function perHeadings<T>(compute: (headings: ColumnHeadings) => T): (row: Row) => T | undefined {
  return ({ headings }) => headings?.cached(compute);
}

function hasHeadings(texts: readonly string[], atLeast: number): RowTest {
  const keys = texts.map(headingKey);
  const countIn = perHeadings((headings) => keys.filter((key) => headings.has(key)).length);
  return (row) => (countIn(row) ?? 0) >= atLeast;
}

function isUnderCutIn(matches: (text: string) => boolean): RowTest {
  const isMatch = ({ page, first }: Span): boolean => matches(headingText(page, first));
  return ({ table: { page }, cutIn }) => cutIn !== undefined && page.span(cutIn).cached(isMatch);
}
