export { collapse, composed } from "./collapse.ts";
export { ADDRESSES } from "./display.ts";
export { hidesOutright } from "./hiding.ts";
export { PageTree } from "./page-tree.ts";
export { closest, hasTextBetween, hiddenPartOf } from "./relations.ts";
export type { Cell, Grid, GridRow } from "./table-grid.ts";
export { cellAt, cellsAcross, columnsIn, gridOf, placeInGrid } from "./table-grid.ts";
