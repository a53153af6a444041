export { exportJsonSchema, type JsonSchema } from "./json-schema.ts";
export { exportSelectors, type FieldSelector, type SelectorLanguage } from "./selectors.ts";
export { exportTypes } from "./types.ts";
