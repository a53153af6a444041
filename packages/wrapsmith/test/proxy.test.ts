import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { product, productWrapper, project, serve } from "./helpers.ts";

async function setUp() {
  const asked = { direct: 0, proxy: 0 };
  const server = (way) =>
    serve((_, response) => {
      asked[way]++;
      response.end(product("Kettle"));
    });
  const [url, proxy] = [await server("direct"), await server("proxy")];
  const examples = { wrapper: "site.wrapper.json", examples: [{ page: url, data: { title: "Kettle" } }] };
  return {
    asked,
    url,
    proxy,
    ...project({ "w.json": productWrapper(), "site.json": examples, "a.html": product("Mug") }),
  };
}

test.each([
  "extract w.json URL",
  "learn URL --set title=Kettle",
  "discover URL",
  "discover a.html --like site.json",
  "check w.json URL",
  "diff w.json w.json URL",
  "repair w.json URL",
  "suggest w.json URL",
  "test site.json --update",
  "crawl w.json URL --rate 1000",
])("%s goes through --proxy", async (command) => {
  const { asked, url, proxy, run } = await setUp();
  await run(...command.replace("URL", url).split(" "), "--proxy", proxy);
  expect([asked.direct, asked.proxy > 0]).toEqual([0, true]);
});

test("the studio goes through --proxy", async () => {
  const { asked, url, proxy, start } = await setUp();
  const studio = start("studio", url, "--no-open", "--proxy", proxy);
  onTestFinished(async () => void (studio.kill("SIGKILL") && (await once(studio, "close"))));
  await vi.waitFor(() => expect(asked).toEqual({ direct: 0, proxy: 1 }), { timeout: 30_000 });
});

test.each([
  ["WRAPSMITH_PROXY", "extract"],
  ["http_proxy", "crawl"],
])("%s is enough for %s", async (variable, command) => {
  const { asked, url, proxy, shell } = await setUp();
  const { status } = await shell(`export ${variable}=${proxy}; wrapsmith ${command} w.json ${url}`);
  expect([status, asked.direct]).toEqual([0, 0]);
});

test("a bad --proxy is refused at once, without its password", async () => {
  const { run, url } = await setUp();
  const { status, stderr } = await run("extract", "w.json", url, "--proxy", "ftp://me:secret@127.0.0.1");
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: The proxy must be(?!.*secret).*\n$/)]);
});
