import { spawn } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { BIN, finish, project } from "./helpers.ts";

/** The command line as it is installed with its dependencies, and these of its optional peers without their libraries. */
function installAlone(...peers: string[]) {
  const { path } = project();
  const home = dirname(BIN);
  for (const name of ["bin.js", "package.json", "dist"]) cpSync(join(home, name), path(name), { recursive: true });
  for (const name of Object.keys(JSON.parse(readFileSync(path("package.json"), "utf8")).dependencies)) {
    mkdirSync(dirname(path(`node_modules/${name}`)), { recursive: true });
    symlinkSync(join(home, "node_modules", name), path(`node_modules/${name}`));
  }
  for (const peer of peers) {
    for (const part of ["package.json", "dist"]) {
      cpSync(join(home, "..", peer, part), path(`node_modules/@wrapsmith/${peer}/${part}`), { recursive: true });
    }
  }
  // pnpm's launchers set NODE_PATH, through which `require` finds every package of the workspace.
  const env = { ...process.env, NODE_PATH: "" };
  return (...args: string[]) => finish(spawn(process.execPath, [path("bin.js"), ...args], { env }));
}

test("without its peers, help works and their commands say what to install", async () => {
  const run = installAlone();
  expect((await run("--help")).stdout).toMatch(/crawl.*queue/s);
  for (const [peer, ...args] of [
    ["@wrapsmith/crawlee", "crawl", "no.json", "no-url"],
    ["@wrapsmith/queue", "queue", "collect", "--redis", "no-url"],
  ]) {
    expect(await run(...args)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`needs ${peer}. Install it`),
    });
  }
});

test("with a peer but not its libraries, the command names just those that are missing", async () => {
  const run = installAlone("crawlee", "queue");
  const crawl = await run("crawl", "no.json", "no-url");
  expect(crawl).toMatchObject({ status: 1, stderr: expect.stringMatching(/^npm install @crawlee\/basic@\d+ /m) });
  expect(crawl.stderr).not.toMatch(/valibot|@wrapsmith/);
  expect((await run("queue", "collect", "--redis", "no-url")).stderr).toMatch(/^npm install bullmq@\d+ ioredis@\d+$/m);
});
