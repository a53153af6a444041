import { setTimeout as sleep } from "node:timers/promises";
import { type Bias, type Conversion, load, type Wrapper, WrapsmithError } from "@wrapsmith/core";
import {
  causeOf,
  checkBrowser,
  extractOnce,
  extractPage,
  isTransient,
  type PageResult,
  type PageSource,
  proxyFor,
} from "@wrapsmith/node";
import { DelayedError, type Job, UnrecoverableError, WaitingError, Worker } from "bullmq";
import { Connection, PREFIX, type QueueOptions } from "./connection.ts";
import { HostPause } from "./host-pause.ts";
import { type PageJob, unpack } from "./job.ts";

export interface WorkOptions extends QueueOptions {
  /** The builders that the submitted wrappers use. */
  readonly bias: Bias;
  readonly conversions?: readonly Conversion[] | undefined;
  /** An http(s) proxy for every request. By default the environment's variables decide. */
  readonly proxy?: string | undefined;
  /** Pages at one time. They share a thread, so more helps only while they wait for the network. The default is 4. */
  readonly concurrency?: number | undefined;
  /** Seconds of silence after which a worker's pages go to another. The default is 30. */
  readonly stallTimeout?: number | undefined;
  /** Ends once no page is left, where by default the worker waits for more. A queue that is unknown is then an error. */
  readonly untilEmpty?: boolean | undefined;
  /** Ends after the pages in hand. */
  readonly signal?: AbortSignal | undefined;
}

/** BullMQ's default of 1 would fail the innocent pages of a worker that is killed twice. */
const MAX_STALLS = 5;
const POLL_MS = 250;
const LONGEST_CHECK_MS = 5000;

/** Works on the queue's pages, and gives the number that it finished. */
export function work(options: WorkOptions): Promise<number> {
  const { bias, concurrency = 4, stallTimeout = 30, untilEmpty, proxy, signal, onNotice } = options;
  return Connection.use(options, "worker", async (connection) => {
    const { client, queue } = connection;
    const wrappers = new Map<string, Wrapper>();
    let unfit: WrapsmithError | undefined;
    let finished = 0;
    const unknown = untilEmpty ? undefined : await connection.unknownFault();
    if (unknown) onNotice?.(`${unknown} The worker waits for a submit.`);

    async function wrapperFor(job: Job<PageJob>, token: string | undefined): Promise<Wrapper> {
      const known = wrappers.get(job.data.wrapper);
      if (known) return known;
      const file = await client.hget(connection.wrappers, job.data.wrapper);
      if (file === null) throw new WrapsmithError("The page's wrapper is no longer in Redis.");
      const wrapper = await orHandBack(job, token, "load a submitted wrapper", () =>
        load(JSON.parse(file), bias, options.conversions),
      );
      for (const { message } of wrapper.loadWarnings) onNotice?.(message);
      wrappers.set(job.data.wrapper, wrapper);
      return wrapper;
    }

    /** A fault in `action` is this worker's, so it hands the page back and stops, or it would fail the whole queue. */
    async function orHandBack<T>(
      job: Job<PageJob>,
      token: string | undefined,
      task: string,
      action: () => T | Promise<T>,
    ): Promise<T> {
      try {
        return await action();
      } catch (error) {
        unfit = new WrapsmithError(`This worker cannot ${task}. ${causeOf(error)}`);
        await worker.pause(true);
        await job.moveToWait(token);
        throw new WaitingError();
      }
    }

    /** Only a download can go better next time. Throwing makes BullMQ try again. */
    async function download(
      job: Job<PageJob>,
      token: string | undefined,
      wrapper: Wrapper,
      source: PageSource,
    ): Promise<PageResult> {
      await orHandBack(
        job,
        token,
        "use its proxy",
        () => URL.canParse(source.name) && proxyFor(new URL(source.name), proxy),
      );
      if (job.data.options.render) await orHandBack(job, token, "render", checkBrowser);
      const pause = new HostPause(connection, source.name);
      const waitMs = await pause.remainingMs();
      if (waitMs > 0) await putOff(job, token, waitMs);
      try {
        return await extractOnce(wrapper, source, { ...job.data.options, proxy, onNotice });
      } catch (error) {
        if (!isTransient(error)) return { page: source.name, error: causeOf(error) };
        if (error.retryAfterMs) {
          const notice = await pause.begin(error.retryAfterMs);
          onNotice?.(notice);
        }
        throw error;
      }
    }

    async function run(job: Job<PageJob>, token?: string): Promise<PageResult> {
      if (!job.data.source) throw new UnrecoverableError("Redis has dropped the job's data.");
      // Results are collected in the order of their times, and a page's last must be that of its last submit.
      const earlier = job.data.after === undefined ? undefined : await queue.getJob(job.data.after);
      if (earlier && (earlier.finishedOn ?? Number.POSITIVE_INFINITY) >= Date.now()) await putOff(job, token, POLL_MS);
      const source = unpack(job.data.source);
      const wrapper = await wrapperFor(job, token);
      return source.kind === "url"
        ? download(job, token, wrapper, source)
        : extractPage(wrapper, source, job.data.options);
    }

    const stall = Math.ceil(stallTimeout * 1000);
    const worker: Worker<PageJob, PageResult> = new Worker(queue.name, run, {
      connection: client,
      prefix: PREFIX,
      concurrency,
      lockDuration: stall,
      stalledInterval: stall,
      maxStalledCount: MAX_STALLS,
    });
    let lastNotice = "";
    worker.on("completed", () => finished++);
    worker.on("error", (error) => {
      if (error.message !== lastNotice) onNotice?.(`Redis: ${causeOf(error) || "no connection"}. The worker goes on.`);
      lastNotice = error.message;
    });

    // A command to a lost server waits until it is back, which must not keep the worker from ending.
    const isDone = async (): Promise<boolean> =>
      client.status === "ready" &&
      Promise.race([connection.isSettled(), sleep(LONGEST_CHECK_MS, false, { ref: false })]);
    try {
      while (!signal?.aborted && !unfit && !(untilEmpty && (await isDone()))) await sleep(POLL_MS);
    } finally {
      await worker.close(client.status !== "ready");
    }
    if (unfit) throw unfit;
    if (!signal?.aborted) await connection.refuseUnknown();
    return finished;
  });
}

/** This costs the page none of its tries, and leaves the worker free for others. */
async function putOff(job: Job<PageJob>, token: string | undefined, ms: number): Promise<never> {
  await job.moveToDelayed(Date.now() + ms, token);
  throw new DelayedError();
}
