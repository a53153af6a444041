import { setFlagsFromString } from "node:v8";
import { causeOf, type PageResult, type PageSource } from "@wrapsmith/node";
import { Piscina } from "piscina";
import type { WorkerSetup } from "./worker.ts";

/** Threads that extract pages with one wrapper. */
export class Pool {
  readonly #piscina: Piscina<readonly PageSource[], PageResult[]>;

  constructor(threads: number, setup: WorkerSetup) {
    // Little outlives its page, yet V8 would let each heap grow to four times that between collections.
    setFlagsFromString("--heap-growing-percent=30");
    this.#piscina = new Piscina({
      filename: new URL("./worker.js", import.meta.url).href,
      workerData: setup,
      minThreads: threads,
      maxThreads: threads,
      // A worker has its next batch at hand, and need not wait for the main thread to send one.
      concurrentTasksPerWorker: 2,
      recordTiming: false,
      // Pages die young. The default nursery is larger, which costs each worker tens of megabytes.
      resourceLimits: { maxYoungGenerationSizeMb: 16 },
    });
  }

  /** Gives a result for each page, even if its worker dies. It empties `batch`. */
  async extract(batch: PageSource[]): Promise<PageResult[]> {
    try {
      return await this.#piscina.run(batch);
    } catch (error) {
      return batch.map(({ name }) => ({ page: name, error: causeOf(error) }));
    } finally {
      // Piscina's finished tasks stay in memory until a major collection, and would keep their pages there.
      batch.length = 0;
    }
  }

  close(): Promise<void> {
    // When the reader has gone, a result may still arrive for a task that the pool has dropped.
    this.#piscina.on("error", () => {});
    return this.#piscina.destroy();
  }
}
