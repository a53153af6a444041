import type { Field } from "../wrapper/field.ts";

/** The JSON Schema of one value. `type` is its name in TypeScript too. */
export interface LeafType {
  readonly type: "string" | "number" | "boolean";
  readonly format?: string;
}

/** The type of a single field's value, or of a list's items. */
export function leafType(_field: Field): LeafType {
  return { type: "string" };
}
