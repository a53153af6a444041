import { statSync } from "node:fs";
import { WrapsmithError } from "@wrapsmith/core";
import { MAX_UNLABELLED_PAGES, SAMPLE_SIZE, sampleWithin } from "@wrapsmith/core/tools";
import { MAX_PAGE_BYTES } from "./bytes.ts";
import { isUrl, withoutPassword } from "./download.ts";
import { causeOf, inFile } from "./errors.ts";
import type { WrittenExample } from "./examples-file.ts";
import { type FindOptions, findPages } from "./find-pages.ts";
import type { Guard } from "./guard.ts";
import { type LoadedPage, readBytes, readPage } from "./read-page.ts";
import { type SaveOptions, savedPage } from "./saved-page.ts";
import type { PageSource } from "./source.ts";
import { isUrlList, URL_LIST } from "./url-list.ts";

const ADDRESSES_SHOWN = 3;
const OWN_FILE_NAME = /\.(?:jsonc?|ya?ml|[ct]sv)$/i;
export const WRAPPER_START = /^\s*\{\s*"format":\s*"wrapsmith"/;
const EXAMPLES_START =
  /^\s*(?:\{\s*(?:"(?:wrapper|\$schema)":\s*"[^"]*",\s*)*"examples":\s*\[\s*\{\s*"|(?:wrapper:.*\r?\n\s*)?examples:\s*-\s*)(?:page|data)"?:|^page[,;\t]/;

export interface TrainingOptions extends SaveOptions {
  /** Files that a glob may match and that are no pages. */
  readonly ownFiles?: readonly string[];
}

/** Reads a page to learn from. One at a URL is saved beside the examples. */
export function readTrainingPage(source: PageSource, options: SaveOptions): Promise<LoadedPage> {
  return source.kind === "url" && !options.isFresh ? savedPage(source.name, options) : readPage(source, options);
}

/** Reads the page of an example whose path has been resolved. */
export function readExample(example: WrittenExample, options: SaveOptions): Promise<LoadedPage & { data: unknown }> {
  return inFile(withoutPassword(example.page), async () => {
    const loaded = await readTrainingPage(
      await onePageOf(example.page, example.url ?? options.baseUrl, options.guard),
      options,
    );
    return { ...loaded, url: example.url ?? loaded.url, data: example.data };
  });
}

/** The only page that `input` stands for or, in an archive of several, the first good one that has the address `url`. */
export async function onePageOf(input: string, url: string | undefined, guard: Guard | undefined): Promise<PageSource> {
  const address = url && URL.parse(url)?.href;
  const names: string[] = [];
  let chosen: PageSource | undefined;
  for await (const source of findPages([input], { guard })) {
    const isAddressed = source.name === url || source.name === address;
    if (isAddressed && source.kind !== "failed") return source;
    if (isAddressed || !chosen) chosen = source;
    if (names.length < ADDRESSES_SHOWN) names.push(source.name);
  }
  if (!chosen) throw new WrapsmithError("It holds no page.");
  if (names.length === 1 || chosen.name === url || chosen.name === address) return chosen;
  const hint = ` Choose one by its address, as the example's "url" or as --base-url. The first are ${names.join(", ")}.`;
  throw new WrapsmithError(`An example needs one page, and this names several.${isUrl(chosen.name) ? hint : ""}`);
}

export type SampleOptions = SaveOptions & FindOptions;

/**
 * Reads as many of the pages as `learn` will use, spread evenly, and opens no other file. An input
 * that names nothing is an error; a page that cannot be read is left out with a notice.
 */
export async function readUnlabelled(inputs: readonly string[], options: SampleOptions): Promise<LoadedPage[]> {
  const pages: LoadedPage[] = [];
  // That is where a forgotten -o leaves the wrapper's name, and the sample may well miss it.
  const last = inputs.at(-1) ?? "";
  const all = await candidates(inputs, options);
  const isLastRead = all.some(({ kind, name }) => kind === "file" && name === last);
  if (isLastRead && OWN_FILE_NAME.test(last))
    await inFile(last, async () => refuseOwnFile(await readPage({ kind: "file", name: last }, options)));
  const sample = sampleWithin(all, SAMPLE_SIZE.characters, storedSize);
  let room = SAMPLE_SIZE.characters;
  // `repair` needs a page, however large they all are.
  for (const source of sample.length > 0 ? sample : all.slice(0, 1)) {
    try {
      const page = await readTrainingPage(source, options);
      refuseOwnFile(page);
      if (page.url === options.baseUrl && isUrlList(page.page)) throw new WrapsmithError(URL_LIST);
      // The size of a download or a compressed file shows only now.
      room -= page.page.length;
      if (room >= 0 || pages.length === 0) pages.push(page);
      if (room <= 0) break;
    } catch (error) {
      options.onNotice?.(`${source.name} is left out: ${causeOf(error)}`);
    }
  }
  return pages;
}

/** In bytes, or 0 where only reading the page can tell, or can say what is wrong with it. */
function storedSize(source: PageSource): number {
  if (source.kind === "bytes") return source.bytes.length;
  try {
    const size = source.kind === "file" ? statSync(source.name).size : 0;
    return size > MAX_PAGE_BYTES ? 0 : size;
  } catch {
    return 0;
  }
}

function refuseOwnFile({ name, page }: LoadedPage): void {
  if (!OWN_FILE_NAME.test(name)) return;
  if (WRAPPER_START.test(page))
    throw new WrapsmithError("This is a wrapper, not a page. To write to it, put -o before its name.");
  if (EXAMPLES_START.test(page)) throw new WrapsmithError("This is an examples file, not a page.");
}

/** Whether this is a wrapper or an examples file, such as a glob finds of another site in the same folder. */
export function isOwnFile(path: string): boolean {
  const text = OWN_FILE_NAME.test(path) ? readBytes(path).toString() : "";
  return WRAPPER_START.test(text) || EXAMPLES_START.test(text);
}

/** Whether half of these pages would still leave the sample a choice. */
function isPlenty(pages: readonly PageSource[]): boolean {
  const size = pages.reduce((sum, page) => sum + storedSize(page), 0);
  return pages.length >= 4 * MAX_UNLABELLED_PAGES || size > 4 * SAMPLE_SIZE.characters;
}

async function candidates(inputs: readonly string[], options: SampleOptions): Promise<PageSource[]> {
  const named = new Set(inputs.map(withoutPassword));
  const unread: PageSource[] = [];
  // An archive's pages arrive with their bytes, so only every `stride`th is held.
  let held: PageSource[] = [];
  let [seen, stride] = [0, 1];
  for await (const source of findPages(new Set(inputs), options)) {
    if (source.kind === "failed") {
      if (named.has(source.name)) throw new WrapsmithError(`${source.name}: ${source.error}`);
    } else if (source.kind !== "bytes") unread.push(source);
    else if (seen++ % stride === 0 && held.push(source) > 1 && isPlenty(held)) {
      held = held.filter((_, index) => index % 2 === 0);
      stride *= 2;
    }
  }
  return unread.concat(held);
}
