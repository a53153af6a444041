import { withBuiltIn } from "../conversions/built-in.ts";
import type { RuleReaders } from "../language/builder.ts";
import type { Conversion } from "../language/conversion.ts";
import { splitSchema, type WithSchema } from "./schema.ts";
import { loadWith, type Wrapper } from "./wrapper.ts";
/** Reads a wrapper from the parsed JSON of its file. `bias` needs only to have the builders that it uses. */
export function load<Data = Record<string, unknown>>(
  file: unknown,
  ...given: WithSchema<Data, [bias: RuleReaders, conversions?: readonly Conversion[]]>
): Wrapper<Data> {
  const [schema, bias, conversions] = splitSchema(given);
  return loadWith<Data>(file, ...schema, bias, withBuiltIn(conversions));
}
