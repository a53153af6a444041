import { WrapsmithError } from "@wrapsmith/core";
import { AsyncIterReader, type LimitReader, WARCParser, type WARCRecord } from "warcio";
import { collect, MAX_PAGE_BYTES } from "./bytes.ts";
import { causeOf } from "./errors.ts";
import type { PageSource } from "./source.ts";

const LINE_FEED = 10;
const PAGE_TYPE = /^\s*(text\/html|application\/xhtml\+xml|text\/plain|application\/json)\b/i;

/**
 * The pages of an uncompressed WARC stream, each named by its address. Requests, redirects, images
 * and the like are passed over. Throws where the archive is damaged, after the pages before that.
 */
export async function* warcPages(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<PageSource> {
  let lastByte: number | undefined;
  async function* watched(): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      lastByte = chunk.at(-1) ?? lastByte;
      yield chunk;
    }
  }
  const archive = new AsyncIterReader(watched(), null);
  // The platform's Headers would throw on the malformed names that real servers send.
  const parser = new WARCParser(archive, { keepHeadersCase: true });
  let count = 0;
  for await (const record of parser) {
    count++;
    const length = header(record.warcHeaders, "content-length") ?? "";
    if (!record.warcHeaders.statusline.startsWith("WARC/") || !/^\d+$/.test(length)) {
      throw new WrapsmithError(`The WARC file is damaged or truncated: record ${count} has no whole header.`);
    }
    // warcio's own skipping never returns from a truncated record, so every record is read to its end here.
    const reader = record.reader as LimitReader;
    const wanted = isPage(record);
    const fits = reader.limit <= MAX_PAGE_BYTES;
    const body: Uint8Array[] = [];
    for await (const chunk of reader) if (wanted && fits) body.push(chunk);
    if (reader.limit > 0) throw new WrapsmithError(`The WARC file is truncated: it ends inside record ${count}.`);
    if (wanted) yield await toSource(record, fits ? body : undefined);
  }
  // warcio stops in silence at what it cannot read as a header.
  if ((await archive.readlineRaw(1)) || lastByte !== LINE_FEED) {
    throw new WrapsmithError(`The WARC file is damaged or truncated after record ${count}.`);
  }
}

function isPage(record: WARCRecord): boolean {
  if (record.warcType !== "response" && record.warcType !== "resource") return false;
  const url = record.warcTargetURI ?? "";
  if (!/^(https?|file):/i.test(url) || url.endsWith("/robots.txt")) return false;
  const status = Number(record.httpHeaders?.statusCode ?? 200);
  return (status < 300 || status >= 400) && PAGE_TYPE.test(contentTypeOf(record) ?? "text/html");
}

async function toSource(record: WARCRecord, body: Uint8Array[] | undefined): Promise<PageSource> {
  const url = record.warcTargetURI as string;
  try {
    const status = Number(record.httpHeaders?.statusCode);
    if (status >= 400) throw new WrapsmithError(`The archived answer has the status ${status}.`);
    if (record.warcHeader("WARC-Truncated")) throw new WrapsmithError("The crawler archived only a part of the page.");
    if (!body) throw new WrapsmithError(`It is larger than the limit of ${MAX_PAGE_BYTES / 2 ** 20} MB.`);
    return { kind: "bytes", name: url, url, bytes: await payload(record, body), contentType: contentTypeOf(record) };
  } catch (error) {
    return { kind: "failed", name: url, error: causeOf(error) };
  }
}

/** Undoes the transfer and content encodings, but for gzip, which is undone when the page is read. */
async function payload({ httpHeaders }: WARCRecord, body: Uint8Array[]): Promise<Uint8Array> {
  const isChunked = /chunked/i.test(header(httpHeaders, "transfer-encoding") ?? "");
  const bytes = await collect(isChunked ? new AsyncIterReader(body, null, true) : body);
  const encoding = header(httpHeaders, "content-encoding")?.toLowerCase();
  if (encoding !== "br" && encoding !== "deflate") return bytes;
  const { createBrotliDecompress, createInflate } = await import("node:zlib");
  return collect((encoding === "br" ? createBrotliDecompress() : createInflate()).end(bytes));
}

function contentTypeOf(record: WARCRecord): string | undefined {
  return header(record.httpHeaders ?? record.warcHeaders, "content-type");
}

function header(block: WARCRecord["httpHeaders"], name: string): string | undefined {
  for (const [key, value] of block?.headers ?? []) if (key.toLowerCase() === name) return value;
  return undefined;
}
