// For those who only extract: no learner, and no conversion that they do not import.
export { WrapsmithError } from "./errors.ts";
export { booleanConversion } from "./run/conversions/boolean.ts";
export { dateConversion } from "./run/conversions/date.ts";
export { numberConversion } from "./run/conversions/number.ts";
export { urlConversion } from "./run/conversions/url.ts";
export type { Warning, WarningKind } from "./run/warnings.ts";
export { type Extraction, loadWith as load, Wrapper } from "./run/wrapper.ts";
export type { PageInput } from "./span/input.ts";
export { parsePage } from "./span/page.ts";
