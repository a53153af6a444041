import { randomUUID } from "node:crypto";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BasicCrawler, Configuration, EventManager, LogLevel, log, type RequestOptions } from "@crawlee/basic";
import { keyOf, type Target } from "./frontier.ts";

/** Crawlee wants a limit, but a visit may wait long for its turn, and its requests have their own. */
const VISIT_TIMEOUT_SECONDS = 10 * 24 * 3600;

export interface Run {
  readonly targets: readonly Target[];
  readonly concurrency: number;
  readonly retries: number;
  readonly signal: AbortSignal;
  /** Gives the new pages to visit, or throws to be tried again. */
  visit(target: Target, retries: number): Promise<readonly Target[]>;
}

/** Crawlee's own measures the machine by running `ps`, which slim images lack. A pool of fixed size needs no measures. */
class PlainEvents extends EventManager {}

/** Visits pages with Crawlee's queue, pool and retries, all in memory and in silence. */
export async function runCrawler(run: Run): Promise<void> {
  const config = new Configuration({
    purgeOnStart: false,
    // Any figure will do, and without one Crawlee runs `ps` to find it.
    memoryMbytes: 1024,
    // Even in memory, Crawlee reads what is in its folder, so it gets one that does not exist.
    storageClientOptions: {
      persistStorage: false,
      writeMetadata: false,
      localDataDirectory: join(tmpdir(), randomUUID()),
    },
  });
  config.useEventManager(new PlainEvents(config));
  // Storage in memory has nothing to flush, and for any that has, Crawlee keeps the process alive for a second.
  Object.assign(config.getStorageClient(), { teardown: undefined });
  // Its logger is global, and writes to stdout.
  const level = log.getLevel();
  log.setLevel(LogLevel.OFF);
  try {
    await Configuration.storage.run(config, () => runWith(config, run));
  } finally {
    log.setLevel(level);
  }
}

async function runWith(config: Configuration, { targets, concurrency, retries, signal, visit }: Run): Promise<void> {
  const add = (found: readonly Target[]): Promise<unknown> =>
    crawler.addRequests(found.map(toRequest), { waitForAllRequestsToBeAdded: true, waitBetweenBatchesMillis: 0 });
  const crawler: BasicCrawler = new BasicCrawler(
    {
      minConcurrency: concurrency,
      maxConcurrency: concurrency,
      maxRequestRetries: retries,
      requestHandlerTimeoutSecs: VISIT_TIMEOUT_SECONDS,
      useSessionPool: false,
      autoscaledPoolOptions: {
        isTaskReadyFunction: async () => !signal.aborted && !(await queue.isEmpty()),
        isFinishedFunction: async () => signal.aborted || (await queue.isFinished()),
      },
      async requestHandler({ request }): Promise<void> {
        const found = await visit(request.userData.target, request.retryCount);
        if (found.length > 0) await add(found);
      },
    },
    config,
  );
  const queue = await crawler.getRequestQueue();
  await add(targets);
  await crawler.run();
}

function toRequest(target: Target): RequestOptions {
  // Crawlee's own key would merge addresses that differ only in case or in the order of their parameters.
  return { url: target.url, uniqueKey: keyOf(target), userData: { target } };
}
