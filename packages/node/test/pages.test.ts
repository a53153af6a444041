import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { relative } from "node:path";
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from "node:zlib";
import { MAX_UNLABELLED_PAGES, SAMPLE_SIZE } from "@wrapsmith/core/tools";
import {
  causeOf,
  countPages,
  findPages,
  MAX_PAGE_BYTES,
  readPage,
  readResolvedTraining,
  readUnlabelled,
} from "@wrapsmith/node";
import { expect, test } from "vitest";
import { project, serve } from "../../wrapsmith/test/helpers.ts";
import { ZSTD, ZSTD_PAGE } from "./samples.ts";

async function read(...inputs: string[]) {
  const pages: { name: string; page?: string; url?: string; error?: string }[] = [];
  for await (const source of findPages(inputs)) {
    pages.push(await readPage(source).catch((error) => ({ name: source.name, error: causeOf(error) })));
  }
  return pages;
}

function record(type: string, url: string, head: string, body: string | Buffer = "") {
  const block = Buffer.concat([Buffer.from(`${head}\r\n\r\n`), Buffer.from(body)]);
  const header = `WARC/1.1\r\nWARC-Type: ${type}\r\nWARC-Target-URI: ${url}\r\nContent-Length: ${block.length}\r\n\r\n`;
  return Buffer.concat([Buffer.from(header), block, Buffer.from("\r\n\r\n")]);
}
const OK = "HTTP/1.1 200 OK\r\nContent-Type: text/html";
const response = (name: string, head: string, body?: string | Buffer) =>
  record("response", `https://shop.test/${name}`, head, body);

test("a folder gives its pages in order, without what lies beside them", async () => {
  const names = [
    "b.html",
    "a/item.php?id=3",
    "a/z.html.gz",
    "c[1].html",
    "b_files/frame.html",
    ".hidden",
    "s.css",
    "e.json",
  ];
  const { path } = project(Object.fromEntries(names.map((name) => [name, ""])));
  const found = async (input: string) => (await read(path(input))).map(({ name }) => relative(path("."), name));
  expect(await found(".")).toEqual(["a/item.php?id=3", "a/z.html.gz", "b.html", "c[1].html"]);
  expect(await found("*.{json,css}")).toEqual(["e.json", "s.css"]);
  expect(await found("c[1].html")).toEqual(["c[1].html"]);
  expect(await countPages([path("."), path("*.css")])).toBe(5);
  expect((await read(path("*.xml")))[0]?.error).toContain("No file matches");
});

test.skipIf(process.platform === "win32")("what cannot be read in a folder costs none of its other pages", async () => {
  const { path } = project({ "a/z.html": "<p>A", "b.html": "<p>B" });
  symlinkSync("circle", path("a/circle"));
  execFileSync("mkfifo", [path("a/pipe")]);
  expect(await read(path("."))).toMatchObject([
    { name: path("a/circle"), error: expect.stringContaining("circle") },
    { page: "<p>A" },
    { page: "<p>B" },
  ]);
});

test("an address with a password is refused, and the password is not repeated", async () => {
  const address = await serve((_, answer) => answer.end("<p>Hi"));
  const secret = address.replace("//", "//me:s3@cret@");
  const error = "Only crawl takes an address with a user name or password.";
  expect(await read(secret, `${address}/@me`)).toMatchObject([{ name: address, error }, { page: "<p>Hi" }]);
  await expect(readUnlabelled([secret], { folder: project().path(".") })).rejects.toThrow(`${address}: ${error}`);
});

test.each([
  ["UTF-8 by default", Buffer.from("<p>Café")],
  ["a byte-order mark", Buffer.from("\ufeff<meta charset=latin1><p>Café")],
  ["UTF-16", Buffer.from("\ufeff<p>Café", "utf16le")],
  ["a declared charset", Buffer.from("<META CHARSET=windows-1252><p>Café", "latin1")],
  ["a late charset", Buffer.from(`<style>${"p{}".repeat(50_000)}</style><meta charset=latin1><p>Café`, "latin1")],
  ["UTF-8 that quotes a late charset", Buffer.from(`${" ".repeat(2000)}<script>"<meta charset=gbk>"</script><p>Café`)],
  ["a stray control character", Buffer.from("\0<p>Café")],
])("decodes %s", async (_, bytes) => {
  expect((await read(project({ a: bytes }).path("a")))[0]?.page).toMatch(/<p>Café$/);
});

