export { collapse, composed } from "./collapse.ts";
export { ADDRESSES } from "./display.ts";
export { PageTree } from "./page-tree.ts";
