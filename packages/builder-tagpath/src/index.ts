export { tagpath } from "./learn/builder.ts";
export { tagpathReader } from "./reader.ts";
