import { JSONParser } from "@streamparser/json";
import { WrapsmithError } from "@wrapsmith/core";
import * as v from "valibot";
import { checkStatus, isPageAnswer, isResourceType, PARTIAL, type Resource } from "./archive.ts";
import { checkSize, MAX_PAGE_BYTES } from "./bytes.ts";
import { withoutPassword } from "./download.ts";
import { causeOf } from "./errors.ts";
import { type HeaderMap, headerMap } from "./http/status.ts";
import type { Exchange } from "./render/options.ts";
import type { PageSource } from "./source.ts";

const Pairs = v.nullish(v.array(v.object({ name: v.string(), value: v.string() })), []);

const Entry = v.object({
  /** Chromium's note of what the request was for. */
  _resourceType: v.nullish(v.string()),
  request: v.object({
    url: v.string(),
    method: v.nullish(v.string(), "GET"),
    // Reading pages needs none of these, so a fault in them is no fault of the file.
    headers: v.fallback(Pairs, []),
    cookies: v.fallback(Pairs, []),
    postData: v.fallback(v.nullish(v.object({ text: v.nullish(v.string()) })), undefined),
  }),
  response: v.nullish(
    v.object({
      status: v.nullish(v.number(), 0),
      headers: Pairs,
      content: v.nullish(
        v.object({
          size: v.nullish(v.number()),
          mimeType: v.nullish(v.string()),
          text: v.nullish(v.string()),
          encoding: v.nullish(v.string()),
        }),
        {},
      ),
    }),
    {},
  ),
});

type Entry = v.InferOutput<typeof Entry>;

/** An entry is held whole, and escapes or base64 make it longer than its page. */
const MAX_ENTRY_BYTES = 3 * MAX_PAGE_BYTES;
const BOM = "\ufeff";

/**
 * The pages of a browser's network log, each named by its address. The file is read as a stream, since it may be far
 * larger than a page. Throws where it is damaged, after the pages before that.
 */
export async function* harPages(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<PageSource> {
  for await (const entry of entriesIn(chunks)) {
    const source = toSource(entry);
    if (source) yield source;
  }
}

/** What the pages of a network log may load, and the redirects that lead there. */
export async function* harResources(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Resource> {
  for await (const { request, response } of entriesIn(chunks)) {
    const { url } = request;
    const { text, encoding, mimeType } = response.content;
    const sameAs = response.headers.find(({ name }) => name.toLowerCase() === "location")?.value;
    if (sameAs !== undefined) yield { url, sameAs };
    else if (text && response.status < 400 && isResourceType(mimeType ?? undefined)) {
      const [bytes, contentType] =
        encoding === "base64" ? [Buffer.from(text, "base64"), mimeType ?? undefined] : [Buffer.from(BOM + text)];
      yield { url, bytes, contentType };
    }
  }
}

/** Each request of a network log, with its page if it has one. */
export async function* harRequests(
  chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<Omit<Exchange, "page" | "response"> & { readonly source: PageSource | undefined }> {
  for await (const entry of entriesIn(chunks)) {
    const { url, method, headers, cookies, postData } = entry.request;
    const sent = new Map(
      cookies.length > 0 ? [["cookie", cookies.map(({ name, value }) => `${name}=${value}`).join("; ")]] : [],
    );
    // HTTP/2 may send each cookie in a header of its own, which the list of cookies has put together.
    for (const { name, value } of headers) if (!sent.has(name.toLowerCase())) sent.set(name.toLowerCase(), value);
    const status = entry.response.status === 304 ? 200 : entry.response.status;
    yield {
      url,
      method,
      headers: Object.fromEntries(sent),
      body: postData?.text ?? undefined,
      status,
      source: toSource(entry),
    };
  }
}

async function* entriesIn(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Entry> {
  const parser = new JSONParser({ paths: ["$.log.entries.*"], keepStack: false, stringBufferSize: 2 ** 16 });
  const entries: unknown[] = [];
  let [count, held, isDamaged] = [0, 0, false];
  parser.onValue = ({ value }) => entries.push(value);
  parser.onError = () => {
    isDamaged = true;
  };
  for await (const chunk of chunks) {
    parser.write(chunk);
    held = entries.length > 0 ? 0 : held + chunk.length;
    if (held > MAX_ENTRY_BYTES)
      throw new WrapsmithError(`Entry ${count + 1} is larger than the limit of ${MAX_ENTRY_BYTES / 2 ** 20} MB.`);
    for (const written of entries.splice(0)) {
      count++;
      const entry = v.safeParse(Entry, written);
      if (!entry.success) throw new WrapsmithError(`The HAR file is damaged: entry ${count} is no request and answer.`);
      yield entry.output;
    }
    if (isDamaged) break;
  }
  if (count === 0) throw new WrapsmithError("This is not a HAR file, or it has no whole entry.");
  if (isDamaged || !parser.isEnded)
    throw new WrapsmithError(`The HAR file is damaged or truncated after entry ${count}.`);
}

function toSource({ _resourceType: purpose, request, response }: Entry): PageSource | undefined {
  const { content } = response;
  const url = withoutPassword(request.url);
  const headers = headerMap(response.headers.map(({ name, value }) => [name, value]));
  const contentType = headers.get("content-type") ?? content.mimeType ?? undefined;
  if (/^(HEAD|OPTIONS)$/i.test(request.method) || !/^(document|xhr|fetch)$/i.test(purpose ?? "document"))
    return undefined;
  if (response.status <= 0 && purpose === "document" && /^https?:/i.test(url))
    return { kind: "failed", name: url, error: "The browser got no answer." };
  // With a 304, a browser logs the page from its cache.
  const status = response.status === 304 ? 200 : response.status;
  const isBeacon = status < 400 && content.size === 0 && !content.text && !/html/i.test(contentType ?? "");
  if (isBeacon || !isPageAnswer(url, status, contentType)) return undefined;
  try {
    checkStatus(status, headers);
    return { kind: "bytes", name: url, url, bytes: bodyOf(content, headers), contentType };
  } catch (error) {
    return { kind: "failed", name: url, error: causeOf(error) };
  }
}

function bodyOf({ text, encoding, size }: Entry["response"]["content"], headers: HeaderMap): Buffer {
  if (!text && size !== 0) throw new WrapsmithError("The HAR file was saved without this page's content.");
  // Text has been decoded already, and a byte-order mark outranks the encoding that the page declares.
  const bytes =
    encoding === "base64" ? Buffer.from(text ?? "", "base64") : Buffer.from(BOM + (text ?? "").replace(/^\ufeff/, ""));
  checkSize(bytes.length);
  // A tool may cut a long body in silence. `size` counts the page's own bytes, which are more only in these encodings.
  const mayShrink = encoding !== "base64" && /utf-16|2022/i.test(headers.get("content-type") ?? "");
  if (bytes.length < (size ?? 0) && !mayShrink) throw new WrapsmithError(PARTIAL);
  return bytes;
}
