import { WrapsmithError } from "@wrapsmith/core";
import { AsyncIterReader, type LimitReader, WARCParser, type WARCRecord } from "warcio";
import { isPageAnswer, PARTIAL } from "./archive.ts";
import { type Head, payload, readHead } from "./archived-answer.ts";
import { checkSize, MAX_PAGE_BYTES, peek } from "./bytes.ts";
import { causeOf } from "./errors.ts";
import { MAX_HEAD_BYTES } from "./http/status.ts";
import type { PageSource } from "./source.ts";

const LINE_FEED = 10;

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
  // The platform's Headers would throw on an address that is not Latin-1.
  const parser = new WARCParser(archive, { keepHeadersCase: true, parseHttp: false });
  let count = 0;
  for await (const record of parser) {
    count++;
    const length = header(record, "content-length") ?? "";
    if (!record.warcHeaders.statusline.startsWith("WARC/") || !/^\d+$/.test(length)) {
      throw new WrapsmithError(`The WARC file is damaged or truncated: record ${count} has no whole header.`);
    }
    // warcio's own skipping never returns from a truncated record, so every record is read to its end here.
    const reader = record.reader as LimitReader;
    const [start, whole] = await peek(reader, MAX_HEAD_BYTES);
    const head = pageHead(record, start);
    const size = Number(length) - (head?.size ?? 0);
    const block: Uint8Array[] = [];
    for await (const chunk of whole) if (head && size <= MAX_PAGE_BYTES) block.push(chunk);
    if (reader.limit > 0) throw new WrapsmithError(`The WARC file is truncated: it ends inside record ${count}.`);
    if (head) yield await toSource(record, head, block, size);
  }
  // warcio stops in silence at what it cannot read as a header.
  if ((await archive.readlineRaw(1)) || lastByte !== LINE_FEED) {
    throw new WrapsmithError(`The WARC file is damaged or truncated after record ${count}.`);
  }
}

/** The head of the answer that a record holds, if that is a page or an error in place of one. */
function pageHead(record: WARCRecord, start: Buffer): Head | undefined {
  const { warcType, warcTargetURI } = record;
  const url = warcTargetURI ?? "";
  if (warcType === "resource") {
    const type = header(record, "content-type") ?? "text/html";
    return isPageAnswer(url, 200, type)
      ? { status: 200, headers: new Map([["content-type", type]]), size: 0 }
      : undefined;
  }
  if ((warcType !== "response" && warcType !== "revisit") || start.length === 0) return undefined;
  const head = readHead(start);
  return isPageAnswer(url, head.status, head.headers.get("content-type")) ? head : undefined;
}

async function toSource(record: WARCRecord, head: Head, block: Uint8Array[], size: number): Promise<PageSource> {
  const url = record.warcTargetURI as string;
  try {
    if (record.warcType === "revisit") {
      const original = header(record, "warc-refers-to-target-uri") ?? "an earlier page";
      throw new WrapsmithError(
        `This is a revisit record: the crawler noted only that it had archived the same as ${original}.`,
      );
    }
    if (header(record, "warc-truncated") || header(record, "warc-segment-number")) throw new WrapsmithError(PARTIAL);
    checkSize(size);
    const bytes = await payload(head, Buffer.concat(block).subarray(head.size));
    return { kind: "bytes", name: url, url, bytes, contentType: head.headers.get("content-type") };
  } catch (error) {
    return { kind: "failed", name: url, error: causeOf(error) };
  }
}

function header({ warcHeaders }: WARCRecord, name: string): string | undefined {
  for (const [key, value] of warcHeaders.headers) if (key.toLowerCase() === name) return value;
  return undefined;
}
