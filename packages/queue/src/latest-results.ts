import { type Collected, hash, splitId } from "./job.ts";

/** Tells a result that a file already has from one that brings its page back to an earlier state. */
export class LatestResults {
  /** For each slot, the id of its last result. */
  readonly #bySlot = new Map<string, string>();
  /** Of the results with no slot: their ids, and for each page a hash of the last. */
  readonly #unslotted = new Set<string>();
  readonly #byPage = new Map<string, string>();

  has(result: Collected): boolean {
    const { own, slot } = splitId(result.id);
    if (slot === undefined) return this.#unslotted.has(own);
    if (this.#bySlot.has(slot)) return this.#bySlot.get(slot) === own;
    return this.#unslotted.has(own) && this.#byPage.get(result.page) === digestOf(result);
  }

  add(result: Collected): void {
    const { own, slot } = splitId(result.id);
    if (slot !== undefined) this.#bySlot.set(slot, own);
    else {
      this.#unslotted.add(own);
      this.#byPage.set(result.page, digestOf(result));
    }
  }
}

function digestOf({ id: _, ...result }: Collected): string {
  return hash(JSON.stringify(result));
}
