import { WrapsmithError } from "@wrapsmith/core";

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  /** The row has "..." in place of a page. */
  readonly endsLists?: boolean;
}

export interface Column {
  /** As written in the header. */
  readonly name: string;
  readonly index: number;
  /** The lists that lead to the field, and then the field. */
  readonly path: readonly string[];
  /** Whether the field is a list of text, written `name[]`. */
  readonly isList: boolean;
}

const GAP = "...";

/** Folds the rows of one page, or of one record, back into nested data. */
export function recordFromRows(rows: readonly Row[], columns: readonly Column[]): Record<string, unknown> {
  const keys = new Set(columns.map(({ path }) => path[0] as string));
  return Object.fromEntries(
    [...keys].map((key) => {
      const own = columns.filter(({ path }) => path[0] === key);
      const leaf = own.find(({ path }) => path.length === 1);
      if (!leaf)
        return [
          key,
          records(
            rows,
            own.map((column) => ({ ...column, path: column.path.slice(1) })),
          ),
        ];
      if (own.length > 1)
        throw new WrapsmithError(`"${leaf.name}" is both a column and a list with columns of its own.`);
      return [key, leaf.isList ? texts(rows, leaf) : single(rows, leaf)];
    }),
  );
}

/** A value that is repeated in each row, or given only once. */
function single(rows: readonly Row[], { index, name }: Column): string | null {
  let value: string | null = null;
  for (const { line, cells } of rows) {
    const cell = cells[index];
    if (!cell || cell === GAP) continue;
    if (value !== null && cell !== value) {
      throw new WrapsmithError(
        `Line ${line}: "${name}" is "${cell}" here and "${value}" above, for the same page. ` +
          `Name the column "${name}[]" if it is a list of text, or "LIST.${name}" if it belongs to a list's records.`,
      );
    }
    value = cell;
  }
  return value;
}

/** An item for each line of each cell. A cell of several lines is the whole list, so it may be repeated. */
function texts(rows: readonly Row[], { index }: Column): string[] {
  const cells = rows.map((row) => row.cells[index] || (row.endsLists ? GAP : ""));
  return cells
    .filter((cell, at) => !cell.includes("\n") || cell !== cells[at - 1])
    .flatMap((cell) => cell.split("\n").map((line) => line.trim()))
    .filter(Boolean);
}

/** Each row is a record, unless records hold lists: then a record goes on until its own fields change. */
function records(rows: readonly Row[], columns: readonly Column[]): unknown[] {
  const plain = columns.filter(({ path, isList }) => path.length === 1 && !isList);
  const holdsLists = plain.length < columns.length;
  const groups: (Row[] | typeof GAP)[] = [];
  for (const row of rows) {
    const cell = ({ index }: Column): string => row.cells[index] ?? "";
    const open = groups.at(-1);
    const first = open === GAP ? undefined : open?.[0];
    const filled = plain.filter(cell);
    if (row.endsLists || (filled.length > 0 && filled.every((column) => cell(column) === GAP))) {
      if (open !== GAP) groups.push(GAP);
    } else if (!columns.some(cell)) {
      // The row belongs to a sibling list.
    } else if (
      holdsLists &&
      first &&
      (filled.length === 0 || plain.every((column) => cell(column) === (first.cells[column.index] ?? "")))
    ) {
      (open as Row[]).push(row);
    } else groups.push([row]);
  }
  return groups.map((group) => (group === GAP ? GAP : recordFromRows(group, columns)));
}
