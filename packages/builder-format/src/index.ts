export { format } from "./learn/builder.ts";
export { formatReader } from "./reader.ts";
