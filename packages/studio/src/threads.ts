// A new thread takes longer to load and compile the learner than to learn a small page. So those of a studio that has
// closed wait a moment for the next one, as when a program opens one examples file after another.

import { Piscina } from "piscina";
import type { ConfigSource } from "./options.ts";

const SPARE_MS = 3000;

const LEARNER = new URL("./learning/worker.js", import.meta.url);
const MODULES = { quick: LEARNER, thorough: LEARNER, discover: new URL("./proposals/worker.js", import.meta.url) };

const spares = new Map<string, { pool: Piscina; timer: NodeJS.Timeout }>();

/** One worker thread, which has `config` as its `workerData` and runs its tasks in turn. */
export class Thread {
  readonly #key: string;
  readonly #pool: Piscina;
  #isReleased = false;

  constructor(role: keyof typeof MODULES, config: ConfigSource, onError: (error: unknown) => void) {
    this.#key = JSON.stringify([role, config]);
    const spare = spares.get(this.#key);
    spares.delete(this.#key);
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
    if (spares.has(this.#key)) {
      void this.#pool.destroy();
      return;
    }
    const timer = setTimeout(() => spares.delete(this.#key) && this.#pool.destroy(), SPARE_MS).unref();
    spares.set(this.#key, { pool: this.#pool, timer });
  }
}
