import { extname } from "node:path";
import type { Wrapper } from "@wrapsmith/core";
import { WrapsmithError } from "@wrapsmith/core";
import type { PageResult } from "@wrapsmith/node";

export const FORMATS = ["jsonl", "json", "csv"] as const;

type FormatName = (typeof FORMATS)[number];

/** Endings that promise a format which no command writes. */
const OTHER_FORMATS = /^(?:tsv|xlsx?|ods|xml|ya?ml|html?|parquet|sqlite3?|db|gz|zip|zst)$/;

/** Turns results into text one at a time, so that no format holds a run in memory. */
export interface Format {
  readonly start: string;
  write(result: PageResult): string;
  readonly end: string;
  /** Whether warnings and errors have a place in the output. If not, they go to stderr. */
  readonly holdsMessages: boolean;
}

export interface FormatOptions {
  readonly format?: FormatName | undefined;
  /** The file whose ending sets the format, unless that is given. */
  readonly output?: string | undefined;
  /** The list whose items are the rows of a CSV file, or "page". */
  readonly rows?: string | undefined;
}

/** The format that a file's ending stands for, or undefined if it is none of ours. With no telling ending it is JSON lines. */
export function formatOfFile(path: string): FormatName | undefined {
  const ending = extname(path).slice(1).toLowerCase();
  return OTHER_FORMATS.test(ending) ? undefined : (FORMATS.find((name) => name === ending) ?? "jsonl");
}

export async function createFormat(wrapper: Wrapper, options: FormatOptions): Promise<Format> {
  const { output = "", format = formatOfFile(output), rows } = options;
  if (!format)
    throw new WrapsmithError(
      `${output}: The data cannot be written in that format. End the name in .jsonl, .json or .csv, or give --format.`,
    );
  if (format === "csv") return (await import("./csv.ts")).csvFormat(wrapper, rows);
  if (rows !== undefined) throw new WrapsmithError("--rows is for --format csv.");
  if (format === "jsonl")
    return { start: "", write: (result) => `${JSON.stringify(result)}\n`, end: "", holdsMessages: true };
  let count = 0;
  const write = (result: PageResult): string => `${count++ > 0 ? "," : ""}\n${JSON.stringify(result)}`;
  return { start: "[", write, end: "\n]\n", holdsMessages: true };
}