test.each([
  ["a PDF", Buffer.from("%PDF-1.7\n1 0 obj")],
  ["an image (JPG)", Buffer.from("ffd8ffe000104a46494600010100000100010000", "hex")],
  ["an image (GIF)", Buffer.from("GIF89a\x01\0\x01\0\0\0\0;")],
  ["binary data", Buffer.alloc(500, 1)],
])("refuses %s by name", async (name, bytes) => {
  expect((await read(project({ "a.html": bytes }).path("a.html")))[0]?.error).toContain(`This is ${name}`);
});

test("the size limit holds on disk, after decompression and for downloads", async () => {
  const huge = Buffer.alloc(MAX_PAGE_BYTES + 1, "a");
  const zipped = gzipSync(huge, { level: 1 });
  const { path } = project({ "a.html": huge, "a.html.gz": zipped });
  const address = await serve((_, answer) => answer.setHeader("content-encoding", "gzip").end(zipped));
  const errors = (await read(path("a.html"), path("a.html.gz"), address)).map(({ error }) => error);
  expect(errors).toEqual(Array(3).fill("It is larger than the limit of 64 MB."));
});

const records = [
  record("request", "https://shop.test/a", "GET /a HTTP/1.1"),
  response("a", `${OK}; charset=iso-8859-1\r\nOdd Header: 1`, Buffer.from("<p>Café", "latin1")),
  response("logo", "HTTP/1.1 200 OK\r\ncontent-type: image/png", "x"),
  response("moved", "HTTP/1.1 301 Moved"),
  response("gone", "HTTP/1.1 404 Not Found", "<p>Gone"),
  response("chunked", `${OK}\r\nTransfer-Encoding: chunked`, "3\r\n<p>\r\n2\r\nHi\r\n0\r\n\r\n"),
  response("gzip", `${OK}\r\nContent-Encoding: gzip`, gzipSync("<p>Zip")),
  response("br", `${OK}\r\nContent-Encoding: br`, brotliCompressSync("<p>Br")),
];
const archives = { "a.warc": records, "a.warc.gz": records.map((bytes) => gzipSync(bytes)) };

test("an archive gives its feeds and sitemaps, but no drawings", async () => {
  const types = ["text/xml", "application/xml; charset=utf-8", "application/rss+xml", "image/svg+xml"];
  const answers = types.map((type, at) =>
    response(`${at}`, `HTTP/1.1 200 OK\r\ncontent-type: ${type}`, `<a>${at}</a>`),
  );
  const pages = await read(project({ "a.warc": Buffer.concat(answers) }).path("a.warc"));
  expect(pages.map(({ page }) => page)).toEqual(["<a>0</a>", "<a>1</a>", "<a>2</a>"]);
});

test.each(Object.entries(archives))("%s gives each page with its own address and charset", async (name, parts) => {
  const pages = await read(project({ [name]: Buffer.concat(parts) }).path(name));
  expect(pages.map(({ page, error }) => page ?? error)).toEqual([
    "<p>Café",
    expect.stringContaining("404"),
    "<p>Hi",
    "<p>Zip",
    "<p>Br",
  ]);
  expect(pages[0]).toMatchObject({ name: "https://shop.test/a", url: "https://shop.test/a" });
});

test.each(Object.entries(archives))(
  "%s, cut anywhere in a record, gives the earlier pages and an error",
  async (name, parts) => {
    const whole = Buffer.concat(parts.slice(0, 3));
    const cuts = Array.from({ length: (parts[2]?.length ?? 0) - 5 }, (_, index) => whole.length - 5 - index);
    const { path } = project(Object.fromEntries(cuts.map((cut) => [`${cut}${name}`, whole.subarray(0, cut)])));
    for (const cut of cuts) {
      expect(await read(path(`${cut}${name}`)), `cut at ${cut}`).toMatchObject([
        { page: "<p>Café" },
        { error: expect.stringMatching(/truncated|cut short/) },
      ]);
    }
  },
);

