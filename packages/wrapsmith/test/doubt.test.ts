import { expect, test } from "vitest";
import { learn } from "wrapsmith";
import { RANKING_WEIGHTS } from "../../core/src/rank/weights.ts";
import { Summary } from "../src/output/summary.ts";
import { TERMS } from "../src/output/terms.ts";
import { project } from "./helpers.ts";

const page = (shown, declared = shown) =>
  `<script type="application/ld+json">{"@type":"Product","offers":{"price":"${declared}"}}</script><p class="price">$${shown}</p>`;
const { wrapper } = learn({ examples: [{ page: page("20.00"), data: { price: 20 } }] });
const files = {
  "w.json": wrapper,
  "a.html": page("20.00"),
  "p/b.html": page("12.00"),
  "p/c.html": page("9.50", "12.00"),
};

test("explain shows the confidence, and with --why the score's terms and the rivals", async () => {
  const { run } = project(files);
  const [{ confidence, terms }] = wrapper.explain();
  const plain = (await run("explain", "w.json")).stdout;
  expect(plain).toContain(`, confidence ${confidence.toFixed(2)}\n`);
  expect(plain).not.toContain("Score");
  const { stdout } = await run("explain", "w.json", "--why");
  expect(terms).not.toEqual({});
  for (const [name, term] of Object.entries(terms))
    expect(stdout.replace(/ +/g, " ")).toContain(`${term.toFixed(2)} ${name} ${TERMS.get(name)}\n`);
  const { rule, odds } = wrapper.fields[0].alternatives.find(({ isBackup }) => !isBackup);
  expect(stdout).toContain(`${odds.toFixed(2)}  ${rule.describe()}`);
  const [{ rivals }] = JSON.parse((await run("explain", "w.json", "--why", "--json")).stdout);
  expect(rivals[0]).toEqual({ description: rule.describe(), odds });
});

test("every term of the score has its plain words", () => {
  expect(Object.keys(RANKING_WEIGHTS).filter((name) => !TERMS.has(name))).toEqual([]);
});

test("learn, extract and check name the same page, and its entry is JSON", async () => {
  const { run } = project({ ...files, "p/c.html": `${page("9.50", "12.00")}<p class="price">$7.00</p>` });
  const learned = await run("learn", "a.html", "p", "--set", "price:number=20", "-o", "new.json");
  expect(learned.stderr).toMatch(/label next is p.c\.html/);
  expect(JSON.parse(/^\{$[\s\S]*^\}$/m.exec(learned.stderr)[0])).toMatchObject({
    page: expect.stringMatching(/c\.html/),
  });
  const { stderr } = await run("extract", "new.json", "p");
  expect(stderr).toMatch(/price, .*on 1 page\..*\nThe page to label next is p.c\.html, for price\./);
  expect((await run("check", "new.json", "p")).stdout).toMatch(/label next is p.c\.html, for price\./);
  expect((await run("extract", "new.json", "p/b.html")).stderr).toBe("");
});

test("in a crawl, the page to label for an item's field is its list page", () => {
  const summary = new Summary();
  const add = (name, field, kind, probability) =>
    summary.add({ page: name, from: "list", data: {}, warnings: [{ kind, field, probability, message: "Odd." }] });
  add("one", "item.price", "doubt", 0.6);
  add("two", "item.price", "missing");
  expect(summary.lines().slice(1)).toEqual([
    "  item.price, on 2 pages, in doubt on 1. one: Odd.",
    expect.stringContaining("label next is list, for item.price."),
  ]);
  add("three", "detail.sku", "doubt", 0.9);
  expect(summary.lines()).toContain("  detail.sku, in doubt on 1 page. three: Odd.");
  expect(summary.lines().at(-1)).toContain("label next is three, for detail.sku.");
});
