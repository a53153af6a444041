import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";

const BIN = fileURLToPath(new URL("../bin.js", import.meta.url));
const GUIDE = new URL("../../../docs/every-day.md", import.meta.url);
const shop = (price) =>
  `<ul><li><i>K-1</i><b>$${price}</b></li><li><i>M-2</i><b>$5</b></li></ul><a rel="next" href="/shop">Next</a>`;

test("the guide's job keeps a day's changes when run again, and clears what an outage left", async () => {
  let price = 12;
  const server = createServer((_, response) => response.setHeader("content-type", "text/html").end(shop(price)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const folder = await mkdtemp(join(tmpdir(), "daily-"));
  onTestFinished(async () => {
    server.close();
    await rm(folder, { recursive: true });
  });
  const write = (name, text) => writeFile(join(folder, name), text);
  const run = (...command) => promisify(execFile)(command[0], command.slice(1), { cwd: folder });

  const data = {
    items: [
      { sku: "K-1", price: "$12" },
      { sku: "M-2", price: "$5" },
    ],
    next: "/shop",
  };
  await write("shop.html", shop(price));
  await write("examples.json", JSON.stringify({ examples: [{ page: "shop.html", data }] }));
  await run(process.execPath, BIN, "learn", "examples.json", "-o", "shop.wrapper.json");
  const job = /```sh\n(#!.*?)```/s
    .exec(await readFile(GUIDE, "utf8"))[1]
    .replace(/^url=.*/m, `url=http://127.0.0.1:${server.address().port}/shop`);
  // The date is fixed, so that midnight cannot fall between two runs.
  await write("daily.sh", `wrapsmith() { "${process.execPath}" "${BIN}" "$@"; }\ndate() { echo day; }\n${job}`);

  await run("sh", "daily.sh");
  await write("today.jsonl.partial", await readFile(join(folder, "good.jsonl")));
  price = 9;
  await run("sh", "daily.sh");
  await run("sh", "daily.sh");

  expect(await readFile(join(folder, "changes-day.jsonl"), "utf8")).toContain('{"from":"$12","to":"$9"}');
  expect(await readdir(folder)).not.toContain("today.jsonl.partial");
}, 60_000);
