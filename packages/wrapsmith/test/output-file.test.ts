import { existsSync } from "node:fs";
import { ownFileKind } from "@wrapsmith/node";
import { expect, test } from "vitest";
import { lines, product, productWrapper, project, serve } from "./helpers.ts";

const EXAMPLES = { wrapper: "w.json", examples: [{ page: "a.html", data: { title: "Kettle" } }] };
const shop = (files = {}) => project({ "w.json": productWrapper(), "a.html": product("Kettle"), ...files });

test
  .skipIf(process.platform === "win32")
  .each([`extract w.json ${"a.html ".repeat(8)}`, "learn a.html --set title=Kettle"])(
  "a write to stdout that the disk cuts short is an error: %#",
  async (command) => {
    const { shell, read } = shop();
    // The limit is 512 bytes, which only the last write passes.
    const ended = await shell(`ulimit -f 1; wrapsmith ${command} > out`);
    expect(ended).toMatchObject({ status: 1, stderr: expect.stringContaining("could not be written") });
    expect(read("out")).toMatch(/^$|\n$/);
  },
);

test.each([
  ["examples.json", JSON.stringify(EXAMPLES, null, 2), "an examples file"],
  ["shop.json", '// mine\n{ "unlabelled": ["pages"], "examples": [{ "page": "a.html", ', "an examples file"],
  ["shop.json", Buffer.from(`\ufeff${JSON.stringify(EXAMPLES)}`, "utf16le"), "an examples file"],
  ["shop.yaml", "# mine\nwrapper: w.json\nexamples:\n  - page: a.html\n", "an examples file"],
  ["examples.csv", "page,title\na.html,Kettle\n", "an examples file"],
  ["shop.csv", "page,price:number\na.html,9\n", "an examples file"],
  ["shop.csv", "Title;Page\r\nKettle;a.html\r\n", "an examples file"],
  ["other.json", productWrapper(), "a wrapper"],
  ["shop.csv", "page,title\na.html,Kettle\n", undefined],
  ["shop.json", '[\n{"page":"a.html","data":{"examples":[]}}\n]\n', undefined],
  ["shop", "page,title\na.html,examples: two\n", undefined],
])("%s is known by its start: %#", async (name, content, kind) => {
  expect(await ownFileKind(project({ [name]: content }).path(name))).toBe(kind);
});

test.each(["extract w.json a.html", "crawl w.json URL", "learn a.html --set title=Kettle"])(
  "%s does not write over labels",
  async (command) => {
    const { run, read } = shop({ "examples.json": EXAMPLES });
    const url = await serve((_, response) => response.end(product("Kettle")));
    const ended = await run(...command.replace("URL", url).split(" "), "-o", "examples.json");
    expect(ended).toMatchObject({ status: 1, stderr: expect.stringContaining("would replace") });
    expect(JSON.parse(read("examples.json"))).toEqual(EXAMPLES);
  },
);

test.each([
  [["out.CSV"], "page,title,price\n"],
  [["out.json"], "[\n{"],
  [["out.txt"], '{"page"'],
  [["out.json", "--format", "jsonl"], '{"page"'],
])("-o %j has the format that it names", async (args, start) => {
  const { run, read } = shop();
  await run("extract", "w.json", "a.html", "-o", ...args);
  expect(read(args[0]).slice(0, start.length)).toBe(start);
});

test("an ending that promises another format is refused", async () => {
  const { run, path } = shop();
  const { status, stderr } = await run("extract", "w.json", "a.html", "-o", "out.xlsx");
  expect([status, stderr, existsSync(path("out.xlsx"))]).toEqual([1, expect.stringContaining("--format"), false]);
});

test("a run in which most pages cannot be read replaces no earlier file", async () => {
  const { run, read } = shop({ out: "old" });
  expect((await run("extract", "w.json", "a.html", "b.html", "c.html", "-o", "out")).status).toBe(1);
  expect([read("out"), lines(read("out.partial")).length]).toEqual(["old", 3]);
  await run("extract", "w.json", "a.html", "b.html", "-o", "out");
  expect(lines(read("out"))).toHaveLength(2);
});
