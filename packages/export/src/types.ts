import type { Field, Wrapper } from "@wrapsmith/core";
import { WrapsmithError } from "@wrapsmith/core";
import { quote } from "@wrapsmith/core/builder";
import { isMap } from "@wrapsmith/core/tools";
import { isNullable, leafType } from "./leaf-type.ts";

/** A TypeScript module that exports the type of the wrapper's `data` as `name`. */
export function exportTypes(wrapper: Wrapper, name = "Data"): string {
  // No reserved word starts with a capital.
  if (!/^[A-Z]\w*$/.test(name)) {
    throw new WrapsmithError(`The type cannot be named ${quote(name)}. Use letters and digits, with a capital first.`);
  }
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

function propertyName(name: string): string {
  if (/^[a-z_$][\w$]*$/i.test(name)) return name;
  const escaped = (own: string): string => `\\u${own.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(name).replace(/[\p{Cc}\u2028\u2029]/gu, escaped);
}
