import type { Wrapper } from "@wrapsmith/core";
import { type PageSource, type ReadOptions, renderOptionsOf } from "@wrapsmith/node";
import type { BulkJobOptions } from "bullmq";
import { Connection, type QueueOptions } from "./connection.ts";
import { contentOf, hash, type PageJob, pack } from "./job.ts";

export interface SubmitOptions extends QueueOptions, Omit<ReadOptions, "proxy"> {
  readonly wrapper: Wrapper;
  /** The pages, as `findPages` gives them. Files are read here, and URLs are fetched by the workers. */
  readonly sources: AsyncIterable<PageSource> | Iterable<PageSource>;
}

/** A job that is yet to be added. */
interface Entry {
  readonly id: string;
  readonly slot: string;
  readonly name: string;
  readonly data: PageJob;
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
    const rendering = renderOptionsOf({ ...options, wrapper });
    await client.hset(wrappers, id, file);
    await connection.announce();
    const open = new Set(await ledger.openSubmits());
    const firstPages: string[] = [];
    let batch: Entry[] = [];
    let [count, bytes] = [0, 0];

    async function send(): Promise<void> {
      const latest = await ledger.latestJobs(batch.map(({ slot }) => slot));
      const jobs = batch.map((entry, index) => following(entry, latest[index]));
      await ledger.enter(jobs, count);
      await queue.addBulk(
        jobs.map(({ id: jobId, slot, data }) => ({
          name: "page",
          data: { ...data, slot },
          opts: { ...RETRIES, jobId },
        })),
      );
      [batch, bytes] = [[], 0];
    }

    const seen = new Map<string, number>();
    const repeatOf = (key: string): number => {
      const earlier = seen.get(key) ?? 0;
      seen.set(key, earlier + 1);
      return earlier;
    };
    for await (const source of sources) {
      if (count === 0) await ledger.beginSubmit(source.name);
      if (open.delete(source.name) || count === 0) firstPages.push(source.name);
      const data = { wrapper: id, source: await pack(source), options: { encoding, timeout, baseUrl, ...rendering } };
      const text = JSON.stringify(data);
      // BullMQ ignores a job whose id it has, so a submission can be run again, even with pages added to it.
      const page = hash(text);
      const named = hash(id + source.name);
      batch.push({
        id: `${page}-${repeatOf(page)}`,
        slot: hash(`${named}-${repeatOf(named)}`),
        name: source.name,
        data,
      });
      count++;
      bytes += text.length;
      if (batch.length >= BATCH_JOBS || bytes >= BATCH_BYTES) await send();
    }
    if (batch.length > 0) await send();
    if (count > 0) await ledger.endSubmit(firstPages);
    return count;
  });
}

/** A page that has changed gets a job that follows the last one, even if it has changed back to that of one before. */
function following(entry: Entry, latest: string | null | undefined): Entry {
  if (!latest) return entry;
  if (contentOf(latest) === entry.id) return { ...entry, id: latest };
  return { ...entry, id: `${entry.id}+${hash(latest)}`, data: { ...entry.data, after: latest } };
}
