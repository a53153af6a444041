import { availableParallelism } from "node:os";
import type { Wrapper } from "@wrapsmith/core";
import { extractPage, type PageResult, type PageSource, type ReadOptions } from "@wrapsmith/node";
import type { ConfigOptions } from "../config.ts";
import type { Pool } from "./pool.ts";

export interface BulkOptions extends ConfigOptions, ReadOptions {
  /** The number of threads. With 1 there is no pool; by default one starts if the run proves long. */
  readonly workers?: number | undefined;
}

/** A run that has kept one thread busy for this long will likely repay the start of a pool. */
const BUSY_MS_BEFORE_POOL = 1000;
/** Each worker takes some 80 MB, and this many keep a run under 400 MB. */
const MAX_DEFAULT_WORKERS = 3;
const DOWNLOADS_AT_ONCE = 4;
const BATCHES_PER_WORKER = 4;
const MAX_BATCH_PAGES = 32;
const MAX_BATCH_BYTES = 2 ** 20;

/**
 * Extracts every page and gives the results in input order, a batch at a time. Only a few batches
 * are under way at once, so a slow reader holds back the work and memory stays flat.
 */
export async function* extractAll(
  wrapper: Wrapper,
  sources: AsyncIterable<PageSource>,
  options: BulkOptions,
): AsyncGenerator<PageResult[]> {
  const threads = options.workers ?? Math.min(availableParallelism(), MAX_DEFAULT_WORKERS);
  const underWay: Promise<PageResult[]>[] = [];
  let pool: Pool | undefined;
  let batch: PageSource[] = [];
  let [batchBytes, sent, busy] = [0, 0, 0];

  const send = (): void => {
    const pages = batch;
    [batch, batchBytes] = [[], 0];
    if (!pool || pages.length === 0) return;
    sent++;
    underWay.push(pool.extract(pages));
  };
  // A settled promise may outlive its use by a whole major collection, so it is left holding nothing.
  const oldest = async (): Promise<PageResult[]> => (await underWay.shift())?.splice(0) ?? [];

  try {
    for await (const source of sources) {
      if (!pool && threads > 1 && source.kind !== "url" && (options.workers || busy > BUSY_MS_BEFORE_POOL)) {
        const { config, bias, encoding, baseUrl } = options;
        const { Pool } = await import("./pool.ts");
        pool = new Pool(threads, {
          wrapper: wrapper.toJSON(),
          options: { config, bias, encoding, baseUrl },
        });
      }
      if (source.kind === "url") {
        // Downloads wait on the network, not on a processor, so they stay in this thread.
        send();
        underWay.push(extractPage(wrapper, source, options).then((result) => [result]));
      } else if (pool) {
        batch.push(source);
        if (source.kind === "bytes") batchBytes += source.bytes.length;
        // The first batches are small, so that a few large pages are shared out too.
        if (batch.length >= Math.min(sent / threads, MAX_BATCH_PAGES) || batchBytes > MAX_BATCH_BYTES) send();
      } else {
        const started = performance.now();
        underWay.push(Promise.resolve([await extractPage(wrapper, source, options)]));
        busy += performance.now() - started;
      }
      const room = source.kind === "url" ? DOWNLOADS_AT_ONCE : pool ? threads * BATCHES_PER_WORKER : 1;
      while (underWay.length >= room) yield await oldest();
    }
    send();
    while (underWay.length > 0) yield await oldest();
  } finally {
    await pool?.close();
  }
}
