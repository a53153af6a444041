// Puts one proposed field among the user's labels. `discover` proposes fields of the page, and of its lists of records.

import type { Span } from "@wrapsmith/core";
import { KEY, minBy } from "@wrapsmith/core/tools";
import { own as ownKey } from "../json.ts";
import {
  type ListMarks,
  labelsAt,
  type Mark,
  type Marks,
  marksIn,
  type RecordMarks,
  recordsAt,
  spansIn,
} from "../labels/marks.ts";
import { insertItem, overlaps } from "../labels/records.ts";
import type { Path, Shape, Step, ValueAddress } from "../protocol.ts";

const textsOf = (marks: readonly Mark[]): string[] => marks.map(({ label }) => label.text);
const isPartOf = (some: readonly string[], all: readonly string[]): boolean =>
  some.length > 0 && some.every((text) => all.includes(text));

function holdingOf(marks: RecordMarks, path: Path): "values" | "map" | "fields" {
  const [record] = recordsAt(marks, path);
  return !record ? "values" : record.fields.has(KEY) ? "map" : "fields";
}

/** Whether one of the user's fields has the proposed labels, or some of them and no others. */
export function sayAlike(own: RecordMarks, proposed: RecordMarks, path: Path): boolean {
  const wanted = textsOf(labelsAt(proposed, path));
  const paths = [...own.fields.keys()].flatMap((name) =>
    path.length === 1
      ? [[name]]
      : [...new Set(recordsAt(own, [name]).flatMap(({ fields }) => [...fields.keys()]))].map((inner) => [name, inner]),
  );
  return paths
    .filter((other) => holdingOf(own, other) === holdingOf(proposed, path))
    .map((other) => textsOf(labelsAt(own, other)))
    .some((texts) => isPartOf(texts, wanted) || isPartOf(wanted, texts));
}

/** The user's list that has one of the `wanted` texts, in its labels or in the page's `extracted` data. */
export function listLike(
  schema: readonly Shape[],
  marks: RecordMarks,
  extracted: unknown,
  wanted: ReadonlySet<string>,
): string | undefined {
  const leavesOf = (value: unknown): unknown[] =>
    typeof value === "object" ? Object.values(value ?? {}).flatMap(leavesOf) : [value];
  const isLike = ({ name, kind, fields }: Shape): boolean =>
    kind === "records" &&
    fields[0]?.name !== KEY &&
    [...textsOf(labelsAt(marks, [name])), ...leavesOf(ownKey(extracted, name))].some((text) =>
      wanted.has(text as string),
    );
  return schema.find(isLike)?.name;
}

/** Copies the field at `path` in the proposal to `steps` in the user's labels. `rows` are the proposal's records. */
export function copyField(
  proposed: RecordMarks,
  path: Path,
  rows: readonly ValueAddress[],
  own: RecordMarks,
  steps: readonly Step[],
): void {
  const [[from, fromInner], [to, toInner]] = [path, steps.map(({ name }) => name)] as [string[], string[]];
  const source = proposed.fields.get(from as string) as Marks;
  if (fromInner === undefined || toInner === undefined) {
    own.fields.set(to as string, source);
    return;
  }
  const records = recordsAt(proposed, [from as string]);
  const only = ({ fields }: RecordMarks): RecordMarks => {
    const marks = fields.get(fromInner);
    return { kind: "record", fields: new Map(marks && [[toInner, marks]]) };
  };
  const list = own.fields.get(to as string);
  if (list?.kind !== "list") {
    own.fields.set(to as string, { ...(source as ListMarks), items: records.map(only) });
    return;
  }
  const unpaired = new Set(recordsAt(own, [to as string]));
  for (const record of records) {
    const [twin, [start], added] = [twinOf(record, [...unpaired], rows), spansIn(record), only(record)];
    if (twin) {
      unpaired.delete(twin);
      for (const entry of added.fields) twin.fields.set(...entry);
    } else if (start && marksIn(added).length > 0) insertItem(list, added, start);
  }
}

/** The user's record that is the proposed one. Their texts say nothing of that, since records may have the same. */
function twinOf(
  record: RecordMarks,
  own: readonly RecordMarks[],
  rows: readonly ValueAddress[],
): RecordMarks | undefined {
  const spans = spansIn(record);
  const isIn = ({ first, last }: ValueAddress, span: Span): boolean => first <= span.first && span.last <= last;
  // A heading that records share lies outside them, or in only one.
  const row = minBy(rows, (other) => -spans.filter((span) => isIn(other, span)).length);
  const isBeside = (span: Span): boolean =>
    row && spans.some((other) => isIn(row, other)) ? isIn(row, span) : spans.some((other) => overlaps(other, span));
  return own.find((other) => spansIn(other).some(isBeside));
}
