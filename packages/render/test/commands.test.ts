import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { project, ROOT } from "../../wrapsmith/test/helpers.ts";
import { JOBS } from "./apps.ts";
import { site, test, withBrowserForCommands } from "./helpers.ts";

withBrowserForCommands();

const titlesIn = (table: string) => table.match(/[A-Z][a-z]+ in [A-Z][a-z]+/g);

test.each([
  ["a Load more button", "/react/load-more", "--more"],
  ["a list that reuses its rows", "/react/reused", "--more"],
  ["endless scroll", "/vue/endless", "--more"],
  ["a cookie banner", "/vue/banner", "--more"],
  ["a slow answer", "/vue/slow?delay=600", "--render"],
])("three commands give every record once, past %s", async (_, path, option) => {
  const { origin, paths } = await site();
  const { run } = project();
  expect(await run("discover", origin + path, option, "--no-api", "-o", "jobs.json")).toMatchObject({ status: 0 });
  expect(await run("learn", "jobs.json", "-o", "jobs.wrapper.json")).toMatchObject({ status: 0 });
  const { stdout, stderr } = await run("extract", "jobs.wrapper.json", origin + path, "--format", "csv");
  expect(titlesIn(stdout)).toEqual(JOBS.map(({ title }) => title));
  expect(stderr).not.toMatch(/warning:|error/);
  expect(paths().filter((own) => /subscribe|about|consent/.test(own))).toEqual([]);
});

test("an empty shell names --render, and its saved copy does not stand for the rendered page", async () => {
  const { origin } = await site();
  const { run } = project();
  const url = `${origin}/react/job/1`;
  const learning = ["learn", url, "--set", "employer=Acme Ltd", "-o", "w.json"];
  expect(await run(...learning)).toMatchObject({ status: 1, stderr: expect.stringContaining("with --render") });
  expect(await run(...learning, "--render")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("were rendered"),
  });
  expect((await run("extract", "w.json", url, "--no-render")).stdout).toMatch(/"error":.*empty shell.*--render/);
  expect(await run("check", "w.json", `${origin}/react/job/2`)).toMatchObject({ status: 0 });
});

test("a missing part is told once, with the command that installs it", async () => {
  const { path, shell } = project({ "use.mjs": `(await import("./render/dist/index.js")).checkBrowser()` });
  const noBrowser = await shell(
    "PATH=/none PLAYWRIGHT_BROWSERS_PATH=/none wrapsmith discover http://127.0.0.1:1/ --render",
  );
  expect(noBrowser.stderr).toMatch(/^error: Rendering needs Chrome.*\nnpx playwright-core install chromium\n$/);
  for (const part of ["package.json", "dist"])
    cpSync(join(ROOT, "packages/render", part), path(`render/${part}`), { recursive: true });
  mkdirSync(path("node_modules/@wrapsmith"), { recursive: true });
  symlinkSync(join(ROOT, "packages/core"), path("node_modules/@wrapsmith/core"));
  expect((await shell(`"${process.execPath}" use.mjs`)).stderr).toContain("\nnpm install playwright-core@1");
});
