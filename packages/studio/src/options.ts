import { dirname } from "node:path";
import type { Bias, Conversion, Ranking, Wrapper } from "@wrapsmith/core";
import type { PageResult, ReadOptions, SaveOptions } from "@wrapsmith/node";

/** Builders are code, so each thread makes its own: it imports `module` and calls its `loadConfig(options)`. */
export interface ConfigSource {
  readonly module: string;
  readonly options?: unknown;
}

export interface Config {
  readonly bias: Bias;
  readonly ranking?: Ranking;
  readonly conversions?: readonly Conversion[];
}

export interface TableOptions {
  readonly format: "jsonl" | "csv";
  /** The list whose items are the rows of a CSV file. */
  readonly rows?: string | undefined;
}

export interface StudioOptions {
  /** The examples file, in JSON or YAML. It is made at the first label if there is none. */
  readonly file: string;
  /** Files, folders, globs, WARC or HAR files or URLs, besides those that the examples file names. */
  readonly pages: readonly string[];
  /** Any free port unless given. */
  readonly port?: number | undefined;
  readonly config: ConfigSource;
  readonly read?: ReadOptions;
  /** The text of the table's download. */
  formatTable(wrapper: Wrapper, results: readonly PageResult[], options: TableOptions): Promise<string>;
}

export async function configFrom({ module, options }: ConfigSource): Promise<Config> {
  return (await import(module)).loadConfig(options);
}

/** How a worker reads the pages of the examples file at `path`. The main thread fetches, so that no slow address holds it up. */
export function savedPagesOnly({
  path,
  read,
}: {
  path: string;
  read: ReadOptions;
}): SaveOptions & { ownFiles: string[] } {
  return { ...read, folder: dirname(path), ownFiles: [path], savedOnly: true };
}
