import type { Redis } from "ioredis";

/** A run of `submit`, as of the last batch that it sent. */
export interface Submission {
  /** In ISO form, by Redis's clock, which all submitters share. */
  readonly time: string;
  readonly pages: number;
}

/** The pages whose results have not been collected. */
export interface Owed {
  readonly count: number;
  /** The name of one of them. */
  readonly example: string | undefined;
}

/**
 * What a queue was given. BullMQ knows only the jobs that it still has, so to it a lost page and a collected one are
 * the same. Pages are entered before their jobs are added, and struck out once their results are written.
 */
export class Ledger {
  readonly #client: Redis;
  /** A hash from each uncollected job's id to its page's name. */
  readonly #owed: string;
  /** A set with the name of the first page of each submit that has begun and not ended. */
  readonly #open: string;
  /** A hash with the last submission's `time` and `pages`, and the `server` process that last saw the queue whole. */
  readonly #last: string;
  /** A hash from each slot to the last job that was added for it. */
  readonly #latest: string;

  constructor(client: Redis, toKey: (name: string) => string) {
    this.#client = client;
    [this.#owed, this.#open, this.#last] = [toKey("owed"), toKey("open-submits"), toKey("last-submit")];
    this.#latest = toKey("latest-jobs");
  }

  async beginSubmit(firstPage: string): Promise<void> {
    await this.#client.sadd(this.#open, firstPage);
  }

  /** The first page of each submit that is running or was cut short. */
  openSubmits(): Promise<string[]> {
    return this.#client.smembers(this.#open);
  }

  /** Ends the submits that began with `firstPages`: this one, and any that it has run again. */
  async endSubmit(firstPages: readonly string[]): Promise<void> {
    await this.#client.srem(this.#open, ...firstPages);
  }

  async lastSubmission(): Promise<Submission | undefined> {
    const { time, pages } = await this.#client.hgetall(this.#last);
    return time ? { time, pages: Number(pages) } : undefined;
  }

  /** For each slot, the last job that was added for it since the queue was last collected to its end. */
  latestJobs(slots: readonly string[]): Promise<(string | null)[]> {
    return this.#client.hmget(this.#latest, ...slots);
  }

  /** Drops what only orders the jobs, unless a submit has brought new ones. */
  async forgetOrder(): Promise<void> {
    const script = 'if redis.call("exists", KEYS[1]) == 0 then redis.call("del", KEYS[2]) end';
    await this.#client.eval(script, 2, this.#owed, this.#latest);
  }

  /** Enters a batch, which brings its submit to so many `pages`. */
  async enter(jobs: readonly { id: string; slot: string; name: string }[], pages: number): Promise<void> {
    const [[seconds, microseconds], server] = await Promise.all([this.#client.time(), this.#server()]);
    const time = new Date(Number(seconds) * 1000 + Number(microseconds) / 1000).toISOString();
    await Promise.all([
      this.#client.hset(this.#last, { time, pages, server: server.id }),
      this.#client.hset(this.#owed, new Map(jobs.map(({ id, name }) => [id, name]))),
      this.#client.hset(this.#latest, new Map(jobs.map(({ id, slot }) => [slot, id]))),
    ]);
  }

  async strikeOut(jobIds: readonly string[]): Promise<void> {
    if (jobIds.length > 0) await this.#client.hdel(this.#owed, ...jobIds);
  }

  async owed(): Promise<Owed> {
    const count = await this.#client.hlen(this.#owed);
    const example = count > 0 ? (await this.#client.hscan(this.#owed, 0, "COUNT", 100))[1][1] : undefined;
    return { count, example };
  }

  /** Whether Redis has started again from a snapshot, which has nothing that came after it, this ledger included. */
  async mayHaveGoneBack(): Promise<boolean> {
    const [seenBy, server] = [await this.#client.hget(this.#last, "server"), await this.#server()];
    return seenBy !== null && seenBy !== server.id && !server.logsWrites;
  }

  /** Takes the queue as whole from here on, though Redis has restarted. */
  async acceptRestart(): Promise<void> {
    await this.#client.hset(this.#last, "server", (await this.#server()).id);
  }

  async forgetMissing(): Promise<void> {
    await this.#client.del(this.#owed, this.#open);
  }

  async #server(): Promise<{ id: string; logsWrites: boolean }> {
    const info = await this.#client.info();
    return { id: /^run_id:(\w+)/m.exec(info)?.[1] ?? "", logsWrites: /^aof_enabled:1/m.test(info) };
  }
}
