import type { TimerQuery } from "../src/protocol.ts";

interface Timer {
  /** Its code and rough delay, which are the same each time that a loop sets it. */
  readonly key: string;
  readonly delay: number;
  readonly isInterval: boolean;
}

/** A clock, a carousel or a poll that is slower than this is taken to bring no data. */
const LONGEST_ROUTINE_MS = 1000;

/** Knows the page's timers, so that a page which will act in a second is not taken for a quiet one. */
export class Timers {
  readonly #pending = new Map<number, Timer>();
  /** The keys of those that fire over and over. */
  readonly #routine = new Set<string>();
  /** The keys of those that have fired since the data last grew. */
  readonly #fired = new Set<string>();
  #running: string | undefined;

  constructor() {
    window.setTimeout = this.#watched(window.setTimeout, false);
    window.setInterval = this.#watched(window.setInterval, true);
    const clear = window.clearTimeout.bind(window);
    window.clearTimeout = window.clearInterval = (id) => {
      this.#pending.delete(id as number);
      clear(id);
    };
  }

  isAwaited({ longest, countsRoutine, hasGrown }: TimerQuery): boolean {
    if (hasGrown) this.#fired.clear();
    // An empty page may only be there to send its reader on.
    const refresh = document.querySelector<HTMLMetaElement>("meta[http-equiv=refresh i][content*=url i]");
    if (refresh && countsRoutine && 1000 * Number.parseFloat(refresh.content) <= longest) return true;
    return [...this.#pending.values()].some(({ key, delay, isInterval }) => {
      if (delay > longest) return false;
      const isRoutine = isInterval || this.#routine.has(key);
      return countsRoutine || !isRoutine || (delay <= LONGEST_ROUTINE_MS && !this.#fired.has(key));
    });
  }

  /** Before a scroll or a press, whose own timers may have fired for an earlier one. */
  renew(): void {
    this.#fired.clear();
  }

  #watched(set: typeof setTimeout, isInterval: boolean): typeof setTimeout {
    return (handler, given, ...values) => {
      if (typeof handler !== "function") return set(handler, given, ...values);
      const delay = Number(given) || 0;
      const key = `${Math.round(Math.log2(delay + 1))} ${String(handler).slice(0, 200)}`;
      if (key === this.#running) this.#routine.add(key);
      const id = set(() => {
        if (!isInterval) this.#pending.delete(id);
        if (this.#fired.has(key)) this.#routine.add(key);
        this.#fired.add(key);
        this.#running = key;
        try {
          handler.apply(window, values);
        } finally {
          this.#running = undefined;
        }
      }, delay);
      this.#pending.set(id, { key, delay, isInterval });
      return id;
    };
  }
}
