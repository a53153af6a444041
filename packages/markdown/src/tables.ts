import type { Element, ElementContent } from "hast";
import { element, holdsBlock, isTag } from "./nodes.ts";

declare module "hast" {
  interface ElementData {
    /** Where a cell starts in its table's grid. */
    column?: number | undefined;
  }
}

const GROUPS = ["thead", "tbody", "tfoot"];
/** Rows are padded to one width, so a table with more slots than this for each cell would outgrow its page. */
const MOST_SLOTS_PER_CELL = 50;

const within = (node: ElementContent): ElementContent[] => (node as Element).children;
const isCell = (node: ElementContent): boolean => isTag(node, "td", "th");
const rowsIn = (parts: readonly ElementContent[]): ElementContent[] =>
  parts.flatMap((part) => (isTag(part, ...GROUPS) ? within(part) : part)).filter((part) => isTag(part, "tr"));

/** A table with its parts in the order that they are shown. One that only frames a text gives that text. */
export function arrangedTable(parts: readonly ElementContent[]): ElementContent[] {
  const rank = (part: ElementContent): number => (isTag(part, "thead") ? 0 : isTag(part, "tfoot") ? 2 : 1);
  const captions = parts.filter((part) => isTag(part, "caption"));
  const body = parts.filter((part) => isTag(part, "tr", ...GROUPS)).sort((a, b) => rank(a) - rank(b));
  const rows = rowsIn(body);
  const cells = rows.flatMap(within);
  const filled = cells.filter((cell) => within(cell).length > 0);
  const isFrame = filled.length === 0 || (filled.length === 1 && filled.flatMap(within).some(holdsBlock));
  const isSparse = rows.length * columnsOf(rows).size > MOST_SLOTS_PER_CELL * cells.length;
  if (isFrame || isSparse) return [...captions, ...filled].map((part) => element("div", within(part)));
  return [element("table", [...captions, ...body])];
}

/** Whether each row has only cells, and all else in the table is a row, a group of rows or a caption. */
export function isRegular(parts: readonly ElementContent[]): boolean {
  return parts.every((part) => {
    if (isTag(part, ...GROUPS)) return within(part).every((row) => isTag(row, "tr")) && isRegular(within(part));
    return isTag(part, "caption") || (isTag(part, "tr") && within(part).every(isCell));
  });
}

const columnOf = (cell: ElementContent, index: number): number => (cell as Element).data?.column ?? index;

/** The place of each column in which a cell starts. */
function columnsOf(rows: readonly ElementContent[]): Map<number, number> {
  const starts = [...new Set(rows.flatMap((row) => within(row).map(columnOf)))].sort((a, b) => a - b);
  return new Map(starts.map((column, place) => [column, place]));
}

/** An arranged table's rows, all as long. A cell that spans several slots is in the first, and the others are empty. */
export function slotsOf(table: Element): Element[][] {
  const rows = rowsIn(table.children).filter((row) => within(row).length > 0);
  const columns = columnsOf(rows);
  return rows.map((row) => {
    const slots = Array.from(columns, () => element("td"));
    for (const [index, cell] of within(row).entries())
      slots[columns.get(columnOf(cell, index)) as number] = cell as Element;
    return slots;
  });
}

export const captionsOf = (table: Element): Element[] =>
  table.children.filter((part) => isTag(part, "caption")) as Element[];
