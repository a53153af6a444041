import type { Bias, Conversion, Wrapper } from "@wrapsmith/core";
import { splitSchema, type WithSchema } from "@wrapsmith/core/tools";
import * as node from "@wrapsmith/node";
import { defaultBias, defaultConversions } from "@wrapsmith/preset";

export * from "@wrapsmith/node";

/** `readWrapperFile`, with the default conversions, and the default bias unless another is given. */
export function readWrapperFile<Data = Record<string, unknown>>(
  path: string,
  ...given: WithSchema<Data, [bias?: Bias, conversions?: readonly Conversion[]]>
): Promise<Wrapper<Data>> {
  const [schema, bias = defaultBias(), conversions = []] = splitSchema(given);
  return node.readWrapperFile<Data>(path, ...schema, bias, [...conversions, ...defaultConversions()]);
}
