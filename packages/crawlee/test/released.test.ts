import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { load } from "wrapsmith";
import { project } from "../../wrapsmith/test/helpers.ts";
import { pairs, run, shop, site, wholeShop } from "./site.ts";

// The files are as a release saved them, in a crawl whose third list page answered 503. Never edit them.
const saved = (name) => readFileSync(new URL(`released/${name}`, import.meta.url), "utf8");
const wrapperIn = (name) => load(JSON.parse(saved(`${name}.wrapper.json`)));

/** The state holds its site's address, so a proxy on loopback plays that site. */
async function resume(startsEmpty) {
  const proxy = await site(
    Object.fromEntries(Object.entries(shop(3, 2)).map(([path, page]) => [`http://tea.test${path}`, page])),
  );
  const results = [];
  const { summary } = await run("http://tea.test/list/1", {
    wrapper: wrapperIn("list"),
    detail: { field: "items.url", wrapper: wrapperIn("tea") },
    proxy: proxy.url,
    state: project({ state: saved("state-2.resume") }).path("state"),
    output: { write: (result) => results.push(result), startsEmpty },
  });
  const asked = proxy.paths().map((url) => new URL(url).pathname);
  return [summary.end, pairs(results), asked.sort()];
}

test.each([
  [true, wholeShop(6)],
  [false, wholeShop(6).slice(4)],
])("a released state of version 2 resumes, with startsEmpty %s", async (startsEmpty, results) => {
  expect(await resume(startsEmpty)).toEqual(["finished", results, ["/list/3", "/robots.txt", "/tea/5", "/tea/6"]]);
});
