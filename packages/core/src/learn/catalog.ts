// STALKER's embedded catalog tree (Muslea, Minton and Knoblock, 1999): each field is learned within
// its parent, independently of its siblings. Unlike the paper, nobody labels the records' bounds.
import { fieldPath, type Labelling } from "../labels/labelling.ts";
import { occurrencesIn } from "../labels/locate.ts";
import type { Schema } from "../labels/schema.ts";
import type { Span } from "../page/span.ts";
import { squeeze } from "../page/text.ts";
import type { Field } from "../wrapper/field.ts";
import { learnRecords } from "./learn-records.ts";
import { learnValues } from "./learn-values.ts";
import { FieldFailure, type LabelledScope, type Lesson, type Outcome, type Setting } from "./lesson.ts";

/** Learns each field of a record, whose scopes are those of the lesson. */
export function learnFields(record: Lesson, setting: Setting): Outcome {
  const outcomes = [...record.schema.fields].map(([name, schema]) => {
    const labelled: LabelledScope[] = [];
    const unlabelled = [...record.unlabelled];
    for (const { scope, example, labelling: outer } of record.labelled) {
      const labelling = outer.kind === "record" ? outer.fields.get(name) : outer;
      if (labelling) labelled.push({ scope, example, labelling });
      else unlabelled.push(scope);
    }
    const isClaimed = claimsAgainst(name, record.labelled, setting);
    return learnField({ name, path: fieldPath(record.path, name), schema, labelled, unlabelled, isClaimed }, setting);
  });
  const nullable = record.labelled.some(({ labelling }) => labelling.kind === "absent");
  return {
    field: { name: record.name, kind: "record", nullable, fields: outcomes.map(({ field }) => field) },
    pools: outcomes.flatMap(({ pools }) => pools),
    failures: outcomes.flatMap(({ failures }) => failures),
    notices: outcomes.flatMap(({ notices }) => notices),
  };
}

function learnField(lesson: Lesson, setting: Setting): Outcome {
  const { name, path, schema } = lesson;
  const nothing = { field: withoutRules(name, schema), pools: [], failures: [], notices: [] };
  if (schema.kind === "unknown") {
    const rule = setting.pinned.get(path);
    if (rule) return { ...nothing, field: { ...nothing.field, rule } };
    return { ...nothing, notices: [{ field: path, message: "it has no value in any example, so it stays empty." }] };
  }
  try {
    if (schema.kind === "text") return learnValues(lesson, setting);
    return schema.many ? learnRecords(lesson, setting, learnFields) : learnFields(lesson, setting);
  } catch (error) {
    if (!(error instanceof FieldFailure)) throw error;
    return {
      ...nothing,
      field: { ...nothing.field, failed: true },
      failures: [{ field: path, message: error.message }],
    };
  }
}

function withoutRules(name: string, { kind, many, fields }: Schema): Field {
  return {
    name,
    kind: kind === "record" ? (many ? "records" : "record") : many ? "list" : "text",
    fields: [...fields].map(([inner, schema]) => withoutRules(inner, schema)),
  };
}

/** Sibling fields with the same label take its occurrences in the order of their keys. */
function claimsAgainst(name: string, records: readonly LabelledScope[], { locator }: Setting): (span: Span) => boolean {
  const claimed = new Set<Span>();
  for (const { scope, labelling } of records) {
    const own = labelling.kind === "record" ? labelling.fields.get(name) : undefined;
    if (labelling.kind !== "record" || own?.kind !== "text") continue;
    const isSame = (other: Labelling): boolean => other.kind === "text" && squeeze(other.text) === squeeze(own.text);
    const rivals = [...labelling.fields.values()].filter(isSame);
    if (rivals.length < 2) continue;
    const visible = occurrencesIn(locator.find(own, scope.page), scope).filter(({ isVisible }) => isVisible);
    const plain = visible.filter(({ burial }) => burial === 0);
    const shared = plain.length >= rivals.length ? plain : visible;
    const [place, spare] = [rivals.indexOf(own), shared.length - rivals.length];
    if (spare < 0) continue;
    for (const { span } of [...shared.slice(0, place), ...shared.slice(place + spare + 1)]) claimed.add(span);
  }
  return (span) => claimed.has(span);
}
