import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { load } from "wrapsmith";
import { product, project } from "./helpers.ts";

const NAMES = ["Oak stool", "Elm bench", "Ash table", "Yew shelf", "Fir chest"];
const list = `<main><ul>${NAMES.map(
  (name, at) => `<li><h2><a href="/p/${at}">${name}</a></h2><span class="price">$${at + 10}.50</span></li>`,
).join("")}</ul></main>`;
const shop = () => project({ "a.html": product("Kettle"), "b.html": product("Toaster", "$25"), "list.html": list });

describe("discover --json", () => {
  it("prints the fields and labels, and names the file that it wrote", async () => {
    const { run, read } = shop();
    const { status, stdout } = await run("discover", "list.html", "-o", "examples.json", "--json");
    const found = JSON.parse(stdout);
    expect(status).toBe(0);
    expect(found).toMatchObject({ output: "examples.json", list: { field: "items", count: 5 }, unplaced: [] });
    expect(found.fields).toContainEqual(expect.objectContaining({ field: "items.title", samples: NAMES }));
    expect(found.examples).toEqual(JSON.parse(read("examples.json")).examples);
  });
});

describe("learn --json", () => {
  it("prints each field's rule, confidence and samples in place of the table", async () => {
    const { stdout, stderr } = await shop().run("learn", "a.html", "b.html", "--set", "price=$9", "-o", "w", "--json");
    expect(JSON.parse(stdout)).toMatchObject({
      output: "w",
      fields: [{ field: "price", coverage: 1, samples: ["$9", "$25"], confidence: expect.any(Number) }],
      failures: [],
      toLabel: null,
    });
    expect(stderr).not.toContain("confidence");
  });

  it("names the page to label next, with an entry for the examples file", async () => {
    const examples = [{ page: "../a.html", data: { price: 9 } }];
    const { run } = project({
      "a.html": product("Kettle"),
      "b.html": product("Sample", "$0"),
      "shop/e.json": { examples, expect: { price: { minimum: 1 } } },
    });
    const { toLabel } = JSON.parse((await run("learn", "shop/e.json", "b.html", "--json")).stdout);
    expect(toLabel).toMatchObject({ page: "b.html", doubts: [{ field: "price" }], entry: { page: "../b.html" } });
  });

  it("holds the wrapper where no file is named", async () => {
    const { stdout } = await shop().run("learn", "a.html", "--set", "title=Kettle", "--json");
    expect(load(JSON.parse(stdout).wrapper).extract(product("Pan")).data).toEqual({ title: "Pan" });
  });

  it("gives an error beside the fields that were learned", async () => {
    const { run, path } = shop();
    const { status, stdout } = await run(..."learn a.html --set title=Kettle --set size=XXL -o w --json".split(" "));
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      error: "Wrote w without size, which could not be learned.",
      failures: [{ field: "size" }],
    });
    expect(existsSync(path("w"))).toBe(true);
  });

  it("gives the agreement with --answers", async () => {
    const answers = NAMES.map((title, at) => ({ page: `${at}.html`, data: { title: at === 2 ? "Shop" : title } }));
    const { run } = project({
      ...Object.fromEntries(NAMES.map((name, at) => [`${at}.html`, product(name)])),
      "answers.jsonl": answers.map((answer) => JSON.stringify(answer)).join("\n"),
    });
    const { stdout } = await run("learn", "--answers", "answers.jsonl", "-o", "w", "--json");
    expect(JSON.parse(stdout)).toMatchObject({
      output: "w",
      fields: [{ field: "title", coverage: 1 }],
      agreement: [{ answers: 5, agreed: 4, overruled: [{ page: "2.html", value: "Ash table" }] }],
    });
  });
});

describe("an error with --json", () => {
  it.each([
    ["explain gone.json", "gone.json: There is no such file or folder."],
    ["discover a.html -o b.html", "b.html exists, and is never replaced. Give -o another name."],
    ["learn", "missing required argument 'examples'"],
    ["learn a.html --bogus", "unknown option '--bogus'"],
    ["check gone.json a.html", "gone.json: There is no such file or folder."],
  ])("is one document for %s", async (line, error) => {
    const { status, stdout, stderr } = await shop().run(...line.split(" "), "--json");
    expect([status, JSON.parse(stdout)]).toEqual([1, { error }]);
    expect(stderr).toContain(`error: ${error}`);
  });
});
