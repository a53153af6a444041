import { spawn } from "node:child_process";
import { appendFileSync, closeSync, openSync, readdirSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { BIN, finish, lines, project } from "../../wrapsmith/test/helpers.ts";
import { detailWrapper, listWrapper, pairs, shop, site, wholeShop } from "./site.ts";

const WRAPPERS = { "list.json": listWrapper.toJSON(), "tea.json": detailWrapper.toJSON() };
const PATIENCE = { timeout: 30_000 };

async function setUp(files = {}) {
  const server = await site(shop(3, 3));
  const folder = project({ ...WRAPPERS, ...files });
  const options = "--follow next --detail items.url=tea.json --rate 1000".split(" ");
  const args = ["crawl", "list.json", `${server.url}/list/1`, ...options];
  const states = () => readdirSync(folder.path("")).filter((name) => name.endsWith(".resume"));

  /** Starts a crawl, and gives it back once it waits for the fifth item's page with all the others done. */
  async function stuck(start = (...more) => folder.start(...args, ...more), ...more) {
    const page = server.routes["/tea/5"];
    server.routes["/tea/5"] = () => {};
    const child = start(...more);
    const ended = finish(child);
    const state = () => folder.read(more.includes("--state") ? more.at(-1) : states()[0]);
    await vi.waitFor(() => {
      expect(state().match(/"outcome"/g)).toHaveLength(11);
      expect(state()).toContain('{"delivered":4}');
    }, PATIENCE);
    server.routes["/tea/5"] = page;
    return { state, kill: (signal) => child.kill(signal) && ended };
  }
  return { ...server, ...folder, args, states, stuck };
}

test("prints data alone, and leaves no file behind", async () => {
  const { run, args, path, read } = await setUp({ "storage/key_value_stores/default/mine.json": "{}" });
  vi.stubEnv("CRAWLEE_LOG_LEVEL", "DEBUG").stubEnv("CRAWLEE_PURGE_ON_START", "1");
  const { status, stdout } = await run(...args).finally(() => vi.unstubAllEnvs());
  expect([status, pairs(lines(stdout))]).toEqual([0, wholeShop(9)]);
  expect(readdirSync(path("")).sort()).toEqual(["list.json", "storage", "tea.json"]);
  expect(readdirSync(path("storage"), { recursive: true })).toHaveLength(3);
  expect(read("storage/key_value_stores/default/mine.json")).toBe("{}");
});

test.each([
  ["SIGINT", 130],
  ["SIGKILL", null],
])("after %s, the same command resumes with no page lost or doubled", async (signal, status) => {
  const { run, args, stuck, paths, path, routes } = await setUp();
  const secrets = ["-H", "Authorization: Bearer s3cret", "--cookie", "id=s3cret"];
  const { kill, state } = await stuck(undefined, ...secrets);
  const first = await kill(signal);
  expect(first.status).toBe(status);
  expect(state()).not.toContain("s3cret");
  const second = await run(...args, ...secrets);
  expect([second.status, pairs(lines(first.stdout + second.stdout))]).toEqual([0, wholeShop(9)]);
  expect(second.stderr).toContain("up to number 4 were written earlier");
  expect(paths().sort()).toEqual([...Object.keys(routes), "/tea/5"].sort());
  expect(readdirSync(path("")).sort()).toEqual(["list.json", "tea.json"]);
});

test("a kill in the middle of a write spoils neither the state nor the output file", async () => {
  const { run, args, stuck, path, read, states } = await setUp();
  await (await stuck(undefined, "-o", "out.jsonl")).kill("SIGKILL");
  appendFileSync(path(states()[0]), '{"role":"detail","url":"ht');
  appendFileSync(path("out.jsonl.partial"), '{"page":"ht');
  await run(...args, "-o", "out.jsonl");
  expect(pairs(lines(read("out.jsonl")))).toEqual(wholeShop(9));
});

test.each([
  [">", "w"],
  [">>", "a"],
])("a file named with %s ends up with each result once", async (_, flags) => {
  const { args, stuck, path, read } = await setUp();
  const start = () => {
    const file = openSync(path("out"), flags);
    const child = spawn(process.execPath, [BIN, ...args], { cwd: path(""), stdio: ["ignore", file, "ignore"] });
    closeSync(file);
    return child;
  };
  await (await stuck(start)).kill("SIGTERM");
  await finish(start());
  expect(pairs(lines(read("out")))).toEqual(wholeShop(9));
});

test("a crawl that is resumed into a new file gives it the earlier results too", async () => {
  const { args, stuck, path, read } = await setUp();
  await (await stuck()).kill("SIGINT");
  const file = openSync(path("out"), "w");
  await finish(spawn(process.execPath, [BIN, ...args], { cwd: path(""), stdio: ["ignore", file, "ignore"] }));
  closeSync(file);
  expect(pairs(lines(read("out")))).toEqual(wholeShop(9));
});

test("-o keeps an earlier file if no page can be read", async () => {
  const { run, args, routes, read } = await setUp({ "out.jsonl": "old" });
  routes["/list/1"] = (response) => response.writeHead(403).end();
  const { status, stderr } = await run(...args, "-o", "out.jsonl");
  expect([status, read("out.jsonl")]).toEqual([1, "old"]);
  expect(stderr).toMatch(/403 Forbidden.*Left out.jsonl as it was/s);
});

test("a header that is given twice keeps both values, and -o - is stdout", async () => {
  const { run, args, requests } = await setUp();
  const headers = ["Cookie: a=1", "Cookie: b=2", "X-Tag: a", "x-tag: b"].flatMap((header) => ["-H", header]);
  expect(pairs(lines((await run(...args, ...headers, "-o", "-")).stdout))).toEqual(wholeShop(9));
  expect(requests[1].headers).toMatchObject({ cookie: "a=1; b=2", "x-tag": "a, b" });
});

test("a crawl needs no other program, such as ps", async () => {
  const { args, path } = await setUp();
  const { stdout } = await finish(spawn(process.execPath, [BIN, ...args], { cwd: path(""), env: { PATH: path("") } }));
  expect(pairs(lines(stdout))).toEqual(wholeShop(9));
});

test("state is used only by its own crawl, and by one process", async () => {
  const { run, args, stuck, states, read } = await setUp();
  const { kill } = await stuck(undefined, "--state", "kept");
  expect((await run(...args, "--state", "kept")).stderr).toContain("is still running this crawl");
  await kill("SIGINT");
  const other = [...args, "--cookie", "account=2", "--state"];
  expect((await run(...other, "kept")).stderr).toContain("the state of a crawl with other pages");
  expect((await run(...other, "tea.json", "--restart")).stderr).toContain("It is not a crawl's state");
  expect(JSON.parse(read("tea.json"))).toEqual(WRAPPERS["tea.json"]);
  expect(pairs(lines((await run(...other, "kept", "--restart")).stdout))).toEqual(wholeShop(9));
  expect(states()).toEqual([]);
});

test("a site that goes away stops the crawl, which resumes when it is back", async () => {
  const { run, args, stuck, server, close, url } = await setUp();
  const first = await (await stuck()).kill("SIGINT");
  close();
  const offline = await run(...args, "--retries", "0");
  expect(offline).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("cannot be reached") });
  server.listen(Number(new URL(url).port), "127.0.0.1");
  expect(pairs(lines(first.stdout + (await run(...args)).stdout))).toEqual(wholeShop(9));
});

