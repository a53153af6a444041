import { learn, type Match, type Page, parsePage } from "@wrapsmith/core";
import { discover, type ProposedField } from "@wrapsmith/discover";
import { type PageSource, type ReadOptions, readTrainingPage } from "@wrapsmith/node";
import { workerData } from "piscina";
import { type Marks, readMarks, writeMarks } from "../labels/marks.ts";
import { predictedIn } from "../labels/records.ts";
import { type ConfigSource, configFrom, savedPagesOnly } from "../options.ts";
import { OpenPage } from "../pages/open-page.ts";
import type { ValueAddress } from "../protocol.ts";

export interface Search {
  readonly path: string;
  readonly read: ReadOptions;
  readonly pages: readonly { readonly source: PageSource; readonly url: string | undefined }[];
}

/** The labels that are proposed for one page. */
export interface Placed {
  readonly page: number;
  readonly data: unknown;
  /** Where the records of the proposed list are, and all their values. Only a few of them are labelled. */
  readonly records: readonly ValueAddress[];
  readonly texts: ReadonlySet<string>;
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
  const placed = examples.map(({ index, data }) => {
    const open = new OpenPage("The page", parsed[index] as Page, config);
    return { page: loaded[index]?.number as number, ...inRecords(data, open, learned?.wrapper.match(open.page) ?? []) };
  });
  return { examples: placed, fields };
}

/**
 * A date or a price may stand in many records, and only the rest of its record says which is meant. A field may be
 * accepted without that rest, so each such label gets its `$nth`.
 */
function inRecords(data: unknown, open: OpenPage, matches: readonly Match[]): Omit<Placed, "page"> {
  const marks = readMarks(data, open, matches);
  const lists = matches.filter(({ field }) => field.kind === "records");
  const values = predictedIn(lists);
  const extracted = new Set(values.map(({ trimmed }) => trimmed.key));
  const pinned = <T extends Marks>(mark: T): T => {
    if (mark.kind === "list") return { ...mark, items: mark.items.map(pinned) };
    if (mark.kind === "record")
      return { ...mark, fields: new Map([...mark.fields].map(([key, own]) => [key, pinned(own)])) };
    if (mark.kind !== "text" || !mark.span || !extracted.has(mark.span.key)) return mark;
    const occurrences = open.locator.numbered(mark.label, open.page);
    const nth = occurrences.findIndex(({ span }) => span.key === mark.span?.key) + 1;
    return occurrences.length > 1 && nth > 0 ? { ...mark, label: { ...mark.label, nth } } : mark;
  };
  for (const { field } of lists) {
    const list = marks.fields.get(field.name);
    if (list) marks.fields.set(field.name, pinned(list));
  }
  return {
    data: writeMarks(marks) ?? {},
    records: lists.flatMap(({ spans }) => spans.map(({ first, last }) => ({ first, last }))),
    texts: new Set(values.map(({ text }) => text)),
  };
}
