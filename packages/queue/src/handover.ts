import type { Redis } from "ioredis";
import type { Connection, QueueOptions } from "./connection.ts";
import type { Collected } from "./job.ts";

export interface HandoverOptions extends Pick<QueueOptions, "onNotice"> {
  /**
   * Stores results. They leave Redis only when it has returned, so a collector that dies in between is
   * given them again next time. Giving false leaves them there and ends the collection.
   */
  write(results: readonly Collected[]): unknown;
  /**
   * For a `write` that cannot tell if its results are kept, as with a pipe. It is asked whenever they run out whether
   * the reader is still there. Unless it says so at the end, the next collector is given them all again.
   */
  confirm?(): Promise<boolean>;
}

/** Gives results to their reader, and keeps a copy in Redis for as long as the reader may yet drop them. */
export class Handover {
  hasGiven = false;
  readonly #client: Redis;
  /** A list with each unconfirmed batch as JSON, in the order written. */
  readonly #key: string;
  readonly #options: HandoverOptions;
  #isInDoubt = false;

  constructor({ client, queue }: Connection, options: HandoverOptions) {
    this.#client = client;
    this.#key = queue.toKey("unconfirmed");
    this.#options = options;
  }

  /** Gives what an earlier collector's reader may have dropped. Like the others, it is false once the reader has gone. */
  async repeatUnconfirmed(): Promise<boolean> {
    const count = await this.#client.llen(this.#key);
    if (count > 0)
      this.#options.onNotice?.("The last collection's reader may not have kept its results, so they come again.");
    for (let index = 0; index < count; index++) {
      const batch = await this.#client.lindex(this.#key, this.#options.confirm ? index : 0);
      if (!(await this.#write(JSON.parse(batch ?? "[]")))) return false;
      if (!this.#options.confirm) await this.#client.lpop(this.#key);
    }
    return true;
  }

  async give(results: readonly Collected[]): Promise<boolean> {
    if (!(await this.#write(results))) return false;
    if (this.#options.confirm) await this.#client.rpush(this.#key, JSON.stringify(results));
    return true;
  }

  async isReaderThere(): Promise<boolean> {
    if (this.#isInDoubt) this.#isInDoubt = (await this.#options.confirm?.()) === false;
    return !this.#isInDoubt;
  }

  /** Drops the copies, if the reader has stayed for all of them. */
  async finish(): Promise<boolean> {
    if (!(await this.isReaderThere())) return false;
    await this.#client.del(this.#key);
    return true;
  }

  async #write(results: readonly Collected[]): Promise<boolean> {
    this.hasGiven = true;
    this.#isInDoubt = true;
    return (await this.#options.write(results)) !== false;
  }
}
