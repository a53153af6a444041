import { type Cell, cellAt, concatMap, endsInColon, firstAtLeast } from "@wrapsmith/core/builder";
import { hasLink, isBlank, shortText } from "../model/looks.ts";
import type { Row, Table } from "../model/table.ts";

/** Features come from the first rows and columns only, so a long table costs no more than a short one. */
const SAMPLE = { rows: 30, columns: 20 };

/** What a cell holds. "long" is too much text or markup for one value. */
type Content = "blank" | "number" | "text" | "link" | "long";

/** The names of the Boolean features that a table has. */
export function featuresOf(table: Table): string[] {
  const { page, node, width } = table;
  const sample = table.rows.filter(({ role }) => role !== "blank").slice(0, SAMPLE.rows);
  const data = sample.filter(({ role }) => role === "data");
  const contentOf = (cell: Cell | undefined): Content => {
    if (!cell || isBlank(page, cell.node)) return "blank";
    const text = shortText(page, cell.node);
    if (text === "" && page.last(cell.node) - cell.node > 8) return "long";
    if (hasLink(page, cell.node)) return "link";
    if (text === "") return "long";
    return /\d/.test(text) ? "number" : "text";
  };
  const columns: Content[][] = [];
  while (columns.length < Math.min(width, SAMPLE.columns))
    columns.push(data.map((row) => contentOf(startingAt(row, columns.length))).filter((own) => own !== "blank"));
  const contents = concatMap(columns, (column) => column);
  const filledColumns = columns.filter((column) => column.length * 2 > data.length);
  const evenColumns = filledColumns.filter((column) => column.length > 1 && commonest(column) >= 0.8);
  const share = (content: Content): number => contents.filter((other) => other === content).length / contents.length;
  const inside = (name: string): number => {
    const nodes = page.named(name);
    return firstAtLeast(nodes, page.last(node) + 1) - firstAtLeast(nodes, node + 1);
  };
  const leads = data.map(({ cells }) => cells[0]?.node ?? node);
  const captioned = leads.filter((lead) => page.name(lead) === "th" || endsInColon(shortText(page, lead)));
  const isGrid = data.length >= 2 && filledColumns.length >= 2;
  const fields = inside("input") + inside("select") + inside("textarea");

  const flags: Record<string, boolean> = {
    grid: isGrid,
    "grid of values": isGrid && fields === 0 && inside("table") === 0 && share("link") < 0.7,
    "column headings": data.some(({ headings }) => headings !== undefined),
    "row headings": isGrid && captioned.length * 2 > data.length,
    "even rows": data.length >= 2 && commonest(data.map(({ cells }) => cells.length)) >= 0.8,
    "nested table": inside("table") > 0,
    "form fields": fields > 0,
    images: inside("img") >= Math.max(1, data.length),
    border: Number.parseInt(page.attribute(node, "border") || "0", 10) > 0,
    "no padding": page.attribute(node, "cellpadding") === "0",
  };
  return [
    ...Object.keys(flags).map((name) => (flags[name] ? name : `not ${name}`)),
    band("data rows", data.length, [2, 3, 5, 10]),
    band("filled columns", filledColumns.length, [2, 3, 4]),
    band("even columns", evenColumns.length, [1, 2, 3]),
    band("links", share("link"), [0.1, 0.7]),
    band("numbers", share("number"), [0.1, 0.3]),
    band("long cells", share("long"), [0.05, 0.3]),
  ];
}

function startingAt(row: Row, column: number): Cell | undefined {
  const cell = cellAt(row, column);
  return cell?.column === column ? cell : undefined;
}

/** The share of the items that equal the most frequent one. */
function commonest<T>(items: readonly T[]): number {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return Math.max(...counts.values()) / items.length;
}

/** Names the range between `steps` that a value lies in. */
function band(name: string, value: number, steps: readonly number[]): string {
  const step = steps.findLast((lower) => value >= lower);
  return step === undefined ? `${name} under ${steps[0]}` : `${name} from ${step}`;
}
