import { expect, test } from "vitest";
import { detailPage, hang, listPage, listWrapper, pairs, redirect, run, shop, site, wholeShop } from "./site.ts";

test("follows next and joins each item to its detail page, in the order of the list", async () => {
  const routes = shop(3, 3);
  const slow = routes["/tea/1"];
  routes["/tea/1"] = (response) => setTimeout(() => response.end(slow), 200);
  const { url, paths } = await site(routes);
  const { results, summary } = await run(`${url}/list/1`);
  expect(pairs(results)).toEqual(wholeShop(9));
  expect(results[0]).toMatchObject({
    page: `${url}/tea/1`,
    from: `${url}/list/1`,
    data: { list: { next: "2" }, item: { name: "Tea 1", url: "../tea/1" }, detail: { origin: "Estate 1" } },
  });
  expect(paths().sort()).toEqual(Object.keys(routes).sort());
  expect(summary).toEqual({ end: "finished", pages: 12, results: 9, errors: 0, overLimit: 0 });
});

test("the last page's missing next is no warning", async () => {
  const last = listPage([
    ["Assam", "/tea/11"],
    ["Sencha", "/tea/27"],
  ]);
  expect(listWrapper.extract(last).warnings).toMatchObject([{ kind: "missing", field: "next" }]);
  const { url } = await site({ "/": last });
  const { results } = await run(url, { detail: undefined });
  expect(results).toEqual([{ page: `${url}/`, data: listWrapper.extract(last).data, warnings: [] }]);
});

test("two items with one detail page each get its record, from one request", async () => {
  const { url, paths } = await site({
    "/": listPage(
      [
        ["Small", "/tea#small"],
        ["Large", "/tea"],
        ["Other", "/Tea"],
      ],
      "/2",
    ),
    "/2": listPage([["Again", "/tea"]]),
    "/tea": detailPage("India"),
    "/Tea": detailPage("Kenya"),
  });
  expect(pairs((await run(url, { concurrency: 1 })).results)).toEqual([
    ["Small", "India"],
    ["Large", "India"],
    ["Other", "Kenya"],
    ["Again", "India"],
  ]);
  expect(paths()).toEqual(["/", "/tea", "/Tea", "/2"]);
});

test("links resolve against the redirected page and its base, and a circle ends", async () => {
  const { url } = await site({
    "/": redirect("/a/1"),
    "/a/1": listPage([["One", "tea"]], "2"),
    "/a/2": listPage([["Two", "tea"]], "3", '<base href="/b/">'),
    "/b/3": redirect("/a/1"),
    "/a/tea": detailPage("India"),
    "/b/tea": detailPage("Kenya"),
  });
  expect(pairs((await run(url)).results)).toEqual([
    ["One", "India"],
    ["Two", "Kenya"],
  ]);
});

test("a list page with a second address gives its items once", async () => {
  const routes = shop(1, 2);
  routes["/"] = routes["/?page=1"] = listPage([["Tea 1", "/tea/1"]], "?page=2");
  routes["/?page=2"] = listPage([["Tea 2", "/tea/2"]], "?page=1");
  const { url } = await site(routes);
  const notices = [];
  const { results, summary } = await run(url, { onNotice: (notice) => notices.push(notice) });
  expect([pairs(results), summary.end]).toEqual([wholeShop(2), "finished"]);
  expect(notices).toEqual([`${url}/?page=1 is left out: it has the same data and links as ${url}/.`]);
});

test("list pages that are alike are all kept where their links lead to other pages", async () => {
  const page = listPage([["Tea", "tea"]], "more/");
  const origins = { "/tea": detailPage("India"), "/more/tea": detailPage("Kenya") };
  const { url } = await site({ "/": page, "/more/": page, ...origins });
  expect(pairs((await run(url, { maxPages: 4 })).results)).toEqual([
    ["Tea", "India"],
    ["Tea", "Kenya"],
  ]);
});

test("an item whose link cannot be followed is kept, with a warning, and so is an empty list", async () => {
  const items = [["None"], ["Mail", "mailto:tea@example.com"], ["Self", "#top"]];
  const { url, paths } = await site({ "/": listPage(items, "/2"), "/2": listPage([]) });
  const { results } = await run(url);
  expect(pairs(results)).toEqual([...items.map(([name]) => [name, null]), [undefined, null]]);
  expect(results.map(({ warnings }) => warnings.at(-1))).toMatchObject(
    ["no link", "not an http(s) address", "the list page itself", "no items"].map((text) => ({
      kind: "link",
      field: "item.url",
      message: expect.stringContaining(text),
    })),
  );
  expect(paths()).toEqual(["/", "/2"]);
});

test("a 404, a hanging server, a trickle, a loop and a PDF each give an error line, and the run goes on", async () => {
  const routes = shop(2, 3);
  delete routes["/tea/1"];
  routes["/tea/2"] = hang;
  routes["/tea/3"] = (response) => response.write("<html>");
  routes["/tea/4"] = redirect("/tea/4");
  routes["/tea/5"] = "%PDF-1.4\n";
  const { url } = await site(routes);
  const { results, summary } = await run(`${url}/list/1`, { timeout: 1 });
  expect(pairs(results)).toEqual([
    ["Tea 1", "The server answered 404 Not Found."],
    ["Tea 2", "Timed out: the server gave no whole answer in 1 s."],
    ["Tea 3", "Timed out: the server gave no whole answer in 1 s."],
    ["Tea 4", "The server redirected more than 10 times."],
    ["Tea 5", expect.stringContaining("This is a PDF")],
    ["Tea 6", "Estate 6"],
  ]);
  expect(summary).toMatchObject({ end: "finished", errors: 5 });
});

test("pages are decoded by their header, their meta tag or their byte-order mark", async () => {
  const routes = shop(1, 3);
  const latin = (text) => Buffer.from(text, "latin1");
  routes["/tea/1"] = (response) =>
    response.setHeader("content-type", "text/html; charset=iso-8859-1").end(latin(detailPage("\x80 \xe9")));
  routes["/tea/2"] = latin(`<meta charset="windows-1251">${detailPage("\xd7\xe0\xe9")}`);
  routes["/tea/3"] = Buffer.from(`\ufeff${detailPage("茶")}`, "utf16le");
  const { results } = await run(`${(await site(routes)).url}/list/1`);
  expect(results.map(({ data }) => data.detail.origin)).toEqual(["€ é", "Чай", "茶"]);
});

test("the page limit is exact, and is spent on whole records", async () => {
  const { url, paths } = await site(shop(3, 3));
  const { results, summary } = await run(`${url}/list/1`, { maxPages: 6 });
  expect(pairs(results)).toEqual(wholeShop(4));
  expect(paths()).toHaveLength(6);
  expect(summary).toMatchObject({ end: "finished", overLimit: 3 });
});

test("a list of 1,500 items loses none", async () => {
  const { url } = await site(shop(1, 1500));
  expect(pairs((await run(`${url}/list/1`, { rate: 1e6 })).results)).toEqual(wholeShop(1500));
});
