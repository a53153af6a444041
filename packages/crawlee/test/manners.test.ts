import { expect, test } from "vitest";
import { detailPage, listPage, pairs, redirect, run, shop, site, wholeShop } from "./site.ts";

const SECRETS = { headers: { Authorization: "Bearer s3cret", "X-Key": "s3cret" }, cookies: ["id=s3cret; lang=en"] };

/** A site whose items lead to another host, by a link and by a redirect. */
async function twoHosts() {
  const other = await site({ "/a": detailPage("Kenya"), "/b": detailPage("Nepal") });
  const items = [
    ["Link", `${other.url}/a`],
    ["Redirect", "/away"],
  ];
  return { other, home: await site({ "/": listPage(items), "/away": redirect(`${other.url}/b`) }) };
}

test("no request goes to another host, by link or by redirect", async () => {
  const { home, other } = await twoHosts();
  expect(pairs((await run(home.url, SECRETS)).results)).toEqual([
    ["Link", null],
    ["Redirect", `A redirect was not followed: ${other.url} is not the starting host.`],
  ]);
  expect(other.requests).toEqual([]);
});

test("an allowed host gets none of the headers and cookies", async () => {
  const { home, other } = await twoHosts();
  const { results } = await run(home.url, { ...SECRETS, allowHosts: [new URL(other.url).host] });
  expect(results.map(({ data }) => data.detail.origin)).toEqual(["Kenya", "Nepal"]);
  expect(other.requests).toHaveLength(3);
  expect(JSON.stringify(other.requests)).not.toContain("s3cret");
  for (const { headers } of home.requests) {
    expect(headers).toMatchObject({ authorization: "Bearer s3cret", "x-key": "s3cret", cookie: "id=s3cret; lang=en" });
  }
});

test("a site can renew a cookie, and a password in the address becomes a header", async () => {
  const routes = shop(1, 1);
  const list = routes["/list/1"];
  routes["/list/1"] = (response) => response.setHeader("set-cookie", "id=new; Path=/").end(list);
  const { url, requests } = await site(routes);
  const { results } = await run(`${url.replace("//", "//me:s3%40cret@")}/list/1`, { cookies: ["id=old"] });
  expect(requests.at(-1).headers).toMatchObject({ cookie: "id=new", authorization: `Basic ${btoa("me:s3@cret")}` });
  expect(JSON.stringify(results)).not.toContain("cret");
});

test("the headers that a browser sends are sent as they are", async () => {
  const { url, requests } = await site(shop(1, 1));
  const headers = {
    host: "tea.test",
    "sec-fetch-mode": "navigate",
    "accept-encoding": "gzip, br, zstd",
    connection: "keep-alive",
    te: "trailers",
  };
  expect(pairs((await run(`${url}/list/1`, { headers })).results)).toEqual(wholeShop(1));
  for (const request of requests) expect(request.headers).toMatchObject(headers);
});

test.each([
  [{ headers: { "Content-Length": "5" } }, "The header Content-Length cannot be sent"],
  [{ headers: { "X-Key": "s3cret\r\nHost: a" } }, "The header X-Key has a line break"],
  [{ headers: { "Bearer s3cret": "" } }, "A header's name"],
  [{ cookies: ["s3cret"] }, "name=value"],
  [{ proxy: "ftp://me:s3cret@127.0.0.1" }, "The proxy must be"],
  [{ urls: ["me:s3cret@127.0.0.1"] }, "not an http(s) address"],
])("bad input is named, and its secret is not: %j", async (options, message) => {
  const { url, requests } = await site();
  const error = await run(url, options).catch((thrown) => thrown);
  expect(error.message).toContain(message);
  expect(error.message).not.toContain("s3cret");
  expect(requests).toEqual([]);
});

