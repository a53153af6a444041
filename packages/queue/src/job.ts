import { createHash } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import { gunzipSync, gzipSync } from "node:zlib";
import {
  causeOf,
  checkSize,
  MAX_PAGE_BYTES,
  type PageResult,
  type PageSource,
  type ReadOptions,
} from "@wrapsmith/node";

/** A job's data. */
export interface PageJob {
  /** The hash of the wrapper's file. */
  readonly wrapper: string;
  readonly source: PackedSource;
  readonly options: ReadOptions;
  /** What stays the same when a page changes: a hash of the wrapper, the page's name and its place among namesakes. */
  readonly slot?: string;
  /** The job with the slot's earlier content, whose result must come first. */
  readonly after?: string;
}

/** A result with an id, which is the same whenever the same page and wrapper give the same result. */
export type Collected = PageResult & { readonly id: string };

/** A source as JSON, with nothing that needs the submitter's disk. */
export type PackedSource =
  | Extract<PageSource, { kind: "url" | "failed" }>
  | (Omit<Extract<PageSource, { kind: "bytes" }>, "bytes"> & { readonly gzip: string });

export async function pack(source: PageSource): Promise<PackedSource> {
  if (source.kind === "url" || source.kind === "failed") return source;
  if (source.kind === "bytes") {
    const { bytes, ...rest } = source;
    return { ...rest, gzip: gzipSync(bytes, { level: 1 }).toString("base64") };
  }
  const { name } = source;
  try {
    checkSize((await stat(name)).size);
    const bytes = await readFile(name);
    // Only a file's name shows that it was meant to be compressed, so a damaged one is found here.
    const page = /\.gz$/i.test(name) ? gunzipSync(bytes, { maxOutputLength: MAX_PAGE_BYTES }) : bytes;
    return await pack({ kind: "bytes", name, bytes: page });
  } catch (error) {
    return { kind: "failed", name, error: causeOf(error) };
  }
}

export function unpack(source: PackedSource): PageSource {
  if (source.kind !== "bytes") return source;
  const { gzip, ...rest } = source;
  return { ...rest, bytes: gunzipSync(Buffer.from(gzip, "base64"), { maxOutputLength: MAX_PAGE_BYTES }) };
}

export function hash(text: string): string {
  return createHash("sha256").update(text).digest().toString("hex", 0, 10);
}

/** A job's id without what tells it from an earlier job with the same content. */
export function contentOf(jobId: string): string {
  return jobId.replace(/\+.*/, "");
}

/** The id ends in the slot, so that a file of results shows which of its lines a later one supersedes. */
export function resultId(jobId: string, slot: string | undefined, result: PageResult): string {
  return hash(JSON.stringify([contentOf(jobId), result])) + (slot ?? "");
}

/** The parts of a result's id. That of a job from the first release has no slot. */
export function splitId(id: string): { own: string; slot?: string | undefined } {
  const [, own = id, slot] = /^([\da-f]{20})([\da-f]{20})$/.exec(id) ?? [];
  return { own, slot };
}
