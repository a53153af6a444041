import { spawn, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { causeOf, findPages, readPage } from "@wrapsmith/node";
import { expect, test } from "vitest";
import { test as browserTest, withTabs } from "../../core/test/chromium.ts";
import { ZSTD, ZSTD_PAGE } from "../../node/test/samples.ts";
import { finish, lines, product, productWrapper, project, serve } from "./helpers.ts";

const newTab = withTabs();
const LONG = "A kettle = a pot, with a name that runs on well past the end of one line of the saved file";
const LOGIN = '<title>Sign in</title><h1>Sign in</h1><form><input type="password"></form>';

function shop() {
  const framed = `<iframe src="/frame"></iframe><img src="/logo.svg">`;
  return serve(({ url }, response) => {
    const send = (type, body) => response.setHeader("content-type", type).end(body);
    if (url === "/utf-8") send("text/html; charset=utf-8", product(`Café 茶 ${LONG}`) + framed);
    else if (url === "/latin") send("text/html; charset=windows-1252", Buffer.from(product("Café"), "latin1"));
    else if (url === "/frame") send("text/html", product("Advert", "$1"));
    else if (url === "/logo.svg") send("image/svg+xml", '<svg xmlns="http://www.w3.org/2000/svg"/>');
    else if (url === "/moved") response.writeHead(302, { location: "/latin" }).end();
    else if (url === "/zstd") response.setHeader("content-encoding", "zstd").end(ZSTD);
    else if (url === "/login") send("text/html", LOGIN);
    else if (url === "/favicon.ico") response.writeHead(204).end();
    else if (url === "/cut")
      response.setHeader("content-encoding", "gzip").end(gzipSync(product("Urn", "$1003.50")).subarray(0, -20));
    else response.writeHead(404, { "content-type": "text/html" }).end("Gone");
  });
}

async function read(input: string) {
  const pages = [];
  for await (const source of findPages([input]))
    pages.push(await readPage(source).catch((error) => ({ error: causeOf(error) })));
  return pages;
}

const readAs = async (name: string, content: string | Buffer | object) => read(project({ [name]: content }).path(name));
const titles = (stdout: string) =>
  lines(stdout).map(({ page, data, error }) => [new URL(page).pathname, error ?? data.title]);

async function savedByChromium(url: string) {
  const tab = await newTab();
  await tab.goto(url);
  const { data } = await (await tab.context().newCDPSession(tab)).send("Page.captureSnapshot");
  await tab.close();
  return data;
}

browserTest("MHTML from Chromium gives the page in its own encoding, with its address and no frame", async () => {
  const address = await shop();
  const files = {
    "a.mhtml": await savedByChromium(`${address}/utf-8`),
    "b.mht": await savedByChromium(`${address}/moved`),
  };
  expect([files["a.mhtml"], files["b.mht"]]).toEqual([
    expect.stringContaining("Advert"),
    expect.stringContaining("Caf=E9"),
  ]);
  const { run, path } = project({ ...files, "w.json": productWrapper() });
  const { status, stdout } = await run("extract", "w.json", ".");
  expect([status, lines(stdout).map(({ data }) => data.title)]).toEqual([0, [`Café 茶 ${LONG}`, "Café"]]);
  expect(await read(path("a.mhtml"))).toMatchObject([
    { url: `${address}/utf-8`, page: expect.not.stringContaining("Advert") },
  ]);
});

browserTest("MHTML is read whatever its name and line ends, and one that is cut is refused", async () => {
  const saved = await savedByChromium(`${await shop()}/latin`);
  const forms = [
    saved.replaceAll("\r\n", "\n"),
    `\ufeff${saved}`,
    Buffer.from(`\ufeff${saved}`, "utf16le"),
    gzipSync(saved),
  ];
  for (const form of forms) expect((await readAs("a.html", form))[0].page).toContain("<h1>Café</h1>");
  for (const end of [saved.indexOf("Content-ID"), saved.indexOf("</h1>")])
    expect((await readAs("a.mhtml", saved.slice(0, end)))[0].error).toContain("cut short");
});

test("MHTML with one part is read, and a text that only looks like headers is left as it is", async () => {
  const head = "MIME-Version: 1.0\nContent-Location: https://shop.test/a\nContent-Transfer-Encoding: base64";
  const lone = `${head}\nContent-Type: text/html; charset=koi8-r\n\n${btoa("<p>\xf1")}`;
  expect(await readAs("a.mht", lone)).toMatchObject([{ page: "<p>Я", url: "https://shop.test/a" }]);
  expect(await readAs("a.txt", "Name: Urn\nPrice: =24")).toMatchObject([{ page: "Name: Urn\nPrice: =24" }]);
});

browserTest("a HAR file of a visit with Chromium gives each page by its address", async () => {
  const address = await shop();
  const { run, start, path } = project({ "w.json": productWrapper() });
  const tab = await newTab({ recordHar: { path: path("a.har") } });
  for (const name of ["utf-8", "gone"]) await tab.goto(`${address}/${name}`, { waitUntil: "networkidle" });
  await tab.context().close();
  const expected = [
    ["/utf-8", `Café 茶 ${LONG}`],
    ["/frame", "Advert"],
    ["/gone", expect.stringContaining("404")],
  ];
  const har = readFileSync(path("a.har"));
  writeFileSync(path("a.har.gz"), gzipSync(har));
  expect(titles((await run("extract", "w.json", ".")).stdout)).toEqual([...expected, ...expected]);
  expect(titles((await finish(start("extract", "w.json", "-"), har)).stdout)).toEqual(expected);
  expect((await readAs("a.json", har))[0].error).toContain("This is a HAR file");
});

const entry = (content, response = {}, more = {}) => ({
  request: { method: "GET", url: "https://me:pw@shop.test/a" },
  response: { status: 200, headers: [], content: { mimeType: "text/html", ...content }, ...response },
  ...more,
});
const harOf = (...entries) => JSON.stringify({ log: { version: "1.2", creator: { name: "test" }, entries } });
const NEXT = entry({ text: "<p>Next" });

test.each([
  ["text that declares an encoding", entry({ text: "<meta charset=koi8-r>Я" }), ["<meta charset=koi8-r>Я"]],
  ["base64", entry({ text: btoa("\xf1"), encoding: "base64", mimeType: "text/html; charset=koi8-r" }), ["Я"]],
  ["a page from the cache", entry({ text: "Hi" }, { status: 304 }), ["Hi"]],
  ["no content", entry({ size: 90 }), [expect.stringContaining("without this page's content")]],
  ["a part of its content", entry({ size: 90, text: "<p>$10" }), [expect.stringContaining("only a part")]],
  ["a range", entry({ text: "<p>$10" }, { status: 206 }), [expect.stringContaining("only a part")]],
  ["no answer", entry({}, { status: 0 }, { _resourceType: "document" }), [expect.stringContaining("no answer")]],
  ["a redirect", entry({}, { status: 302 }), []],
  ["a beacon", entry({ size: 0, mimeType: "text/plain" }), []],
  ["a missing image", entry({ text: "Gone" }, { status: 404 }, { _resourceType: "image" }), []],
])("a HAR entry with %s", async (_, first, expected) => {
  const pages = await readAs("a.har", `\ufeff${harOf(first, NEXT)}\n`);
  expect(pages.map(({ page, error }) => page ?? error)).toEqual([...expected, "<p>Next"]);
  expect(pages.at(-1)).toMatchObject({ name: "https://shop.test/a", url: "https://shop.test/a" });
});

test("a damaged HAR file gives the pages before the damage, and then an error", async () => {
  const whole = harOf(NEXT, NEXT);
  for (const damaged of [whole.slice(0, -20), `${whole.slice(0, -20)}\0`, harOf(NEXT, 7)])
    expect(await readAs("a.har", damaged)).toMatchObject([
      { page: "<p>Next" },
      { error: expect.stringContaining("damaged") },
    ]);
  for (const other of ["", "<p>Hi", "{}"]) expect((await readAs("a.har", other))[0].error).toContain("not a HAR file");
});

const lacksWget = !process.env.CI && spawnSync("wget", ["--version"]).status !== 0;

test.skipIf(lacksWget)(
  "a WARC file that wget wrote gives its pages, and an error line for each that is none",
  async () => {
    const address = await shop();
    const { run, path } = project({ "w.json": productWrapper() });
    const urls = ["utf-8", "moved", "cut", "login", "gone", "zstd"].map((name) => `${address}/${name}`);
    await finish(
      spawn("wget", ["--no-config", "--no-proxy", "--warc-file=a", "-O", "body", ...urls], { cwd: path("") }),
    );
    const { status, stdout } = await run("extract", "w.json", "a.warc.gz");
    expect([status, titles(stdout).slice(0, -1)]).toEqual([
      1,
      [
        ["/utf-8", `Café 茶 ${LONG}`],
        ["/latin", "Café"],
        ["/cut", expect.stringContaining("cut short")],
        ["/login", expect.stringContaining("login page")],
        ["/gone", expect.stringContaining("404")],
      ],
    ]);
    expect((await read(path("a.warc.gz"))).at(-1).page).toBe(ZSTD_PAGE);
  },
);

test("a block page and a cut answer give no CSV row, and exit with 1", async () => {
  const address = await shop();
  const { run } = project({ "w.json": productWrapper(), "login.html": LOGIN });
  const { status, stdout, stderr } = await run(
    "extract",
    "w.json",
    "login.html",
    `${address}/cut`,
    `${address}/moved`,
    "--format",
    "csv",
  );
  expect([status, stdout]).toEqual([1, `page,title,price\n${address}/moved,Café,$9\n`]);
  expect(stderr).toMatch(/error: login.html: This looks like a login page.*error: .*\/cut: .*cut short/s);
});
