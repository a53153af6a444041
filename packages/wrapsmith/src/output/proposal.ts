import { groupBy } from "@wrapsmith/core/tools";
import type { Discovered, ProposedField } from "@wrapsmith/discover";
import { plural } from "./streams.ts";
import { percent, table } from "./table.ts";

const SHOWN = { columns: 5, samples: 2, cell: 28, sample: 40 };

const cut = (text: string, length: number): string =>
  [...text].length > length ? `${[...text].slice(0, length - 1).join("")}…` : text;

/** The first records of the main list, in its best columns, or "" if there is no list. */
export function rowsTable({ fields, list }: Discovered): string {
  if (!list) return "";
  // A converted value and its text as shown have the same samples.
  const columns = fields
    .filter(({ field }) => field.startsWith(`${list.field}.`))
    .filter(({ samples }, at, all) => String(samples) !== String(all[at - 1]?.samples))
    .slice(0, SHOWN.columns);
  const rows = (columns[0]?.samples ?? []).map((_, at) =>
    columns.map(({ samples }) => cut(samples[at] ?? "", SHOWN.cell)),
  );
  const headings = columns.map(({ field }) => field.slice(list.field.length + 1).replace(/:\w+$/, ""));
  const rest = list.count > rows.length ? `\n… of ${plural(list.count, "record")}` : "";
  return table([headings, ...rows]) + rest;
}

/** A table for the fields of each list's records, and one for those of the pages. */
export function fieldsTable({ fields }: Discovered): string {
  const row = ({ field, many, isMap, presence, looksLike, samples }: ProposedField): string[] => [
    field + (many ? "[]" : isMap ? "{}" : looksLike ? ` (a ${looksLike}?)` : ""),
    percent(presence),
    [...new Set(samples.flatMap((sample) => sample ?? []))]
      .slice(0, SHOWN.samples)
      .map((sample) => cut(sample, SHOWN.sample))
      .join(" | "),
  ];
  const groups = groupBy(fields, ({ per, field }) => (per === "page" ? "" : field.split(".")[0]));
  return [...groups]
    .map(([list, own]) => table([["field", list ? "of rows" : "of pages", "samples"], ...own.map(row)]))
    .join("\n\n");
}
