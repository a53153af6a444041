import { spawn } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { BIN, finish, lines, project } from "../../wrapsmith/test/helpers.ts";
import { detailWrapper, failingOnce, hang, LOGIN, listWrapper, pairs, run, shop, site, wholeShop } from "./site.ts";

const WRAPPERS = { "list.json": listWrapper.toJSON(), "tea.json": detailWrapper.toJSON() };
const WHOLE = shop(3, 2);

const PASSING_FAULTS = Object.entries({
  "a login page": LOGIN,
  "a captcha": '<title>Just a moment</title><body><div class="captcha"></div>Show that you are human.',
  'a "not found" page with status 200': "<title>Page not found</title><body><h1>Page not found</h1><p>Sorry.",
  "a notice in words of its own": "<body><div><h2>We will be right back</h2><p>Thanks for waiting.</p></div>",
  "an empty 202": (response) => response.writeHead(202).end(),
  "a 206": (response) => response.writeHead(206).end(WHOLE["/list/2"].slice(0, 150)),
  "a cut gzip stream": (response) =>
    response.setHeader("content-encoding", "gzip").end(gzipSync(WHOLE["/list/2"]).subarray(0, -30)),
});

async function setUp(routes = shop(3, 2)) {
  const server = await site(routes);
  const folder = project({ ...WRAPPERS, "out.jsonl": "old\n" });
  const options = "--follow next --detail items.url=tea.json --rate 1000 --retries 0 -o out.jsonl".split(" ");
  const args = ["crawl", "list.json", `${server.url}/list/1`, ...options];
  const states = () => readdirSync(folder.path("")).filter((name) => name.endsWith(".resume"));
  return { ...server, ...folder, args, states };
}

test.each(PASSING_FAULTS)("after %s, a crawl backs off and asks again", async (_, fault) => {
  const { url, requests } = await site({ ...WHOLE, "/list/2": failingOnce(fault, WHOLE["/list/2"]) });
  const { results, summary } = await run(`${url}/list/1`, { retries: 1 });
  expect([pairs(results), summary.end]).toEqual([wholeShop(6), "finished"]);
  const [first, second] = requests.filter(({ path }) => path === "/list/2");
  expect(second.at - first.at).toBeGreaterThanOrEqual(1000);
});

test("a detail page that stays a block page gives an error line with its item", async () => {
  const { url, paths } = await site({ ...shop(1, 2), "/tea/1": LOGIN });
  const { results, summary } = await run(`${url}/list/1`, { retries: 1 });
  expect(pairs(results)).toEqual([["Tea 1", expect.stringContaining("login page")], wholeShop(2)[1]]);
  expect([summary.end, paths().filter((path) => path === "/tea/1").length]).toEqual(["finished", 2]);
});

test.each([PASSING_FAULTS[0], PASSING_FAULTS[4], ["a 404", undefined], ["a PDF", "%PDF-1.4\n"]])(
  "a list page that stays %s costs no earlier file, and the crawl resumes from it",
  async (_, fault) => {
    const { run, args, routes, read, states, paths, url } = await setUp({ ...WHOLE, "/list/2": fault });
    const first = await run(...args);
    expect([first.status, read("out.jsonl"), states().length]).toEqual([1, "old\n", 1]);
    expect(first.stderr).toContain("The results so far are in out.jsonl.partial.");
    expect(first.stderr).toContain(`The crawl lacks ${url}/list/2.`);
    expect(pairs(lines(read("out.jsonl.partial")))).toEqual([...wholeShop(2), [undefined, expect.any(String)]]);
    routes["/list/2"] = WHOLE["/list/2"];
    const second = await run(...args);
    expect([second.status, pairs(lines(read("out.jsonl"))), states()]).toEqual([0, wholeShop(6), []]);
    expect(paths().sort()).toEqual([...Object.keys(WHOLE), "/list/2"].sort());
  },
);

test("list pages after an unreadable one are delivered, and later runs add only what is lacking", async () => {
  const { url, routes } = await site({ ...WHOLE, "/list/2": undefined });
  const options = { urls: [1, 2, 3].map((page) => `${url}/list/${page}`), state: project().path("state") };
  const names = async () => {
    const { results, summary } = await run(url, options);
    return [results.map(({ data }) => data?.item.name ?? "error"), summary.end, summary.unreadLists];
  };
  expect(await names()).toEqual([["Tea 1", "Tea 2", "error", "Tea 5", "Tea 6"], "incomplete", [`${url}/list/2`]]);
  expect(await names()).toEqual([["error"], "incomplete", [`${url}/list/2`]]);
  routes["/list/2"] = WHOLE["/list/2"];
  expect(await names()).toEqual([["Tea 3", "Tea 4"], "finished", undefined]);
});

test("a resumed crawl asks again for the detail pages that were blocked along with a list page", async () => {
  const { run, args, routes, read } = await setUp({ ...WHOLE, "/tea/2": LOGIN, "/list/2": LOGIN });
  await run(...args);
  Object.assign(routes, WHOLE);
  expect([(await run(...args)).status, pairs(lines(read("out.jsonl")))]).toEqual([0, wholeShop(6)]);
});

test.each([
  ["SIGINT", 130],
  ["SIGTERM", 143],
])("%s leaves the earlier file, with the results so far beside it", async (signal, status) => {
  const { start, args, read } = await setUp({ ...WHOLE, "/list/2": hang });
  const child = start(...args, "--format", "json");
  const ended = finish(child);
  await vi.waitFor(() => expect(read("out.jsonl.partial")).toContain("Estate 2"), { timeout: 30_000 });
  child.kill(signal);
  expect(await ended).toMatchObject({ status, stderr: expect.stringContaining("are in out.jsonl.partial") });
  expect([read("out.jsonl"), pairs(JSON.parse(read("out.jsonl.partial")))]).toEqual(["old\n", wholeShop(2)]);
});

test.skipIf(process.platform === "win32")(
  "a write that fails leaves the earlier file, and whole lines beside it",
  async () => {
    // Each line repeats the long address of its list page, so the output passes the limit before the state does.
    const list = `/list/1?${"a".repeat(2000)}`;
    const routes = shop(1, 40);
    const { run, args, path, read, url } = await setUp({ ...routes, [list]: routes["/list/1"] });
    args[2] = url + list;
    const limited = ["-c", 'ulimit -f 80; exec "$@"', "sh", process.execPath, BIN, ...args];
    const { status, stderr } = await finish(spawn("sh", limited, { cwd: path("") }));
    expect([status, read("out.jsonl")]).toEqual([1, "old\n"]);
    expect(stderr).toMatch(/are in out.jsonl.partial.*error: out.jsonl: /s);
    const kept = pairs(lines(read("out.jsonl.partial")));
    expect([kept, read("out.jsonl.partial").at(-1)]).toEqual([wholeShop(kept.length), "\n"]);
    expect((await run(...args)).stderr).toContain("Resuming");
    expect(pairs(lines(read("out.jsonl")))).toEqual(wholeShop(40));
  },
);

test("a crawl whose first page cannot be read leaves nothing behind", async () => {
  const { run, args, path, read, states } = await setUp({ "/list/1": LOGIN });
  expect(await run(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining("login page") });
  expect([read("out.jsonl"), states(), existsSync(path("out.jsonl.partial"))]).toEqual(["old\n", [], false]);
});
