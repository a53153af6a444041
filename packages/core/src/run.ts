// For those who only extract: no learner, and no conversion that they do not import.

export { booleanConversion } from "./conversions/boolean.ts";
export { dateConversion, datetimeConversion, minutesConversion, numberConversion } from "./conversions/readers.ts";
export { urlConversion } from "./conversions/url.ts";
export { WrapsmithError } from "./errors.ts";
export type { RuleReader, RuleReaders } from "./language/builder.ts";
export type { Conversion } from "./language/conversion.ts";
export { SchemaError, type StandardSchema } from "./run/schema.ts";
export type { Warning, WarningKind } from "./run/warnings.ts";
export { type Extraction, loadWith as load, Wrapper } from "./run/wrapper.ts";
export type { PageInput } from "./span/input.ts";
export { parsePage } from "./span/page.ts";
