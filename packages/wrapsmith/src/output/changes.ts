import type { Change } from "@wrapsmith/changes";
import { table } from "./table.ts";

export const CHANGE_FORMATS = ["table", "jsonl", "csv"] as const;

export type ChangeFormat = (typeof CHANGE_FORMATS)[number];

const TABLE_ROWS = 40;
const CELL_WIDTH = 60;
const CHUNK_LENGTH = 2 ** 16;

/** The text of the changes, in pieces that are each worth a write. */
export async function* changesText(
  changes: Iterable<Change>,
  key: readonly string[],
  format: ChangeFormat,
): AsyncGenerator<string> {
  if (format === "table") return yield shortTable(changes, key);
  const { toCsv } = await import("./csv.ts");
  let text = format === "csv" ? toCsv([["change", ...key, "field", "from", "to", "$page", "note"]]) : "";
  for (const change of changes) {
    text += format === "csv" ? toCsv(csvRows(change, key.length)) : `${JSON.stringify(change)}\n`;
    if (text.length < CHUNK_LENGTH) continue;
    yield text;
    text = "";
  }
  yield text;
}

function noteOn({ reason, warnings = [] }: Change): string {
  return reason ?? warnings.map(({ message }) => message).join(" ");
}

/** A row for each value that changed, came or went. */
function csvRows(own: Change, keyLength: number): unknown[][] {
  const { change, key, page, fields = {}, record = {} } = own;
  const keys = keyLength > 1 && Array.isArray(key) ? key : [key, ...Array(keyLength - 1).fill(null)];
  const values = [
    ...Object.entries(fields).map(([field, { from, to }]) => [field, from, to]),
    ...Object.entries(change === "unknown" ? {} : record).map(([field, value]) =>
      change === "added" ? [field, null, value] : [field, value, null],
    ),
  ];
  return (values.length > 0 ? values : [[null, null, null]]).map((row) => [change, ...keys, ...row, page, noteOn(own)]);
}

function shortTable(changes: Iterable<Change>, key: readonly string[]): string {
  const clipped = (text: string): string => (text.length > CELL_WIDTH ? `${text.slice(0, CELL_WIDTH - 1)}…` : text);
  const shown = (value: unknown): string => clipped(JSON.stringify(value));
  const rows: string[][] = [];
  let more = 0;
  for (const own of changes) {
    if (rows.length >= TABLE_ROWS) {
      more++;
      continue;
    }
    const values = Object.entries(own.fields ?? {}).map(
      ([field, { from, to }]) => `${field}: ${shown(from)} → ${shown(to)}`,
    );
    const note = noteOn(own) && (own.reason ?? `warning: ${noteOn(own)}`);
    const [first = "", ...others] = [...values, note].filter(Boolean);
    rows.push([own.change, clipped([own.key].flat().join(", ").replace(/\s+/g, " ")), first]);
    rows.push(...others.map((line) => ["", "", line]));
  }
  if (rows.length === 0) return "";
  const rest = more > 0 ? `and ${more} more; --format jsonl gives them all\n` : "";
  return `${table([["change", key.join(", "), ""], ...rows])}\n${rest}`;
}
