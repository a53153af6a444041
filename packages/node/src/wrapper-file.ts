import { statSync } from "node:fs";
import { type Bias, type Conversion, load, type Wrapper, WrapsmithError } from "@wrapsmith/core";
import type { WithSchema } from "@wrapsmith/core/tools";
import { inFile } from "./errors.ts";
import { parseJson, readTextFile } from "./text-file.ts";
import { formatWrapper } from "./wrapper-text.ts";
import { writeAtomically } from "./write-file.ts";

/** Loads a wrapper file with the builders of `bias`, and any conversions besides the built-in ones. A schema may come first. */
export function readWrapperFile<Data = unknown>(
  path: string,
  ...given: WithSchema<Data, [bias: Bias, conversions?: readonly Conversion[]]>
): Promise<Wrapper<Data>> {
  return inFile(path, async () => load<Data>(await readWrapperJson(path), ...given));
}

/** What the file holds, unchecked. */
export async function readWrapperJson(path: string): Promise<unknown> {
  const text = await readTextFile(path, "a wrapper file");
  if (/^<{7}(?: |$)/m.test(text))
    throw new WrapsmithError('The wrapper is damaged by a merge conflict, which "wrapsmith test --update" settles.');
  return inFile("The wrapper is damaged, or this is no wrapper file", () => parseJson(text));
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
