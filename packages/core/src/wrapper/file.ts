import * as v from "valibot";
import { WrapsmithError } from "../errors.ts";
import { fieldPath, MAX_NESTING } from "../labels/labelling.ts";
import type { Bias } from "../language/builder.ts";
import type { Rule } from "../language/predicate.ts";
import { readRule } from "../language/read-rule.ts";
import type { Field } from "./field.ts";

const FORMAT = "wrapsmith";
const VERSION = 1;

export interface FieldFile {
  readonly name: string;
  readonly kind: Field["kind"];
  readonly nullable?: true;
  readonly failed?: true;
  readonly rule?: Rule;
  readonly fields?: readonly FieldFile[];
}

export interface WrapperFile {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly fields: readonly FieldFile[];
}

const header = v.object({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const body = v.object({ fields: v.array(v.unknown()) });
const fieldFile = v.strictObject({
  name: v.string(),
  kind: v.picklist(["text", "list", "record", "records"]),
  nullable: v.optional(v.boolean()),
  failed: v.optional(v.boolean()),
  rule: v.optional(v.unknown()),
  fields: v.optional(v.array(v.unknown())),
});

export function writeFile(fields: readonly Field[]): WrapperFile {
  const write = ({ name, kind, nullable, failed, rule, fields }: Field): FieldFile => ({
    name,
    kind,
    ...(nullable && { nullable }),
    ...(failed && { failed }),
    ...(rule && { rule: rule.toJSON() }),
    ...(fields.length > 0 && { fields: fields.map(write) }),
  });
  return { format: FORMAT, version: VERSION, fields: fields.map(write) };
}

export function readFile(file: unknown, bias: Bias): Field[] {
  if (!v.is(header, file))
    throw new WrapsmithError(`This is not a wrapper, or it is damaged: it lacks "format": "${FORMAT}" and a version.`);
  if (file.version > VERSION) {
    throw new WrapsmithError(
      `The wrapper comes from a newer format (${file.version}) than this release reads (${VERSION}). Upgrade wrapsmith.`,
    );
  }
  const readFields = (list: readonly unknown[], parent: string, depth: number): Field[] => {
    if (depth > MAX_NESTING) throw new WrapsmithError(`The wrapper's fields are nested more than ${MAX_NESTING} deep.`);
    return list.map((entry) => {
      const { rule, fields = [], ...own } = check(fieldFile, entry, parent);
      const path = fieldPath(parent, own.name);
      return {
        ...own,
        rule: rule === undefined ? undefined : inField(path, () => readRule(rule, bias)),
        fields: readFields(fields, path, depth + 1),
      };
    });
  };
  return readFields(check(body, file, "").fields, "", 0);
}

function check<Schema extends v.GenericSchema>(schema: Schema, data: unknown, parent: string): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new WrapsmithError(
    `The wrapper is damaged${parent ? ` under field "${parent}"` : ""}: ${v.getDotPath(issue) ?? "a field"}: ${issue.message}.`,
  );
}

function inField<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof WrapsmithError) error.message = `Field "${path}": ${error.message}`;
    throw error;
  }
}
