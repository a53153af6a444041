import { readdirSync, utimesSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { learn } from "wrapsmith";
import { lines, project } from "../../wrapsmith/test/helpers.ts";
import { detailWrapper, failingOnce, listWrapper, pairs, run, shop, site, wholeShop } from "./site.ts";

const template = (main) =>
  `<html><head><title>Leaf</title></head><body><header class="top"><ul class="menu"><li><a href="/">Home</a></ul>
  <form class="search"><input></form><p class="basket">No items in your basket</p></header>
  <main class="page">${main}</main><footer class="foot"><p class="legal">Leaf Ltd</p></footer></body></html>`;
const teasOn = (page) => [1, 2, 3].map((at) => ({ name: `Tea ${page}${at}`, price: `$${page + at}.50` }));
const rowsOf = (teas) => teas.map(({ name, price }) => `<li class="tea"><b>${name}</b> <i>${price}</i></li>`).join("");
const pager = (...pages) => pages.map((page) => `<a class="next" href="/p/${page}">Next</a>`).join("");
const listed = (rows, after = "") => template(`<h1>Teas</h1><ul class="teas">${rows}</ul>${after}`);
const full = (page, ...next) => listed(rowsOf(teasOn(page)), pager(...next));
const example = (page) => ({ page: full(page, page + 1), data: { items: teasOn(page), next: [`/p/${page + 1}`] } });
const { wrapper } = learn({ examples: [example(1), example(2)] });
const PLAN = { wrapper, follow: ["next"], detail: undefined };
const REDESIGNED = template('<h1>Teas</h1><div class="grid"><div data-tea="1"></div></div>');

async function endOf(routes, options = {}) {
  const { url } = await site({ "/p/1": full(1, 2), ...routes });
  const { summary } = await run(`${url}/p/1`, { ...PLAN, ...options });
  return [summary.end, ...(summary.unreadLists ?? []).map((list) => list.slice(url.length))];
}

test.each([
  template("<h1>One more step</h1><p>Please confirm that this is you.</p>"),
  template("<h1>Teas</h1><p>One more step</p>"),
  template('<h1>One more step</h1><ul class="teas"></ul>'),
  listed("", "<form><button>Go on</button></form>"),
  listed("<h2>One more step</h2><p>Hold the button.</p>"),
  listed('<a href="/check">Go on</a>'),
  REDESIGNED,
])("a later list page without its list is unreadable: %#", async (page) => {
  expect(await endOf({ "/p/2": page })).toEqual(["incomplete", "/p/2"]);
});

test.each([
  listed(""),
  listed("", "<p>That was all.</p>"),
  listed("<p>Ei tuloksia.</p>"),
  template('<h1>Teas, page 2</h1><ul class="teas"></ul>'),
  template("<h1>Teas</h1><p>No teas were found.</p>"),
  template("<h1>No results</h1>"),
])("a page past the last may have no rows: %#", async (page) => {
  expect(await endOf({ "/p/2": page })).toEqual(["finished"]);
});

test.each([listed(""), REDESIGNED])("the first page is not past the last: %#", async (page) => {
  expect(await endOf({ "/p/1": page })).toEqual(["incomplete", "/p/1"]);
});

test("a list may be empty anywhere if a label shows one so", async () => {
  const none = template("<h1>Teas</h1><p>Sold out</p>");
  const labelled = learn({ examples: [example(1), { page: none, data: { items: [], next: [] } }] }).wrapper;
  expect(await endOf({ "/p/1": none }, { wrapper: labelled })).toEqual(["finished"]);
});

test.each([
  ["leads on to rows", { "/p/2": listed("", pager(3)), "/p/3": full(3) }, ["incomplete", "/p/2"]],
  ["is numbered before rows", { "/p/1": full(1, 2, 3), "/p/2": listed(""), "/p/3": full(3) }, ["incomplete", "/p/2"]],
  ["leads back to rows", { "/p/1": full(1, 3), "/p/3": listed("", pager(2)), "/p/2": full(2) }, ["finished"]],
  ["leads on to none", { "/p/2": listed("", pager(3)), "/p/3": listed("") }, ["finished"]],
])("a page with no rows that %s", async (_, routes, end) => {
  expect(await endOf(routes)).toEqual(end);
});

test("a resumed crawl fetches a hole in the list again", async () => {
  const { url } = await site({
    "/p/1": full(1, 2),
    "/p/2": failingOnce(listed("", pager(3)), full(2, 3)),
    "/p/3": full(3),
  });
  const results = [];
  const options = { ...PLAN, state: project().path("state") };
  await run(`${url}/p/1`, options);
  const { summary } = await run(`${url}/p/1`, {
    ...options,
    output: { write: (one) => results.push(one), startsEmpty: true },
  });
  expect([summary.end, summary.pages]).toEqual(["finished", 3]);
  expect(results.map(({ data }) => data.items)).toEqual([1, 2, 3].map(teasOn));
});

test("a starting page may lie past the last, however slow the first is", async () => {
  const { url } = await site({
    "/p/1": (response) => setTimeout(() => response.end(full(1)), 200),
    "/p/2": listed(""),
  });
  const { summary } = await run(url, { ...PLAN, urls: [`${url}/p/1`, `${url}/p/2`] });
  expect(summary.end).toBe("finished");
});

test.each([
  [{ result: { teas: [] }, next: null }, ["finished"]],
  [{ result: { teas: null } }, ["finished"]],
  [{ message: "Slow down", errors: [] }, ["incomplete", "/p/2"]],
])("in JSON, the list's own array must be empty: %j", async (last, end) => {
  const page = JSON.stringify({ result: { teas: teasOn(1) }, next: "/p/2" });
  const json = learn({ examples: [{ page, data: { items: teasOn(1), next: "/p/2" } }] }).wrapper;
  expect(await endOf({ "/p/1": page, "/p/2": JSON.stringify(last) }, { wrapper: json })).toEqual(end);
});

test.each([
  [{ teas: [] }, ["finished"]],
  [{ challenge: true }, ["incomplete", "/p/2"]],
])("so must that of embedded JSON: %j", async (last, end) => {
  const embedding = (props, after = "") =>
    template(`<h1>Teas</h1>${after}<script type="application/json">${JSON.stringify({ props })}</script>`);
  const page = embedding({ teas: teasOn(1) }, pager(2));
  const embedded = learn({ examples: [{ page, data: { items: teasOn(1), next: "/p/2" } }] }).wrapper;
  expect(await endOf({ "/p/1": page, "/p/2": embedding(last) }, { wrapper: embedded })).toEqual(end);
});

test("an article without tags is no list page without its list", async () => {
  const article = (tags, next = "") => template(`<h1>On tea</h1><address>Ann</address>${tags}${next}`);
  const page = article('<ul class="tags"><li>green</li><li>black</li><li>white</li></ul>', pager(2));
  const data = { title: "On tea", author: "Ann", tags: ["green", "black", "white"], next: "/p/2" };
  const articles = learn({ examples: [{ page, data }] }).wrapper;
  expect(await endOf({ "/p/1": page, "/p/2": article("") }, { wrapper: articles })).toEqual(["finished"]);
});

test.each([template("<h1>One more step</h1>"), listed("", pager(3))])(
  "the command keeps the earlier file, and resumes: %#",
  async (fault) => {
    const { url } = await site({ "/p/1": full(1, 2), "/p/2": failingOnce(fault, full(2, 3)), "/p/3": full(3) });
    const { run, read } = project({ "w.json": wrapper.toJSON(), out: "old" });
    const crawl = () =>
      run("crawl", "w.json", `${url}/p/1`, ..."--follow next --rate 1000 --retries 0 -o out".split(" "));
    expect(await crawl()).toMatchObject({ status: 1, stderr: expect.stringContaining("label such a page") });
    expect(read("out")).toBe("old");
    expect(await crawl()).toMatchObject({ status: 0, stderr: expect.stringMatching(/Resuming .* seconds? old/) });
    expect(lines(read("out")).map(({ data }) => data.items)).toEqual([1, 2, 3].map(teasOn));
  },
);

test("a crawl that is refused most detail pages keeps the earlier file, and asks for them again", async () => {
  const routes = shop(2, 2);
  for (const path of ["/tea/1", "/tea/2", "/tea/4"])
    routes[path] = failingOnce((response) => response.writeHead(403).end(), routes[path]);
  const { url, paths } = await site(routes);
  const { run, read, path } = project({
    "list.json": listWrapper.toJSON(),
    "tea.json": detailWrapper.toJSON(),
    out: "old",
  });
  const options = "--follow next --detail items.url=tea.json --rate 1000 -o out".split(" ");
  const crawl = () => run("crawl", "list.json", `${url}/list/1`, ...options);
  expect(await crawl()).toMatchObject({ status: 1, stderr: expect.stringContaining("lacks 3 of 4 detail pages") });
  expect([read("out"), lines(read("out.partial")).length]).toEqual(["old", 4]);
  expect([(await crawl()).status, pairs(lines(read("out"))), paths().length]).toEqual([0, wholeShop(4), 9]);
  expect(readdirSync(path("")).filter((name) => name.endsWith(".resume"))).toEqual([]);
});

const HOUR = 3_600_000;

async function stuckCrawl() {
  const { url, paths } = await site({ "/p/1": full(1, 2) });
  const folder = project();
  onTestFinished(() => void vi.restoreAllMocks());
  const now = Date.now;
  /** Runs the crawl so many hours from now, and gives its first notice and how often page 1 has been fetched. */
  const after = async (hours, options = {}) => {
    vi.spyOn(Date, "now").mockImplementation(() => now() + hours * HOUR);
    const notices = [];
    await run(`${url}/p/1`, {
      ...PLAN,
      state: folder.path("state"),
      onNotice: (text) => notices.push(text),
      ...options,
    });
    return [notices[0], paths().filter((path) => path === "/p/1").length];
  };
  await after(0);
  return { after, ...folder };
}

test("the state expires by the crawl's start, however lately it was resumed", async () => {
  const { after, path } = await stuckCrawl();
  expect(await after(5)).toEqual([expect.stringMatching(/^Resuming .* 5 hours old/), 1]);
  const lately = new Date(Date.now());
  utimesSync(path("state"), lately, lately);
  expect(await after(10, { resumeWithin: 12 })).toEqual([expect.stringMatching(/^Resuming .* 10 hours old/), 1]);
  expect(await after(10)).toEqual([expect.stringMatching(/^Starting afresh.* 10 hours old/), 2]);
});

test("a state that notes no time is as old as its file", async () => {
  const { after, path, read } = await stuckCrawl();
  writeFileSync(path("state"), read("state").replace(/,"began":\d+/, ""));
  const then = new Date(Date.now() - 60 * 24 * HOUR);
  utimesSync(path("state"), then, then);
  expect(await after(0)).toEqual([expect.stringContaining("60 days old"), 2]);
});
