// Puts one proposed field among the user's labels. `discover` proposes fields of the page, and of one list of records.

import { KEY } from "@wrapsmith/core/tools";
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
import { insertItem } from "../labels/records.ts";
import type { Path, Step } from "../protocol.ts";

const textsOf = (marks: readonly Mark[]): string[] => marks.map(({ label }) => label.text);
const isPartOf = (some: readonly string[], all: readonly string[]): boolean =>
  some.length > 0 && some.every((text) => all.includes(text));

/** Whether one of the user's fields has the proposed labels, or some of them and no others. */
export function sayAlike(own: RecordMarks, proposed: RecordMarks, path: Path): boolean {
  const wanted = textsOf(labelsAt(proposed, path));
  const paths = [...own.fields.keys()].flatMap((name) =>
    path.length === 1
      ? [[name]]
      : [...new Set(recordsAt(own, [name]).flatMap(({ fields }) => [...fields.keys()]))].map((inner) => [name, inner]),
  );
  return paths
    .filter((other) => recordsAt(own, other).length === 0)
    .map((other) => textsOf(labelsAt(own, other)))
    .some((texts) => isPartOf(texts, wanted) || isPartOf(wanted, texts));
}

/** The user's list that has a value of the proposed one. */
export function listLike(own: RecordMarks, proposed: RecordMarks, name: string): string | undefined {
  const wanted = textsOf(labelsAt(proposed, [name]));
  const isLike = (marks: Marks): boolean =>
    marks.kind === "list" &&
    marks.items[0]?.kind === "record" &&
    !marks.items[0].fields.has(KEY) &&
    textsOf(marksIn(marks)).some((text) => wanted.includes(text));
  return [...own.fields].find(([, marks]) => isLike(marks))?.[0];
}

/** Copies the field at `path` in the proposal to `steps` in the user's labels. */
export function copyField(proposed: RecordMarks, path: Path, own: RecordMarks, steps: readonly Step[]): void {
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
    const [twin, [start], added] = [twinOf(record, [...unpaired]), spansIn(record), only(record)];
    if (twin) {
      unpaired.delete(twin);
      for (const entry of added.fields) twin.fields.set(...entry);
    } else if (start && marksIn(added).length > 0) insertItem(list, added, start);
  }
}

/** The user's record that is the proposed one: by its texts if it came from the proposal, or else by its place. */
function twinOf(record: RecordMarks, own: readonly RecordMarks[]): RecordMarks | undefined {
  const [texts, spans] = [textsOf(marksIn(record)), spansIn(record)];
  const hasTexts = (other: RecordMarks): boolean => isPartOf(textsOf(marksIn(other)), texts);
  const hasPlace = (other: RecordMarks): boolean =>
    spansIn(other).some((span) => spans.some((proposed) => proposed.contains(span) || span.contains(proposed)));
  return own.find((other) => hasPlace(other) && hasTexts(other)) ?? own.find(hasPlace) ?? own.find(hasTexts);
}
