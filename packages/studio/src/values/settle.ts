// Turns the user's choice among the readings of a value in doubt into labels.

import { type Match, WrapsmithError } from "@wrapsmith/core";
import { matchesOf, readColumns } from "@wrapsmith/core/tools";
import type { RecordMarks } from "../labels/marks.ts";
import { PageEditor } from "../labels/page-editor.ts";
import type { OpenPage } from "../pages/open-page.ts";
import type { Settlement, Shape } from "../protocol.ts";

export function settle(
  { reading }: Settlement,
  steps: readonly Shape[],
  open: OpenPage,
  marks: RecordMarks,
  matches: readonly Match[],
): void {
  const shape = steps.at(-1) as Shape;
  const { kind } = shape;
  const isList = kind === "list" || kind === "records";
  const editor = new PageEditor(open, marks, matches);
  if (!reading) {
    // All is right as it is, the records that lack the field included.
    if (isList) editor.complete(steps, true);
    else editor.accept(steps);
    const isRepeated = steps.slice(0, -1).some((step) => step.kind === "records");
    if (isRepeated && !isList) editor.markAbsent(steps, undefined);
    return;
  }
  const scope = open.spanFor(reading.scope);
  const spans = reading.keys.map((key) => open.spanFor(key));
  if (!spans[0]) editor.markAbsent(steps, scope.isPage ? undefined : scope);
  else if (!isList) editor.mark(steps, spans[0]);
  else {
    const record = editor.recordAround(steps, scope);
    const field = record.matches.find((match) => match.field.name === shape.name)?.field;
    if (!field) throw new WrapsmithError("The rules have changed since. Choose again.");
    const inner = kind === "records" ? matchesOf(readColumns(field.fields, spans, "none"), spans.length) : [];
    const records = inner.map((own) => keyed(own, shape.fields));
    new PageEditor(open, record.marks, [{ field, spans, records }]).complete([shape], true);
  }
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
