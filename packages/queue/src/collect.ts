import { setTimeout as sleep } from "node:timers/promises";
import { WrapsmithError } from "@wrapsmith/core";
import type { PageResult } from "@wrapsmith/node";
import type { Job } from "bullmq";
import { Connection, type QueueOptions } from "./connection.ts";
import { hash, type PageJob } from "./job.ts";

/** A result with an id, which is the same whenever the same page and wrapper give the same result. */
export type Collected = PageResult & { readonly id: string };

export interface CollectOptions extends QueueOptions {
  /**
   * Stores results. They leave Redis only when it has returned, so a collector that dies in between is
   * given them again next time. Giving false leaves them there and ends the collection.
   */
  write(results: readonly Collected[]): unknown;
  /** Ends after the results in hand. */
  readonly signal?: AbortSignal | undefined;
}

const BATCH = 50;
const POLL_MS = 100;
const PATIENCE_MS = 3000;

/** Hands over results as they are finished. Gives true once no page is left, and false if it was stopped. */
export function collect(options: CollectOptions): Promise<boolean> {
  const { signal, onNotice } = options;
  return Connection.use(options, "collector", async (connection) => {
    const { queue } = connection;
    if ((await connection.count("collector")) > 1) {
      throw new WrapsmithError("Another collector is at work on this queue, and two would repeat its results.");
    }
    let warnAt = performance.now() + PATIENCE_MS;
    while (!signal?.aborted) {
      // Asked first, so that a page that is finished in between is still found.
      const isSettled = await connection.isSettled();
      const jobs = await queue.getJobs(["completed", "failed"], 0, BATCH - 1, true);
      if (jobs.length > 0) {
        if ((await options.write(jobs.map(resultOf))) === false) return false;
        await Promise.all(jobs.map((job) => job.remove()));
        warnAt = performance.now() + PATIENCE_MS;
      } else if (isSettled) return true;
      else await sleep(POLL_MS);
      if (performance.now() > warnAt && (await connection.count("worker")) === 0) {
        onNotice?.(`No worker is running. Pages that wait for one: ${await connection.unfinished()}.`);
        warnAt = Number.POSITIVE_INFINITY;
      }
    }
    return false;
  });
}

function resultOf(job: Job<PageJob, PageResult>): Collected {
  const result = job.returnvalue ?? { page: job.data.source.name, error: job.failedReason };
  return { id: hash(JSON.stringify([job.id, result])), ...result };
}
