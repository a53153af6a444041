// All the pages of an examples file, where `learn` reads only a sample.

import { existsSync, statSync } from "node:fs";
import { isUrl, withoutPassword } from "../download.ts";
import { causeOf, inFile } from "../errors.ts";
import type { ExamplesFile } from "../examples-file.ts";
import { findPages } from "../find-pages.ts";
import { readBytes } from "../read-page.ts";
import { savedPage, savedPath } from "../saved-page.ts";
import type { PageSource } from "../source.ts";
import { isOwnFile, onePageOf, type TrainingOptions } from "../training-pages.ts";
import { fileIdentity } from "../write-file.ts";

export interface SitePage {
  readonly source: PageSource;
  readonly isLabelled: boolean;
  /** The page as it is stored. That of a URL is its saved copy. */
  bytes(): Uint8Array;
}

/** The labelled pages in order, then each other page once. The file's paths are relative to the working folder. */
export async function* pagesOfSite(file: ExamplesFile, options: TrainingOptions): AsyncGenerator<SitePage> {
  const identify = (name: string): string => fileIdentity(name) ?? name;
  const seen = new Set([...(options.ownFiles ?? []), file.wrapper ?? []].flat().map(identify));
  const stored = async (source: PageSource): Promise<string> => {
    if (source.kind !== "url") return source.name;
    const path = await savedPath(source.name, options);
    options.guard?.checkRead(path);
    if (!existsSync(path)) await savedPage(source.name, options);
    return path;
  };
  const pageOf = (source: PageSource, path: string, isLabelled: boolean): SitePage => ({
    source,
    isLabelled,
    bytes: () => (source.kind === "bytes" ? source.bytes : readBytes(path)),
  });

  for (const { page, url = options.baseUrl } of file.examples) {
    const source = await inFile(withoutPassword(page), () => onePageOf(page, url, options.guard));
    const path = await inFile(source.name, () => stored(source));
    seen.add(identify(path));
    yield pageOf(source, path, true);
  }
  // URLs come first, since their copies may be saved into a folder that is listed too.
  const inputs = [...new Set(file.unlabelled)].sort((a, b) => Number(isUrl(b)) - Number(isUrl(a)));
  for (const name of inputs.filter(isPipe))
    yield pageOf({ kind: "failed", name, error: "A pipe can be read only once. Save the page as a file." }, "", false);
  for await (const source of findPages(
    inputs.filter((name) => !isPipe(name)),
    { guard: options.guard },
  )) {
    try {
      const path = await stored(source);
      if (seen.has(identify(path)) || (source.kind === "file" && isOwnFile(path))) continue;
      if (source.kind !== "bytes") seen.add(identify(path));
      yield pageOf(source, path, false);
    } catch (error) {
      yield pageOf({ kind: "failed", name: source.name, error: causeOf(error) }, "", false);
    }
  }
}

function isPipe(name: string): boolean {
  return name === "-" || (existsSync(name) && statSync(name).isFIFO());
}
