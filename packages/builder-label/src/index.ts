export { label } from "./learn/builder.ts";
export { labelReader } from "./reader.ts";
