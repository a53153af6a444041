import { WrapsmithError } from "@wrapsmith/core";
import { isObject } from "@wrapsmith/core/tools";
import { inFile } from "./errors.ts";
import { parseJson, readTextFile } from "./text-file.ts";

/** Reads a JSON Schema, which `discover` checks. */
export function readSchemaFile(path: string): Promise<Record<string, unknown>> {
  return inFile(path, async () => {
    if (/\.[cm]?[jt]s$/i.test(path))
      throw new WrapsmithError("This is code, not a JSON Schema. Save what z.toJSONSchema gives as a .json file.");
    const schema = await parseJson(await readTextFile(path, "a JSON Schema"));
    if (!isObject(schema))
      throw new WrapsmithError('This is no JSON Schema, which is an object such as { "properties": { … } }.');
    return schema;
  });
}
