// Turns the user's choice among the readings of a value in doubt into labels.

import { type Match, type Span, WrapsmithError } from "@wrapsmith/core";
import { matchesOf, readColumns } from "@wrapsmith/core/tools";
import type { RecordMarks } from "../labels/marks.ts";
import { PageEditor } from "../labels/page-editor.ts";
import type { OpenPage } from "../pages/open-page.ts";
import type { Settlement, Shape } from "../protocol.ts";

export function settle(
  { scope: scopeKey, keys }: Settlement,
  steps: readonly Shape[],
  open: OpenPage,
  marks: RecordMarks,
  matches: readonly Match[],
): void {
  const shape = steps.at(-1) as Shape;
  const editor = new PageEditor(open, marks, matches);
  const scope = open.spanFor(scopeKey);
  const spans = keys.map((key) => open.spanFor(key));
  if (!spans[0]) {
    editor.markAbsent(steps, scope.isPage ? undefined : scope);
    return;
  }
  const record = editor.recordAround(steps, scope);
  const inRecord = new PageEditor(open, record.marks, [matchOf(shape, spans, record.matches)]);
  if (shape.kind === "text") inRecord.mark([shape], spans[0]);
  else inRecord.complete([shape], true);
}

/** The field's match, as it would be if its rule had found `spans`. */
function matchOf(shape: Shape, spans: readonly Span[], matches: readonly Match[]): Match {
  const field = matches.find((match) => match.field.name === shape.name)?.field;
  if (!field) throw new WrapsmithError("The rules have changed since. Choose again.");
  const inner = shape.kind === "records" ? matchesOf(readColumns(field.fields, spans, "none"), spans.length) : [];
  return { field, spans, records: inner.map((own) => keyed(own, shape.fields)) };
}

/** Labels go by their keys, which may have an ending that the wrapper's names lack. */
function keyed(matches: readonly Match[], shapes: readonly Shape[]): Match[] {
  return matches.flatMap(({ field, spans, records }) => {
    const shape =
      shapes.find(({ name }) => name === field.name) ?? shapes.find(({ name }) => name.startsWith(`${field.name}:`));
    return shape
      ? { field: { ...field, name: shape.name }, spans, records: records.map((own) => keyed(own, shape.fields)) }
      : [];
  });
}
