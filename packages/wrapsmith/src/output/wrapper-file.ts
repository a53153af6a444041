import { readFileSync, statSync } from "node:fs";
import { type Learned, type Wrapper, WrapsmithError } from "@wrapsmith/core";
import { fileIdentity, formatWrapper, inFile, ownFileKind, writeWrapperFile } from "@wrapsmith/node";
import { print, tell } from "./streams.ts";

/** Refuses an output that is an input of the command, or a page or examples file that a slip of the hand put there. */
export async function checkOutput(output: string, inputs: readonly (string | undefined)[]): Promise<void> {
  const identity = fileIdentity(output);
  if (!identity) return;
  await inFile(output, async () => {
    if (statSync(output).isDirectory()) throw new WrapsmithError("This is a folder. Give -o the name of a file.");
    if (inputs.some((input) => input && fileIdentity(input) === identity)) {
      throw new WrapsmithError("The output would replace an input. Give -o another name.");
    }
    if (!holdsData(output)) return;
    const text = readFileSync(output, "utf8").trimStart();
    if (!text.startsWith("{") || (await ownFileKind(output)) === "an examples file") {
      throw new WrapsmithError("The output would replace a file that is not a wrapper. Give -o another name.");
    }
  });
}

/** Whether writing to `path` would lose something. */
export function holdsData(path: string): boolean {
  return fileIdentity(path) !== undefined && statSync(path).isFile() && statSync(path).size > 0;
}

/** Writes the wrapper to `output`, or to stdout if there is none. */
export async function writeWrapper(wrapper: Wrapper, output: string | undefined): Promise<void> {
  if (!output) return void (await print(formatWrapper(wrapper)));
  await writeWrapperFile(output, wrapper).catch((cause: WrapsmithError) => {
    throw holdsData(output) ? new WrapsmithError(`${cause.message}\nLeft ${output} as it was.`, { cause }) : cause;
  });
}

/** The part of `learn --json` that says what became of the wrapper. */
interface Written {
  /** The file that was written, if any. */
  readonly output: string | null;
  /** The wrapper itself, where no file was named. */
  readonly wrapper?: Wrapper;
  readonly error?: string;
}

/**
 * Writes what `learn` made of `source`, and says so. A wrapper that lacks a field replaces no file, and the status is 1.
 * With `json`, stdout is left to the caller.
 */
export async function writeLearned(
  { wrapper, failures }: Pick<Learned, "wrapper" | "failures">,
  { output, json }: { readonly output: string | undefined; readonly json?: boolean | undefined },
  source: string,
): Promise<Written> {
  const target = output ?? "the wrapper";
  const missing = [...new Set(failures.map(({ field }) => field))].join(", ");
  const fail = (error: string, written: Written = { output: null }): Written => {
    process.exitCode = 1;
    tell(error);
    return { error, ...written };
  };
  if (missing && output && holdsData(output))
    return fail(`Left ${output} as it was, since ${missing} could not be learned.`);
  if (missing && wrapper.explain().every(({ rule }) => !rule))
    return fail(`Wrote nothing, since ${missing} could not be learned.`);
  if (output || !json) await writeWrapper(wrapper, output);
  const written = output ? { output } : { output: null, wrapper };
  if (missing) return fail(`Wrote ${target} without ${missing}, which could not be learned.`, written);
  tell(`Wrote ${target}, learned from ${source}.`);
  const { render } = wrapper.pages ?? {};
  if (render) tell(`Its pages were rendered, so it reads URLs with ${render.more ? "--more" : "--render"} by itself.`);
  return written;
}