const block = (bytes: string) =>
  `WARC/1.0\r\nWARC-Type: response\r\nWARC-Target-URI: <http://shop.test/>\r\nContent-Length: ${bytes.length}\r\n\r\n${bytes}\r\n\r\n`;
const CHUNKED = `${OK}\r\nTransfer-Encoding: chunked`;
const PART = "The crawler archived only a part of the page.";

test.each([
  ["lines that end in LF", block("HTTP/1.0 200 OK\nContent-Type: text/html\n\n<p>Hi"), ["<p>Hi"]],
  ["no headers", block("HTTP/1.0 200 OK\r\n\r\n<p>Hi"), ["<p>Hi"]],
  ["no head", block("<p>Hi"), ["<p>Hi"]],
  ["an interim answer", block(`HTTP/1.1 103 Early Hints\r\nLink: </s.css>\r\n\r\n${OK}\r\n\r\n<p>Hi`), ["<p>Hi"]],
  ["two types", response("", `${OK}\r\ncontent-type: text/html; charset=koi8-r`, Buffer.of(0xf1)), ["Я"]],
  ["a kind of JSON", response("", "HTTP/2 200\r\ncontent-type: application/ld+json", "{}"), ["{}"]],
  ["deflate", response("", `${OK}\r\nContent-Encoding: deflate`, deflateSync("<p>Hi")), ["<p>Hi"]],
  ["bare deflate", response("", `${OK}\r\nContent-Encoding: deflate`, deflateRawSync("<p>Hi")), ["<p>Hi"]],
  [
    "damaged Brotli",
    response("", `${OK}\r\nContent-Encoding: br`, brotliCompressSync("<html><body>Hi").subarray(0, -4)),
    [expect.stringContaining("damaged")],
  ],
  ["a decoded body under a br header", response("", `${OK}\r\nContent-Encoding: br`, "<p>Hi"), ["<p>Hi"]],
  ["zstd", response("", `${OK}\r\nContent-Encoding: zstd`, ZSTD), [ZSTD_PAGE]],
  ["a folded type", response("", `${OK};\r\n\tcharset=koi8-r`, Buffer.of(0xf1)), ["Я"]],
  ["100 kB of headers", response("", `${OK}\r\nLink: ${"a".repeat(100_000)}`, "<p>Hi"), ["<p>Hi"]],
  ["a cut identity body", response("", `${OK}\r\nContent-Encoding: identity\r\nContent-Length: 90`, "<p>Hi"), [PART]],
  ["a tiny decoded body", response("", `${OK}\r\nContent-Encoding: gzip\r\nContent-Length: 25`, "<p>Hi"), ["<p>Hi"]],
  ["a cut decoded body", response("", `${OK}\r\nContent-Encoding: br\r\nContent-Length: 900`, "<p>Hi"), [PART]],
  ["chunks that were joined", response("", CHUNKED, "\r\n<p>Hi"), ["\r\n<p>Hi"]],
  ["chunks that break off", response("", CHUNKED, "3\r\n<p>\r\n9\r\nHi"), [PART]],
  ["a body that breaks off", response("", `${OK}\r\nContent-Length: 90`, "<p>Hi"), [PART]],
  ["a range", response("", "HTTP/1.1 206 Partial Content", "Hi</p>"), [PART]],
  ["no content", response("", "HTTP/1.1 204 No Content"), []],
  ["a revisit", record("revisit", "https://shop.test/", OK), [expect.stringContaining("revisit record")]],
])("a WARC record with %s", async (_, bytes, expected) => {
  const { path } = project({ "a.warc": Buffer.concat([Buffer.from(bytes), response("next", OK, "<p>Next")]) });
  expect((await read(path("a.warc"))).map(({ page, error }) => page ?? error)).toEqual([...expected, "<p>Next"]);
});

