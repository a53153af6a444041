import { statSync } from "node:fs";
import { type Bias, type Conversion, load, type Wrapper, WrapsmithError } from "@wrapsmith/core";
import type { WithSchema } from "@wrapsmith/core/tools";
import { inFile } from "./errors.ts";
import { parseJson, readTextFile } from "./text-file.ts";
import { writeAtomically } from "./write-file.ts";

/** Loads a wrapper file with the builders of `bias`, and any conversions besides the built-in ones. A schema may come first. */
export function readWrapperFile<Data = unknown>(
  path: string,
  ...given: WithSchema<Data, [bias: Bias, conversions?: readonly Conversion[]]>
): Promise<Wrapper<Data>> {
  return inFile(path, async () => {
    const text = await readTextFile(path, "a wrapper file");
    const json = await inFile("The wrapper is damaged, or this is no wrapper file", () => parseJson(text));
    return load<Data>(json, ...given);
  });
}

/** The text of a wrapper's file. */
export function formatWrapper(wrapper: Wrapper): string {
  // A rule may quote a page, and the file may be shown on a terminal. JSON leaves these controls as they are.
  const escaped = (control: string): string => `\\u00${control.charCodeAt(0).toString(16)}`;
  return `${JSON.stringify(wrapper, null, 2).replace(/[\x7f-\x9f]/g, escaped)}\n`;
}

/** Writes a wrapper's file all at once or not at all. It replaces nothing but a wrapper, whole or damaged. */
export async function writeWrapperFile(path: string, wrapper: Wrapper): Promise<void> {
  await inFile(path, async () => {
    const earlier = statSync(path, { throwIfNoEntry: false });
    if (!earlier?.isFile() || earlier.size === 0) return;
    const text = await readTextFile(path, "a wrapper file").catch(() => "");
    const hasNoKey = /^\s*\{[^:]*$/.test(text);
    if (!hasNoKey && !/"format"\s*:\s*"wrapsmith"/.test(text))
      throw new WrapsmithError("The wrapper would replace a file that is not a wrapper. Give it another name.");
  });
  await writeAtomically(path, formatWrapper(wrapper));
}
