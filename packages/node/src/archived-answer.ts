import { WrapsmithError } from "@wrapsmith/core";
import { AsyncIterReader } from "warcio";
import { collect } from "./bytes.ts";

/** The start of an HTTP answer as a WARC record holds it. */
export interface Head {
  readonly status: number;
  /** By their names in lower case. Of a repeated header, the last counts. */
  readonly headers: ReadonlyMap<string, string>;
  /** Where the body starts. */
  readonly size: number;
}

export const MAX_HEAD_BYTES = 2 ** 16;
export const PARTIAL = "The crawler archived only a part of the page.";

const CHUNK_START = /^[\da-f]+ *(;.*)?\r\n/i;
const LAST_CHUNK = /(^|\n)0+ *(;.*)?\r\n/;
const EDGE_BYTES = 1024;

/**
 * Reads the head of the final answer, past any interim ones. Bytes with no head are all body, as in HTTP/0.9.
 * warcio's own reader wants two CRLFs, and so takes the page for headers where a server ends lines with LF alone.
 */
export function readHead(bytes: Buffer): Head {
  const text = bytes.toString("latin1", 0, MAX_HEAD_BYTES);
  const blankLine = /\r?\n\r?\n|$/g;
  let head: Head = { status: 200, headers: new Map(), size: 0 };
  while (text.startsWith("HTTP/", head.size)) {
    blankLine.test(text);
    const [first = "", ...lines] = text.slice(head.size, blankLine.lastIndex).split("\n");
    const headers = new Map<string, string>();
    for (const line of lines) {
      const colon = line.indexOf(":");
      const value = line.slice(colon + 1).trim();
      if (colon > 0 && value) headers.set(line.slice(0, colon).trim().toLowerCase(), value);
    }
    head = { status: Number(first.split(/\s+/)[1]), headers, size: blankLine.lastIndex };
    if (head.status >= 200) break;
  }
  return head;
}

/** Undoes the transfer and content encodings, but for gzip, which is undone when the page is read. */
export async function payload({ status, headers }: Head, body: Buffer): Promise<Uint8Array> {
  if (status >= 400) throw new WrapsmithError(`The archived answer has the status ${status}.`);
  const encoding = headers.get("content-encoding")?.toLowerCase();
  // Some crawlers store the decoded page under the headers that it came with.
  const isChunked =
    /chunked/i.test(headers.get("transfer-encoding") ?? "") && CHUNK_START.test(body.toString("latin1", 0, EDGE_BYTES));
  // wget keeps a download that broke off, and then the rest as a 206, and marks neither as truncated.
  const isCutShort = isChunked
    ? !LAST_CHUNK.test(body.subarray(-EDGE_BYTES).toString("latin1"))
    : encoding === undefined && body.length < Number(headers.get("content-length"));
  if (isCutShort || status === 206) throw new WrapsmithError(PARTIAL);
  const bytes = isChunked ? await collect(new AsyncIterReader([body], null, true)) : body;
  if (encoding !== "br" && encoding !== "deflate") return bytes;
  const { createBrotliDecompress, createInflate, createInflateRaw } = await import("node:zlib");
  // Servers send deflate both with zlib's header, which starts with the method's number, and without.
  const createDeflateReader = (bytes[0] ?? 0) % 16 === 8 ? createInflate : createInflateRaw;
  return collect((encoding === "br" ? createBrotliDecompress() : createDeflateReader()).end(bytes));
}
