import { cellAt, cellsAcross, concatMap, mapDefined, type Span } from "@wrapsmith/core/builder";
import { headingKey } from "../model/looks.ts";
import type { Row } from "../model/table.ts";
import { compileRows, perHeadings } from "./rows.ts";
import type { GridPlace } from "./schema.ts";

/** The elements that a place takes from a row, or undefined if the row lacks the headings that it names. */
type Take = (row: Row) => readonly number[] | undefined;

/** Compiles a place into a function that gives the elements taken from each row that counts, before `nthRow`. */
export function compileByRow(place: GridPlace): (scope: Span) => (readonly number[])[] {
  const [rowsIn, take] = [compileRows(place), compileTake(place)];
  return (scope) => mapDefined(rowsIn(scope), take);
}

/** Compiles a place into a function that gives its elements in page order, each once. */
export function compilePlace(place: GridPlace): (scope: Span) => readonly number[] {
  const [rowsIn, take] = [compileRows(place), compileTake(place)];
  const { nthRow } = place;
  return (scope) => {
    const rows = rowsIn(scope);
    // A field of a table's records is read once for each row, so that case makes no lists of lists.
    const sole = rows.length === 1 && (nthRow ?? 1) === 1 ? take(rows[0] as Row) : undefined;
    if (sole && sole.length < 2) return sole;
    const taken = mapDefined(rows, take);
    return inPageOrder(nthRow === undefined ? concatMap(taken, (own) => own) : (taken[nthRow - 1] ?? []));
  };
}

function inPageOrder(nodes: readonly number[]): readonly number[] {
  const isInOrder = nodes.every((node, index) => index === 0 || node > (nodes[index - 1] as number));
  return isInOrder ? nodes : [...new Set(nodes)].sort((a, b) => a - b);
}

function compileTake(place: GridPlace): Take {
  if (place.take === "cut-in") return ({ cutIn }) => (cutIn === undefined ? undefined : [cutIn]);
  if (place.take !== "cell") return ({ node }) => [node];
  if ((place.rowHeading ?? place.columnHeading ?? place.column) === undefined) {
    return (row) => cellsAcross(row).map(({ node }) => node);
  }
  const columnIn = compileColumn(place);
  return (row) => {
    const column = columnIn(row);
    if (column === undefined) return undefined;
    const cell = cellAt(row, column);
    return cell && (place.merged || cell.column === column) ? [cell.node] : [];
  };
}

/** The grid column, from 0, that a place means in a row. */
function compileColumn({ rowHeading, columnHeading, column, offset = 0 }: GridPlace): (row: Row) => number | undefined {
  const rowKey = rowHeading === undefined ? undefined : headingKey(rowHeading);
  const columnKeys = columnHeading?.map(headingKey);
  const columnUnder =
    columnKeys &&
    perHeadings((headings) => {
      const cell = headings.find(columnKeys)?.cell;
      return cell && offset < cell.columns ? cell.column + offset : undefined;
    });
  return (row) => {
    let found = column === undefined ? undefined : column - 1;
    if (rowKey !== undefined) {
      const cell = row.names.find(({ key }) => key === rowKey)?.cell;
      if (!cell) return undefined;
      found = cell.column + cell.columns + offset;
    }
    if (columnUnder) found = columnUnder(row);
    return column === undefined || found === column - 1 ? found : undefined;
  };
}
