import { createHash } from "node:crypto";
import { existsSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { type Bias, parsePage, WrapsmithError } from "@wrapsmith/core";
import {
  type ExamplesFile,
  fileIdentity,
  findPages,
  inFile,
  isUrl,
  type PageSource,
  type ReadOptions,
  readTrainingPage,
  resolvePage,
  type WrittenExample,
  writeAtomically,
} from "@wrapsmith/node";
import { OpenPage } from "./open-page.ts";

const MAX_PAGES = 20_000;
const KEPT_OPEN = 24;

export interface Entry {
  source: PageSource;
  /** What an example calls it. A page from an archive is copied there when it is first labelled. */
  readonly written: string;
  url: string | undefined;
  /** Whether the file's `unlabelled` covers it. */
  isListed: boolean;
}

/** The pages that the studio was given. A page's number is its place here, and never changes. */
export class Library {
  readonly entries: Entry[] = [];
  readonly #file: string;
  readonly #bias: Bias;
  readonly #options: ReadOptions;
  readonly #numbers = new Map<string, number>();
  #shared: string | undefined;
  readonly #open = new Map<number, Promise<OpenPage>>();

  constructor(file: string, bias: Bias, options: ReadOptions) {
    this.#file = file;
    this.#bias = bias;
    this.#options = options;
  }

  /** Takes in the pages that an examples file names. */
  async include({ examples, unlabelled = [] }: ExamplesFile): Promise<void> {
    for (const example of examples) {
      const name = resolvePage(example.page, this.#file);
      const entry = this.#add({ kind: isUrl(name) ? "url" : "file", name });
      entry.url = example.url ?? entry.url;
    }
    for (const entry of this.entries) entry.isListed = false;
    await this.list(unlabelled.map((input) => resolvePage(input, this.#file)));
  }

  /** Takes in more pages, and gives what `unlabelled` needs in order to cover them. */
  async list(inputs: readonly string[]): Promise<string[]> {
    const needed = new Set<string>();
    const ownIdentity = fileIdentity(this.#file);
    for (const input of inputs) {
      if (input === "-") throw new WrapsmithError("The studio cannot label standard input. Save it to a file first.");
      for await (const source of findPages([input])) {
        // An address that has a password fails under another name.
        if (source.kind === "failed" && (source.name === input || isUrl(input)))
          throw new WrapsmithError(`${source.name}: ${source.error}`);
        if (ownIdentity && fileIdentity(source.name) === ownIdentity) continue;
        const entry = this.#add(source);
        if (!entry.isListed) needed.add(this.#write(input));
        entry.isListed = true;
      }
    }
    return [...needed];
  }

  /** A page's name without the folders that all the pages share. */
  shortName(number: number): string {
    const { name } = this.entry(number).source;
    this.#shared ??= sharedFolders(this.entries.map(({ source }) => source.name));
    return name.slice(this.#shared.length) || name;
  }

  numberOf({ page }: WrittenExample): number | undefined {
    return this.#numbers.get(identify(resolvePage(page, this.#file)));
  }

  entry(number: number): Entry {
    const entry = this.entries[number];
    if (!entry) throw new WrapsmithError("There is no such page.");
    return entry;
  }

  open(number: number): Promise<OpenPage> {
    const opened = this.#open.get(number) ?? this.#read(this.entry(number));
    this.#open.delete(number);
    this.#open.set(number, opened);
    if (this.#open.size > KEPT_OPEN) this.#open.delete(this.#open.keys().next().value as number);
    opened.catch(() => this.#open.delete(number));
    return opened;
  }

  /** A new example for a page, with no labels yet. */
  async exampleFor(number: number): Promise<WrittenExample> {
    const { source, written, url } = this.entry(number);
    const path = resolvePage(written, this.#file);
    if (source.kind === "bytes" && !existsSync(path)) {
      // A byte-order mark outranks the encoding that the page declares.
      await writeAtomically(path, `\ufeff${(await this.open(number)).page.source}`);
      this.#numbers.set(identify(path), number);
    }
    return { page: written, ...(url ? { url } : {}), data: {} };
  }

  #read({ source, url }: Entry): Promise<OpenPage> {
    return inFile(source.name, async () => {
      const loaded = await readTrainingPage(source, { ...this.#options, folder: dirname(this.#file) });
      return new OpenPage(source.name, parsePage(loaded.page, url ?? loaded.url), this.#bias);
    });
  }

  #add(source: PageSource): Entry {
    const path = source.kind === "bytes" ? join(dirname(this.#file), "pages", copyName(source.bytes)) : source.name;
    const known = this.#numbers.get(identify(path));
    this.#shared = undefined;
    if (known !== undefined) {
      const entry = this.entry(known);
      // The copy of an archived page goes by that page's name.
      if (source.kind === "bytes" && entry.source.kind === "file") entry.source = source;
      return entry;
    }
    if (this.entries.length === MAX_PAGES) {
      throw new WrapsmithError(`The studio opens at most ${MAX_PAGES} pages. Give it a sample of them.`);
    }
    const url = source.kind === "bytes" ? source.url : undefined;
    const entry = { source, written: this.#write(path), url, isListed: false };
    this.#numbers.set(identify(path), this.entries.push(entry) - 1);
    return entry;
  }

  #write(input: string): string {
    if (isUrl(input)) return input;
    const path = relative(dirname(resolve(this.#file)), resolve(input)) || ".";
    return isAbsolute(path) ? path : path.split(sep).join("/");
  }
}

function sharedFolders(names: readonly string[]): string {
  let shared = names[0] ?? "";
  for (const name of names) while (!name.startsWith(shared) || !/(^|[\\/])$/.test(shared)) shared = shared.slice(0, -1);
  return shared;
}

function identify(name: string): string {
  return isUrl(name) ? name : existsSync(name) ? realpathSync.native(name) : resolve(name);
}

function copyName(bytes: Uint8Array): string {
  return `archived-${createHash("sha256").update(bytes).digest("hex").slice(0, 12)}.html`;
}
