import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { type CrawlOptions, type CrawlResult, crawl } from "@wrapsmith/crawlee";
import { expect, vi } from "vitest";
import { learn } from "wrapsmith";
import { project } from "../../wrapsmith/test/helpers.ts";
import { JOBS, type Route } from "./apps.ts";
import { listPage, site, test, things, withBrowser } from "./helpers.ts";

withBrowser();

const ITEMS = { items: things(5).map((name) => ({ name, state: "in stock" })) };
const rowsPage = `<h1>Things</h1><ul id="list">${things(5)
  .map((name) => `<li><b>${name}</b> <i>in stock</i></li>`)
  .join("")}</ul>`;
const { wrapper } = learn({ examples: [{ page: rowsPage, data: ITEMS }] });
/** Its rows come only if the request for `path` is answered well. */
const pageThatNeeds = (path: string) =>
  listPage("", `list.innerHTML = ""; count = 0; fetch("${path}").then(({ ok }) => ok && add(5));`);
const redirect =
  (location: string): Route =>
  (_, __, response) =>
    response.writeHead(302, { location }).end();

async function crawled(urls: string[], options: Partial<CrawlOptions> = {}) {
  const results: CrawlResult[] = [];
  const output = { write: (result: CrawlResult) => results.push(result) };
  await crawl({ wrapper, urls, output, state: false, rate: 1000, render: true, ...options });
  return results;
}

test.concurrent("wrappers learned from rendered pages crawl lists and details with no option, and fetch the script once", async () => {
  const { origin, render, paths } = await site();
  const items = JOBS.slice(0, 3).map(({ id, title }) => ({ title, url: `/react/job/${id}` }));
  const [list, job] = await Promise.all([render("/react/paged"), render("/react/job/1")]);
  const earlier = paths().length;
  const results = await crawled([`${origin}/react/paged`], {
    render: undefined,
    wrapper: learn({ examples: [{ page: list.page, data: { items, next: "?page=2" } }] }).wrapper,
    follow: ["next"],
    detail: {
      field: "items.url",
      wrapper: learn({ examples: [{ page: job.page, data: { employer: "Acme Ltd" } }] }).wrapper,
    },
  });
  expect(results).toMatchObject(
    JOBS.slice(0, 6).map(({ title, company }) => ({ data: { item: { title }, detail: { employer: company } } })),
  );
  expect(
    paths()
      .slice(earlier)
      .filter((path) => path === "/react.js"),
  ).toHaveLength(1);
});

test.concurrent("headers, cookies, parameters and the password go to the starting host alone, whatever the page loads", async () => {
  const other = await site({ "/lib.js": "" });
  const script = `for (const url of ["/hop", "${other.origin}/api/jobs"]) fetch(url, { credentials: "include", mode: "no-cors" });`;
  const page = listPage(`<script src="${other.origin}/lib.js"></script>`, script);
  const { origin, requests } = await site({
    "/": (_, __, response) =>
      response.writeHead(200, { "content-type": "text/html", "set-cookie": "session=secret4" }).end(page),
    "/hop": (url, ...rest) => redirect(`${other.origin}/landed${url.search}`)(url, ...rest),
  });
  const results = await crawled([origin.replace("//", "//me:pass@")], {
    headers: { "X-Key": "secret1" },
    cookies: ["token=secret2"],
    params: { key: "secret3" },
  });
  expect(results).toMatchObject([{ page: `${origin}/`, data: ITEMS }]);
  expect(requests.find(({ path }) => path === "/hop?key=secret3")?.headers).toMatchObject({
    "x-key": "secret1",
    cookie: "token=secret2; session=secret4",
    authorization: `Basic ${btoa("me:pass")}`,
  });
  expect(other.paths().sort()).toEqual(["/api/jobs", "/landed", "/lib.js", "/robots.txt"]);
  expect(JSON.stringify(other.requests)).not.toMatch(/secret|authorization|pass/);
});

test.concurrent("robots.txt and the crawl's hosts hold for what a page loads and for where it goes", async () => {
  const other = await site();
  const { origin, paths } = await site({
    "/robots.txt": "User-agent: *\nDisallow: /private",
    "/loads": pageThatNeeds("/private/data"),
    "/goes": "<script>location = '/private/page'</script>",
    "/leaves": `<script>location = "${other.origin}/"</script>`,
  });
  expect(await crawled(["loads", "goes", "leaves"].map((path) => `${origin}/${path}`))).toMatchObject([
    { error: expect.stringMatching(/private\/data failed. robots.txt disallows it/) },
    { error: expect.stringMatching(/robots.txt disallows the redirect/) },
    { error: expect.stringMatching(/is not the starting host/) },
  ]);
  expect([paths().filter((path) => path.includes("private")), other.paths()]).toEqual([[], []]);
});

test.concurrent("a page's own requests keep to the rate, and one that is refused has the page tried again", async () => {
  let asked = 0;
  const { origin, requests } = await site({
    "/": `${pageThatNeeds("/data")}<script>fetch("/a"); fetch("/b")</script>`,
    "/data": (_, __, response) => response.writeHead(asked++ === 0 ? 429 : 200).end(),
  });
  const began = performance.now();
  expect(await crawled([origin], { rate: 10 })).toMatchObject([{ data: ITEMS, warnings: [] }]);
  expect(asked).toBe(2);
  for (const [before, { at }] of requests.entries()) expect(at - began).toBeGreaterThanOrEqual(100 * before);
});

/** The processes that were started with this folder for their temporary files. */
const processesIn = (folder: string) =>
  readdirSync("/proc").filter((pid) => {
    try {
      return /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/cmdline`, "utf8").includes(`--user-data-dir=${folder}`);
    } catch {
      return false;
    }
  });

test.runIf(process.platform === "linux")("Ctrl-C leaves no browser and no profile, and the crawl resumes", async () => {
  let isSlow = true;
  const { origin, paths } = await site({
    "/1": listPage(""),
    "/2": pageThatNeeds("/data"),
    "/data": (_, __, response) => isSlow || response.end(),
  });
  const { start, run, path, read } = project({ "w.json": wrapper.toJSON(), "tmp/kept": "" });
  const args = ["crawl", "w.json", `${origin}/1`, `${origin}/2`, "--render", "--rate", "1000", "-o", "out.jsonl"];
  vi.stubEnv("TMPDIR", path("tmp"));
  const child = start(...args);
  vi.unstubAllEnvs();
  // The first page is in the state once the second is asked for.
  await expect.poll(paths, { timeout: 50_000 }).toContain("/data");
  expect(processesIn(path("tmp"))).not.toEqual([]);
  expect(readdirSync(path("tmp")).join()).toContain("profile");
  child.kill("SIGINT");
  expect((await once(child, "close"))[0]).toBe(130);
  await expect.poll(() => processesIn(path("tmp")), { timeout: 20_000 }).toEqual([]);
  expect(readdirSync(path("tmp")).filter((name) => name.includes("profile"))).toEqual([]);
  isSlow = false;
  expect(await run(...args)).toMatchObject({ status: 0 });
  expect(read("out.jsonl").match(/Thing 5/g)).toHaveLength(2);
  expect(paths().filter((own) => own === "/1")).toHaveLength(1);
});
