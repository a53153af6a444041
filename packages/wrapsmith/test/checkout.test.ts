import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { BIN, finish, lines, product, productWrapper, project, ROOT } from "./helpers.ts";

const own = (path: string) => readFileSync(join(ROOT, path), "utf8");

test("the checkout's script sets up once, and leaves the user's folder, stdin and stdout to the command", async () => {
  // A stand-in for the install and the build, which swallows any input that it is given.
  const step = `import fs from "node:fs";
    fs.readFileSync(0);
    for (const folder of ["node_modules", "packages/wrapsmith/dist"]) fs.mkdirSync(folder, { recursive: true });
    console.log("ran", process.argv[2]);`;
  const scripts = {
    ...JSON.parse(own("package.json")).scripts,
    setup: "node step.js setup",
    build: "node step.js build",
  };
  const { path } = project({
    "package.json": { type: "module", scripts },
    "step.js": step,
    "pnpm-lock.yaml": "",
    "tsconfig.base.json": "",
    "scripts/bundle/join.js": "",
    "scripts/ready.js": own("scripts/ready.js"),
    "scripts/wrapsmith.js": own("scripts/wrapsmith.js"),
    "packages/wrapsmith/package.json": { type: "module" },
    "packages/wrapsmith/bin.js": `await import(${JSON.stringify(pathToFileURL(BIN))});`,
    "mine/w.json": productWrapper(),
    "mine/a b.html": product("Kettle"),
  });
  const args = ["run", "-s", "wrapsmith", "--", "extract", "w.json", "a b.html", "-"];
  const run = () => finish(spawn("npm", args, { cwd: path("mine") }), product("Piped"));

  const first = await run();
  expect(lines(first.stdout).map(({ data }) => data.title)).toEqual(["Kettle", "Piped"]);
  expect(first.stderr).toMatch(/ran setup\nran build/);
  expect((await run()).stderr).not.toContain("ran ");
});

test("the installed command ignores INIT_CWD", async () => {
  const { path } = project({ "w.json": productWrapper() });
  const env = { ...process.env, INIT_CWD: ROOT, npm_lifecycle_event: "wrapsmith" };
  expect((await finish(spawn(process.execPath, [BIN, "explain", "w.json"], { cwd: path("."), env }))).status).toBe(0);
});
