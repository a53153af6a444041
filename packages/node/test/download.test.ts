import { once } from "node:events";
import { createServer } from "node:net";
import { brotliCompressSync, deflateSync, gzipSync } from "node:zlib";
import { FetchFault, readPage } from "@wrapsmith/node";
import { expect, onTestFinished, test, vi } from "vitest";
import { serve } from "../../wrapsmith/test/helpers.ts";
import { ZSTD_PAGE as PAGE, ZSTD } from "./samples.ts";

const get = (name: string, options = {}) => readPage({ kind: "url", name }, { retries: 0, ...options });
const faultOf = (name: string, options = {}) => get(name, options).catch((error) => error);
const answering = (status: number, headers = {}, body: string | Buffer = "") =>
  serve((_, response) => response.writeHead(status, headers).end(body));

/** A server that sends these very bytes, and hangs up. */
async function sending(answer: string) {
  const server = createServer((socket) => socket.once("data", () => socket.end(answer, "latin1")));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

const ENCODED = Object.entries({
  gzip: gzipSync(PAGE),
  deflate: deflateSync(PAGE),
  br: brotliCompressSync(PAGE),
  zstd: ZSTD,
  "gzip, BR": brotliCompressSync(gzipSync(PAGE)),
});

test.each(ENCODED)("%s is read, and so is a decoded body under that header", async (encoding, body) => {
  for (const bytes of [body, PAGE])
    expect((await get(await answering(200, { "content-encoding": encoding }, bytes))).page).toBe(PAGE);
});

test.each(ENCODED)(
  "a whole answer whose %s stream is cut anywhere is a fault that may pass",
  async (encoding, body) => {
    const address = await serve(({ url }, response) =>
      response.setHeader("content-encoding", encoding).end(body.subarray(0, Number(url.slice(1)))),
    );
    for (let cut = 2; cut < body.length; cut++) {
      const fault = await faultOf(`${address}/${cut}`);
      expect(fault, `cut at ${cut}`).toMatchObject({
        isTransient: true,
        message: expect.stringContaining("cut short"),
      });
    }
  },
);

test("a zstd frame that asks for a huge window is refused", async () => {
  const body = Buffer.from(ZSTD);
  body[5] = 20 << 3;
  expect((await faultOf(await answering(200, { "content-encoding": "zstd" }, body))).message).toContain("limit");
});

test.each([
  ["its length", "Content-Length: 90\r\n\r\n<p>$10"],
  ["its length, on a connection that was to close", "Connection: close\r\nContent-Length: 90\r\n\r\n<p>$10"],
  ["its last chunk", "Transfer-Encoding: chunked\r\n\r\n6\r\n<p>$10\r\n"],
  [
    "its last chunk, on a connection that was to close",
    "Connection: close\r\nTransfer-Encoding: chunked\r\n\r\n6\r\n<p>$10\r\n",
  ],
])("an answer that breaks off before %s is a fault that may pass", async (_, rest) => {
  expect(await faultOf(await sending(`HTTP/1.1 200 OK\r\n${rest}`))).toMatchObject({
    isTransient: true,
    isCutShort: true,
  });
});

test.each([
  [206, { "content-range": "bytes 0-5/90" }, "<p>$10", true],
  [202, {}, "\n", true],
  [429, {}, "", true],
  [503, {}, "", true],
  [404, {}, "<p>Gone", false],
  [302, {}, "", false],
])("a %i is a fault that says whether a retry may help", async (status, headers, body, isTransient) => {
  const fault = await faultOf(await answering(status, headers, body));
  expect(fault).toBeInstanceOf(FetchFault);
  expect(fault).toMatchObject({ status, isTransient, retryAfterMs: undefined });
});

test.each([
  [206, { "content-range": "bytes 0-4/5" }],
  [202, {}],
  [200, { link: "a".repeat(20_000) }],
  [200, { "content-encoding": "utf-8" }],
])("a whole page is read, with the status %i", async (status, headers) => {
  expect((await get(await answering(status, headers, "<p>Hi"))).page).toBe("<p>Hi");
});

test("headers past the limit are not worth another try", async () => {
  expect(await faultOf(await answering(200, { link: "a".repeat(300_000) }))).toMatchObject({ isTransient: false });
});

test.each(["\r\n", "\n"])("a folded Content-Type keeps its charset, where lines end in %j", async (end) => {
  const address = await sending(
    ["HTTP/1.0 200 OK", "Content-Type: text/html;", "\tcharset=koi8-r", "", "\xf1"].join(end),
  );
  expect((await get(address)).page).toBe("Я");
});

test("an answer with no length that stalls is a timeout, not a short page", async () => {
  const address = await serve(({ socket }) => socket.write("HTTP/1.0 200 OK\r\n\r\n<p>$10"));
  expect((await faultOf(address, { timeout: 0.3 })).message).toContain("Timed out");
});

test("an answer with no length whose connection is reset is not a short page", async () => {
  const address = await serve(({ socket }) => {
    socket.write("HTTP/1.0 200 OK\r\n\r\n<p>$10");
    setTimeout(() => socket.resetAndDestroy(), 200);
  });
  expect(await faultOf(address)).toMatchObject({ isCutShort: true });
});

test("a kept connection that the server drops costs no page", async () => {
  const used = new Set();
  const address = await serve(({ socket }, response) =>
    used.has(socket) ? socket.destroy() : used.add(socket) && response.end("Hi"),
  );
  expect([(await get(address)).page, (await get(address)).page, used.size]).toEqual(["Hi", "Hi", 2]);
});

test("a page that came cut short is asked for again, and a 404 is not", async () => {
  const paths = [];
  const address = await serve(({ url }, response) => {
    const isMended = paths.includes(url) && url === "/once";
    paths.push(url);
    if (url === "/gone") response.statusCode = 404;
    response.setHeader("content-encoding", "gzip").end(gzipSync(PAGE).subarray(0, isMended ? undefined : -12));
  });
  const usual = { retries: undefined };
  expect((await get(`${address}/once`, usual)).page).toBe(PAGE);
  expect((await faultOf(`${address}/always`, usual)).message).toContain("cut short");
  expect((await faultOf(`${address}/gone`, usual)).status).toBe(404);
  expect(paths).toEqual(["/once", "/once", "/always", "/always", "/always", "/gone"]);
});

test.each([
  ["6", 6000],
  ["Sun, 06 Nov 2033 08:49:37 GMT", 6000],
  ["Sunday, 06-Nov-33 08:49:37 GMT", 6000],
  ["Sun Nov  6 08:49:37 2033", 6000],
  ["Sun Nov  6 08:00:00 2033", 0],
  ["soon", undefined],
])("Retry-After: %s is read in UTC", async (header, wait) => {
  vi.stubEnv("TZ", "America/New_York");
  vi.setSystemTime("2033-11-06T08:49:31Z");
  onTestFinished(() => void vi.useRealTimers().unstubAllEnvs());
  expect((await faultOf(await answering(429, { "retry-after": header }))).retryAfterMs).toBe(wait);
});

test("a redirect is followed to a web address alone, which may be in UTF-8", async () => {
  const target = await answering(200, {}, "<p>Hi");
  const moved = (location) => sending(`HTTP/1.1 302 Found\r\nLocation: ${location}\r\n\r\n`);
  expect((await get(await moved(`${target}/caf\xc3\xa9#menu`))).url).toBe(`${target}/caf%C3%A9`);
  expect((await faultOf(await moved("mailto:tea@example.com"))).message).toContain("not an http(s) address");
});
