import type { Span } from "../page/span.ts";
import type { Field } from "./field.ts";

/** What a field's rule found in one scope. */
export interface Match {
  readonly field: Field;
  /** The values, or the records. */
  readonly spans: readonly Span[];
  /** For each record, the matches of its fields. */
  readonly records: readonly (readonly Match[])[];
}

export function matchFields(fields: readonly Field[], scope: Span): Match[] {
  return fields.map((field) => matchField(field, scope));
}

function matchField(field: Field, scope: Span): Match {
  if (field.kind === "record") return { field, spans: [scope], records: [matchFields(field.fields, scope)] };
  const found = field.rule?.execute(scope) ?? [];
  if (field.kind !== "records") return { field, spans: field.kind === "text" ? found.slice(0, 1) : found, records: [] };
  const kept = found
    .map((span) => ({ span, matches: matchFields(field.fields, span) }))
    .filter(({ span, matches }) => hasValueIn(matches, span));
  return { field, spans: kept.map(({ span }) => span), records: kept.map(({ matches }) => matches) };
}

/** A heading that a row takes from above does not make the row a record. */
function hasValueIn(matches: readonly Match[], record: Span): boolean {
  return matches.some(({ field, spans, records }) =>
    field.kind === "record" ? hasValueIn(records[0] ?? [], record) : spans.some((span) => record.contains(span)),
  );
}

export function dataOf(matches: readonly Match[]): Record<string, unknown> {
  return Object.fromEntries(matches.map((match) => [match.field.name, dataOfField(match)]));
}

function dataOfField({ field, spans, records }: Match): unknown {
  if (field.kind === "text") return spans[0]?.text ?? null;
  if (field.kind === "list") return spans.map((span) => span.text);
  if (field.kind === "records") return records.map(dataOf);
  const matches = records[0] ?? [];
  return field.nullable && !hasValueIn(matches, (spans[0] as Span).page.root) ? null : dataOf(matches);
}
