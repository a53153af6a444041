import { MIMEType } from "node:util";
import { FetchFault } from "./fault.ts";

/** As in Chromium. */
export const MAX_HEAD_BYTES = 256 * 1024;

/** An answer's headers, by their names in lower case. */
export type HeaderMap = ReadonlyMap<string, string>;

/** Of a repeated header the last counts, but content encodings pile up, and so do the parts of a content type. */
export function headerMap(lines: Iterable<readonly [name: string, value: string]>): HeaderMap {
  const headers = new Map<string, string>();
  for (const [written, text] of lines) {
    const [name, value] = [written.trim().toLowerCase(), text.trim()];
    const earlier = name === "content-encoding" || name === "content-type" ? headers.get(name) : undefined;
    if (value) headers.set(name, earlier ? `${earlier}, ${value}` : value);
  }
  const types = headers.get("content-type")?.match(/(?:"(?:\\.|[^"\\])*"?|[^",])+/g) ?? [];
  if (types.length > 1) headers.set("content-type", extractMimeType(types));
  return headers;
}

/** Fetch's "extract a MIME type": the last valid one, with the charset that the same type was first given. */
function extractMimeType(values: readonly string[]): string {
  let [first, last]: (MIMEType | undefined)[] = [];
  for (const value of values) {
    const type = parseMimeType(value);
    if (!type || type.essence === "*/*") continue;
    if (type.essence !== first?.essence) first = type;
    const charset = first.params.get("charset");
    if (charset !== null && !type.params.has("charset")) type.params.set("charset", charset);
    last = type;
  }
  return String(last ?? values.at(-1));
}

function parseMimeType(text: string): MIMEType | undefined {
  try {
    return new MIMEType(text);
  } catch {
    return undefined;
  }
}

/** Whether an answer is a range that leaves out some of its page. */
export function isPartial(status: number, headers: HeaderMap): boolean {
  const [, last, size] = headers.get("content-range")?.match(/^bytes 0-(\d+)\/(\d+)$/i) ?? [];
  return status === 206 && Number(last) + 1 !== Number(size);
}

/** The fault of an answer whose status says that it holds no page, or not all of it. */
export function statusFault(status: number, headers: HeaderMap = new Map()): FetchFault {
  // Loaded here, since a run that fetches nothing would spend a few milliseconds on it.
  const name = process.getBuiltinModule("node:http").STATUS_CODES[status] ?? "";
  const detail = status === 202 ? ", with no page" : status === 206 ? ", with only a part of the page" : "";
  return new FetchFault(`The server answered ${`${status} ${name}`.trim()}${detail}.`, {
    isTransient: [202, 206, 408, 429].includes(status) || status >= 500,
    isCutShort: status === 206,
    status,
    retryAfterMs: retryAfter(headers.get("retry-after")),
  });
}

/** The milliseconds that a Retry-After header asks for, in seconds or with a date. */
function retryAfter(header = ""): number | undefined {
  if (/^\d+(\.\d+)?$/.test(header)) return Number(header) * 1000;
  // An asctime date names no zone. HTTP means UTC, where Date would take local time.
  const time = Date.parse(/:\d\d \d{4}$/.test(header) ? `${header} GMT` : header);
  return Number.isNaN(time) ? undefined : Math.max(0, time - Date.now());
}
