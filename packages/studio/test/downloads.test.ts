import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { client, eventually, GUIDE, lines, project, serve, spawnStudio, startStudio } from "./helpers.ts";

const table = async (url: string) => (await fetch(`${url}api/table?format=jsonl`)).text();

function warcRecord(name: string, page: string) {
  const response = `HTTP/1.1 200 OK\r\nContent-Type: text/html; charset=utf-8\r\n\r\n${page}`;
  const headers = `WARC-Type: response\r\nWARC-Target-URI: https://example.test/${name}\r\nContent-Type: application/http; msgtype=response`;
  return `WARC/1.1\r\n${headers}\r\nContent-Length: ${Buffer.byteLength(response)}\r\n\r\n${response}\r\n\r\n`;
}

test("records with the same bytes are pages of their own, and a restart keeps the rows in order", async () => {
  const [a, b] = Object.values(GUIDE);
  const warc = [warcRecord("a", a), warcRecord("b", b), warcRecord("twin", b), warcRecord("b", b)].join("");
  const files = project({ ...GUIDE, "guide.warc": warc });
  const inputs = ["guide.warc", "./pages/c.html", "pages/a.html"];
  const first = await spawnStudio(files, ...inputs);
  for (const page of [3, 2]) await client(first.url).mark("name", "Casa Limón", page);
  await client(first.url).mark("name", "Zeytin", 4);
  writeFileSync(files.path("w.json"), await client(first.url).wrapper());
  const { stdout } = await files.run("extract", "w.json", ...inputs);
  expect(lines(stdout)).toHaveLength(6);
  expect(await table(first.url)).toBe(stdout);
  await first.kill();

  const { url, call } = client((await startStudio(files, ...inputs)).url);
  expect(await table(url)).toBe(stdout);
  const { rows } = await call("rows?from=0&count=9");
  expect(rows.map(({ isLabelled }) => isLabelled)).toEqual([false, false, true, true, true, false]);
});

test("a file written by hand gains the command line's pages, and a mistyped page leaves no row", async () => {
  const files = project(GUIDE);
  const { url, wrapper } = client((await startStudio(files, "pages")).url);
  const write = (page: string) =>
    writeFileSync(files.path("examples.json"), JSON.stringify({ examples: [{ page, data: { name: "Zeytin" } }] }));
  write("pages/cc.html");
  expect(await wrapper()).toContain("cc.html: There is no such file");
  write("pages/c.html");
  writeFileSync(files.path("w.json"), await wrapper());
  expect(JSON.parse(files.read("examples.json")).unlabelled).toEqual(["pages"]);
  expect(await table(url)).toBe((await files.run("extract", "w.json", "pages")).stdout);
});

test("an address that hangs holds up no other row, and one that has failed is asked for only when it is opened", async () => {
  const held = [];
  const site = await serve((_, response) => void held.push(response));
  const files = project(GUIDE);
  const { url, mark, call } = client((await startStudio(files, `${site}/slow`, "pages")).url);
  const rows = async () =>
    (await call("rows?from=0&count=9")).rows.map(
      ({ cells, warnings }) => cells[0]?.[1].values[0] ?? warnings[0]?.message,
    );
  await mark("name", "Blue Wok", 1);
  await eventually(rows).toEqual(["It is still being fetched.", "Blue Wok", "Casa Limón", "Zeytin"]);

  held[0].writeHead(404).end();
  await mark("city", "Venice", 1);
  expect(lines(await table(url))[0].error).toContain("404");
  expect(held).toHaveLength(1);

  const opened = call("pages/0");
  await eventually(() => held.length).toBe(2);
  held[1].setHeader("Content-Type", "text/html").end(GUIDE["pages/c.html"]);
  await opened;
  await eventually(rows).toEqual(["Zeytin", "Blue Wok", "Casa Limón", "Zeytin"]);
});

test("the studio stops while an address hangs", async () => {
  const site = await serve(() => {});
  const child = project().start("studio", `${site}/slow`, "--no-open", "--timeout", "3600");
  await once(child.stdout, "data");
  child.kill("SIGTERM");
  expect(await once(child, "close")).toEqual([0, null]);
});
