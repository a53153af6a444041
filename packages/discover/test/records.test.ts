import { expect, test } from "vitest";
import { discover } from "wrapsmith";
import { extracted, framed, GOODS } from "./pages.ts";

const list = (write) =>
  framed(
    `<h1>Latest</h1><ul>${GOODS.map(
      ({ title, url }, at) => `<li class="entry"><h3><a href="${url}">${title}</a></h3>${write(at)}</li>`,
    ).join("")}</ul>`,
  );
const keysOf = (page) => Object.keys(extracted({ pages: [page] }).items[0]).sort();

test("a caption is no field, though one record words it otherwise", () => {
  const page = list((at) => `<div><span>${at === 4 ? "Sale:" : "Price:"}</span> <b>${GOODS[at].price}</b></div>`);
  const samples = discover({ pages: [page] }).fields.flatMap((field) => field.samples);
  expect(samples).toContain(GOODS[0].price);
  expect(samples).not.toContain("Price:");
});

test("an author comes without the word before the name, and the link is called after it", () => {
  const names = ["kim", "lou", "max", "zoe", "ned", "ida"];
  const page = list((at) => `<small>by <a href="/u/${names[at]}">${names[at]}</a></small>`);
  expect(extracted({ pages: [page] }).items[1]).toMatchObject({ author: "lou", author_url: "/u/lou" });
});

test("no field is the link of only the first tag, or a patchwork of other fields", () => {
  const tags = [["go", "sql"], ["figma"], ["python", "sql", "dbt"], ["rust", "go"], ["css"], ["qa", "java"]];
  const page = list(
    (at) => `<span class="location">${["Berlin", "Remote", "Zurich", "Remote", "Paris", "Oslo"][at]}</span>
    ${at === 1 ? "" : `<span class="salary">${at === 3 ? "Competitive" : `€${at + 60},000`}</span>`}
    <time>${at + 2} days ago</time>
    <ul class="tags">${tags[at].map((tag) => `<li><a href="/t/${tag}">${tag}</a></li>`).join("")}</ul>`,
  );
  expect(keysOf(page).filter((key) => key !== "salary_text")).toEqual([
    "location",
    "salary",
    "tags",
    "time",
    "title",
    "url",
  ]);
});
