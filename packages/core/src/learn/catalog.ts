// STALKER's embedded catalog tree (Muslea, Minton and Knoblock, 1999): each field is learned within
// its parent, independently of its siblings. Unlike the paper, nobody labels the records' bounds.

import type { Schema } from "../labels/schema.ts";
import type { Field } from "../run/field.ts";
import { fieldPath } from "../run/field.ts";
import { withAttempts } from "./attempts.ts";
import { learnConversion } from "./learn-conversion.ts";
import { learnRecords } from "./learn-records.ts";
import { learnValues } from "./learn-values.ts";
import {
  FieldFailure,
  type LabelledScope,
  type Learn,
  type Lesson,
  type Outcome,
  recordOf,
  type Setting,
} from "./lesson.ts";

/** Learns a field and all those under it. A page is a record with no name. */
export const learnField: Learn = withAttempts(learnOnce);

function learnOnce(lesson: Lesson, setting: Setting): Outcome {
  const { name, path, schema } = lesson;
  const nothing = { field: withoutRules(name, schema, setting), pools: [], failures: [], notices: [] };
  if (schema.kind === "unknown") {
    const rule = setting.pinned.get(schema.key);
    if (rule) return { ...nothing, field: { ...nothing.field, rule } };
    return { ...nothing, notices: [{ field: path, message: "it has no value in any example, so it stays empty." }] };
  }
  const orFailure = (learn: () => Outcome): Outcome => {
    try {
      const { withPool, ...outcome } = learn();
      return { ...outcome, withPool: withPool && ((...given) => orFailure(() => withPool(...given))) };
    } catch (error) {
      if (!(error instanceof FieldFailure)) throw error;
      const failures = [{ field: path, message: error.message }];
      return { ...nothing, field: { ...nothing.field, failed: true }, failures };
    }
  };
  return orFailure(() => {
    if (schema.kind === "text") return learnValues(lesson, setting);
    return schema.many ? learnRecords(lesson, setting, learnField) : learnRecord(lesson, setting);
  });
}

/** Learns each field of a record, whose scopes are those of the lesson. */
function learnRecord(record: Lesson, setting: Setting): Outcome {
  const parts = [...record.schema.fields].map(([name, schema]) => {
    const labelled: LabelledScope[] = [];
    const unlabelled = [...record.unlabelled];
    for (const { scope, example, labelling: outer } of record.labelled) {
      const labelling = outer.kind === "record" ? outer.fields.get(name) : outer;
      if (labelling) labelled.push({ scope, example, labelling, record: outer.kind === "record" ? outer : undefined });
      else unlabelled.push(scope);
    }

    const lesson = { name, path: fieldPath(record.path, name), schema, labelled, unlabelled, spare: record.spare };
    return learnField(lesson, setting);
  });
  const nullable = record.labelled.some(({ labelling }) => labelling.kind === "absent");
  return recordOf({ name: record.name, kind: "record", nullable }, parts);
}

/** It keeps its type, so that exported types hold when it is learned later. */
function withoutRules(name: string, { key, kind, many, fields }: Schema, setting: Setting): Field {
  const plugIn = setting.typing.get(key);
  return {
    name,
    conversion: plugIn && learnConversion(plugIn, { labelled: [], blank: [], unlabelled: [] }).conversion,
    kind: kind === "record" ? (many ? "records" : "record") : many ? "list" : "text",
    fields: [...fields].map(([inner, schema]) => withoutRules(inner, schema, setting)),
  };
}
