// STALKER's embedded catalog tree (Muslea, Minton and Knoblock, 1999): each field is learned within
// its parent, independently of its siblings. Unlike the paper, nobody labels the records' bounds.

import type { Schema } from "../labels/schema.ts";
import type { Field } from "../run/field.ts";
import { fieldPath } from "../run/field.ts";
import { settleCollisions } from "./collisions.ts";
import { learnConversion } from "./learn-conversion.ts";
import { learnRecords } from "./learn-records.ts";
import { learnValues } from "./learn-values.ts";
import { FieldFailure, type LabelledScope, type Lesson, type Outcome, type Setting } from "./lesson.ts";
import { inComments, inPageOrder } from "./second-try.ts";

/** Learns each field of a record, whose scopes are those of the lesson. */
export function learnFields(record: Lesson, setting: Setting): Outcome {
  const separate = [...record.schema.fields].map(([name, schema]) => {
    const labelled: LabelledScope[] = [];
    const unlabelled = [...record.unlabelled];
    for (const { scope, example, labelling: outer } of record.labelled) {
      const labelling = outer.kind === "record" ? outer.fields.get(name) : outer;
      if (labelling) labelled.push({ scope, example, labelling, record: outer.kind === "record" ? outer : undefined });
      else unlabelled.push(scope);
    }

    const lesson = { name, path: fieldPath(record.path, name), schema, labelled, unlabelled, spare: record.spare };
    const outcome = learnField(lesson, setting);
    const other = outcome.failures.length > 0 && (inComments(lesson, setting) ?? inPageOrder(lesson, setting));
    const second = other && learnField(other, setting);
    return second && second.failures.length <= outcome.failures.length ? second : outcome;
  });
  const outcomes = settleCollisions(separate, setting);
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
  const nothing = { field: withoutRules(name, path, schema, setting), pools: [], failures: [], notices: [] };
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

/** It keeps its type, so that exported types hold when it is learned later. */
function withoutRules(name: string, path: string, { kind, many, fields }: Schema, setting: Setting): Field {
  const plugIn = setting.typing.get(path);
  return {
    name,
    conversion: plugIn && learnConversion(plugIn, { labelled: [], blank: [], unlabelled: [] }).conversion,
    kind: kind === "record" ? (many ? "records" : "record") : many ? "list" : "text",
    fields: [...fields].map(([inner, schema]) => withoutRules(inner, fieldPath(path, inner), schema, setting)),
  };
}
