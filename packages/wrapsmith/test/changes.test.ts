import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { changes } from "wrapsmith";
import { ResultsFile } from "wrapsmith/node";
import { lines, project } from "./helpers.ts";

const results = (...prices) => prices.map((price, at) => ({ page: `${at}.html`, data: { sku: `é${at}`, price } }));
const jsonl = (all) => all.map((result) => `${JSON.stringify(result)}\n`).join("");
const files = { "old.jsonl": jsonl(results(12, 5)), "new.jsonl": jsonl(results(9)) };

test("prints lines for a pipe, CSV if asked and a table for a terminal, with the status of diff", async () => {
  const { run, onTerminal } = project({ ...files, "formula.jsonl": jsonl(results("=1+1", 5)) });
  const [some, none, csv, screen, ...troubles] = await Promise.all([
    run("changes", "old.jsonl", "new.jsonl"),
    run("changes", "old.jsonl", "old.jsonl"),
    run("changes", "old.jsonl", "formula.jsonl", "--format", "csv"),
    onTerminal("wrapsmith changes old.jsonl new.jsonl"),
    run("changes", "old.jsonl", "none.jsonl"),
    run("changes", "old.jsonl"),
  ]);
  expect(lines(some.stdout)).toMatchObject([
    { change: "changed", key: "é0", fields: { price: { from: 12, to: 9 } } },
    { change: "removed", key: "é1" },
  ]);
  expect(some.stderr).toContain("by sku (choose another with --key): 1 removed, 1 changed.");
  expect(csv.stdout).toBe("change,sku,field,from,to,$page,note\nchanged,é0,price,12,'=1+1,0.html,\n");
  expect(screen).toMatch(/changed +é0 +price: 12 → 9\nremoved +é1\n/);
  expect([some, none, ...troubles].map(({ status }) => status)).toEqual([1, 0, 2, 2]);
});

async function kinds(name, content, old = files["old.jsonl"]) {
  const { path } = project({ old, [name]: content });
  return [...(await changes(new ResultsFile(path("old")), new ResultsFile(path(name))))].map(({ change }) => change);
}

test.each([
  ["an array", `[\n${jsonl(results(9))}]\n`],
  ["an indented array", JSON.stringify(results(9), null, 2)],
  ["typed lines", `\`\`\`json\n// today\n${files["new.jsonl"].replace("}}", ",}}")}\`\`\`\n`],
  ["gzip", gzipSync(files["new.jsonl"])],
  ["UTF-16", Buffer.from(`\ufeff${files["new.jsonl"].replace("\n", "\r\n")}`, "utf16le")],
])("reads %s", async (_, content) => {
  expect(await kinds("new", content)).toEqual(["changed", "removed"]);
});

test.each([
  ["new.jsonl.partial", files["new.jsonl"]],
  ["cut.jsonl", `${files["new.jsonl"]}{"page":"1.h`],
  ["cut.json", `[\n${files["new.jsonl"]}`],
  ["new.csv", "page,sku,price\n0.html,a,9\n", "page,sku,price\n0.html,a,12\n1.html,b,5\n"],
])("nothing is removed by %s", async (name, content, old = undefined) => {
  expect(await kinds(name, content, old)).toEqual(["changed", "unknown"]);
});

test("damage within a file is refused with its line", async () => {
  await expect(kinds("new", `${files["new.jsonl"]}{"page\n${files["new.jsonl"]}`)).rejects.toThrow(
    "Line 2 is not valid JSON",
  );
});
