import type { Discovered, ProposedField } from "@wrapsmith/discover";
import { plural } from "./streams.ts";
import { percent, table } from "./table.ts";

const SHOWN = { columns: 5, samples: 2, cell: 28, sample: 40 };

const cut = (text: string, length: number): string =>
  [...text].length > length ? `${[...text].slice(0, length - 1).join("")}…` : text;

/** The first records of the main list, in its best columns, or "" if there is no list. */
export function rowsTable({ fields, list }: Discovered): string {
  if (!list) return "";
  const columns = fields.filter(({ field }) => field.startsWith(`${list.field}.`)).slice(0, SHOWN.columns);
  const rows = (columns[0]?.samples ?? []).map((_, at) =>
    columns.map(({ samples }) => cut(samples[at] ?? "", SHOWN.cell)),
  );
  const headings = columns.map(({ field }) => field.slice(list.field.length + 1));
  const rest = list.count > rows.length ? `\n… of ${plural(list.count, "record")}` : "";
  return table([headings, ...rows]) + rest;
}

export function fieldsTable({ fields }: Discovered): string {
  const row = ({ field, many, presence, looksLike, samples }: ProposedField): string[] => [
    many ? `${field}[]` : field,
    percent(presence),
    looksLike ? `a ${looksLike}: "${field.split(".").at(-1)}:${looksLike}"` : "",
    [...new Set(samples.flatMap((sample) => sample ?? []))]
      .slice(0, SHOWN.samples)
      .map((sample) => cut(sample, SHOWN.sample))
      .join(" | "),
  ];
  return table([["field", "found", "looks like", "samples"], ...fields.map(row)]);
}
