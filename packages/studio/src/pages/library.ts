import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { type Bias, parsePage, WrapsmithError } from "@wrapsmith/core";
import {
  type ExamplesFile,
  inFile,
  type PageSource,
  type ReadOptions,
  readTrainingPage,
  resolvePage,
  type SaveOptions,
  type WrittenExample,
  writeAtomically,
} from "@wrapsmith/node";
import { Downloads } from "./downloads.ts";
import { type Entry, Listing } from "./listing.ts";
import { OpenPage } from "./open-page.ts";

const KEPT_OPEN = 24;

/** The pages that the studio was given. A page's number is its place here. */
export class Library {
  readonly downloads: Downloads;
  /** Grows whenever a number comes to mean another page, which only an edit from outside can cause. */
  edition = 0;
  readonly #file: string;
  readonly #bias: Bias;
  readonly #options: SaveOptions;
  #listing: Listing;
  #shared = "";
  readonly #open = new Map<string, Promise<OpenPage>>();

  constructor(file: string, bias: Bias, options: ReadOptions, onFetched: () => void) {
    this.#file = file;
    this.#bias = bias;
    this.#options = { ...options, folder: dirname(file) };
    this.#listing = new Listing(file);
    this.downloads = new Downloads(this.#options, onFetched);
  }

  get entries(): readonly Entry[] {
    return this.#listing.entries;
  }

  /** Takes the pages of the file and of the command line, and gives what `unlabelled` lacks in order to cover them. */
  async load(file: ExamplesFile, given: readonly string[]): Promise<readonly string[]> {
    const listing = await Listing.of(this.#file, file, given);
    const { entries, missing } = listing;
    if (entries.length === 0) throw new WrapsmithError("There are no pages to label. Name some, or a folder.");
    if (this.entries.some((entry, number) => keyOf(entry) !== (entries[number] && keyOf(entries[number]))))
      this.edition++;
    this.#listing = listing;
    this.#shared = sharedFolders(entries.map(({ source }) => source.name));
    this.downloads.start(entries.flatMap(({ source }) => (source.kind === "url" ? source.name : [])));
    return missing;
  }

  /** A page's name without the folders that all the pages share. */
  shortName(number: number): string {
    const { name } = this.entry(number).source;
    return name.slice(this.#shared.length) || name;
  }

  numberOf(example: WrittenExample): number | undefined {
    return this.#listing.numberOf(example);
  }

  entry(number: number): Entry {
    const entry = this.entries[number];
    if (!entry) throw new WrapsmithError("There is no such page.");
    return entry;
  }

  /** A page's source, which is a failed one while a page at a URL has no saved copy. */
  sourceNow(number: number): PageSource {
    const { source } = this.entry(number);
    const error = source.kind === "url" && this.downloads.faultOf(source.name);
    return error ? { kind: "failed", name: source.name, error } : source;
  }

  open(number: number): Promise<OpenPage> {
    const key = keyOf(this.entry(number));
    const opened = this.#open.get(key) ?? this.#read(this.entry(number));
    this.#open.delete(key);
    this.#open.set(key, opened);
    if (this.#open.size > KEPT_OPEN) this.#open.delete(this.#open.keys().next().value as string);
    opened.catch(() => this.#open.delete(key));
    return opened;
  }

  /** A new example for a page, with no labels yet. */
  async exampleFor(number: number): Promise<WrittenExample> {
    const { source, written, url } = this.entry(number);
    const path = resolvePage(written, this.#file);
    // A byte-order mark outranks the encoding that the page declares.
    if (source.kind === "bytes" && !existsSync(path))
      await writeAtomically(path, `\ufeff${(await this.open(number)).page.source}`);
    return { page: written, ...(url ? { url } : {}), data: {} };
  }

  #read({ source, url }: Entry): Promise<OpenPage> {
    return inFile(source.name, async () => {
      if (source.kind === "url") await this.downloads.require(source.name);
      const loaded = await readTrainingPage(source, this.#options);
      return new OpenPage(source.name, parsePage(loaded.page, url ?? loaded.url), this.#bias);
    });
  }
}

/** A page is parsed with its address, which an example may give. */
function keyOf({ identity, url }: Entry): string {
  return `${identity}\n${url}`;
}

function sharedFolders(names: readonly string[]): string {
  let shared = names[0] ?? "";
  for (const name of names) while (!name.startsWith(shared) || !/(^|[\\/])$/.test(shared)) shared = shared.slice(0, -1);
  return shared;
}
