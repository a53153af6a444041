import { WrapsmithError } from "@wrapsmith/core";

/** The largest page or other input file: on disk, as downloaded, and after decompression. */
export const MAX_PAGE_BYTES = 64 * 2 ** 20;

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export function checkSize(bytes: number): void {
  if (bytes > MAX_PAGE_BYTES)
    throw new WrapsmithError(`It is larger than the limit of ${MAX_PAGE_BYTES / 2 ** 20} MB.`);
}

/** Joins the chunks, and stops reading as soon as they pass the limit. */
export async function collect(chunks: Chunks): Promise<Buffer> {
  const kept: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    checkSize(size);
    kept.push(chunk);
  }
  return Buffer.concat(kept, size);
}

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** Decompresses a stream. Where it is damaged, all that came before is given first, and then the error. */
export async function* gunzip(chunks: Chunks): AsyncGenerator<Uint8Array> {
  const [{ createGunzip }, { pipeline }] = await Promise.all([import("node:zlib"), import("node:stream")]);
  const stream = pipeline(chunks, createGunzip({ chunkSize: 2 ** 16 }), () => {});
  try {
    yield* stream;
  } catch (error) {
    // A stream's iterator drops what is still buffered when the stream fails.
    for (let chunk = stream.read(); chunk !== null; chunk = stream.read()) yield chunk;
    throw error;
  }
}

/** The first `size` bytes or more of a stream, and the whole stream again. */
export async function peek(
  chunks: AsyncIterable<Uint8Array>,
  size: number,
): Promise<[Buffer, AsyncIterable<Uint8Array>]> {
  const iterator = chunks[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (head.length < size) {
    const next = await iterator.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  async function* whole(): AsyncGenerator<Uint8Array> {
    try {
      if (head.length > 0) yield head;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return [head, whole()];
}
