export { type Cell, cellAt } from "@wrapsmith/core/builder";
export { isDataTable } from "./classify/classify.ts";
export { cutin, grid } from "./learn/builders.ts";
export type { ColumnHeadings, Heading } from "./model/headings.ts";
export type { Role } from "./model/roles.ts";
export { type Row, type Table, tableAt } from "./model/table.ts";
export { tableCutinReader } from "./rule/predicate.ts";
