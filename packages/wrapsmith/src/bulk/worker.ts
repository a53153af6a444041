import { load } from "@wrapsmith/core";
import { extractPage, type PageResult, type PageSource, type ReadOptions } from "@wrapsmith/node";
import { workerData } from "piscina";
import { type ConfigOptions, loadConfig } from "../config.ts";

/** What a worker needs to make the same wrapper: builders are code, so it is handed the config's path. */
export interface WorkerSetup {
  readonly wrapper: unknown;
  readonly options: ConfigOptions & ReadOptions;
}

const { wrapper: json, options } = workerData as WorkerSetup;
const { bias, conversions } = await loadConfig(options);
const wrapper = load(json, bias, conversions);

export default async function extractBatch(sources: readonly PageSource[]): Promise<PageResult[]> {
  const results: PageResult[] = [];
  for (const source of sources) results.push(await extractPage(wrapper, source, options));
  return results;
}
