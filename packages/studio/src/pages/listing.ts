// Which pages the studio has, and in which order: that of `wrapsmith extract` on the same inputs.

import { createHash } from "node:crypto";
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { WrapsmithError } from "@wrapsmith/core";
import {
  type ExamplesFile,
  findPages,
  isUrl,
  type PageSource,
  readTrainingPage,
  resolvePage,
  type WrittenExample,
} from "@wrapsmith/node";
import { savedPagesOnly } from "../options.ts";

const MAX_PAGES = 20_000;

export interface Entry {
  /** The same for each mention of one page. */
  readonly identity: string;
  readonly source: PageSource;
  /** What an example calls it. A page from an archive is copied there when it is first labelled. */
  readonly written: string;
  readonly url: string | undefined;
  /** The archive that it is in, which an example may name in its place. */
  readonly archive?: string | undefined;
  /** Whether the file's `unlabelled` covers it. */
  readonly isListed: boolean;
}

export class Listing {
  readonly entries: readonly Entry[];
  /** What `unlabelled` lacks in order to cover the command line's pages. */
  readonly missing: readonly string[];
  readonly #path: string;
  readonly #numbers = new Map<string, number>();

  /**
   * The pages that only an example names, then those of `unlabelled`, then those of the command line.
   * A page that is mentioned twice takes the later place and name, so a restart changes neither.
   */
  static async of(path: string, file: ExamplesFile, given: readonly string[]): Promise<Listing> {
    const inputs = new Map(
      (file.unlabelled ?? []).map((own) => [writtenIn(path, resolvePage(own, path)), resolvePage(own, path)]),
    );
    const listed = new Set(inputs.keys());
    for (const input of given) {
      inputs.delete(writtenIn(path, input));
      inputs.set(writtenIn(path, input), input);
    }
    const ownFiles = [path, ...(file.wrapper ? [resolvePage(file.wrapper, path)] : [])].map(identify);
    const [found, covered, lacking] = [new Map<string, Entry>(), new Set<string>(), new Map<string, string[]>()];
    for (const [written, input] of inputs) {
      if (!listed.has(written)) lacking.set(written, []);
      for await (const entry of entriesAt(input, path)) {
        if (ownFiles.includes(entry.identity)) continue;
        found.delete(entry.identity);
        found.set(entry.identity, entry);
        if (found.size > MAX_PAGES)
          throw new WrapsmithError(`The studio opens at most ${MAX_PAGES} pages. Give it a sample of them.`);
        if (listed.has(written)) covered.add(entry.identity);
        else lacking.get(written)?.push(entry.identity);
      }
    }
    // The copy of a page at a URL is saved in a folder that may be listed too.
    for (const url of new Set([...found.keys(), ...file.examples.map(({ page }) => page)].filter(isUrl))) {
      const saved = await readTrainingPage({ kind: "url", name: url }, savedPagesOnly({ path, read: {} })).catch(
        () => {},
      );
      if (!saved) continue;
      const copy = identify(saved.name);
      if (!file.examples.some(({ page }) => identify(resolvePage(page, path)) === copy)) found.delete(copy);
      found.delete(`${copy}.url`);
    }
    const missing = [...lacking].flatMap(([written, pages]) =>
      pages.every((page) => covered.has(page)) ? [] : written,
    );
    return new Listing(path, withCopies([...found.values()], path), file.examples, missing);
  }

  constructor(
    path: string,
    listed: readonly Entry[] = [],
    examples: readonly WrittenExample[] = [],
    missing: readonly string[] = [],
  ) {
    [this.#path, this.missing] = [path, missing];
    const placesOf = ({ written, url, archive }: Entry): string[] =>
      [this.#placeOf(written), ...(archive ? [archive] : [])].flatMap((place) => [place, `${place}\n${url}`]);
    const known = new Set(listed.flatMap(placesOf));
    const others = examples.flatMap(({ page }): Entry[] => {
      const [name, identity] = [resolvePage(page, path), this.#placeOf(page)];
      if (known.has(identity)) return [];
      known.add(identity);
      return [
        {
          identity,
          source: { kind: isUrl(name) ? "url" : "file", name },
          written: page,
          url: undefined,
          isListed: false,
        },
      ];
    });
    const entries = [...others, ...listed];
    for (const [number, entry] of entries.entries())
      for (const place of placesOf(entry)) if (!this.#numbers.has(place)) this.#numbers.set(place, number);
    for (const example of examples) {
      const number = this.numberOf(example) as number;
      if (example.url) entries[number] = { ...(entries[number] as Entry), url: example.url };
    }
    this.entries = entries;
  }

  /** Archived pages with the same bytes share a copy, and an example's `url` tells them apart. */
  numberOf({ page, url }: WrittenExample): number | undefined {
    const place = this.#placeOf(page);
    return this.#numbers.get(`${place}\n${url}`) ?? this.#numbers.get(place);
  }

  #placeOf(written: string): string {
    return identify(resolvePage(written, this.#path));
  }
}

async function* entriesAt(input: string, path: string): AsyncGenerator<Entry> {
  if (input === "-") throw new WrapsmithError("The studio cannot label standard input. Save it to a file first.");
  let [archive, count] = ["", 0];
  const onArchive = (name: string): void => {
    [archive, count] = [identify(name), 0];
  };
  for await (const source of findPages([input], { onArchive })) {
    // An address that has a password fails under another name.
    if (source.kind === "failed" && (source.name === input || isUrl(input)))
      throw new WrapsmithError(`${source.name}: ${source.error}`);
    const written = writtenIn(
      path,
      source.kind === "bytes" ? join(dirname(path), "pages", copyName(source.bytes)) : source.name,
    );
    const isArchived = source.kind === "bytes" || (source.kind === "failed" && isUrl(source.name));
    const identity = isArchived ? [archive, count++, source.name, written].join("\n") : identify(source.name);
    yield {
      identity,
      source,
      written,
      url: source.kind === "bytes" ? source.url : undefined,
      ...(isArchived && { archive }),
      isListed: true,
    };
  }
}

/** Gives a record that repeats both the bytes and the address of another a copy of its own. A copy is no further page. */
function withCopies(entries: readonly Entry[], path: string): Entry[] {
  const [repeats, copies] = [new Map<string, number>(), new Set<string>()];
  const named = entries.map((entry) => {
    if (entry.source.kind !== "bytes") return entry;
    const key = `${entry.written}\n${entry.url}`;
    const count = (repeats.get(key) ?? 0) + 1;
    const written = count > 1 ? entry.written.replace(/\.html$/, `-${count}$&`) : entry.written;
    repeats.set(key, count);
    copies.add(identify(resolvePage(written, path)));
    return { ...entry, written };
  });
  return named.filter(({ identity }) => !copies.has(identity));
}

/** What the examples file at `path` calls an input. */
function writtenIn(path: string, input: string): string {
  if (isUrl(input)) return input;
  const written = relative(dirname(resolve(path)), resolve(input)) || ".";
  return isAbsolute(written) ? written : written.split(sep).join("/");
}

/** The same through any links, and before and after the file is made. */
function identify(name: string): string {
  if (isUrl(name)) return name;
  const path = resolve(name);
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(identify(dirname(path)), basename(path));
}

function copyName(bytes: Uint8Array): string {
  return `archived-${createHash("sha256").update(bytes).digest("hex").slice(0, 12)}.html`;
}
