import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { Redis } from "ioredis";
import { onTestFinished } from "vitest";
import { project } from "../../wrapsmith/test/helpers.ts";

export const hasRedis = spawnSync("redis-server", ["--version"]).status === 0;

export const PASSWORD = "s3cret";

/** Starts a Redis server on loopback for one test. It saves only when told to, in `folder`. */
export async function startRedis(port?: number, folder = project().path(""), ...more: string[]) {
  port ??= await freePort();
  const options = ["--port", `${port}`, "--bind", "127.0.0.1", "--save", "", "--requirepass", PASSWORD, ...more];
  const server = spawn("redis-server", options, { cwd: folder });
  const exited = once(server, "exit");
  const stop = async () => void (server.kill("SIGKILL") && (await exited));
  onTestFinished(stop);
  let log = "";
  await new Promise((resolve, reject) => {
    server.stdout.on("data", (text) => {
      log += text;
      if (log.includes("Ready to accept connections")) resolve(undefined);
    });
    exited.then(() => reject(new Error(log)));
  });
  const redis = `redis://:${PASSWORD}@127.0.0.1:${port}`;
  const call = (command: string, ...args: string[]) => {
    const client = new Redis(redis);
    return client.call(command, ...args).finally(() => client.disconnect());
  };
  /** Kills the server, and starts another on what it had saved. */
  const crash = () => stop().then(() => startRedis(port, folder, ...more));
  return { redis, port, stop, call, crash };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
