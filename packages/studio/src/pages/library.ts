import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { parsePage, WrapsmithError } from "@wrapsmith/core";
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
import type { Config } from "../options.ts";
import { Downloads } from "./downloads.ts";
import { type Entry, Listing } from "./listing.ts";
import { OpenPage } from "./open-page.ts";
import { Stamps } from "./stamps.ts";

const KEPT_OPEN = 24;

/** The pages that the studio was given. A page's number is its place here. */
export class Library {
  readonly downloads: Downloads;
  /** Grows whenever a number comes to mean another page, which only an edit from outside can cause. */
  edition = 0;
  /** For each page that has changed on disk, how often. */
  readonly versions = new Map<number, number>();
  /** The examples, if the pages need their addresses. */
  #addressed: readonly WrittenExample[] = [];
  readonly #stamps = new Stamps();
  readonly #file: string;
  readonly #config: Config;
  readonly #options: SaveOptions;
  #listing: Listing;
  #shared = "";
  readonly #open = new Map<string, Promise<OpenPage>>();

  constructor(file: string, config: Config, options: ReadOptions, onFetched: () => void) {
    this.#file = file;
    this.#config = config;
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
    this.refresh();
    this.#shared = sharedFolders(entries.map(({ source }) => source.name));
    this.downloads.start(entries.flatMap(({ source }) => (source.kind === "url" ? source.name : [])));
    return missing;
  }

  /** Forgets the pages that have changed on disk, and says what has. An archive's pages must then be listed again. */
  refresh(): "pages" | "archive" | undefined {
    const pathOf = ({ source, archive }: Entry): string[] =>
      [archive ?? (source.kind === "file" ? source.name : [])].flat();
    const changed = this.#stamps.changed(new Set(this.entries.flatMap(pathOf)));
    if (changed.size === 0) return undefined;
    for (const [number, { source, identity }] of this.entries.entries()) {
      if (!changed.has(source.name)) continue;
      this.versions.set(number, (this.versions.get(number) ?? 0) + 1);
      for (const key of this.#open.keys()) if (key.startsWith(`${identity}\n`)) this.#open.delete(key);
    }
    return this.entries.some(({ archive }) => archive && changed.has(archive)) ? "archive" : "pages";
  }

  /** Links that are converted need an address on every page. A file that has none then takes the first example's. */
  takeAddresses(examples: readonly WrittenExample[]): void {
    this.#addressed = examples.filter(({ url }) => url);
  }

  /** The address that the examples give or lend to a page, if any field needs it. */
  addressOf(number: number): string | undefined {
    const { source } = this.entry(number);
    const own = this.#addressed.find((example) => this.numberOf(example) === number);
    return (own ?? (source.kind === "file" ? this.#addressed[0] : undefined))?.url;
  }

  /** A page's name without the folders that all the pages share. */
  shortName(number: number): string {
    const { name } = this.entry(number).source;
    return name.slice(this.#shared.length).replace(/^(?:\.\.[\\/])+/, "") || name;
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
    const key = `${keyOf(this.entry(number))}\n${this.addressOf(number)}`;
    const opened = this.#open.get(key) ?? this.#read(number);
    this.#open.delete(key);
    this.#open.set(key, opened);
    if (this.#open.size > KEPT_OPEN) this.#open.delete(this.#open.keys().next().value as string);
    opened.catch(() => this.#open.delete(key));
    return opened;
  }

  /** A new example for a page, with no labels yet. */
  async exampleFor(number: number): Promise<WrittenExample> {
    const { source, written, url: listed } = this.entry(number);
    const url = listed ?? (this.addressOf(number) && (await this.open(number)).page.url);
    const path = resolvePage(written, this.#file);
    // A byte-order mark outranks the encoding that the page declares.
    if (source.kind === "bytes" && !existsSync(path))
      await writeAtomically(path, `\ufeff${(await this.open(number)).page.source}`);
    return { page: written, ...(url ? { url } : {}), data: {} };
  }

  #read(number: number): Promise<OpenPage> {
    const [{ source, url }, name] = [this.entry(number), this.shortName(number)];
    return inFile(name, async () => {
      if (source.kind === "url") await this.downloads.require(source.name);
      const loaded = await readTrainingPage(source, this.#options);
      return new OpenPage(name, parsePage(loaded.page, url ?? loaded.url ?? this.addressOf(number)), this.#config);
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
