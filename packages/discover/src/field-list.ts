import { type Conversion, WrapsmithError } from "@wrapsmith/core";
import { groupBy } from "@wrapsmith/core/tools";
import type { JsonSchema } from "./json-schema.ts";

/** JSON Schema's types that no conversion is named after. */
const TYPES = ["string", "integer"];
const FIELD = /^(?<name>[^:[\]]+?)\s*(?<many>\[\])?\s*(?::\s*(?<type>\w+)(?<manyAfter>\[\])?)?$/;

/** The JSON Schema that `name`, `price:number`, `tags[]` and `items.title` stand for. As in CSV, a dot names a list of records. */
export function schemaOfFields(fields: readonly string[], conversions: readonly Conversion[]): JsonSchema {
  const written = [...new Set(fields.map((field) => field.trim()).filter(Boolean))];
  const byName = groupBy(written, (field) => field.split(/\s*[.:[]/)[0] ?? "");
  const properties = [...byName].map(([name, own]): [string, JsonSchema] => {
    const inner = own.flatMap((field) => /^[^.:[]+(?:\[\])?\.(.+)/.exec(field)?.[1] ?? []);
    if (inner.length === own.length) return [name, { type: "array", items: schemaOfFields(inner, conversions) }];
    if (own.length > 1) throw new WrapsmithError(`The field "${name}" is named twice: ${own.join(", ")}.`);
    return propertyOf(own[0] as string, conversions);
  });
  return { type: "object", properties: Object.fromEntries(properties) };
}

function propertyOf(field: string, conversions: readonly Conversion[]): [string, JsonSchema] {
  const { name, many, type: written = "string", manyAfter } = FIELD.exec(field)?.groups ?? {};
  if (!name || name.includes("."))
    throw new WrapsmithError(`"${field}" is no field. Write such as name, price:number, tags[] or items.title.`);
  const known = [...TYPES, ...conversions.map((own) => own.name)];
  const type = known.find((own) => own.toLowerCase() === written.toLowerCase());
  if (!type) throw new WrapsmithError(`"${field}" has no known type. The types are ${known.join(", ")}.`);
  const [key, schema] = TYPES.includes(type) ? [name, { type }] : [`${name}:${type}`, {}];
  return [key, many || manyAfter ? { type: "array", items: schema } : schema];
}
