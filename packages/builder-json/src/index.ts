export { json } from "./learn/builder.ts";
export { jsonValues } from "./learn/values.ts";
export { jsonReader } from "./reader.ts";
