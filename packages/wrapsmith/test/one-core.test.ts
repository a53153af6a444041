import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { product, productWrapper, project, ROOT } from "./helpers.ts";

// The command line shows a stack trace for any error but its own core's WrapsmithError.
const CONFIG = `import { WrapsmithError } from "@wrapsmith/core/builder";
  import { ranking } from "a-plug-in";
  if (ranking.error !== WrapsmithError) throw new Error("The config and its plug-in have different cores.");
  export default { ranking };`;
const PLUG_IN = `import { WrapsmithError } from "@wrapsmith/core";
  export const ranking = Object.assign(() => { throw new WrapsmithError("No ranking today."); }, { error: WrapsmithError });`;
const LEARN = ["learn", "page.html", "--set", "title=Kettle", "--config"];
const REFUSED = { status: 1, stderr: expect.stringMatching(/^error: .*No ranking today\.$/m) };

test.each(["config.mjs", "config.ts"])("%s gets our core where none is installed", async (name) => {
  const { run } = project({
    "page.html": product("Kettle"),
    "plug-in.ts": PLUG_IN,
    [name]: CONFIG.replace("a-plug-in", "./plug-in.ts"),
  });
  expect(await run(...LEARN, name)).toMatchObject(REFUSED);
});

test.each(["config.mjs", "config.ts"])("%s and its plug-ins get our core where another is installed", async (name) => {
  const { run, path } = project({
    "page.html": product("Kettle"),
    "node_modules/a-plug-in/package.json": { type: "module", main: "index.js" },
    "node_modules/a-plug-in/index.js": PLUG_IN,
    [name]: CONFIG,
  });
  for (const part of ["package.json", "dist/bundle"]) {
    cpSync(join(ROOT, "packages/core", part), path(`node_modules/@wrapsmith/core/${part}`), { recursive: true });
  }
  expect(await run(...LEARN, name)).toMatchObject(REFUSED);
});

test("a config that names the default bias changes nothing", async () => {
  const { run } = project({
    "page.html": product("Kettle"),
    "config.ts": 'import { defaultBias } from "wrapsmith"; export default defaultBias();',
  });
  const plain = await run(...LEARN.slice(0, -1));
  expect(plain.status).toBe(0);
  expect(await run(...LEARN, "config.ts")).toEqual(plain);
});

test.each([
  ["core", /WrapsmithError = class\b/],
  ["node", /OutputFile = class\b/],
  ["preset", /function defaultBias\(/],
])("only its own bundle has the code of %s", (name, mark) => {
  const holders = ["core", "node", "preset", "wrapsmith"].filter((own) => {
    const folder = join(ROOT, "packages", own, "dist/bundle");
    return readdirSync(folder).some((file) => /js$/.test(file) && mark.test(readFileSync(join(folder, file), "utf8")));
  });
  expect(holders).toEqual([name]);
});

test.each(["core", "preset"])("V8 accepts the bytecode of %s", (name) => {
  const program = `const { BYTECODE, compile } = await import("./run-script.js");
    console.log(compile(fs.readFileSync(BYTECODE)).cachedDataRejected);`;
  const cwd = join(ROOT, "packages", name, "dist/bundle");
  const args = ["--input-type=module", "-e", `import fs from "node:fs"; ${program}`];
  expect(execFileSync(process.execPath, args, { cwd, encoding: "utf8" })).toBe("false\n");
});

test("core runs without bytecode that suits this Node", () => {
  const { path } = project({ "package.json": { type: "module" } });
  cpSync(join(ROOT, "packages/core/dist/bundle"), path("."), { recursive: true, filter: (file) => !/bin$/.test(file) });
  const program = 'import("./index.js").then(({ parsePage }) => console.log(parsePage("<b>Oak</b>").source))';
  expect(execFileSync(process.execPath, ["-e", program], { cwd: path("."), encoding: "utf8" })).toBe("<b>Oak</b>\n");
});

test("the bundle finds the table of an East Asian encoding", async () => {
  const [before, after] = product("TITLE").split("TITLE");
  const page = Buffer.concat([Buffer.from(before), Buffer.from([0x92, 0x83]), Buffer.from(after)]);
  const { run } = project({ "w.json": productWrapper(), "page.html": page });
  expect((await run("extract", "w.json", "page.html", "--encoding", "shift_jis")).stdout).toContain('"title":"茶"');
});

test.each(["wrapsmith", "@wrapsmith/core/run", "@wrapsmith/core/tools", "@wrapsmith/node"])(
  "under Node, %s has the names that its source has",
  async (entry) => {
    const program = `import("${entry}").then((module) => console.log(Object.keys(module).join()))`;
    const cwd = join(ROOT, "packages/wrapsmith");
    const names = execFileSync(process.execPath, ["-e", program], { cwd, encoding: "utf8" }).trim().split(",");
    expect(names).toEqual(Object.keys(await import(entry)).sort());
  },
);
