import type { Predicate } from "../language/predicate.ts";

/** A node of the catalog tree. */
export interface Field {
  readonly name: string;
  /** Text, a list of text, a record that only groups fields, or a list of records. */
  readonly kind: "text" | "list" | "record" | "records";
  /** Extracts the values or records from the parent's scope. A field that no example has a value for has none. */
  readonly rule?: Predicate;
  readonly fields: readonly Field[];
  /** For a record: it is null when all its fields are absent. */
  readonly nullable?: boolean;
  /** It could not be learned, so being empty says nothing about the page. */
  readonly failed?: boolean;
}
