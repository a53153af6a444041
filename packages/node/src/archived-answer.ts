import { WrapsmithError } from "@wrapsmith/core";
import { AsyncIterReader } from "warcio";
import { checkStatus, PARTIAL } from "./archive.ts";
import { collect } from "./bytes.ts";
import { decodeBody, isCompressed } from "./http/body.ts";
import { type HeaderMap, headerMap, MAX_HEAD_BYTES } from "./http/status.ts";

/** The start of an HTTP answer as a WARC record holds it. */
export interface Head {
  readonly status: number;
  readonly headers: HeaderMap;
  /** Where the body starts. */
  readonly size: number;
}

const CHUNK_START = /^[\da-f]+ *(;.*)?\r\n/i;
const LAST_CHUNK = /(^|\n)0+ *(;.*)?\r\n/;
const EDGE_BYTES = 1024;
/** A page that was stored decoded may be shorter than its Content-Length by what compression adds to a tiny one. */
const MAX_FRAMING_BYTES = 64;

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
    // A line that starts with a space goes on with the header above it.
    const unfolded = text.slice(head.size, blankLine.lastIndex).replace(/\r?\n[ \t]+/g, " ");
    const [first = "", ...lines] = unfolded.split("\n");
    const headers = headerMap(
      lines.map((line) => line.split(/:(.*)/s)).map(([name = "", value = ""]) => [name, value]),
    );
    head = { status: Number(first.split(/\s+/)[1]), headers, size: blankLine.lastIndex };
    if (head.status >= 200) break;
  }
  return head;
}

/** Undoes the transfer and content encodings. */
export async function payload({ status, headers }: Head, body: Buffer): Promise<Uint8Array> {
  checkStatus(status, headers);
  // Some crawlers store the decoded page under the headers that it came with.
  const isChunked =
    /chunked/i.test(headers.get("transfer-encoding") ?? "") && CHUNK_START.test(body.toString("latin1", 0, EDGE_BYTES));
  // wget keeps a download that broke off, and then the rest as a 206, and marks neither as truncated.
  const isCutShort = isChunked
    ? !LAST_CHUNK.test(body.subarray(-EDGE_BYTES).toString("latin1"))
    : body.length + (isCompressed(headers) ? MAX_FRAMING_BYTES : 0) < Number(headers.get("content-length"));
  if (isCutShort) throw new WrapsmithError(PARTIAL);
  return decodeBody(isChunked ? await collect(new AsyncIterReader([body], null, true)) : body, headers);
}
