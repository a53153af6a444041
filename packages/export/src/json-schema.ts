import type { Field, Json, Wrapper } from "@wrapsmith/core";
import { isMap } from "@wrapsmith/core/tools";
import { isNullable, leafType } from "./leaf-type.ts";

export type JsonSchema = { readonly [keyword: string]: Json };

/** The JSON Schema of the wrapper's `data`, in draft 7, which most validators read by default. */
export function exportJsonSchema(wrapper: Wrapper): JsonSchema {
  return { $schema: "http://json-schema.org/draft-07/schema#", ...recordSchema(wrapper.fields) };
}

function recordSchema(fields: readonly Field[]): JsonSchema {
  // Validators written in JavaScript pass over `__proto__` in `properties`, and would then call it unknown.
  const proto = fields.find(({ name }) => name === "__proto__");
  const others = fields.filter((field) => field !== proto);
  return {
    type: "object",
    properties: Object.fromEntries(others.map((field) => [field.name, fieldSchema(field)])),
    ...(proto && { patternProperties: { "^__proto__$": fieldSchema(proto) } }),
    required: fields.map(({ name }) => name),
    additionalProperties: false,
  };
}

function fieldSchema(field: Field): JsonSchema {
  if (isMap(field)) return { type: "object", additionalProperties: { type: "string" } };
  if (field.kind === "records") return { type: "array", items: recordSchema(field.fields) };
  if (field.kind === "record")
    return { ...recordSchema(field.fields), ...(field.nullable && { type: ["object", "null"] }) };
  const leaf = leafType(field);
  if (field.kind === "list") return { type: "array", items: { ...leaf } };
  return { ...leaf, ...(isNullable(field) && { type: [leaf.type, "null"] }) };
}
