export { bracket } from "./learn/builder.ts";
export { bracketReader } from "./reader.ts";
