import type { Wrapper } from "@wrapsmith/core";
import type { PageSource, ReadOptions } from "@wrapsmith/node";
import type { BulkJobOptions } from "bullmq";
import { Connection, type QueueOptions } from "./connection.ts";
import { hash, type PageJob, pack } from "./job.ts";

export interface SubmitOptions extends QueueOptions, ReadOptions {
  readonly wrapper: Wrapper;
  /** The pages, as `findPages` gives them. Files are read here, and URLs are fetched by the workers. */
  readonly sources: AsyncIterable<PageSource> | Iterable<PageSource>;
}

const BATCH_JOBS = 100;
const BATCH_BYTES = 4 * 2 ** 20;
const RETRIES = { attempts: 3, backoff: { type: "exponential", delay: 1000 } } satisfies BulkJobOptions;

/** Adds a job for each page, and gives their number. */
export function submit({ wrapper, sources, encoding, timeout, baseUrl, ...options }: SubmitOptions): Promise<number> {
  return Connection.use(options, "submitter", async (connection) => {
    const { client, queue, wrappers, ledger } = connection;
    const file = JSON.stringify(wrapper);
    const id = hash(file);
    await client.hset(wrappers, id, file);
    await connection.announce();
    const open = new Set(await ledger.openSubmits());
    const firstPages: string[] = [];
    let batch: { name: string; data: PageJob; opts: BulkJobOptions & { jobId: string } }[] = [];
    let [count, bytes] = [0, 0];

    async function send(): Promise<void> {
      await ledger.enter(new Map(batch.map(({ data, opts }) => [opts.jobId, data.source.name])), count);
      await queue.addBulk(batch);
      [batch, bytes] = [[], 0];
    }

    const repeats = new Map<string, number>();
    for await (const source of sources) {
      if (count === 0) await ledger.beginSubmit(source.name);
      if (open.delete(source.name) || count === 0) firstPages.push(source.name);
      const data = { wrapper: id, source: await pack(source), options: { encoding, timeout, baseUrl } };
      const text = JSON.stringify(data);
      // BullMQ ignores a job whose id it has, so a submission can be run again, even with pages added to it.
      const page = hash(text);
      const repeat = repeats.get(page) ?? 0;
      repeats.set(page, repeat + 1);
      batch.push({ name: "page", data, opts: { ...RETRIES, jobId: `${page}-${repeat}` } });
      count++;
      bytes += text.length;
      if (batch.length >= BATCH_JOBS || bytes >= BATCH_BYTES) await send();
    }
    if (batch.length > 0) await send();
    if (count > 0) await ledger.endSubmit(firstPages);
    return count;
  });
}
