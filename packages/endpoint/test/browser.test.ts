import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { expect } from "vitest";
import { test, withBrowserForCommands } from "../../render/test/helpers.ts";
import { project, serve } from "../../wrapsmith/test/helpers.ts";
import { board, COOKIE, JOBS, TOKEN } from "./board.ts";
import { follow, written } from "./commands.ts";

withBrowserForCommands();

const titles = (jobs) => jobs.map(({ title }) => title);

test.each([
  ["react/cursor", "--follow '/api/jobs?limit=10&after={cursor}'"],
  ["vue/offset", "--follow '/api/search?offset={offset}&limit=10'"],
  ["react/graphql", `"variables":{"after":{cursor}}`],
])("%s goes from discover to the table in three commands", async (app, paging) => {
  const url = await serve(board());
  const folder = project();
  const { status, stdout, stderr } = await folder.run("discover", `${url}/${app}`, "--render", "-o", "jobs.json");
  expect([status, stdout], stderr).toEqual([0, expect.stringContaining(paging)]);
  expect(stdout).toContain("Tried without a browser: 10, then 10 records.");
  expect(stdout + stderr + written(folder)).not.toContain(COOKIE);
  const { items, warnings } = await follow(folder, stdout);
  expect(items.map(({ title, salary }) => [title, salary?.min ?? null])).toEqual(
    JOBS.map(({ title, salary }) => [title, salary?.min ?? null]),
  );
  expect(warnings).toEqual([]);
});

test("an API that wants the page's token falls back to the rendered page, and says why", async () => {
  const url = await serve(board(true));
  const folder = project();
  const { stdout, stderr } = await folder.run("discover", `${url}/vue/guarded`, "--render", "-o", "jobs.json");
  expect(stderr).toMatch(/401 Unauthorized\. The page also sent .*the header authorization.*\nUsing the rendered page/);
  expect(stdout + stderr + written(folder)).not.toMatch(new RegExp(`${TOKEN}|${COOKIE}`));
  expect(titles((await follow(folder, stdout)).items)).toEqual(titles(JOBS));
});

/** Its button asks by a form's POST, which no crawl can send, and is answered with JSON or with HTML. */
function shop(answersHtml: boolean) {
  const row = ({ title, company }) => `<li><h3>${title}</h3><p>${company}</p><button>Merken</button></li>`;
  const rows = answersHtml ? "await answer.text()" : `(await answer.json()).map(${row}).join("")`;
  const page = `<ul></ul><button id="m">Mehr anzeigen</button><script>
    (m.onclick = async () => {
      const list = document.querySelector("ul");
      const answer = await fetch("/rows", { method: "POST", body: new URLSearchParams({ start: list.children.length }) });
      list.insertAdjacentHTML("beforeend", ${rows});
      if (list.children.length === ${JOBS.length}) m.remove();
    })()</script>`;
  return async (request, response) => {
    const start = Number(new URLSearchParams(await text(request)).get("start"));
    const jobs = JOBS.slice(start, start + 20);
    const answer = answersHtml ? jobs.map(row).join("") : JSON.stringify(jobs);
    response.writeHead(200, { "content-type": "text/html" }).end(request.url === "/rows" ? answer : page);
  };
}

test.each([
  ["JSON", false],
  ["HTML", true],
])("a list that grows by a form's POST for %s is read whole after --render alone", async (_, answersHtml) => {
  const url = await serve(shop(answersHtml));
  const { run } = project();
  await run("discover", url, "--render", "-o", "jobs.json");
  await run("learn", "jobs.json", "-o", "w.json");
  const { stdout, stderr } = await run("extract", "w.json", url);
  expect(titles(JSON.parse(stdout).data.items), stderr).toEqual(titles(JOBS));
});

test("a log whose API fails its trial goes on to the rendered page, with --render", async () => {
  const url = await serve(board(true));
  // The logged token has expired, and the page gets itself another.
  const expired = "tok0a1b2c3d4e5f60718293";
  const har = readFileSync(new URL("guarded.har", import.meta.url), "utf8");
  const folder = project({ "jobs.har": har.replace(/http:\/\/127\.0\.0\.1:\d+/g, url).replaceAll(TOKEN, expired) });
  const { stdout, stderr } = await folder.run("discover", "jobs.har", "--render", "-o", "jobs.json");
  expect(stderr).toMatch(/401 Unauthorized\.\nUsing the rendered page/);
  expect(stdout + stderr + written(folder)).not.toMatch(new RegExp(`${TOKEN}|${COOKIE}|${expired}`));
  expect(titles((await follow(folder, stdout)).items)).toEqual(titles(JOBS));
});
