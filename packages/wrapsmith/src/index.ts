import * as core from "@wrapsmith/core";
import { defaultBias } from "@wrapsmith/preset";

export * from "@wrapsmith/core";
export type { Config } from "./config.ts";
export { defaultBias };

/** Core's `load`, with the default bias unless another is given. */
export function load<Data = Record<string, unknown>>(
  file: unknown,
  bias: core.Bias = defaultBias(),
  conversions?: readonly core.Conversion[],
): core.Wrapper<Data> {
  return core.load(file, bias, conversions);
}

/** Core's `learn`, with the default bias unless another is given. */
export function learn<Data, Own extends core.Conversion = never>(
  options: Omit<core.LearnOptions<Data, Own>, "bias"> & { readonly bias?: core.Bias },
): core.Learned<core.Extracted<Data, Own>> {
  return core.learn({ ...options, bias: options.bias ?? defaultBias() });
}

/** Core's `repair`, with the default bias unless another is given. */
export function repair<Data>(
  options: Omit<core.RepairOptions<Data>, "bias"> & { readonly bias?: core.Bias },
): core.Repaired<Data> {
  return core.repair({ ...options, bias: options.bias ?? defaultBias() });
}
