import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { WrapsmithError } from "@wrapsmith/core";
import { causeOf } from "@wrapsmith/node";
import { configFrom, type StudioOptions } from "./options.ts";
import { createApp } from "./server/app.ts";
import { Session } from "./session.ts";

export type { PageResult } from "@wrapsmith/node";
export type { ConfigSource, StudioOptions, TableOptions } from "./options.ts";

export interface Studio {
  /** The address to open. Its token is the only key to the studio. */
  readonly url: string;
  readonly pageCount: number;
  close(): Promise<void>;
}

/** Starts the studio's server on loopback. */
export async function startStudio(options: StudioOptions): Promise<Studio> {
  const session = new Session(options, await configFrom(options.config));
  const token = randomBytes(16).toString("hex");
  const app = createApp(session, token, options);
  // Pages are fetched in this process too, so the globals stay Node's own.
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  const close = async (): Promise<void> => {
    server.close().closeAllConnections();
    await session.close();
  };
  try {
    await once(server.listen(options.port ?? 0, "127.0.0.1"), "listening").catch((cause: NodeJS.ErrnoException) => {
      const reason = cause.code === "EADDRINUSE" ? "It is in use. Choose another." : causeOf(cause);
      throw new WrapsmithError(`Port ${options.port}: ${reason}`, { cause });
    });
    await session.start();
  } catch (error) {
    await close();
    throw error;
  }
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}/${token}/`, pageCount: session.library.entries.length, close };
}
