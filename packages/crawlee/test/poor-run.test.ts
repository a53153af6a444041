import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { learn } from "wrapsmith";
import { lines, project } from "../../wrapsmith/test/helpers.ts";
import { failingOnce, listPage, listWrapper, pairs, redirect, run, shop, site, wholeShop } from "./site.ts";

const template = (main) =>
  `<html><head><title>Leaf</title></head><body><header class="top"><a class="home" href="/">Leaf</a></header>
  <main class="page">${main}</main><footer class="foot"><p class="legal">Leaf Ltd</p></footer></body></html>`;
const tea = (name, price = '<p class="price">$4.50</p>') =>
  template(`<h1 class="name">${name}</h1>${price}<p>Origin: <span class="origin">India</span></p>`);
const teaWrapper = (data) => learn({ examples: [{ page: tea("Assam"), data }] }).wrapper;
const wrapper = teaWrapper({ name: "Assam", price: "$4.50", origin: "India" });
const CHALLENGE = template("<h1>One more step</h1>");
const ROWLESS = listPage([], "/list/2");

async function extractOver(own, pages, earlier = "old") {
  const files = Object.fromEntries(pages.map((page, at) => [`pages/${at}.html`, page]));
  const { run, read } = project({ ...files, "w.json": own.toJSON(), out: earlier });
  const { status, stderr } = await run("extract", "w.json", "pages", "-o", "out");
  return { status, stderr, isKept: read("out") === earlier };
}

test.each([
  ["most pages are challenges", wrapper, [CHALLENGE, CHALLENGE, tea("Sencha")], "missing on 2 of 3 pages"],
  ["challenges and errors add up", wrapper, [CHALLENGE, "", tea("Sencha")], "missing on 1 of 3 pages"],
  ["only a backup finds a field", teaWrapper({ name: "Assam", price: "$4.50" }), [CHALLENGE], "missing on 1 of 1"],
  ["every list has gone", listWrapper, [ROWLESS, ROWLESS], "No page has any records"],
])("extract keeps the earlier file where %s", async (_, own, pages, cause) => {
  expect(await extractOver(own, pages)).toEqual({ status: 1, stderr: expect.stringContaining(cause), isKept: true });
});

test.each([
  ["one field has gone", wrapper, [tea("Sencha", ""), tea("Oolong", "")], "old"],
  ["one list has rows", listWrapper, [listPage([["Assam", "/tea/1"]], "/list/2"), ROWLESS, ROWLESS], "old"],
  ["there is nothing to lose", wrapper, [CHALLENGE], ""],
])("extract writes its file where %s", async (_, own, pages, earlier) => {
  expect(await extractOver(own, pages, earlier)).toMatchObject({ status: 0, isKept: false });
});

async function crawlCommand(routes) {
  const { url } = await site(routes);
  const folder = project({ "list.json": listWrapper.toJSON(), "tea.json": wrapper.toJSON(), out: "old" });
  const options = "--follow next --detail items.url=tea.json --rate 1000 -o out".split(" ");
  return { ...folder, crawl: () => folder.run("crawl", "list.json", `${url}/list/1`, ...options) };
}

test("a crawl whose detail pages are challenges keeps the earlier file, and asks for them again", async () => {
  const details = [1, 2].map((at) => [`/tea/${at}`, failingOnce(CHALLENGE, tea(`Tea ${at}`))]);
  const { crawl, read } = await crawlCommand({ ...shop(1, 2), ...Object.fromEntries(details) });
  expect(await crawl()).toMatchObject({ status: 1, stderr: expect.stringContaining("missing on 2 of those") });
  expect(read("out")).toBe("old");
  expect((await crawl()).status).toBe(0);
  expect(lines(read("out")).map(({ data }) => data.detail.name)).toEqual(["Tea 1", "Tea 2"]);
});

test("a crawl in which no item has a link keeps the earlier file, and no state", async () => {
  const { crawl, read, path } = await crawlCommand({ "/list/1": listPage([["Assam"], ["Sencha"]]) });
  expect(await crawl()).toMatchObject({ status: 1, stderr: expect.stringContaining("No item has a link") });
  expect([read("out"), readdirSync(path("")).filter((name) => name.endsWith(".resume"))]).toEqual(["old", []]);
});

async function crawlOf(routes, options = {}) {
  const { url, paths } = await site({ ...shop(2, 2), ...routes });
  const notices = [];
  const { results, summary } = await run(`${url}/list/1`, { onNotice: (text) => notices.push(text), ...options });
  return { end: summary.end, results, notices: notices.join("\n"), paths: paths() };
}

test.each(["Something went wrong. Please try again later.", "Loading…", "Too many requests", "Fehler beim Laden"])(
  "a list that says %j is not past the last",
  async (line) => {
    const page = listPage([]).replace("</ul>", `${line}</ul>`);
    expect((await crawlOf({ "/list/2": page })).end).toBe("incomplete");
  },
);

test("a 404 ends the list on request, but never on the first page", async () => {
  const gone = { "/list/2": undefined };
  expect(await crawlOf(gone)).toMatchObject({ end: "incomplete", notices: expect.stringContaining("--end-at-not") });
  const { end, results } = await crawlOf(gone, { endAtNotFound: true });
  expect([end, pairs(results)]).toEqual(["finished", wholeShop(2)]);
  expect((await crawlOf({ "/list/1": undefined }, { endAtNotFound: true })).end).toBe("incomplete");
});

test("empty pages that always lead on come to an end", async () => {
  const empty = Array.from({ length: 30 }, (_, at) => [`/list/${at + 2}`, listPage([], `/list/${at + 3}`)]);
  const { end, paths } = await crawlOf(Object.fromEntries(empty));
  expect([end, paths.at(-1)]).toEqual(["finished", "/list/11"]);
});

test("a list page that redirects to an earlier one is named", async () => {
  expect((await crawlOf({ "/list/2": redirect("/list/1") })).notices).toMatch(/list\/2 is left out: it redirects/);
});
