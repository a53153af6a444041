import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { Configuration, HttpCrawler, LogLevel, log } from "@crawlee/http";
import { PlaywrightCrawler } from "@crawlee/playwright";
import { wrapperHandlers } from "@wrapsmith/crawlee";
import { chromium } from "playwright-core";
import { expect, test } from "vitest";
import { test as browserTest, launchOptions } from "../../core/test/chromium.ts";
import { project, ROOT } from "../../wrapsmith/test/helpers.ts";
import { detailPage, failingOnce, LOGIN, listPage, PLAN, pairs, redirect, shop, site, wholeShop } from "./site.ts";

log.setLevel(LogLevel.OFF);

const inMemory = () =>
  new Configuration({
    storageClientOptions: { persistStorage: false, localDataDirectory: project().path("storage") },
  });

test("in HttpCrawler, the handlers join, decode, report errors and fill the dataset", async () => {
  const other = await site();
  const latin = (text) => Buffer.from(text, "latin1");
  const items = ["/meta", "/meta", "/header", "/missing", "/broken", other.url].map((link, at) => [`Tea ${at}`, link]);
  const { url } = await site({
    "/": listPage(items.slice(0, 3), "/2"),
    "/2": listPage(items.slice(3), "/"),
    "/meta": latin(`<meta charset="windows-1251">${detailPage("\xd7\xe0\xe9")}`),
    "/header": (response) =>
      response
        .setHeader("content-type", "text/html; charset=windows-1251")
        .end(latin(`<meta charset="windows-1251">${detailPage("\xd7\xe0\xe9")}`)),
    "/broken": (response) => response.writeHead(500).end(),
  });
  const crawler = new HttpCrawler({ ...wrapperHandlers(PLAN), maxRequestRetries: 0 }, inMemory());
  await crawler.run([url]);
  expect(pairs((await crawler.getData()).items).sort()).toEqual([
    ["Tea 0", "Чай"],
    ["Tea 1", "Чай"],
    ["Tea 2", "Чай"],
    ["Tea 3", "The server answered 404 Not Found."],
    ["Tea 4", expect.stringContaining("500")],
    ["Tea 5", null],
  ]);
  expect(other.requests).toEqual([]);
});

test.each([
  ["iso-8859-1", "\x93\x80 5 \xe9\x94", "“€ 5 é”"],
  ["latin1", "\x80 5", "€ 5"],
  ["iso-8859-9", "\x80 \xf0", "€ ğ"],
  ["utf-8", "\xe2\x82\xac 5", "€ 5"],
])("in HttpCrawler, a page that says %s is read as a browser reads it", async (charset, bytes, origin) => {
  const { url } = await site({
    ...shop(1, 1),
    "/tea/1": (response) =>
      response.setHeader("content-type", `text/html; charset=${charset}`).end(Buffer.from(detailPage(bytes), "latin1")),
  });
  const crawler = new HttpCrawler(wrapperHandlers(PLAN), inMemory());
  await crawler.run([`${url}/list/1`]);
  expect(pairs((await crawler.getData()).items)).toEqual([["Tea 1", origin]]);
});

test.each([
  [listPage([]), null],
  [listPage([]).replace("Teas", "One more step"), expect.stringContaining("lacks its list")],
])("the handlers tell a page past the last from one without its list: %#", async (page, outcome) => {
  const { url } = await site({ ...shop(2, 1), "/list/2": page });
  const crawler = new HttpCrawler({ ...wrapperHandlers(PLAN), maxRequestRetries: 0 }, inMemory());
  await crawler.run([`${url}/list/1`]);
  expect(pairs((await crawler.getData()).items)).toContainEqual([undefined, outcome]);
});

test.each([
  ["two starting pages, of which one leads to the other", ["/list/1", "/list/2"], "/list/1"],
  ["a link back to where the start was redirected", ["/"], "/list/1"],
  ["a link that is redirected to the start", ["/list/1"], "/"],
])("the handlers double no item with %s", async (_, starts, back) => {
  const last = listPage([["Tea 2", "/tea/2"]], back);
  const { url } = await site({ ...shop(2, 1), "/": redirect("/list/1"), "/list/2": last });
  const crawler = new HttpCrawler(wrapperHandlers(PLAN), inMemory());
  await crawler.run(starts.map((path) => url + path));
  expect(pairs((await crawler.getData()).items).sort()).toEqual(wholeShop(2));
});

test("the handlers wait and have a block page, an empty 202 or a 206 tried again", async () => {
  const routes = shop(2, 2);
  routes["/list/2"] = failingOnce(LOGIN, routes["/list/2"]);
  routes["/tea/1"] = failingOnce((response) => response.writeHead(202).end(), routes["/tea/1"]);
  routes["/tea/2"] = failingOnce((response) => response.writeHead(206).end(detailPage("Est")), routes["/tea/2"]);
  routes["/tea/4"] = LOGIN;
  const { url, requests } = await site(routes);
  const crawler = new HttpCrawler({ ...wrapperHandlers(PLAN), maxRequestRetries: 1 }, inMemory());
  await crawler.run([`${url}/list/1`]);
  const blocked = ["Tea 4", expect.stringContaining("login page")];
  expect(pairs((await crawler.getData()).items).sort()).toEqual([...wholeShop(3), blocked]);
  const [first, second] = requests.filter(({ path }) => path === "/list/2");
  expect(second.at - first.at).toBeGreaterThan(990);
});

browserTest("in PlaywrightCrawler, the handlers read pages that scripts build", { timeout: 120_000 }, async () => {
  const scripted = (html) =>
    `<!doctype html><body><script>setTimeout(() => { document.body.innerHTML = atob("${btoa(html)}"); }, 100)</script>`;
  const { url } = await site(
    Object.fromEntries(Object.entries(shop(2, 2)).map(([path, html]) => [path, scripted(html)])),
  );
  const results = [];
  const crawler = new PlaywrightCrawler(
    {
      ...wrapperHandlers({ ...PLAN, onResult: (result) => results.push(result) }),
      postNavigationHooks: [({ page }) => page.waitForSelector("h1").then(() => {})],
      launchContext: { launcher: chromium, launchOptions: launchOptions() },
      browserPoolOptions: { useFingerprints: false },
    },
    inMemory(),
  );
  await crawler.run([`${url}/list/1`]);
  expect(pairs(results).sort()).toEqual(wholeShop(4));
});

test("the handlers' types fit both crawlers", () => {
  const tsc = join(ROOT, "node_modules/.bin/tsc");
  const { status, stdout } = spawnSync(tsc, ["-p", join(import.meta.dirname, "types")], { encoding: "utf8" });
  expect([stdout, status]).toEqual(["", 0]);
});
