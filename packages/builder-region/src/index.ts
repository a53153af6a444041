export { region } from "./learn/builder.ts";
export { regionReader } from "./reader.ts";
