export { type Cell, cellAt } from "@wrapsmith/core/builder";
export { cutin, grid } from "./builders.ts";
export { isDataTable } from "./classify/classify.ts";
export type { ColumnHeadings, Heading } from "./model/headings.ts";
export type { Role } from "./model/roles.ts";
export { type Row, type Table, tableAt } from "./model/table.ts";
