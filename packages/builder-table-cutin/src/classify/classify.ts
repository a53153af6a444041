import type { Table } from "../model/table.ts";

/** Whether a table holds data, and does not just lay out the page: it has several columns and no table in it. */
export function isDataTable({ page, node, width, rows }: Table): boolean {
  return (
    width > 1 && rows.length > 1 && (page.named("table").find((other) => other > node) ?? page.size) > page.last(node)
  );
}
