import { expect, test } from "vitest";
import { learn } from "wrapsmith";
import { project } from "./helpers.ts";

const page = "<h1>Oak</h1>";
const FILES = { "w.json": learn({ examples: [{ page, data: { name: "Oak" } }] }).wrapper.toJSON(), "oak.html": page };

test.each([
  ['{\n  "name": "shop"\n}\n', true],
  ['{\n  "page": "oak.html"\n}\n', false],
])("extract -o over the JSON %j is refused: %s", async (text, isRefused) => {
  const { run, read } = project({ ...FILES, "out.json": text });
  const { status } = await run("extract", "w.json", "oak.html", "-o", "out.json");
  expect([status, read("out.json") === text]).toEqual([Number(isRefused), isRefused]);
});

test("suggest does not take a file of URLs for a page", async () => {
  const { run } = project({ ...FILES, "urls.txt": "https://shop.test/oak\n" });
  const refusal = { status: 1, stdout: "", stderr: expect.stringContaining("list of URLs") };
  expect(await run("suggest", "w.json", "urls.txt")).toMatchObject(refusal);
});
