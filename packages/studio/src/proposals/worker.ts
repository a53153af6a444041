import { discover, type ProposedField } from "@wrapsmith/discover";
import { type PageSource, type ReadOptions, readTrainingPage } from "@wrapsmith/node";
import { workerData } from "piscina";
import { type ConfigSource, configFrom, savedPagesOnly } from "../options.ts";

export interface Search {
  readonly path: string;
  readonly read: ReadOptions;
  readonly pages: readonly { readonly source: PageSource; readonly url: string | undefined }[];
}

/** What `discover` gave, as plain data. */
export interface Found {
  readonly examples: readonly { readonly page: number; readonly data: unknown }[];
  readonly fields: readonly ProposedField[];
}

export async function search({ pages, ...setup }: Search): Promise<Found> {
  const options = savedPagesOnly(setup);
  const outcomes = await Promise.allSettled(pages.map(({ source }) => readTrainingPage(source, options)));
  // A page that cannot be read says so when it is opened.
  const loaded = outcomes.flatMap((outcome, number) =>
    outcome.status === "fulfilled" ? { ...outcome.value, url: pages[number]?.url ?? outcome.value.url, number } : [],
  );
  if (loaded.length === 0) return { examples: [], fields: [] };
  const { examples, fields } = discover({ pages: loaded, bias: (await configFrom(workerData as ConfigSource)).bias });
  return { examples: examples.map(({ index, data }) => ({ page: loaded[index]?.number as number, data })), fields };
}
