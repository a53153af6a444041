import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { project, serve } from "../../wrapsmith/test/helpers.ts";
import { board, COOKIE, JOBS, TOKEN } from "./board.ts";
import { follow, written } from "./commands.ts";

// Chromium's DevTools exported it, with sensitive data, after one press of "Load more". See export-har.js.
const HAR = readFileSync(new URL("guarded.har", import.meta.url), "utf8");
const SECRETS = new RegExp(`${TOKEN}|${COOKIE}`);

/** The log, as if it were of a server of this test. */
async function logged(listener) {
  const requests = [];
  const url = await serve((request, response) => requests.push(request) && listener(request, response));
  const har = HAR.replace(/http:\/\/127\.0\.0\.1:\d+/g, url);
  return { url, requests, ...project({ "jobs.har": har, "jobs.har.gz": gzipSync(har) }) };
}

test("a log that Chromium exported gives every record once, with its token only as a variable", async () => {
  expect(HAR).toMatch(SECRETS);
  const folder = await logged(board(true));
  const { status, stdout, stderr } = await folder.run("discover", "jobs.har", "-o", "jobs.json");
  expect([status, stdout], stderr).toEqual([
    0,
    expect.stringContaining("Set CRAWL_AUTHORIZATION to the header authorization"),
  ]);
  expect(stdout + stderr + written(folder)).not.toMatch(SECRETS);
  expect(folder.requests.filter(({ headers }) => headers.cookie)).toEqual([]);
  await expect(follow(folder, stdout)).rejects.toThrow("CRAWL_AUTHORIZATION");
  const { items } = await follow(folder, stdout, `CRAWL_AUTHORIZATION='Bearer ${TOKEN}'`);
  expect(items.map(({ id }) => id)).toEqual(JOBS.map(({ id }) => id));
});

test("--json has the proposal, and a token that the API does without is never sent", async () => {
  const { url, run, requests } = await logged(board());
  const { stdout } = await run("discover", "jobs.har.gz", "--json");
  expect(stdout).not.toMatch(SECRETS);
  expect(JSON.parse(stdout).api).toMatchObject({
    paging: "cursor",
    tried: [10, 10],
    failure: null,
    variables: [],
    crawl: { urls: [`${url}/api/jobs?limit=10`], follow: ["/api/jobs?limit=10&after={cursor}"], headers: {} },
    commands: ["wrapsmith learn examples.json -o items.wrapper.json", expect.stringContaining("wrapsmith crawl")],
  });
  expect(requests.map(({ headers }) => headers.authorization ?? headers.cookie)).toEqual(Array(3).fill(undefined));
});

test("where robots.txt forbids the API, it is not asked, and the examples are still written", async () => {
  const { run, requests, read, url } = await logged((_, response) => response.end("User-agent: *\nDisallow: /api/"));
  const { stdout } = await run("discover", "jobs.har", "-o", "jobs.json");
  expect(stdout).toContain("The first request failed. robots.txt disallows this page.");
  expect(stdout).toContain(`wrapsmith discover ${url}/react/guarded --render`);
  expect([requests.length, JSON.parse(read("jobs.json")).examples.length]).toEqual([1, 2]);
});

test("--no-trial makes no request, and --api chooses another list", async () => {
  const { run, requests } = await logged(board());
  const { stdout } = await run("discover", "jobs.har", "--no-trial", "--api", "vendors");
  expect([stdout, requests]).toEqual([expect.stringMatching(/Vendor 1[\s\S]*has not been tried/), []]);
  expect((await run("discover", "jobs.har", "--api", "nothing")).stderr).toContain("No request with that");
});

test("with --no-api, the answers that are looked at as pages show no token", async () => {
  const { run } = await logged(board());
  const { stdout, stderr } = await run("discover", "jobs.har", "--no-api");
  expect(stdout + stderr).not.toMatch(SECRETS);
});

test("a quoted glob is read as the logs that it names", async () => {
  const { stdout } = await (await logged(board())).run("discover", "*.har", "--no-trial");
  expect(stdout).toContain("paged by a cursor");
  expect(stdout).not.toMatch(SECRETS);
});

test("a log from a pipe is read as one in a file, and a log with another ending is refused", async () => {
  const { shell, run } = project({ "jobs.har": HAR, "jobs.json": HAR.replace("{", '{ "_saved": "today",') });
  const piped = await shell("cat jobs.json | wrapsmith discover - --no-trial");
  expect(piped.stdout, piped.stderr).toContain("paged by a cursor");
  expect(piped).toEqual(await run("discover", "jobs.har", "--no-trial"));
  expect((await run("discover", "jobs.json")).stderr).toContain("This is a HAR file");
});

test.each([[["logs"]], [["logs/*"]], [["logs/shop.har", "other.html"]]])(
  "a log among %j shows no token, not even one that a form sent",
  async (inputs) => {
    const rows = JOBS.map(({ title, id }) => `<li><a href="/${TOKEN}/${id}">${title}</a> <b>$${id}</b></li>`);
    const request = { method: "POST", url: "https://shop.example/", postData: { text: `user=ann&_token=${TOKEN}` } };
    const response = { status: 200, content: { mimeType: "text/html", text: `<ul>${rows.join("")}</ul>` } };
    const { run } = project({
      "logs/shop.har": JSON.stringify({ log: { version: "1.2", entries: [{ request, response }] } }),
      "other.html": response.content.text.replaceAll(" in ", " near "),
    });
    const { stdout, stderr } = await run("discover", ...inputs, "--json");
    expect(stdout, stderr).toContain("/REDACTED/900");
    expect(stdout + stderr).not.toMatch(SECRETS);
  },
);

test("--fields names the API's fields, and the cursor comes with them", async () => {
  const folder = await logged(board());
  const { stdout, stderr } = await folder.run("discover", "jobs.har", "--fields", "title,company", "-o", "jobs.json");
  expect(stdout, stderr).toContain("Tried without a browser");
  expect((await follow(folder, stdout)).items).toEqual(JOBS.map(({ title, company }) => ({ title, company })));
});