test("robots.txt holds for links and for redirects, unless it is ignored", async () => {
  const { url, paths } = await site({
    ...shop(1, 3),
    "/robots.txt": "User-agent: *\nDisallow: /\n\nUser-agent: wrapsmith\nDisallow: /tea/1\nDisallow: /private",
    "/tea/2": redirect("/private"),
    "/private": detailPage("Estate 2"),
  });
  expect(pairs((await run(`${url}/list/1`)).results)).toEqual([
    ["Tea 1", "robots.txt disallows this page."],
    ["Tea 2", `robots.txt disallows the redirect to ${url}/private.`],
    ["Tea 3", "Estate 3"],
  ]);
  expect(paths().sort()).toEqual(["/list/1", "/tea/2", "/tea/3"]);
  expect(pairs((await run(`${url}/list/1`, { ignoreRobots: true })).results)).toEqual(wholeShop(3));
});

test("no page is fetched while robots.txt gives a 5xx", async () => {
  const { url, paths } = await site({ ...shop(1, 1), "/robots.txt": (response) => response.writeHead(503).end() });
  expect((await run(`${url}/list/1`)).results[0].error).toContain("robots.txt could not be read");
  expect(paths()).toEqual([]);
});

// These check only that a wait is long enough, which no slow machine can spoil.
test.each([
  ["the default rate", "", { rate: undefined }, 500],
  ["Crawl-delay", "User-agent: *\nCrawl-delay: 0.3", {}, 300],
])("%s spaces out the requests", async (_, robots, options, gap) => {
  const { url, requests } = await site({ ...shop(1, 2), "/robots.txt": robots });
  const started = performance.now();
  await run(`${url}/list/1`, options);
  expect(requests).toHaveLength(4);
  for (const [index, { at }] of requests.entries()) expect(at - started).toBeGreaterThanOrEqual(index * gap);
});

test.each([
  [429, { "retry-after": "2" }, 2000],
  [500, {}, 1000],
])("a %i holds back the whole host, and the page is tried again", async (status, headers, wait) => {
  const { url, routes, requests, paths } = await site(shop(1, 2));
  routes["/tea/1"] = (response) => {
    routes["/tea/1"] = detailPage("Estate 1");
    response.writeHead(status, headers).end();
  };
  expect(pairs((await run(`${url}/list/1`, { retries: 1, concurrency: 1 })).results)).toEqual(wholeShop(2));
  expect(paths().sort()).toEqual(["/list/1", "/tea/1", "/tea/1", "/tea/2"]);
  expect(requests[3].at - requests[2].at).toBeGreaterThanOrEqual(wait);
});

test("the wait grows while the host refuses one page after another, and starts afresh once it answers", async () => {
  const routes = shop(1, 4);
  for (const number of [1, 2, 4]) routes[`/tea/${number}`] = (response) => response.writeHead(429).end();
  const waits = [];
  const onNotice = (notice) => waits.push(notice.match(/for (\d+) s/)[1]);
  await run(`${(await site(routes)).url}/list/1`, { concurrency: 1, onNotice });
  expect(waits).toEqual(["1", "2", "1"]);
});

test("a very long Retry-After stops the crawl", async () => {
  const { url } = await site({ "/": (response) => response.writeHead(429, { "retry-after": "86400" }).end() });
  await expect(run(url, { retries: 1 })).rejects.toThrow("asks for a wait of 1440 minutes");
});

test("every request goes through the proxy, that for robots.txt too", async () => {
  const target = await site();
  const proxy = await site(
    Object.fromEntries(Object.entries(shop(1, 1)).map(([path, page]) => [target.url + path, page])),
  );
  const { results } = await run(`${target.url}/list/1`, { proxy: proxy.url.replace("//", "//me:pw@") });
  expect(pairs(results)).toEqual(wholeShop(1));
  expect(proxy.requests.map(({ path, headers }) => [path, headers["proxy-authorization"]])).toEqual(
    ["/robots.txt", "/list/1", "/tea/1"].map((path) => [target.url + path, `Basic ${btoa("me:pw")}`]),
  );
  expect(target.requests).toEqual([]);
});

test("a proxy's refusal is named", async () => {
  const target = await site();
  const proxy = await site({ [`${target.url}/robots.txt`]: (response) => response.writeHead(407).end() });
  expect((await run(target.url, { proxy: proxy.url })).results[0].error).toContain("407");
});
