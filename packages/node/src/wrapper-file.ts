import { type Bias, type Conversion, load, type Wrapper } from "@wrapsmith/core";
import { inFile } from "./errors.ts";
import { parseJson, readTextFile } from "./text-file.ts";

/** Loads a wrapper file with the builders of `bias`, and any conversions besides the built-in ones. */
export function readWrapperFile(path: string, bias: Bias, conversions?: readonly Conversion[]): Promise<Wrapper> {
  return inFile(path, async () => {
    const text = await readTextFile(path, "a wrapper file");
    const json = await inFile("The wrapper is damaged, or this is no wrapper file", () => parseJson(text));
    return load(json, bias, conversions);
  });
}

/** The text of a wrapper's file. */
export function formatWrapper(wrapper: Wrapper): string {
  return `${JSON.stringify(wrapper, null, 2)}\n`;
}
