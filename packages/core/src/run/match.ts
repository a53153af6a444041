import type { Span } from "../span/span.ts";
import { type Column, hasValue, readColumns } from "./column.ts";
import type { Field } from "./field.ts";
import { isMap, mapOf } from "./map.ts";

const NO_RECORDS: Match["records"] = [];

/** What a field's rule found in one scope. */
export interface Match {
  readonly field: Field;
  /** The values, or the records. */
  readonly spans: readonly Span[];
  /** For each record, the matches of its fields. */
  readonly records: readonly (readonly Match[])[];
}

/** For each of `count` scopes, the matches of the columns' fields. Records with no value are left out. */
export function matchesOf(columns: readonly Column[], count: number): Match[][] {
  const matches: Match[][] = [];
  // An array that is pushed to makes room for seventeen, and there is one for each record.
  while (matches.length < count) matches.push(new Array(columns.length));
  columns.forEach(({ field, finds, inner }, place) => {
    if (field.kind === "text" || field.kind === "list") {
      for (let scope = 0; scope < count; scope++)
        (matches[scope] as Match[])[place] = { field, spans: finds[scope] as Span[], records: NO_RECORDS };
      return;
    }
    const total = finds.reduce((sum, { length }) => sum + length, 0);
    const all = matchesOf(inner, total);
    let next = 0;
    finds.forEach((found, scope) => {
      const [spans, records]: [Span[], Match[][]] = [[], []];
      for (const span of found) {
        const at = next++;
        if (field.kind === "records" && !hasValue(inner, at)) continue;
        spans.push(span);
        records.push(all[at] as Match[]);
      }
      (matches[scope] as Match[])[place] = { field, spans, records };
    });
  });
  return matches;
}

/** What the fields' own rules find in a scope, with no backups. */
export function matchPlainly(fields: readonly Field[], scope: Span): Match[] {
  return matchesOf(readColumns(fields, [scope]), 1)[0] as Match[];
}

export function dataOf(matches: readonly Match[]): Record<string, unknown> {
  const data: Record<string, unknown> = {};
  for (const match of matches) {
    const { name } = match.field;
    const value = dataOfField(match);
    // Assigning is several times quicker than `Object.fromEntries`, but to this one name it would set the prototype.
    if (name !== "__proto__") data[name] = value;
    else Object.defineProperty(data, name, { value, enumerable: true, writable: true, configurable: true });
  }
  return data;
}

export function dataOfField({ field, spans, records }: Match): unknown {
  const { conversion } = field;
  if (conversion && field.kind === "list") return spans.flatMap((span) => conversion.valueAt(span) ?? []);
  // A field that could not be learned is not known to be false.
  if (conversion) return field.rule || spans[0] ? conversion.valueAt(spans[0]) : null;
  if (field.kind === "text") return spans[0]?.text ?? null;
  if (field.kind === "list") return spans.map((span) => span.text);
  if (field.kind === "records") return isMap(field) ? mapOf(spans, records) : records.map(dataOf);
  const matches = records[0] ?? [];
  return field.nullable && matches.every(isEmpty) ? null : dataOf(matches);
}

const isEmpty = ({ field, spans, records }: Match): boolean =>
  field.kind === "record" ? records.flat().every(isEmpty) : spans.length === 0;
