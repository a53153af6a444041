import { readFileSync, statSync } from "node:fs";
import { WrapsmithError } from "@wrapsmith/core";
import { checkSize, collect, gunzip, isGzip } from "./bytes.ts";
import { decodePage, refuseBinary } from "./decode.ts";
import { type DownloadOptions, download } from "./download.ts";
import type { BytesSource, PageSource } from "./source.ts";

export interface ReadOptions extends DownloadOptions {
  /** The pages' encoding, which outranks what they declare. */
  readonly encoding?: string | undefined;
  /** The address of the pages that have none of their own. */
  readonly baseUrl?: string | undefined;
}

/** A page as text, in the form that `learn` takes. */
export interface LoadedPage {
  readonly name: string;
  readonly page: string;
  readonly url?: string | undefined;
}

/** Reads, decompresses and decodes a page. What it throws does not name the page: see `causeOf` and `inFile`. */
export async function readPage(source: PageSource, options: ReadOptions = {}): Promise<LoadedPage> {
  const { bytes: stored, url, contentType } = await fetchBytes(source, options);
  const isCompressed = isGzip(stored) || (source.kind === "file" && /\.gz$/i.test(source.name));
  const bytes = isCompressed ? await collect(gunzip([stored])) : stored;
  const page = decodePage(bytes, { encoding: options.encoding, contentType });
  await refuseBinary(bytes, page, "a page of HTML or text");
  if (page.startsWith("WARC/1."))
    throw new WrapsmithError("This is a WARC file. Save it with the ending .warc or .warc.gz.");
  return { name: source.name, page, url: url ?? options.baseUrl };
}

async function fetchBytes(source: PageSource, options: ReadOptions): Promise<Omit<BytesSource, "kind" | "name">> {
  switch (source.kind) {
    case "file":
      return { bytes: readBytes(source.name) };
    case "url":
      return download(source.name, options);
    case "bytes":
      return source;
    case "failed":
      throw new WrapsmithError(source.error);
  }
}

/** A whole file, unless it is past the limit. For small files, reading at once costs less than the thread pool. */
export function readBytes(path: string): Buffer {
  checkSize(statSync(path).size);
  return readFileSync(path);
}
