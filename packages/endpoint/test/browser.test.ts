import { expect } from "vitest";
import { test, withBrowser } from "../../render/test/helpers.ts";
import { project, serve } from "../../wrapsmith/test/helpers.ts";
import { board, COOKIE, JOBS, TOKEN } from "./board.ts";
import { follow, written } from "./commands.ts";

withBrowser();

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
    JOBS.map(({ title, salary }) => [title, salary && `${salary.min}`]),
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
