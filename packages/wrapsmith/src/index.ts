import * as answers from "@wrapsmith/answers";
import * as core from "@wrapsmith/core";
import { splitSchema, type WithSchema } from "@wrapsmith/core/tools";
import * as discovery from "@wrapsmith/discover";
import * as endpoint from "@wrapsmith/endpoint";
import * as health from "@wrapsmith/health";
import { type DefaultConversion, defaultBias, defaultConversions } from "@wrapsmith/preset";

export type { Agreement, AnswersOptions, LearnedFromAnswers, Overruled } from "@wrapsmith/answers";
export * from "@wrapsmith/changes";
export * from "@wrapsmith/core";
export * from "@wrapsmith/core/builder";
export {
  type Label,
  type Labelling,
  Locator,
  MAX_UNLABELLED_PAGES,
  occurrenceNumber,
  plainPath,
  readLabelling,
} from "@wrapsmith/core/tools";
export type { Discovered, DiscoverOptions, FieldCandidate, ProposedField, SchemaInput } from "@wrapsmith/discover";
export type { Api, ApiCrawl, ApiDiscovery, DiscoverApiOptions, TryCrawl } from "@wrapsmith/endpoint";
export * from "@wrapsmith/export";
export * from "@wrapsmith/health";
export * from "@wrapsmith/preset";
export { type CheckOptions, checkBuilder, type Lesson, type Tally } from "@wrapsmith/testkit";
export type { Config } from "./config.ts";
export { exportModule } from "./export-module.ts";

/** Core's `load`, with the default conversions, and the default bias unless another is given. */
export function load<Data = Record<string, unknown>>(
  file: unknown,
  ...given: WithSchema<Data, [bias?: core.RuleReaders, conversions?: readonly core.Conversion[]]>
): core.Wrapper<Data> {
  const [schema, bias = defaultBias(), conversions = []] = splitSchema(given);
  return core.load<Data>(file, ...schema, bias, [...conversions, ...defaultConversions()]);
}

/** Core's `learn`, with the default conversions, and the default bias unless another is given. */
export function learn<Data, Own extends core.Conversion = never>(
  options: Omit<core.LearnOptions<Data, Own>, "bias"> & { readonly bias?: core.Bias },
): core.Learned<core.Extracted<Data, Own | DefaultConversion>> {
  const conversions = [...(options.conversions ?? []), ...defaultConversions()];
  return core.learn({ ...options, conversions, bias: options.bias ?? defaultBias() });
}

/** `learnFromAnswers`, with the default conversions, and the default bias unless another is given. */
export function learnFromAnswers(
  options: Omit<answers.AnswersOptions, "bias"> & { readonly bias?: core.Bias },
): answers.LearnedFromAnswers {
  const conversions = [...(options.conversions ?? []), ...defaultConversions()];
  return answers.learnFromAnswers({ ...options, conversions, bias: options.bias ?? defaultBias() });
}

/** `repair`, with the default bias unless another is given. */
export function repair<Data>(
  options: Omit<health.RepairOptions<Data>, "bias"> & { readonly bias?: core.Bias },
): health.Repaired<Data> {
  return health.repair({ ...options, bias: options.bias ?? defaultBias() });
}

/** `discover`, with the default conversions, and the default bias unless another is given. */
export function discover(
  options: Omit<discovery.DiscoverOptions, "bias"> & { readonly bias?: core.Bias },
): discovery.Discovered {
  const conversions = [...(options.conversions ?? []), ...defaultConversions()];
  return discovery.discover({ ...options, conversions, bias: options.bias ?? defaultBias() });
}

/** `discoverApi`, with the default conversions, and the default bias unless another is given. */
export function discoverApi(
  options: Omit<endpoint.DiscoverApiOptions, "bias"> & { readonly bias?: core.Bias },
): Promise<endpoint.ApiDiscovery> {
  const conversions = [...(options.conversions ?? []), ...defaultConversions()];
  return endpoint.discoverApi({ ...options, conversions, bias: options.bias ?? defaultBias() });
}
