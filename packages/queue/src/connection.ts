import { WrapsmithError } from "@wrapsmith/core";
import type { PageResult } from "@wrapsmith/node";
import { causeOf } from "@wrapsmith/node";
import { Queue } from "bullmq";
import { Redis } from "ioredis";
import type { PageJob } from "./job.ts";
import { Ledger } from "./ledger.ts";

export interface QueueOptions {
  /** The server's address, as in `redis://:password@host:6379/0`, or `rediss://` for TLS. */
  readonly redis: string;
  /** The queue's name, which keeps runs apart on one server. The default is "pages". */
  readonly name?: string | undefined;
  /** Takes messages for the user, such as the reason for a wait. */
  readonly onNotice?: ((message: string) => void) | undefined;
}

type Role = "submitter" | "worker" | "collector";

export const PREFIX = "wrapsmith";
/** A set with the names of the server's queues. No queue's own key can be this, since a name is never empty. */
const NAMES_KEY = `${PREFIX}::names`;
const PERMISSIONS = `The user needs the keys and channels ${PREFIX}:*, and INFO: see docs/reference/queue.md.`;
const NAMES_SHOWN = 10;
const CONNECT_TIMEOUT_MS = 5000;
const RECONNECT_DELAY_MS = 1000;

/** A queue on a Redis server. Messages name the server by its host and port alone. */
export class Connection {
  readonly client: Redis;
  readonly queue: Queue<PageJob, PageResult>;
  /** The key of the hash that holds the wrappers, so that a job needs only to name its own. */
  readonly wrappers: string;
  readonly ledger: Ledger;
  readonly #presence: Redis;

  private constructor(name: string, client: Redis, presence: Redis) {
    this.client = client;
    this.#presence = presence;
    // Nothing here reads BullMQ's events, which would keep a copy of thousands of results after they are collected.
    const streams = { events: { maxLen: 0 } };
    this.queue = new Queue<PageJob, PageResult>(name, { connection: client, prefix: PREFIX, streams });
    this.queue.on("error", () => {});
    this.wrappers = this.queue.toKey("wrappers");
    this.ledger = new Ledger(client, (key) => this.queue.toKey(key));
  }

  /** Runs `action` with a connection, and closes it. Only a worker waits for a server that it has lost. */
  static async use<T>(options: QueueOptions, role: Role, action: (connection: Connection) => Promise<T>): Promise<T> {
    const { name = "pages" } = options;
    if (!/^[\w.-]+$/.test(name)) throw new WrapsmithError("A queue's name may hold only letters, digits and . _ -");
    const server = serverOf(options.redis);
    const clients: Redis[] = [];
    let connection: Connection | undefined;
    try {
      while (clients.length < 2) clients.push(await connect(options.redis, server, role === "worker"));
      connection = new Connection(name, ...(clients as [Redis, Redis]));
      await connection.#presence.subscribe(connection.#channel(role));
      await connection.queue.waitUntilReady();
      return await action(connection);
    } catch (error) {
      if (error instanceof WrapsmithError) throw error;
      if (clients.some(({ status }) => status !== "ready")) {
        throw new WrapsmithError(`The connection to Redis at ${server} was lost. Run the command again to go on.`);
      }
      // A reply error carries its command's arguments, so only its message is passed on.
      if ((error as Error).name !== "ReplyError") throw error;
      const hint = /^NOPERM|\bACL\b|executing the script/.test(causeOf(error)) ? ` ${PERMISSIONS}` : "";
      throw new WrapsmithError(`Redis at ${server}: ${causeOf(error).replace(/\.?$/, ".")}${hint}`);
    } finally {
      await connection?.queue.close().catch(() => {});
      for (const client of clients) client.disconnect();
    }
  }

  /** How many processes have this role now. Each holds a subscription, which unlike a lock ends when it dies. */
  async count(role: Role): Promise<number> {
    const [, count] = await this.client.pubsub("NUMSUB", this.#channel(role));
    return Number(count);
  }

  /** Whether all the pages have been submitted and worked on. */
  async isSettled(): Promise<boolean> {
    return (await this.count("submitter")) === 0 && (await this.unfinished()) === 0;
  }

  /** Whether, besides, no result waits to be collected. */
  async isDrained(): Promise<boolean> {
    return (await this.isSettled()) && (await this.queue.getJobCountByTypes("completed", "failed")) === 0;
  }

  /** Lists the queue's name for those who mistype it. That may be past the user's permissions, and is no loss. */
  async announce(): Promise<void> {
    await this.client.sadd(NAMES_KEY, this.queue.name).catch(() => {});
  }

  /** Why the queue cannot be used, if nothing was ever submitted to it as far as Redis knows. */
  async unknownFault(): Promise<string | undefined> {
    if (await this.client.exists(this.wrappers)) return undefined;
    const { name } = this.queue;
    const others = (await this.client.smembers(NAMES_KEY).catch(() => [])).filter((other) => other !== name);
    const known = others.length > 0 ? ` It has ${others.sort().slice(0, NAMES_SHOWN).join(", ")}.` : "";
    return `Redis knows no queue named "${name}".${known}`;
  }

  async refuseUnknown(): Promise<void> {
    const fault = await this.unknownFault();
    if (fault)
      throw new WrapsmithError(`${fault} Check --name and --redis. If Redis has lost its data, run submit again.`);
  }

  unfinished(): Promise<number> {
    return this.queue.getJobCountByTypes("waiting", "active", "delayed", "prioritized");
  }

  /** Channels are shared by a server's databases. */
  #channel(role: Role): string {
    return this.queue.toKey(`${role}:${this.client.options.db}`);
  }
}

function serverOf(address: string): string {
  const url = URL.parse(address);
  // With a bare / ? or # in a password, a part of it would pass for the host.
  if (
    url?.hostname &&
    /^rediss?:$/.test(url.protocol) &&
    /^\/?\d*$/.test(url.pathname) &&
    !/@/.test(url.search + url.hash)
  ) {
    return `${url.hostname}:${url.port || 6379}`;
  }
  throw new WrapsmithError(
    "Redis's address must look like redis://:password@host:6379/0, with any signs in the password percent-encoded.",
  );
}

async function connect(address: string, server: string, reconnects: boolean): Promise<Redis> {
  let wasReady = false;
  let timer: NodeJS.Timeout | undefined;
  let client: Redis | undefined;
  try {
    const opened = new Redis(address, {
      lazyConnect: true,
      maxRetriesPerRequest: null,
      disconnectTimeout: 0,
      retryStrategy: () => (reconnects && wasReady ? RECONNECT_DELAY_MS : null),
    });
    client = opened;
    await new Promise((resolve, reject) => {
      // The event has the reason, where connect() says only that the connection closed.
      opened.on("error", reject);
      timer = setTimeout(() => reject(new Error(`no answer in ${CONNECT_TIMEOUT_MS / 1000} s`)), CONNECT_TIMEOUT_MS);
      opened.connect().then(resolve, reject);
    });
    wasReady = true;
    return opened;
  } catch (error) {
    client?.disconnect();
    const reason = causeOf(error instanceof AggregateError ? error.errors[0] : error);
    // A server that does not know a command quotes its arguments, and one of them may be the password.
    throw new WrapsmithError(`Could not connect to Redis at ${server} (${reason.replace(/,? with args .*/s, "")}).`);
  } finally {
    clearTimeout(timer);
  }
}
