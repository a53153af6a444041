import type { Field } from "@wrapsmith/core";
import type { ValueType } from "@wrapsmith/core/tools";

/** The JSON Schema of one value. `type` is its name in TypeScript too. */
export interface LeafType {
  readonly type: ValueType;
  readonly format?: string;
}

/** The type of a single field's value, or of a list's items. */
export function leafType({ conversion }: Field): LeafType {
  const { type = "string", schemaFormat: format } = conversion?.plugIn ?? {};
  return { type, ...(format && { format }) };
}

/** Whether a single field can be null. One that is true or false cannot, once it has a rule. */
export function isNullable({ conversion, rule }: Field): boolean {
  return !rule || conversion?.plugIn.absent === undefined;
}
