// A new thread takes longer to load and compile the learner than to learn a small page. So those of a studio that has
// closed wait a minute for the next one, as when a program opens one examples file after another.

import { Piscina } from "piscina";
import type { ConfigSource } from "./options.ts";

const SPARE_MS = 60_000;

const LEARNER = new URL("./learning/worker.js", import.meta.url);
const MODULES = { quick: LEARNER, thorough: LEARNER, discover: new URL("./proposals/worker.js", import.meta.url) };

const spares = new Set<{ key: string; pool: Piscina; timer: NodeJS.Timeout }>();

/** One worker thread, which has `config` as its `workerData` and runs its tasks in turn. */
export class Thread {
  readonly #key: string;
  readonly #pool: Piscina;
  #isReleased = false;

  constructor(role: keyof typeof MODULES, config: ConfigSource, onError: (error: unknown) => void) {
    this.#key = JSON.stringify([role, config]);
    const spare = [...spares].findLast(({ key }) => key === this.#key);
    if (spare) spares.delete(spare);
    clearTimeout(spare?.timer);
    const filename = MODULES[role].href;
    const options = { filename, workerData: config, minThreads: 1, maxThreads: 1, recordTiming: false };
    this.#pool = (spare?.pool ?? new Piscina(options)).removeAllListeners("error").on("error", onError);
  }

  get hasQueue(): boolean {
    return this.#pool.queueSize > 0;
  }

  /** Calls one of the module's exports. */
  async run<Result>(name: string, task: object): Promise<Result> {
    if (this.#isReleased) throw new Error("The studio has closed.");
    return this.#pool.run(task, { name });
  }

  release(): void {
    if (this.#isReleased) return;
    this.#isReleased = true;
    const timer = setTimeout(() => spares.delete(spare) && this.#pool.destroy(), SPARE_MS).unref();
    const spare = { key: this.#key, pool: this.#pool, timer };
    spares.add(spare);
  }
}
