import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Answer, AnswerSample } from "@wrapsmith/answers";
import { type Wrapper, WrapsmithError } from "@wrapsmith/core";
import { groupBy, shareOf } from "@wrapsmith/core/tools";
import { isUrl, withoutPassword } from "./download.ts";
import { causeOf } from "./errors.ts";
import { resolvePage } from "./examples-file.ts";
import { findPages } from "./find-pages.ts";
import type { LoadedPage } from "./read-page.ts";
import { ResultsFile, type SavedResult } from "./results-file.ts";
import type { SaveOptions } from "./saved-page.ts";
import type { PageSource } from "./source.ts";
import { onePageOf, readTrainingPage } from "./training-pages.ts";

/** A page with its answer. `source` is the file, URL or archive that an examples file would name for it. */
export type AnsweredPage = LoadedPage & { readonly data: unknown; readonly source: string };

const UNREAD_NAMED = 3;
const SEVERAL_LINES = 0.1;

/** The results in a file that have data. Of a page's collected results, the last counts. */
export async function readAnswers(path: string): Promise<SavedResult[]> {
  const file = new ResultsFile(path);
  const answers = new Map<unknown, SavedResult>();
  for await (const result of file)
    if (result.data && result.error === undefined) answers.set(result.id === undefined ? result : result.page, result);
  if (answers.size === 0) throw new WrapsmithError(`${path}: There is no answer in it: no line has "data".`);
  const all = [...answers.values()];
  if (file.omitsErrors) splitLists(all.map(({ data }) => data as Cells));
  return all;
}

type Cells = Record<string, unknown>;

/** `extract` writes a list of text in one cell, an item to a line. A stray line break does not make a column one. */
function splitLists(records: readonly Cells[]): void {
  for (const name of Object.keys(records[0] ?? {})) {
    const values = records.flatMap((record) => record[name] ?? []);
    if (typeof values[0] === "object") splitLists(values.filter((value) => typeof value === "object") as Cells[]);
    else if (shareOf(values, (value) => String(value).includes("\n")) >= SEVERAL_LINES)
      for (const record of records) if (typeof record[name] === "string") record[name] = record[name].split("\n");
  }
}

/**
 * Reads an answers file, and the pages of a sample of its answers. A page is looked for by its address among `stores`,
 * such as archives, and then as a file or a URL. The item of a crawl stands for its detail page.
 */
export async function readAnsweredPages(
  path: string,
  stores: readonly string[],
  options: SaveOptions,
): Promise<{ answers: AnsweredPage[]; total: number }> {
  const all = (await readAnswers(path)).flatMap((own) => {
    const data = own.from === undefined ? own.data : Object(own.data).detail;
    return data ? { ...own, data } : [];
  });
  const sample = new AnswerSample<AnsweredPage>();
  const wanted = new Set([...sample.turns(all.length)].map((index) => all[index]?.page));
  const stored = new Map<string, PageSource>();
  for await (const source of findPages(stores, { guard: options.guard })) {
    if (source.kind === "failed" && stores.includes(source.name))
      throw new WrapsmithError(`${source.name}: ${source.error}`);
    if (wanted.has(source.name) && (stored.get(source.name)?.kind ?? "failed") === "failed")
      stored.set(source.name, source);
  }

  const unread: string[] = [];
  for (const index of sample.turns(all.length)) {
    const { page, url, data } = all[index] as SavedResult;
    try {
      // `extract` names a file from the working folder, and a person may name it from the answers.
      const beside = resolvePage(page, path);
      const input = isUrl(page) || (existsSync(resolve(page)) && !existsSync(beside)) ? page : beside;
      if (isUrl(page) && stores.length > 0 && !stored.has(page)) throw new WrapsmithError("It is not among the pages.");
      const source = stored.get(page) ?? (await onePageOf(input, url, options.guard));
      const loaded = await readTrainingPage(source, options);
      const archive = source.kind === "bytes" ? source.archive : undefined;
      const answered = { ...loaded, name: page, url: url ?? loaded.url, data, source: archive ?? loaded.name };
      sample.add(index, answered, loaded.page.length);
    } catch (error) {
      unread.push(`${withoutPassword(page)}: ${causeOf(error)}`);
    }
  }
  const { answers } = sample;
  if (answers.length === 0) throw new WrapsmithError(`${path}: None of its pages can be read. ${unread[0] ?? ""}`);
  for (const line of unread.slice(0, UNREAD_NAMED)) options.onNotice?.(`An answer is left out. ${line}`);
  if (unread.length > UNREAD_NAMED) options.onNotice?.(`So are ${unread.length - UNREAD_NAMED} more.`);
  return { answers, total: all.length };
}

/** Results as the answers of one wrapper. A crawl's items hold those of two: its list pages' and its detail pages'. */
export function answersFor({ fields }: Wrapper, results: readonly SavedResult[]): Answer[] {
  const partOf = ({ data }: SavedResult, part: string): object => Object(Object(data)[part]);
  const items = results.filter(({ from }) => from !== undefined);
  const hasFields = (own: SavedResult): boolean => fields.every(({ name }) => name in partOf(own, "detail"));
  if (items.length === 0) return results.map(({ page, url, data }) => ({ name: page, url, data }));
  if (items.some(hasFields)) return items.map((own) => ({ name: own.page, data: partOf(own, "detail") }));
  return [...groupBy(items, ({ from }) => from)].map(([name, own]) => {
    const rest = partOf(own[0] as SavedResult, "list");
    const list = fields.find((field) => field.kind === "records" && !(field.name in rest));
    return { name, data: { ...rest, ...(list && { [list.name]: own.map((one) => partOf(one, "item")) }) } };
  });
}
