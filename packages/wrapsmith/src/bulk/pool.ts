import { setFlagsFromString } from "node:v8";
import type { PageResult, PageSource } from "@wrapsmith/node";
import { Piscina } from "piscina";
import type { WorkerSetup } from "./worker.ts";

export type Pool = Piscina<readonly PageSource[], PageResult[]>;

export function startPool(threads: number, setup: WorkerSetup): Pool {
  // Little outlives its page, yet V8 would let each heap grow to four times that between collections.
  setFlagsFromString("--heap-growing-percent=30");
  return new Piscina({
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
