import { WrapsmithError } from "../errors.ts";
import type { Extraction } from "./wrapper.ts";

interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}
type Result<Data> = { readonly value: Data; readonly issues?: undefined } | { readonly issues: readonly Issue[] };

/** What is used of a Standard Schema (standardschema.dev), as zod, valibot and others make them. */
export interface StandardSchema<Data = unknown> {
  readonly "~standard": { readonly validate: (value: unknown) => Result<Data> | Promise<Result<Data>> };
}

/** A page's data does not fit the schema that the wrapper was loaded with. */
export class SchemaError extends WrapsmithError {
  override name = "SchemaError";
  readonly issues: readonly Issue[];
  /** What `extract` gives without the schema. */
  readonly extraction: Extraction<unknown>;

  constructor(issues: readonly Issue[], extraction: Extraction<unknown>) {
    const keys = issues[0]?.path?.map((step) => String(typeof step === "object" ? step.key : step));
    const cause = extraction.blocked ?? `${keys?.join(".") || "data"}: ${issues[0]?.message}`;
    super(`The data does not fit the schema. ${cause}${issues.length > 1 ? ` (${issues.length} issues)` : ""}`);
    [this.issues, this.extraction] = [issues, extraction];
  }
}

export function checked<Data>(extraction: Extraction<unknown>, schema: StandardSchema<Data>): Extraction<Data> {
  const result = schema["~standard"].validate(extraction.data);
  if (result instanceof Promise) {
    result.catch(() => {});
    throw new WrapsmithError("The schema is asynchronous, or has thrown. `extract` cannot wait for it.");
  }
  if (result.issues) throw new SchemaError(result.issues, extraction);
  return { ...extraction, data: result.value };
}

/** What a `load` takes after the file: its plug-ins, with or without a schema before them. */
export type WithSchema<Data, PlugIns extends unknown[]> = PlugIns | [schema: StandardSchema<Data>, ...PlugIns];

export function splitSchema<Data, PlugIns extends unknown[]>(
  given: WithSchema<Data, PlugIns>,
): [[StandardSchema<Data>] | [], ...PlugIns] {
  const count = Number("~standard" in Object(given[0]));
  if (given.slice(count).some((own) => own !== undefined && !Array.isArray(own)))
    throw new WrapsmithError(
      "After the file come a Standard Schema, if any, and then lists: the bias and conversions.",
    );
  return [given.slice(0, count), ...given.slice(count)] as never;
}
