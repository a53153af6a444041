import type { Field, Wrapper } from "@wrapsmith/core";
import { isMap } from "@wrapsmith/core/tools";
import { isNullable, leafType } from "./leaf-type.ts";
import { checkTypeName, propertyName } from "./syntax.ts";

/** A TypeScript module that exports the type of the wrapper's `data` as `name`. */
export function exportTypes(wrapper: Wrapper, name = "Data"): string {
  checkTypeName(name);
  const type = recordType(wrapper.fields, "");
  // A type of that name would refer to itself.
  return `export type ${name} = ${name === "Record" ? type.replaceAll(": Record<", ": globalThis.Record<") : type};\n`;
}

function recordType(fields: readonly Field[], indent: string): string {
  const inner = `${indent}  `;
  const lines = fields.map((field) => `${inner}${propertyName(field.name)}: ${fieldType(field, inner)};\n`);
  return lines.length > 0 ? `{\n${lines.join("")}${indent}}` : "{ [key: string]: never }";
}

function fieldType(field: Field, indent: string): string {
  if (isMap(field)) return "Record<string, string>";
  if (field.kind === "text") return leafType(field).type + (isNullable(field) ? " | null" : "");
  if (field.kind === "list") return `${leafType(field).type}[]`;
  const record = recordType(field.fields, indent);
  if (field.kind === "records") return `${record}[]`;
  return field.nullable ? `${record} | null` : record;
}
