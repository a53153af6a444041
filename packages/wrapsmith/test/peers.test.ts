import { spawn } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { BIN, finish, project } from "./helpers.ts";

/** The command line as it is installed with its dependencies and none of its optional peers. */
function installAlone() {
  const { path } = project();
  const home = dirname(BIN);
  for (const name of ["bin.js", "package.json", "dist"]) cpSync(join(home, name), path(name), { recursive: true });
  for (const name of Object.keys(JSON.parse(readFileSync(path("package.json"), "utf8")).dependencies)) {
    mkdirSync(dirname(path(`node_modules/${name}`)), { recursive: true });
    symlinkSync(join(home, "node_modules", name), path(`node_modules/${name}`));
  }
  return (...args: string[]) => finish(spawn(process.execPath, [path("bin.js"), ...args]));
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
