import { type Field, type Wrapper, WrapsmithError } from "@wrapsmith/core";
import { entriesOfMap, isMap } from "@wrapsmith/core/tools";
import type { PageResult } from "@wrapsmith/node";
import { stringify } from "csv-stringify/sync";
import type { Format } from "./formats.ts";
import { tell } from "./streams.ts";

/** A field with the names that lead to it. */
interface NestedField {
  readonly field: Field;
  readonly path: string;
  readonly parents: readonly NestedField[];
}

const NEGATIVE_NUMBER = /^-[\d.,]*\d$/;

/** A row for each item of one list, with the fields of its parents repeated; or a row for each page. */
export function csvFormat(wrapper: Wrapper, chosen: string | undefined): Format {
  const places = placesOf(wrapper.fields, [], chosen);
  const isByPage =
    chosen === "$page" || (chosen === "page" && !places.some((place) => isList(place) && place.path === "page"));
  const list = isByPage ? undefined : chosen === undefined ? innermostRecords(places) : namedList(places, chosen);
  const route = list ? [...list.parents, list] : [];
  const isOffRoute = (place: NestedField): boolean => isRecords(place.field) && !route.includes(place);
  const reached = places.filter((place) => !place.parents.some(isOffRoute));
  const leftOut = isByPage ? [] : reached.filter(isOffRoute);
  if (leftOut.length > 0)
    tell(`The rows are ${chosen}, so the CSV leaves out ${leftOut.map(({ path }) => path).join(", ")}.`);

  const columns = reached.filter(
    (place) =>
      place.field.kind !== "record" &&
      (isByPage || !(isRecords(place.field) || (place === list && isMap(place.field)))),
  );
  const header = columns.map(({ path }) => path);
  const write = (result: PageResult): string => {
    if ("error" in result) return "";
    const rows = unfold(result.data, route);
    return toCsv(rows.map((row) => [result.page, ...columns.map((column) => cell(row, column))]));
  };
  return {
    start: toCsv([[header.includes("page") ? "$page" : "page", ...header]]),
    write,
    end: "",
    holdsMessages: false,
  };
}

/** A map's keys differ from page to page, so it fills one cell unless its entries are the rows. */
const isRecords = (field: Field): boolean => field.kind === "records" && !isMap(field);

function placesOf(
  fields: readonly Field[],
  parents: readonly NestedField[],
  chosen: string | undefined,
): NestedField[] {
  return fields.flatMap((field) => {
    const place = { field, parents, path: [...parents.map((parent) => parent.field.name), field.name].join(".") };
    return isMap(field) && place.path !== chosen
      ? place
      : [place, ...placesOf(field.fields, [...parents, place], chosen)];
  });
}

function innermostRecords(places: readonly NestedField[]): NestedField | undefined {
  const lists = places.filter(({ field }) => isRecords(field));
  const innermost = lists.filter((list) => !lists.some(({ parents }) => parents.includes(list)));
  if (innermost.length <= 1) return innermost[0];
  const choices = innermost.map(({ path }) => `--rows ${path}`).join(" or ");
  throw new WrapsmithError(
    `The wrapper has lists side by side, and a CSV file has rows for one. Choose with ${choices}, or keep them all with --rows page.`,
  );
}

function isList({ field }: NestedField): boolean {
  return field.kind === "records" || field.kind === "list";
}

function namedList(places: readonly NestedField[], name: string): NestedField {
  const lists = places.filter(isList);
  const list = lists.find(({ path }) => path === name);
  if (list) return list;
  const known = lists.length > 0 ? `Its lists are ${lists.map(({ path }) => path).join(", ")}.` : "It has no lists.";
  throw new WrapsmithError(
    `--rows: The wrapper has no list "${name}". ${known} For a row for each page, write --rows page.`,
  );
}

/** A copy of `record` for each item at the end of `route`, with one item in place of each list on the way. */
function unfold(record: unknown, [step, ...rest]: readonly NestedField[]): unknown[] {
  if (!step || record === null) return [record];
  const own = child(record, step);
  const value = isMap(step.field) ? entriesOfMap(own ?? {}) : own;
  // A parent with an empty list still has a row, or its own fields would be lost.
  const items = Array.isArray(value) ? (value.length > 0 ? value : [null]) : [value];
  return items
    .flatMap((item) => unfold(item, rest))
    .map((item) => ({ ...(record as object), [step.field.name]: item }));
}

function cell(row: unknown, column: NestedField): unknown {
  const value = [...column.parents, column].reduce(child, row);
  if (column.field.kind === "records") return JSON.stringify(value ?? (isMap(column.field) ? {} : []));
  return Array.isArray(value) ? value.join("\n") : value;
}

function child(record: unknown, { field }: NestedField): unknown {
  return (record as Record<string, unknown> | null)?.[field.name] ?? null;
}

export function toCsv(rows: unknown[][]): string {
  return stringify(rows, {
    escape_formulas: true,
    // Some spreadsheets split on these too, which would start a new cell inside a value.
    quoted_match: /[;\t\r\n]/,
    cast: {
      boolean: String,
      string: (value: string) => (NEGATIVE_NUMBER.test(value) ? { value, escape_formulas: false } : value),
    },
  });
}
