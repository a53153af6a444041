import { constants } from "node:os";
import { setImmediate } from "node:timers/promises";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;
const LONGEST_DEAFNESS_MS = 50;

const statusOf = (signal: NodeJS.Signals): number => 128 + constants.signals[signal];

/** A signal that the first Ctrl-C or SIGTERM aborts, with the exit status as its reason. A second ends the process. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of SIGNALS) {
    process.on(name, () =>
      controller.signal.aborted ? process.exit(statusOf(name)) : controller.abort(statusOf(name)),
    );
  }
  return controller.signal;
}

/** Until it is released, Ctrl-C and SIGTERM end the process after `tidyUp`, without waiting for the work in hand. */
export class InterruptionGuard {
  readonly #listener: (signal: NodeJS.Signals) => void;
  #heardAt = performance.now();

  constructor(tidyUp: () => Promise<void>) {
    this.#listener = async (signal) => {
      this.release();
      await tidyUp();
      // `exit` would wait for a read, which never ends if it is from a silent pipe.
      if (process.getActiveResourcesInfo().includes("FSReqCallback")) process.kill(process.pid, signal);
      process.exit(statusOf(signal));
    };
    for (const name of SIGNALS) process.on(name, this.#listener);
  }

  /** A signal is heard only in a turn of the event loop, and work that never waits takes none. */
  async letSignalsIn(): Promise<void> {
    if (performance.now() - this.#heardAt > LONGEST_DEAFNESS_MS) await this.settle();
  }

  /** Hears any signal that has come. Ctrl-C also ends the program that feeds a pipe, which looks like the input's end. */
  async settle(): Promise<void> {
    // The first may run before the loop next polls for signals.
    await setImmediate();
    await setImmediate();
    this.#heardAt = performance.now();
  }

  release(): void {
    for (const name of SIGNALS) process.off(name, this.#listener);
  }
}
