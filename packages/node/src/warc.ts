import { WrapsmithError } from "@wrapsmith/core";
import { AsyncIterReader, type LimitReader, WARCParser, type WARCRecord } from "warcio";
import { isPageAnswer, isResourceType, PARTIAL, type Resource } from "./archive.ts";
import { type Head, payload, readHead } from "./archived-answer.ts";
import { checkSize, MAX_PAGE_BYTES, peek } from "./bytes.ts";
import { causeOf } from "./errors.ts";
import { MAX_HEAD_BYTES } from "./http/status.ts";
import type { PageSource } from "./source.ts";

const LINE_FEED = 10;

interface Answer {
  readonly record: WARCRecord;
  readonly head: Head;
  /** The head and the body, unless the body is past the limit. */
  readonly block: readonly Uint8Array[];
  /** Of the body. */
  readonly size: number;
}

/**
 * The pages of an uncompressed WARC stream, each named by its address. Requests, redirects, images
 * and the like are passed over. Throws where the archive is damaged, after the pages before that.
 */
export async function* warcPages(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<PageSource> {
  for await (const answer of answersIn(chunks, isPage)) yield await toSource(answer);
}

/** What the pages of an uncompressed WARC stream may load, and the redirects that lead there. */
export async function* warcResources(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Resource> {
  const isWanted = (_url: string, { status, headers }: Head): boolean =>
    status === 200 ? isResourceType(headers.get("content-type")) : status < 400 && headers.has("location");
  for await (const answer of answersIn(chunks, isWanted)) {
    const { record, head } = answer;
    const url = record.warcTargetURI ?? "";
    const sameAs = head.status === 200 ? header(record, "warc-refers-to-target-uri") : head.headers.get("location");
    const source = sameAs === undefined ? await toSource(answer) : undefined;
    if (sameAs !== undefined) yield { url, sameAs };
    else if (source?.kind === "bytes") yield { url, bytes: source.bytes, contentType: source.contentType };
  }
}

async function* answersIn(
  chunks: AsyncIterable<Uint8Array>,
  isWanted: (url: string, head: Head) => boolean,
): AsyncGenerator<Answer> {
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
    const found = headOf(record, start);
    const head = found && isWanted(record.warcTargetURI ?? "", found) ? found : undefined;
    const size = Number(length) - (head?.size ?? 0);
    const block: Uint8Array[] = [];
    for await (const chunk of whole) if (head && size <= MAX_PAGE_BYTES) block.push(chunk);
    if (reader.limit > 0) throw new WrapsmithError(`The WARC file is truncated: it ends inside record ${count}.`);
    if (head) yield { record, head, block, size };
  }
  // warcio stops in silence at what it cannot read as a header.
  if ((await archive.readlineRaw(1)) || lastByte !== LINE_FEED) {
    throw new WrapsmithError(`The WARC file is damaged or truncated after record ${count}.`);
  }
}

function isPage(url: string, { status, headers }: Head): boolean {
  return isPageAnswer(url, status, headers.get("content-type"));
}

/** The head of the answer that a record holds, if it holds one. */
function headOf(record: WARCRecord, start: Buffer): Head | undefined {
  const { warcType } = record;
  if (warcType === "resource") {
    const type = header(record, "content-type") ?? "text/html";
    return { status: 200, headers: new Map([["content-type", type]]), size: 0 };
  }
  return (warcType === "response" || warcType === "revisit") && start.length > 0 ? readHead(start) : undefined;
}

async function toSource({ record, head, block, size }: Answer): Promise<PageSource> {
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
