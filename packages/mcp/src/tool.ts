// What all tools have in common.
import type { LearnOptions, Wrapper } from "@wrapsmith/core";
import { WrapsmithError } from "@wrapsmith/core";
import type { Reading, Suggestion } from "@wrapsmith/health";
import {
  type ExamplesFile,
  inFile,
  type LoadedPage,
  readResolvedExamples,
  readUnlabelled,
  readWrapperFile,
  type SaveOptions,
} from "@wrapsmith/node";
import { z } from "zod";
import type { Answer } from "./answer.ts";
import { checkDataFile } from "./file-kinds.ts";
import type { FileKind, FolderGuard } from "./folder-guard.ts";

export type PlugIns = Pick<LearnOptions, "bias" | "ranking" | "conversions">;

/** One call of a tool. */
export interface Call {
  readonly plugIns: PlugIns;
  readonly guard: FolderGuard;
  /** For every function that reads pages. Its notices end up in the answer. */
  readonly reading: SaveOptions & { readonly onNotice: (message: string) => void };
}

export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  readonly description: string;
  readonly input: Input;
  run(input: z.output<Input>, call: Call): Promise<Answer>;
}

export const defineTool = <Input extends z.ZodObject>(tool: Tool<Input>): Tool<Input> => tool;

export const path = z.string().min(1).max(4096);
export const pages = z.array(path);
export const PAGES = 'Files, folders, globs, WARC or HAR archives, or http(s) URLs, as in ["pages/"].';
export const wrapperPath = path.describe("The wrapper file that learn wrote.");
export const jsonPath = path.regex(/\.json$/i, "It must end in .json");
export const baseUrl = z
  .url({ protocol: /^https?$/ })
  .optional()
  .describe("The address that saved pages came from. Fields of the type url need it to make relative links absolute.");

/** Refuses an output before any work is done for it, and gives its real path. */
export async function checkOutput(
  file: string | undefined,
  kind: FileKind,
  { guard }: Call,
): Promise<string | undefined> {
  return file && inFile(file, () => guard.checkWrite(file, kind));
}

/** Gives the path of a wrapper, examples, answers or a schema, if the server may read it. */
export async function readable(file: string, { guard }: Call): Promise<string> {
  await inFile(file, () => guard.checkRead(file, checkDataFile));
  return file;
}

export async function readExamples(file: string, call: Call): Promise<ExamplesFile> {
  return readResolvedExamples(await readable(file, call));
}

export async function readWrapper(file: string, call: Call): Promise<Wrapper> {
  const wrapper = await readWrapperFile(await readable(file, call), call.plugIns.bias, call.plugIns.conversions);
  for (const { field, message } of wrapper.loadWarnings) call.reading.onNotice(`${field}: ${message}`);
  return wrapper;
}

/** An even sample of the pages, and at least one. The notices say why any was left out. */
export async function readSample(inputs: readonly string[], reading: SaveOptions): Promise<LoadedPage[]> {
  const sample = await readUnlabelled(inputs, reading);
  if (sample.length === 0) throw new WrapsmithError("No page could be read.");
  return sample;
}

const SHOWN_VALUES = 5;

/** The page to label next, with an entry for `learn`. */
export function toLabel({ name, doubts, data }: Suggestion): object {
  const shown = ({ values }: Reading): readonly string[] =>
    values.length > SHOWN_VALUES
      ? [...values.slice(0, SHOWN_VALUES), `… ${values.length - SHOWN_VALUES} more`]
      : values;
  return {
    doubts: doubts.map(({ field, warning, readings }) => ({ field, warning, readings: readings.map(shown) })),
    entry: { page: name, data },
  };
}

export const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
