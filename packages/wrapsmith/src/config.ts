import { type Bias, type Conversion, type Ranking, selectBias, simpleBuilders, WrapsmithError } from "@wrapsmith/core";
import { inFile } from "@wrapsmith/node";
import { defaultBias, defaultConversions } from "@wrapsmith/preset";

/** The plug-ins that a `--config` module may export. They are handed to `learn` as they are. */
export interface Config {
  readonly bias?: Bias;
  readonly ranking?: Ranking;
  readonly conversions?: readonly Conversion[];
}

export interface ConfigOptions {
  /** The path of the module. */
  readonly config?: string | undefined;
  /** Builders' names, joined by commas. */
  readonly bias?: string | undefined;
}

/** The plug-ins that `--config` and `--bias` ask for, with the default bias and conversions filled in. */
export async function loadConfig({ config: path, bias: names }: ConfigOptions): Promise<Config & { bias: Bias }> {
  const config = path ? await inFile(path, async () => (await import("./config-module.ts")).importConfig(path)) : {};
  const bias = config.bias ?? defaultBias();
  const conversions = [...(config.conversions ?? []), ...defaultConversions()];
  return { ...config, conversions, bias: names === undefined ? bias : narrow(bias, names.match(/[^\s,]+/g) ?? []) };
}

function narrow(bias: Bias, names: readonly string[]): Bias {
  const known = [...new Set(simpleBuilders(bias).map(({ name }) => name))];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new WrapsmithError(`--bias: There is no builder "${unknown}". The bias has ${known.join(", ")}.`);
  const selected = selectBias(bias, names);
  if (selected.length === 0) {
    throw new WrapsmithError(`--bias: No entry of the bias is made only of "${names}". It has ${known.join(", ")}.`);
  }
  return selected;
}
