import type { Wrapper } from "@wrapsmith/core";
import { WrapsmithError } from "@wrapsmith/core";
import type { PageResult } from "@wrapsmith/node";

export const FORMATS = ["jsonl", "json", "csv"] as const;

/** Turns results into text one at a time, so that no format holds a run in memory. */
export interface Format {
  readonly start: string;
  write(result: PageResult): string;
  readonly end: string;
  /** Whether warnings and errors have a place in the output. If not, they go to stderr. */
  readonly holdsMessages: boolean;
}

export interface FormatOptions {
  readonly format: (typeof FORMATS)[number];
  /** The list whose items are the rows of a CSV file, or "page". */
  readonly rows?: string | undefined;
}

export async function createFormat(wrapper: Wrapper, { format, rows }: FormatOptions): Promise<Format> {
  if (format === "csv") return (await import("./csv.ts")).csvFormat(wrapper, rows);
  if (rows !== undefined) throw new WrapsmithError("--rows is for --format csv.");
  if (format === "jsonl")
    return { start: "", write: (result) => `${JSON.stringify(result)}\n`, end: "", holdsMessages: true };
  let count = 0;
  const write = (result: PageResult): string => `${count++ > 0 ? "," : ""}\n${JSON.stringify(result)}`;
  return { start: "[", write, end: "\n]\n", holdsMessages: true };
}
