import { checkSize, collect, gunzip, isGzip } from "../bytes.ts";
import { startsAsText } from "../decode.ts";
import { FetchFault } from "./fault.ts";
import type { HeaderMap } from "./status.ts";

type Decoder = (bytes: Uint8Array) => Promise<Uint8Array>;

const DECODERS = new Map<string, Decoder>([
  ["gzip", decodeGzip],
  ["x-gzip", decodeGzip],
  ["deflate", decodeDeflate],
  ["br", decodeBrotli],
  ["zstd", decodeZstd],
]);

/** Whether a Content-Encoding header names a compression, as `identity` and a stray `utf-8` do not. */
export function isCompressed(headers: HeaderMap): boolean {
  return decodersFor(headers).length > 0;
}

/** Undoes the content encodings of a live or archived answer. A stream that ends early is a fault, never a short page. */
export async function decodeBody(body: Uint8Array, headers: HeaderMap): Promise<Uint8Array> {
  let bytes = body;
  for (const decode of decodersFor(headers)) {
    // Crawlers and proxies may keep the header of a body that they have decoded.
    if (bytes.length === 0 || startsAsText(bytes)) break;
    try {
      bytes = await decode(bytes);
    } catch (error) {
      if (!(error instanceof Error && "code" in error)) throw error;
      const message = `The compressed data is damaged or cut short (${error.message}).`;
      throw new FetchFault(message, { isTransient: true, isCutShort: true });
    }
  }
  return bytes;
}

function decodersFor(headers: HeaderMap): Decoder[] {
  const names = headers.get("content-encoding")?.toLowerCase().split(",") ?? [];
  return names.flatMap((name) => DECODERS.get(name.trim()) ?? []).reverse();
}

async function decodeGzip(bytes: Uint8Array): Promise<Uint8Array> {
  return isGzip(bytes) ? collect(gunzip([bytes])) : bytes;
}

async function decodeDeflate(bytes: Uint8Array): Promise<Uint8Array> {
  const { createInflate, createInflateRaw } = await import("node:zlib");
  // Servers send it both with zlib's header, which starts with the method's number, and without.
  return collect(((bytes[0] ?? 0) % 16 === 8 ? createInflate() : createInflateRaw()).end(bytes));
}

async function decodeBrotli(bytes: Uint8Array): Promise<Uint8Array> {
  const { createBrotliDecompress } = await import("node:zlib");
  return collect(createBrotliDecompress().end(bytes));
}

/** Node has zstd of its own only from 22.15. */
async function decodeZstd(bytes: Uint8Array): Promise<Uint8Array> {
  const { Decompress } = await import("fzstd");
  const blocks: Uint8Array[] = [];
  let size = 0;
  const decoder = new Decompress((block) => {
    size += block.length;
    // fzstd moves its whole window after each block, and has no option to limit that window, which may be 2 GB.
    checkSize(Math.max(size, (decoder as unknown as { s?: { w?: Uint8Array } }).s?.w?.length ?? 0));
    blocks.push(block);
  });
  decoder.push(bytes, true);
  return Buffer.concat(blocks, size);
}
