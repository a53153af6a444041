/** The time that a page has had, in milliseconds. It stands still while a request waits for its turn. */
export class Clock {
  #stops = 0;
  #stoppedAt = 0;
  #lost = 0;

  get now(): number {
    return (this.#stops > 0 ? this.#stoppedAt : performance.now()) - this.#lost;
  }

  async stoppedFor(wait: Promise<void>): Promise<void> {
    if (this.#stops++ === 0) this.#stoppedAt = performance.now();
    try {
      await wait;
    } finally {
      if (--this.#stops === 0) this.#lost += performance.now() - this.#stoppedAt;
    }
  }
}
