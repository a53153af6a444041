import { readFileSync, statSync } from "node:fs";
import { type Warning, WrapsmithError } from "@wrapsmith/core";
import { checkSize, collect, gunzip, isGzip } from "./bytes.ts";
import { decodePage, refuseBinary } from "./decode.ts";
import { type DownloadOptions, download } from "./download.ts";
import { type RenderOptions, renderingOf } from "./render/options.ts";
import { savedAddress } from "./saved-address.ts";
import { isHar, isMhtml, isWarc } from "./signatures.ts";
import type { PageBytes, PageSource } from "./source.ts";

export interface ReadOptions extends DownloadOptions, RenderOptions {
  /** The pages' encoding, which outranks what they declare. */
  readonly encoding?: string | undefined;
  /** The address of the pages that have none of their own. */
  readonly baseUrl?: string | undefined;
  /** Takes messages for the user. */
  readonly onNotice?: ((message: string) => void) | undefined;
}

/** A page as text, in the form that `learn` takes. */
export interface LoadedPage {
  readonly name: string;
  readonly page: string;
  readonly url?: string | undefined;
  /** Why a page that was rendered may lack data. */
  readonly warnings?: readonly Warning[];
}

/** Reads, decompresses and decodes a page. What it throws does not name the page: see `causeOf` and `inFile`. */
export async function readPage(source: PageSource, options: ReadOptions = {}): Promise<LoadedPage> {
  if (source.kind !== "url") return decodeStored(source, storedBytes(source, options), options);
  const answer = await download(source.name, options);
  const rendered =
    renderingOf(options) && (await (await import("./render/render-page.ts")).renderPage(answer, options));
  if (rendered) return { name: source.name, page: rendered.page, url: rendered.url, warnings: rendered.warnings };
  answer.url.hash = "";
  return decodeStored(source, { ...answer, url: answer.url.href }, options);
}

async function decodeStored(source: PageSource, stored: PageBytes, options: ReadOptions): Promise<LoadedPage> {
  const isCompressed = isGzip(stored.bytes) || (source.kind === "file" && /\.gz$/i.test(source.name));
  const decode = ({ bytes, contentType }: PageBytes): string =>
    decodePage(bytes, { encoding: options.encoding, contentType });
  let found: PageBytes = isCompressed ? { ...stored, bytes: await collect(gunzip([stored.bytes])) } : stored;
  let page = decode(found);
  if (isMhtml(page)) {
    const { readMhtml } = await import("./mhtml.ts");
    // An editor may have added a byte-order mark, or saved the file as UTF-16.
    found = await readMhtml(Buffer.from(startsAsAscii(found.bytes) ? found.bytes : page.trimStart()));
    page = decode(found);
  }
  await refuseBinary(found.bytes, page, "a page of HTML or text");
  if (isWarc(page)) throw new WrapsmithError("This is a WARC file. Save it with the ending .warc or .warc.gz.");
  if (isHar(page)) throw new WrapsmithError("This is a HAR file. Save it with the ending .har or .har.gz.");
  return { name: source.name, page, url: found.url ?? stored.url ?? options.baseUrl };
}

function startsAsAscii([first = 0]: Uint8Array): boolean {
  return first > 0x20 && first < 0x80;
}

function storedBytes(source: Exclude<PageSource, { kind: "url" }>, options: ReadOptions): PageBytes {
  switch (source.kind) {
    case "file":
      options.guard?.checkRead(source.name);
      return { bytes: readBytes(source.name), url: savedAddress(source.name, options.guard) };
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
