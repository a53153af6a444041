export { exportJsonSchema, type JsonSchema } from "./json-schema.ts";
export { exportModule, type RunEntry } from "./module.ts";
export { exportSelectors, type FieldSelector, type SelectorLanguage } from "./selectors.ts";
export { exportTypes } from "./types.ts";
export { exportZod } from "./zod.ts";
