import { concatMap } from "../collections.ts";
import { asFirstRead } from "../span/page.ts";
import type { Span } from "../span/span.ts";
import { type Field, fieldPath, findsOf } from "./field.ts";

/**
 * What a field has in each of its scopes on one page. A field of a list's records is read as a
 * whole, so its alternatives are asked once for the page and not once for each record.
 */
export interface Column {
  readonly field: Field;
  readonly path: string;
  readonly scopes: readonly Span[];
  /** For each scope, the values or the records. */
  readonly finds: readonly (readonly Span[])[];
  /** Whether a scope is in the data. A record with no value is not. */
  readonly counts: (scope: number) => boolean;
  /** The columns of the fields under it, whose scopes are all of `finds` in order. */
  readonly inner: readonly Column[];
}

const NONE: readonly never[] = [];

/** What the fields' own rules find. `limit` is the most items to take of one list. */
export function readColumns(
  fields: readonly Field[],
  scopes: readonly Span[],
  limit: number | "none" = "none",
  parent = "",
  counts: Column["counts"] = () => true,
): Column[] {
  return fields.map((field) => {
    const own = field.isFirstReading && scopes[0]?.page.isFirstReading === false ? scopes.map(asFirstRead) : scopes;
    const finds = own.map((scope) => {
      const found = field.kind === "record" ? [scope] : findsOf(field, field.rule, scope);
      return typeof limit === "number" ? found.slice(0, limit) : found;
    });
    return columnWith({ field, path: fieldPath(parent, field.name), scopes: own, counts }, finds, limit);
  });
}

/** A field's column with these finds, and with the fields under it read in them. */
export function columnWith(
  { field, path, scopes, counts }: Omit<Column, "finds" | "inner">,
  finds: Column["finds"],
  limit: number | "none" = "none",
): Column {
  if (field.fields.length === 0) return { field, path, scopes, finds, counts, inner: NONE };
  const records = concatMap(finds, (spans) => spans);
  const inner: Column[] = readColumns(
    field.fields,
    records,
    limit,
    path,
    countsUnder({ field, counts }, () => inner),
  );
  return { field, path, scopes, finds, counts, inner };
}

/** Which of a column's records are in the data, going by the `inner` columns. */
export function countsUnder(
  { field, counts }: Pick<Column, "field" | "counts">,
  inner: () => readonly Column[],
): Column["counts"] {
  const known: boolean[] = [];
  const hasAny = (at: number): boolean => (known[at] ??= hasValue(inner(), at));
  return field.kind === "records" ? hasAny : (at) => counts(at) && (!field.nullable || hasAny(at));
}

/** For each scope, the values or records that are in the data. */
export function keptFinds({ field, finds, inner }: Column): Column["finds"] {
  let next = 0;
  return field.kind === "records" ? finds.map((found) => found.filter(() => inner[0]?.counts(next++))) : finds;
}

/** The columns of a page that has none of the fields. Without its rule, a field that is true or false is null too. */
export function emptyColumns(fields: readonly Field[], page: Span): Column[] {
  const withoutRule = (field: Field): Field => ({ ...field, rule: undefined, fields: field.fields.map(withoutRule) });
  return readColumns(fields.map(withoutRule), [page]);
}

/** The columns and all those under them, but for records that only group. */
export function allColumns<Own extends Column & { readonly inner: readonly Own[] }>(columns: readonly Own[]): Own[] {
  return columns.flatMap((column) => [
    ...(column.field.kind === "record" ? [] : [column]),
    ...allColumns<Own>(column.inner),
  ]);
}

/** Whether the record at `index` has a value. A heading that a row takes from above does not make it a record. */
export function hasValue(inner: readonly Column[], index: number): boolean {
  for (const { field, scopes, finds, inner: deeper } of inner) {
    if (field.kind !== "record") {
      for (const span of finds[index] ?? NONE) if (scopes[index]?.contains(span)) return true;
    } else if (hasValue(deeper, index)) return true;
  }
  return false;
}
