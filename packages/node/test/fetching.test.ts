import { extractPage, readPage, readUnlabelled } from "@wrapsmith/node";
import { afterEach, expect, test, vi } from "vitest";
import { load } from "wrapsmith";
import { product, productWrapper, project, serve, wrapperFor } from "../../wrapsmith/test/helpers.ts";
import { proxyFor } from "../src/http/proxy.ts";
import { headerMap } from "../src/http/status.ts";

afterEach(() => void vi.unstubAllEnvs());

const fetched = async (name, options = {}) => (await readPage({ kind: "url", name }, options)).page;
const setEnv = (variables) => {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
};

test.each([
  [{ HTTP_PROXY: "http://a:1", HTTPS_PROXY: "http://b:1" }, "http://shop.test", "http://a:1/"],
  [{ HTTP_PROXY: "http://a:1", https_proxy: "https://b:1" }, "https://shop.test", "https://b:1/"],
  [{ HTTPS_PROXY: "b:1" }, "https://shop.test", "http://b:1/"],
  [{ ALL_PROXY: "b:1", NO_PROXY: "other.test, shop.test" }, "https://www.shop.test", undefined],
  [{ ALL_PROXY: "b:1", NO_PROXY: "shop.test" }, "https://myshop.test", "http://b:1/"],
  [{ ALL_PROXY: "b:1", NO_PROXY: "shop.test:81" }, "http://www.shop.test", "http://b:1/"],
  [{ WRAPSMITH_PROXY: "w:1", HTTP_PROXY: "a:1", NO_PROXY: "*" }, "http://shop.test", "http://w:1/"],
  [{ WRAPSMITH_PROXY: "" }, "http://shop.test", undefined],
])("with %j, the proxy for %s is %s", (variables, url, proxy) => {
  setEnv(variables);
  expect(proxyFor(new URL(url))?.href).toBe(proxy);
});

test("each hop of a redirect takes its own way, and the option outranks the variables", async () => {
  const inside = await serve((_, response) => response.end("direct"));
  const outside = await serve((_, response) => response.end("leaked"));
  const proxy = await serve((_, response) => response.writeHead(302, { location: inside }).end());
  setEnv({ HTTP_PROXY: proxy, NO_PROXY: new URL(inside).host });
  expect(await fetched(outside)).toBe("direct");
  expect(await fetched(inside, { proxy: await serve((_, response) => response.end("given")) })).toBe("given");
});

test("a proxy that cannot be used is an error without its password, and no direct request", async () => {
  const onRequest = vi.fn();
  setEnv({ HTTP_PROXY: "socks5://me:secret@127.0.0.1:1" });
  await expect(fetched(await serve(onRequest))).rejects.toThrow(/^(?!.*secret).*HTTP_PROXY/);
  expect(onRequest).not.toHaveBeenCalled();
});

test("a redirect's cookie goes back to its site, for that page alone", async () => {
  const cookies = [];
  const url = await serve(({ headers: { cookie } }, response) => {
    cookies.push(cookie);
    response.writeHead(cookie ? 200 : 302, { location: "/", "set-cookie": "seen=1" }).end("page");
  });
  expect([await fetched(url), await fetched(url)]).toEqual(["page", "page"]);
  expect(cookies).toEqual([undefined, "seen=1", undefined, "seen=1"]);
});

test("a redirect's cookie does not go to another host", async () => {
  const proxy = await serve(({ url, headers }, response) =>
    url === "http://a.test/"
      ? response.writeHead(302, { location: "http://b.test/", "set-cookie": "seen=1" }).end()
      : response.end(headers.cookie ?? "none"),
  );
  expect(await fetched("http://a.test/", { proxy })).toBe("none");
});

test.each([
  [["text/html; charset=gbk", "text/html"], "text/html;charset=gbk"],
  [["text/html;charset=gbk, TEXT/HTML"], "text/html;charset=gbk"],
  [["text/html; charset=gbk", "text/html; charset=utf-8"], "text/html;charset=utf-8"],
  [["text/plain; charset=gbk", "text/html"], "text/html"],
  [["text/html; charset=gbk", "*/*", "nonsense", ""], "text/html;charset=gbk"],
  [['text/html; x="a,text/plain"', "*/*"], 'text/html;x="a,text/plain"'],
])("the content types %j come to %s", (values, type) => {
  expect(headerMap(values.map((value) => ["Content-Type", value])).get("content-type")).toBe(type);
});

test("a page is decoded by the charset of the first of two content types", async () => {
  const types = ["text/html; charset=windows-1251", "text/html"];
  const url = await serve((_, response) =>
    response.setHeader("content-type", types).end(Buffer.from([0xd7, 0xe0, 0xe9])),
  );
  expect(await fetched(url)).toBe("Чай");
});

test.each([
  "https://a.test/1\nhttps://a.test/2\n",
  "\ufeff# Monday\r\n\r\n http://a.test/1 \r\n",
  'URL\n"https://a.test/1"\n',
  "https://a.test/page\n".repeat(5000),
])("a file of URLs gets a message that says how to pass them: %#", async (text) => {
  const { path } = project({ "urls.txt": text, "a.html": product("Kettle") });
  const name = path("urls.txt");
  expect((await extractPage(load(productWrapper()), { kind: "file", name })).error).toContain("$(cat FILE)");
  const onNotice = vi.fn();
  expect(await readUnlabelled([name, path("a.html")], { folder: path(""), onNotice })).toHaveLength(1);
  expect(onNotice).toHaveBeenCalledWith(expect.stringContaining("list of URLs"));
});

test("a wrapper that was learned on a list of URLs reads one", async () => {
  const urls = ["https://a.test/1", "https://a.test/2", "https://a.test/3"];
  const source = { kind: "bytes", name: "map", bytes: Buffer.from(urls.join("\n")) };
  expect((await extractPage(load(wrapperFor(urls.join("\n"), { urls })), source)).data).toEqual({ urls });
});
