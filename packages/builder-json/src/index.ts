export { json } from "./builder.ts";
export { jsonValues } from "./values.ts";
