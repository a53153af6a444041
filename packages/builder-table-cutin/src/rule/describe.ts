import { quote } from "@wrapsmith/core/builder";
import type { GridPlace, Oddity, Part, TableRule } from "./schema.ts";

const ODD_ROWS: Readonly<Record<Oddity, string>> = {
  footer: "footers",
  total: "totals",
  bold: "bold rows",
  sparse: "rows with one filled cell",
  short: "rows with fewer cells",
};

const quoted = (texts: readonly string[], separator: string): string =>
  texts.map((text) => quote(text)).join(separator);

export function describeRule(rule: TableRule): string {
  const without = rule.without?.map((oddity) => ODD_ROWS[oddity]).join(", ");
  const phrases = [describePart(rule), describeTaken(rule), ...describeRows(rule), without && `(without ${without})`];
  return phrases.filter(Boolean).join(" ");
}

function describePart({ path, attribute, nth, line }: Part): string {
  const element = path && `${nth === undefined ? "the " : ""}<${path.join("> <")}>${nth ? ` number ${nth}` : ""} in`;
  return [attribute && `the ${attribute} of`, line && `line ${line} of`, element].filter(Boolean).join(" ");
}

function describeTaken({ take, rowHeading, columnHeading, column, offset, merged }: GridPlace): string {
  if (take === "row") return "each data row";
  if (take === "cut-in row") return "each row that is a cut-in";
  if (take === "cut-in") return "the cut-in above the row";
  const phrases = [
    merged ? "the cell, merged or not," : "the cell",
    columnHeading && `under the heading ${quoted(columnHeading, " > ")}`,
    rowHeading && `beside the row heading ${quote(rowHeading)}`,
    offset && `(${offset} further right)`,
    column && `in column ${column}`,
  ];
  return phrases.filter(Boolean).join(" ");
}

function describeRows({ nthRow, cutIn, cutInWords, headings, atLeast, width }: GridPlace): (string | undefined)[] {
  return [
    nthRow !== undefined && nthRow > 1 ? `of row ${nthRow}` : undefined,
    cutIn && `below the cut-in ${quote(cutIn)}`,
    cutInWords && `below a cut-in with the words ${quoted(cutInWords, ", ")}`,
    headings && `in a table with ${atLeast ? `at least ${atLeast} of ` : ""}the headings ${quoted(headings, ", ")}`,
    width === undefined ? undefined : `in a data table of ${width} columns`,
  ];
}