test("CSV has a row for each item, even one whose detail page failed", async () => {
  const { run, args, routes, url } = await setUp();
  delete routes["/tea/2"];
  const { status, stdout, stderr } = await run(...args, "--format", "csv", "--max-pages", "3");
  expect(stdout.split("\n")).toEqual([
    "page,list.next,item.name,item.url,detail.origin",
    `${url}/tea/1,2,Tea 1,../tea/1,Estate 1`,
    `${url}/tea/2,2,Tea 2,../tea/2,`,
    "",
  ]);
  expect(stderr).toContain(`error: ${url}/tea/2: The server answered 404 Not Found.`);
  expect(stderr).toContain("Stopped at --max-pages");
  expect(status).toBe(1);
});

test("a closed pipe ends the crawl quietly", async () => {
  const { start, args, states } = await setUp();
  const child = start(...args);
  child.stdout.destroy();
  expect(await finish(child)).toMatchObject({ status: 0, stderr: "" });
  expect(states()).toEqual([]);
});

test.each([
  [["--follow", "nxet"], 'no field of text "nxet"'],
  [["-o", "./tea.json"], "would overwrite tea.json"],
  [["-H", "s3cret"], "Header 1 must be written"],
  [["--detail", "tea.json"], "--detail takes one field"],
])("%j is refused before any request", async (more, message) => {
  const { run, args, requests, states } = await setUp();
  expect(await run(...args, ...more)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect([requests, states()]).toEqual([[], []]);
});
