import { execFileSync, spawn, spawnSync } from "node:child_process";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { test as anyTest, expect } from "vitest";
import { BIN, finish, lines, project } from "../../wrapsmith/test/helpers.ts";
import { detailWrapper, listWrapper, pairs, run, shop, site, wholeShop } from "./site.ts";

const test = anyTest.skipIf(!process.env.CI && spawnSync("openssl", ["version"]).status !== 0);

/** A shop with a certificate of its own for `name`, and a way to crawl it that trusts that certificate. */
async function secureShop(name = "IP:127.0.0.1") {
  const { path, read } = project({ "list.json": listWrapper.toJSON(), "tea.json": detailWrapper.toJSON() });
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=Tea".split(" ");
  const more = ["-addext", `subjectAltName=${name}`, "-keyout", path("key"), "-out", path("cert")];
  execFileSync("openssl", [...request, ...more], { stdio: "ignore" });
  const server = await site(shop(2, 2), { key: read("key"), cert: read("cert") });
  const options = "--follow next --detail items.url=tea.json --rate 1000 --retries 0".split(" ");
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: path("cert") };
  const args = [BIN, "crawl", "list.json", `${server.url}/list/1`, ...options];
  const crawl = (...more: string[]) => finish(spawn(process.execPath, [...args, ...more], { cwd: path(""), env }));
  const extract = (HTTPS_PROXY: string, ...more: string[]) => {
    const own = [BIN, "extract", "tea.json", `${server.url}/tea/1`, ...more];
    return finish(spawn(process.execPath, own, { cwd: path(""), env: { ...env, HTTPS_PROXY }, timeout: 30_000 }));
  };
  return { ...server, crawl, extract };
}

/** A proxy that opens tunnels to one site, if `answer` lets it. */
async function tunnelTo({ url }, answer: string | null = "200 OK") {
  const proxy = await site();
  const tunnels = [];
  proxy.server.on("connect", ({ url: target, headers }, socket) => {
    tunnels.push([target, headers["proxy-authorization"]]);
    if (answer) socket.write(`HTTP/1.1 ${answer}\r\n\r\n`);
    if (answer === "200 OK") pipeline(socket, connect(Number(new URL(url).port), "127.0.0.1"), socket, () => {});
    else
      socket
        .on("error", () => {})
        .on("end", () => socket.end())
        .resume();
  });
  return { tunnels, address: proxy.url.replace("//", "//me:pw@") };
}

test("a crawl over HTTPS sends its cookies and a Host of the user's", async () => {
  const { crawl, requests } = await secureShop();
  const { status, stdout } = await crawl("--cookie", "id=1", "-H", "Host: tea.test");
  expect([status, pairs(lines(stdout))]).toEqual([0, wholeShop(4)]);
  expect(requests.at(-1).headers).toMatchObject({ cookie: "id=1", host: "tea.test" });
});

test("a crawl over HTTPS goes through a proxy's tunnel, and the site never sees the proxy's password", async () => {
  const shop = await secureShop();
  const { address, tunnels } = await tunnelTo(shop);
  const { status, stdout } = await shop.crawl("--proxy", address);
  expect([status, pairs(lines(stdout))]).toEqual([0, wholeShop(4)]);
  expect(tunnels[0]).toEqual([new URL(shop.url).host, `Basic ${btoa("me:pw")}`]);
  expect(JSON.stringify(shop.requests)).not.toContain("authorization");
});

test.each([
  ["403 Forbidden", "The proxy answered 403 Forbidden."],
  [null, "Timed out"],
])("a proxy whose answer is %s gives an error line, and the command ends", async (answer, message) => {
  const shop = await secureShop();
  const { address } = await tunnelTo(shop, answer);
  const ended = await shop.crawl("--proxy", address, "--timeout", "1");
  expect([ended, shop.requests]).toMatchObject([{ status: 1, stdout: expect.stringContaining(message) }, []]);
});

test.each([
  ["200 OK", 0, "Estate 1"],
  ["403 Forbidden", 1, "The proxy answered 403"],
  [null, 1, "Timed out"],
])("extract goes through HTTPS_PROXY, and ends when its answer is %s", async (answer, status, text) => {
  const shop = await secureShop();
  shop.server.keepAliveTimeout = 0;
  const { address, tunnels } = await tunnelTo(shop, answer);
  const ended = await shop.extract(address, "--timeout", answer ? "20" : "1");
  expect([ended, tunnels.length]).toMatchObject([{ status, stdout: expect.stringContaining(text) }, 1]);
});

test("a certificate for another name is refused, also through a proxy", async () => {
  const shop = await secureShop("DNS:localhost");
  for (const more of [[], ["--proxy", (await tunnelTo(shop)).address]])
    expect((await shop.crawl(...more)).stdout).toContain("does not match certificate");
  expect(shop.requests).toEqual([]);
});

test("a certificate that nobody vouches for is refused", async () => {
  const { url, requests } = await secureShop();
  expect((await run(url)).results[0].error).toContain("self-signed certificate");
  expect(requests).toEqual([]);
});
