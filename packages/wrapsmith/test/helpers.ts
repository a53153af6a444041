import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { learn } from "wrapsmith";
import { needsOwnProcess, runInProcess } from "./in-process.ts";

export const BIN = fileURLToPath(new URL("../bin.js", import.meta.url));
export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

const withWrapsmith = (script: string) => `wrapsmith() { "${process.execPath}" "${BIN}" "$@"; }; ${script}`;

/** A scratch folder with these files, in which the built command line can be run. */
export function project(files: Record<string, string | Uint8Array | object> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "wrapsmith test "));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = (name: string) => join(folder, name);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(
      path(name),
      typeof content === "string" || content instanceof Uint8Array ? content : JSON.stringify(content),
    );
  }
  const start = (...args: string[]) => spawn(process.execPath, [BIN, ...args], { cwd: folder });
  /** Runs a script in which `wrapsmith` is a command. `launcher` is a program that starts the shell, with its arguments. */
  const shell = (script: string, ...launcher: string[]) => {
    const [program = "", ...args] = [...launcher, "sh", "-c", withWrapsmith(script)];
    return finish(spawn(program, args, { cwd: folder }));
  };
  return {
    path,
    start,
    shell,
    /** Runs a script on a pseudo-terminal, and gives what the screen is sent. */
    onTerminal: async (script: string) => {
      const child = spawn("script", ["-qec", withWrapsmith(script), "/dev/null"], {
        cwd: folder,
        env: { ...process.env, SHELL: "/bin/sh" },
      });
      return (await finish(child)).stdout.replaceAll("\r\n", "\n");
    },
    read: (name: string) => readFileSync(path(name), "utf8"),
    run: (...args: string[]) => (needsOwnProcess(args) ? finish(start(...args)) : runInProcess(folder, args)),
  };
}

export async function finish(child: ReturnType<typeof spawn>, stdin: string | Uint8Array = "") {
  let [stdout, stderr] = ["", ""];
  child.stdout?.setEncoding("utf8").on("data", (text) => {
    stdout += text;
  });
  child.stderr?.setEncoding("utf8").on("data", (text) => {
    stderr += text;
  });
  // A program that ends without reading closes the pipe.
  child.stdin?.on("error", () => {}).end(stdin);
  const [status] = await once(child, "close");
  return { status, stdout, stderr };
}

export const lines = (stdout: string) =>
  stdout
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));

/** Starts a server on loopback and gives its address. */
export async function serve(listener: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export const product = (title: string, price = "$9") =>
  `<html><body><nav>Shop</nav><h1>${title}</h1><p>Price: <span class="price">${price}</span></p></body></html>`;

export const wrapperFor = (page: string, data: object) => learn({ examples: [{ page, data }] }).wrapper.toJSON();

export const productWrapper = () => wrapperFor(product("Kettle"), { title: "Kettle", price: "$9" });
