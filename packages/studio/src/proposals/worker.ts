import { learn, type Page, parsePage } from "@wrapsmith/core";
import { discover, type ProposedField } from "@wrapsmith/discover";
import { type PageSource, type ReadOptions, readTrainingPage } from "@wrapsmith/node";
import { workerData } from "piscina";
import { predictedIn } from "../labels/records.ts";
import { type ConfigSource, configFrom, savedPagesOnly } from "../options.ts";
import type { ValueAddress } from "../protocol.ts";

export interface Search {
  readonly path: string;
  readonly read: ReadOptions;
  readonly pages: readonly { readonly source: PageSource; readonly url: string | undefined }[];
}

/** Where all of a list's records are, and their values. The user's labels may be in others than the proposal's. */
interface ProposedList {
  readonly records: readonly ValueAddress[];
  readonly texts: readonly string[];
}

/** The labels that are proposed for one page. */
export interface Placed {
  readonly page: number;
  readonly data: unknown;
  readonly lists: ReadonlyMap<string, ProposedList>;
}

/** What `discover` gave, as plain data. */
export interface Found {
  readonly examples: readonly Placed[];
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
  const config = await configFrom(workerData as ConfigSource);
  const parsed = loaded.map(({ page, url }) => parsePage(page, url));
  const { examples, fields } = discover({ pages: parsed, bias: config.bias });
  const hasRecords = fields.some(({ field }) => field.includes("."));
  const learned = hasRecords
    ? learn({ ...config, examples, unlabelled: parsed, rulesOnly: true, partial: true })
    : undefined;
  const placed = examples.map(({ index, data }): Placed => {
    const matches = learned?.wrapper.match(parsed[index] as Page).filter(({ field }) => field.kind === "records") ?? [];
    const lists = matches.map((match): [string, ProposedList] => {
      const records = match.spans.map(({ first, last }) => ({ first, last }));
      return [match.field.name, { records, texts: predictedIn([match]).map(({ text }) => text) }];
    });
    return { page: loaded[index]?.number as number, data, lists: new Map(lists) };
  });
  return { examples: placed, fields };
}
