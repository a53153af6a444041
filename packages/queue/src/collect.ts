import { setTimeout as sleep } from "node:timers/promises";
import { WrapsmithError } from "@wrapsmith/core";
import type { PageResult } from "@wrapsmith/node";
import type { Job } from "bullmq";
import { type AuditOptions, audit } from "./audit.ts";
import { Connection, type QueueOptions } from "./connection.ts";
import { Handover, type HandoverOptions } from "./handover.ts";
import { type Collected, type PageJob, resultId } from "./job.ts";
import { Receipt } from "./receipt.ts";

export interface CollectOptions extends QueueOptions, AuditOptions, HandoverOptions {
  /** A file in which to note what is being collected, so that a later run can tell if Redis has lost it. It is removed at the end. */
  readonly receipt?: string | undefined;
  /** Ends after the results in hand. */
  readonly signal?: AbortSignal | undefined;
}

const BATCH = 50;
const POLL_MS = 100;
const PATIENCE_MS = 3000;

/**
 * Hands over results as they are finished. Gives true once every page has had its result, and false if it was stopped.
 * Throws, after the results that there are, if the queue is unknown or pages are missing.
 */
export function collect(options: CollectOptions): Promise<boolean> {
  const { signal, onNotice } = options;
  return Connection.use(options, "collector", async (connection) => {
    const { queue, ledger } = connection;
    if ((await connection.count("collector")) > 1) {
      throw new WrapsmithError("Another collector is at work on this queue, and two would repeat its results.");
    }
    const receipt = options.receipt === undefined ? undefined : await Receipt.open(options.receipt, queue.name);
    const handover = new Handover(connection, options);
    if (!(await handover.repeatUnconfirmed())) return false;
    let warnAt = performance.now() + PATIENCE_MS;
    while (!signal?.aborted) {
      // Asked first, so that a page that is finished in between is still found.
      const isSettled = await connection.isSettled();
      const ids = await queue.getRanges(["completed", "failed"], 0, BATCH - 1, true);
      // What was collected long ago needs no receipt, and one would vouch for it after a restart.
      if (receipt && (ids.length > 0 || !isSettled)) await receipt.note(await ledger.lastSubmission());
      if (ids.length > 0) {
        // A job whose data Redis has dropped has no result, and stays in the ledger.
        const jobs = (await Promise.all(ids.map((id) => queue.getJob(id)))).flatMap((job) =>
          job?.data.source ? job : [],
        );
        if (jobs.length > 0 && !(await handover.give(jobs.map(resultOf)))) return false;
        const written = jobs.map(({ id }) => id as string);
        await ledger.strikeOut(written);
        await Promise.all(ids.map((id) => queue.remove(id)));
        // A submit that came in between has entered these pages again, but found their jobs still there.
        await ledger.strikeOut(written);
        warnAt = performance.now() + PATIENCE_MS;
      } else if (!(await (isSettled ? handover.finish() : handover.isReaderThere()))) return false;
      else if (isSettled && (await audit(connection, { receipt, hadResults: handover.hasGiven }, options))) return true;
      else await sleep(POLL_MS);
      if (performance.now() > warnAt && (await connection.count("worker")) === 0) {
        onNotice?.(`No worker is running. Pages that wait for one: ${await connection.unfinished()}.`);
        warnAt = Number.POSITIVE_INFINITY;
      }
    }
    await handover.finish();
    return false;
  });
}

function resultOf(job: Job<PageJob, PageResult>): Collected {
  const result = job.returnvalue ?? { page: job.data.source.name, error: job.failedReason };
  return { id: resultId(job.id as string, job.data.slot, result), ...result };
}
