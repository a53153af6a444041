import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";

const BIN = fileURLToPath(new URL("../bin.js", import.meta.url));
const lamp = (index) => ({ name: `Lamp ${index}`, price: `£${10 + (index % 90)}`, code: `L-${100_000 + index}` });
const row = (values, tag) => `<tr>${values.map((value) => `<${tag}>${value}</${tag}>`).join("")}</tr>\n`;

test.each([
  ["learned", ["..."], 0, /lamps/],
  ['refused for its missing "..."', [], 1, /49997 more like them after them/],
])(
  "a table of 50,000 rows is %s under a heap of 256 MB",
  (_, ending, status, message) => {
    const cwd = mkdtempSync(join(tmpdir(), "wrapsmith-"));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    const rows = Array.from({ length: 50_000 }, (_, index) => row(Object.values(lamp(index)), "td"));
    writeFileSync(join(cwd, "a.html"), `<table>${row(["Name", "Price", "Code"], "th")}${rows.join("")}</table>`);
    const examples = [{ page: "a.html", data: { lamps: [...[0, 1, 2].map(lamp), ...ending] } }];
    writeFileSync(join(cwd, "examples.json"), JSON.stringify({ examples }));
    const args = ["--max-old-space-size=256", BIN, "learn", "examples.json", "-o", "wrapper.json"];
    const run = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
    expect(run.stdout + run.stderr).toMatch(message);
    expect(run.status).toBe(status);
  },
  300_000,
);
