import { UnrecoverableError } from "bullmq";
import type { Connection } from "./connection.ts";

/** A host that asks for more than this is given up, or one header could hold a queue for days. */
const LONGEST_WAIT_MS = 3_600_000;

/** Sets the key to ARGV[1], the wait that was asked for, for ARGV[2] ms, unless it already lasts longer. */
const EXTEND = `if redis.call("PTTL", KEYS[1]) <= tonumber(ARGV[2]) then redis.call("SET", KEYS[1], ARGV[1], "PX", ARGV[2]) end`;

/** The wait that a host has asked for with Retry-After. It is a key in Redis, so that every worker keeps to it. */
export class HostPause {
  readonly #host: string;
  readonly #client: Connection["client"];
  readonly #key: string;

  constructor({ client, queue }: Connection, address: string) {
    this.#host = URL.parse(address)?.host ?? "";
    this.#client = client;
    this.#key = queue.toKey(`pause:${this.#host}`);
  }

  /** Gives a message for the user. Throws if the wait is too long. */
  async begin(waitMs: number): Promise<string> {
    await this.#client.eval(EXTEND, 1, this.#key, waitMs, Math.ceil(Math.min(waitMs, LONGEST_WAIT_MS)));
    this.#refuseIfTooLong(waitMs);
    return `${this.#asked(waitMs)}.`;
  }

  /** Throws if the wait is too long. */
  async remainingMs(): Promise<number> {
    const [asked, remaining] = await Promise.all([this.#client.get(this.#key), this.#client.pttl(this.#key)]);
    this.#refuseIfTooLong(Number(asked));
    return Math.max(0, remaining);
  }

  #refuseIfTooLong(waitMs: number): void {
    if (waitMs > LONGEST_WAIT_MS)
      throw new UnrecoverableError(
        `${this.#asked(waitMs)}, and a worker waits for at most ${LONGEST_WAIT_MS / 1000} s.`,
      );
  }

  #asked(waitMs: number): string {
    return `${this.#host} asked for a wait of ${Math.ceil(waitMs / 1000)} s`;
  }
}