test("unlabelled pages are sampled before they are read", async () => {
  let requests = 0;
  const address = await serve(({ url }, answer) => answer.end(`<p>${url} ${requests++}`));
  const urls = Array.from({ length: 10_000 }, (_, index) => `${address}/${index}`);
  const pages = await readUnlabelled(urls, { folder: project().path(".") });
  expect([pages.length, requests]).toEqual([MAX_UNLABELLED_PAGES, MAX_UNLABELLED_PAGES]);
});

test("large files are sampled by their size", async () => {
  const names = ["0", "1", "2", "3", "4", "5"].map((digit) => `${digit}.html`);
  const { path } = project(Object.fromEntries(names.map((name) => [name, name.padEnd(0.4 * SAMPLE_SIZE.characters)])));
  const pages = await readUnlabelled(
    names.map((name) => path(name)),
    { folder: path(".") },
  );
  expect(pages.map(({ page }) => page.slice(0, 6))).toEqual(["0.html", "3.html"]);
});

test("downloads stop once the sample is full", async () => {
  let requests = 0;
  const address = await serve((_, answer) => answer.end(`<p>${requests++}`.padEnd(0.4 * SAMPLE_SIZE.characters)));
  const urls = Array.from({ length: 10 }, (_, index) => `${address}/${index}`);
  const pages = await readUnlabelled(urls, { folder: project().path(".") });
  expect([pages.length, requests]).toEqual([2, 3]);
});

test("a lone page is read though it is larger than a sample", async () => {
  const { path } = project({ "a.html": "<p>a".padEnd(SAMPLE_SIZE.characters + 1) });
  expect(await readUnlabelled([path("a.html")], { folder: path(".") })).toHaveLength(1);
});

test("an archive is sampled from end to end", async () => {
  const archive = Buffer.concat(Array.from({ length: 1000 }, (_, index) => response(`${index}`, OK, `${index}`)));
  const { path } = project({ "a.warc": archive });
  const numbers = (await readUnlabelled([path("a.warc")], { folder: path(".") })).map(({ page }) => Number(page));
  expect(numbers).toHaveLength(MAX_UNLABELLED_PAGES);
  expect(Math.min(...numbers)).toBeLessThan(100);
  expect(Math.max(...numbers)).toBeGreaterThan(900);
});

test("a partial file is no page, however it is named", async () => {
  const { path } = project({ "pages/a.html": "<p>a", "pages/out.partial": "<p>b" });
  const inputs = [path("pages"), path("pages/out.partial"), path("pages/*.partial")];
  expect([(await read(...inputs)).map(({ page }) => page), await countPages(inputs)]).toEqual([["<p>a"], 1]);
});

test("a saved copy has the address beside it, which is no page", async () => {
  const copy = "pages/shop-example-0123abcd.html";
  const { path } = project({ [copy]: "<p>a", [`${copy}.url`]: "https://shop.example/\r\n" });
  const inputs = [path("pages"), path("pages/*"), path(copy), path(`${copy}.url`)];
  expect(await read(...inputs)).toMatchObject(Array(3).fill({ page: "<p>a", url: "https://shop.example/" }));
  expect(await countPages(inputs)).toBe(3);
});

test("an example chooses a page of an archive by its address", async () => {
  const records = ["a", "b"].map((name) =>
    record("response", `https://example.com/${name}`, "HTTP/1.1 200 OK\r\nContent-Type: text/html", `<p>${name}`),
  );
  const { path } = project({ "site.warc": Buffer.concat(records) });
  const choose = (url) =>
    readResolvedTraining({ examples: [{ page: path("site.warc"), url, data: {} }] }, { folder: path("") });
  expect((await choose("https://example.com/b")).examples[0].page).toBe("<p>b");
  for (const url of [undefined, "https://example.com/c"])
    await expect(choose(url)).rejects.toThrow(/by its address.*example.com\/a, https:..example.com\/b/);
});
