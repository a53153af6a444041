import { WrapsmithError } from "@wrapsmith/core";
import { parse } from "csv-parse/sync";
import { type Column, type Row, recordFromRows } from "./examples-rows.ts";

const DELIMITERS = [",", ";", "\t", "|"];
/** The list that several rows for one page go into when no column names one. */
const DEFAULT_LIST = "items";

/** An examples file in CSV: a `page` column, a column for each field, and a row for each record. */
export function parseCsvExamples(text: string): { examples: { page: string; url?: string; data: unknown }[] } {
  const { header, rows } = readTable(text);
  if (rows.length === 0) throw new WrapsmithError("There is a header but no row. Add one for each record.");
  const names = header.cells.map((cell) => cell.toLowerCase());
  const pageColumn = names.indexOf(names.includes("$page") ? "$page" : "page");
  const urlColumn = names.indexOf("$url");
  const pages = groupByPage(rows, pageColumn);

  let columns = fieldColumns(header, rows).filter(({ index }) => index !== pageColumn && index !== urlColumn);
  const namesNoList = columns.every(({ path, isList }) => path.length === 1 && !isList);
  if (namesNoList && [...pages.values()].some((group) => group.length > 1)) {
    columns = columns.map((column) => ({ ...column, path: [DEFAULT_LIST, ...column.path] }));
  }
  const examples = [...pages].map(([page, group]) => {
    const url = group.find(({ cells }) => cells[urlColumn])?.cells[urlColumn];
    return { page, ...(url ? { url } : {}), data: recordFromRows(group, columns) };
  });
  return { examples };
}

/** The header is the first row with a `page` cell, and the delimiter is the one that gives such a row. */
function readTable(text: string): { header: Row; rows: Row[] } {
  const lines = text.replace(/\r\n?/g, "\n");
  for (const delimiter of DELIMITERS) {
    const start = lines.search(new RegExp(`^(?:.*[${delimiter}])? *"? *\\$?page *"? *(?:[${delimiter}]|$)`, "im"));
    if (start < 0) continue;
    const above = lines.slice(0, start).split("\n").length - 1;
    // Blank lines stand in for the titles above the header, so that messages count lines as an editor does.
    const [header, ...rows] = readRows("\n".repeat(above) + lines.slice(start), delimiter);
    if (!header || header.cells.length < 2) continue;
    return { header, rows: rows.filter(({ cells }) => cells.join("\n") !== header.cells.join("\n")) };
  }
  throw new WrapsmithError('No row has a "page" column beside the fields, as in: page,title,price');
}

function readRows(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  parse(text, {
    delimiter,
    relax_column_count: true,
    relax_quotes: true,
    trim: delimiter !== "\t",
    on_record: (record: string[], { lines }): null => {
      const cells = record.map(cleanCell);
      if (cells.some(Boolean)) rows.push({ line: lines, cells });
      return null;
    },
  });
  return rows;
}

/** Undoes what a spreadsheet does to a cell: hard spaces, the apostrophe before a would-be formula, and autocorrect. */
function cleanCell(cell: string): string {
  const text = cell
    .replaceAll("\u00a0", " ")
    .trim()
    .replace(/^'(?=[=+\-@])/, "");
  return text === "…" ? "..." : text;
}

function fieldColumns(header: Row, rows: readonly Row[]): Column[] {
  for (const { line, cells } of rows) {
    const stray = cells.find((cell, index) => cell && !header.cells[index]);
    if (stray) {
      throw new WrapsmithError(
        `Line ${line}: "${stray}" is in a column with no name. Name it, or put quotes around a value that holds the delimiter.`,
      );
    }
  }
  return header.cells.flatMap((name, index) => {
    if (!name) return [];
    if (header.cells.indexOf(name) < index) throw new WrapsmithError(`Two columns are named "${name}".`);
    const path = name.replace(/\[\]/g, "").split(".");
    if (path.includes(""))
      throw new WrapsmithError(`The column "${name}" has a stray dot. A dot joins a list to its field.`);
    return [{ name, index, path, isList: /\[\](:\w+)?$/.test(name) }];
  });
}

/** A row with no page goes on with the page above it. */
function groupByPage(rows: readonly Row[], pageColumn: number): Map<string, Row[]> {
  const pages = new Map<string, Row[]>();
  let group: Row[] | undefined;
  for (const row of rows) {
    const page = row.cells[pageColumn];
    if (page && page !== "...") {
      group = pages.get(page) ?? [];
      pages.set(page, group);
    }
    if (!group) throw new WrapsmithError(`Line ${row.line} names no page.`);
    group.push(page === "..." ? { ...row, endsLists: true } : row);
  }
  return pages;
}
