import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { project, ROOT } from "./helpers.ts";

const own = (path) => readFileSync(join(ROOT, path), "utf8");
const manifest = (name, more = {}) => ({ name: `@wrapsmith/${name}`, type: "module", main: "src/index.ts", ...more });

/** Runs our `structure` script, with our settings, on a small sound workspace with these files added. */
function structure(files) {
  const { path } = project({
    "package.json": { type: "module", devDependencies: { "oxc-parser": "*", tinyglobby: "*" } },
    "pnpm-workspace.yaml": "packages:\n  - packages/*\n",
    "knip.jsonc": own("knip.jsonc"),
    "scripts/layers.js": own("scripts/layers.js"),
    "packages/html/package.json": manifest("html"),
    "packages/html/src/index.ts": "export const tree = 1;",
    "packages/core/package.json": manifest("core"),
    "packages/core/src/index.ts": 'export { learn } from "./learn/learn.ts";',
    "packages/core/src/learn/learn.ts": 'import { text } from "../span/text.ts"; export const learn = () => text;',
    "packages/core/src/span/text.ts": "export const text = 1;",
    ...files,
  });
  symlinkSync(join(ROOT, "node_modules"), path("node_modules"));
  const { status, stdout, stderr } = spawnSync(JSON.parse(own("package.json")).scripts.structure, {
    cwd: path("."),
    env: { ...process.env, NO_COLOR: "1", PATH: join(ROOT, "node_modules/.bin") + delimiter + process.env.PATH },
    shell: true,
    encoding: "utf8",
  });
  return { status, output: stdout + stderr };
}

test("a sound workspace passes", () => {
  expect(structure({})).toEqual({ status: 0, output: "" });
});

const [HTML, TEXT] = ["packages/html/src/index.ts", "packages/core/src/span/text.ts"];

test.each([
  ["a package above", { [HTML]: 'export * from "@wrapsmith/core/run";' }, /html may import only.*not core/],
  ["a package beside", { [HTML]: 'await import("@wrapsmith/values");' }, /html may import only.*not values/],
  ["a type from a folder above", { [TEXT]: 'import type { A } from "../learn/learn.ts";' }, /span may.*not learn/],
  ["a path into another package", { [TEXT]: 'import "../../../html/src/index.ts";' }, /by its name/],
  ["a package with no layer", { "packages/new/src/index.ts": "" }, /packages\/new has no layer/],
  ["a folder with no layer", { "packages/core/src/new/a.ts": "" }, /src\/new has no layer/],
  [
    "a cycle",
    {
      [TEXT]: 'import { word } from "./words.ts"; export const text = () => word;',
      "packages/core/src/span/words.ts": 'import { text } from "./text.ts"; export const word = () => text;',
    },
    /Circular.*words\.ts/s,
  ],
  ["an unused export", { [TEXT]: "export const text = 1; export const spare = 2;" }, /Unused exports.*spare/s],
  ["an unused file", { "packages/core/src/span/spare.ts": "" }, /Unused files.*spare/s],
  [
    "an unused dependency",
    { "packages/html/package.json": manifest("html", { dependencies: { parse5: "*" } }) },
    /Unused dependencies.*parse5/s,
  ],
])("%s fails", (_, files, message) => {
  expect(structure(files)).toEqual({ status: 1, output: expect.stringMatching(message) });
});
