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
  const { required, minItems, maxItems, uniqueItems, minProperties, maxProperties } = field.expect ?? {};
  const atLeast = (least: number | undefined): number | undefined => (required ? least || 1 : least);
  if (isMap(field)) {
    const [key, value] = field.fields as [Field, Field];
    return defined({
      type: "object",
      propertyNames: key.expect && valueSchema(key),
      additionalProperties: { ...(value && valueSchema(value)), type: "string" },
      minProperties: atLeast(minProperties),
      maxProperties,
    });
  }
  if (field.kind === "records" || field.kind === "list") {
    const items = field.kind === "list" ? valueSchema(field) : recordSchema(field.fields);
    return defined({ type: "array", items, minItems: atLeast(minItems), maxItems, uniqueItems });
  }
  const schema = field.kind === "record" ? recordSchema(field.fields) : valueSchema(field);
  return !required && (field.kind === "record" ? field.nullable : isNullable(field)) ? orNull(schema) : schema;
}

/** Of a single value, or of one of a list's items. */
function valueSchema(field: Field): JsonSchema {
  const { required, minItems, maxItems, uniqueItems, ...ofValue } = field.expect ?? {};
  return { ...leafType(field), ...ofValue };
}

/** The other keywords pass over null, but `enum` and `const` do not. */
function orNull({ const: only, ...schema }: JsonSchema): JsonSchema {
  const allowed = only === undefined ? (schema.enum as Json[] | undefined) : [only];
  return { ...schema, type: [schema.type as string, "null"], ...(allowed && { enum: [...allowed, null] }) };
}

function defined(schema: Record<string, Json | undefined>): JsonSchema {
  return Object.fromEntries(Object.entries(schema).filter(([, value]) => value !== undefined)) as JsonSchema;
}
