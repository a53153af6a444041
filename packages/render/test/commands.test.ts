import { expect } from "vitest";
import { project } from "../../wrapsmith/test/helpers.ts";
import { JOBS } from "./apps.ts";
import { site, test, withBrowser } from "./helpers.ts";

withBrowser();

const titlesIn = (table: string) => table.match(/[A-Z][a-z]+ in [A-Z][a-z]+/g);

test.each([
  ["a Load more button", "/react/load-more", "--more"],
  ["a list that reuses its rows", "/react/reused", "--more"],
  ["endless scroll", "/vue/endless", "--more"],
  ["a cookie banner", "/vue/banner", "--more"],
  ["a slow answer", "/vue/slow?delay=600", "--render"],
])("three commands give every record once, past %s", async (_, path, option) => {
  const { origin, paths } = await site();
  const { run } = project();
  expect(await run("discover", origin + path, option, "-o", "jobs.json")).toMatchObject({ status: 0 });
  expect(await run("learn", "jobs.json", "-o", "jobs.wrapper.json")).toMatchObject({ status: 0 });
  const { stdout, stderr } = await run("extract", "jobs.wrapper.json", origin + path, "--format", "csv");
  expect(titlesIn(stdout)).toEqual(JOBS.map(({ title }) => title));
  expect(stderr).not.toMatch(/warning:|error/);
  expect(paths().filter((own) => /subscribe|about|consent/.test(own))).toEqual([]);
});
