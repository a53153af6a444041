import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { learn, load } from "wrapsmith";
import { lines, product, productWrapper, project, ROOT, serve } from "./helpers.ts";

const pages = { "a.html": product("Kettle"), "b.html": product("Toaster", "$25") };
const labelled = (data: object, rest = {}) => ({ examples: [{ page: "a.html", data }], ...rest });
const STACK_TRACE = /\n\s+at /;

test("learns the example site from one page, and extracts and explains it", async () => {
  const { run } = project();
  const learned = await run("learn", join(ROOT, "examples/restaurant.json"), "-o", "out/w.json");
  expect(learned).toMatchObject({ status: 0, stdout: "" });
  expect(learned.stderr).toContain("1 labelled page and 9 unlabelled");

  const results = lines((await run("extract", "out/w.json", join(ROOT, "examples/site/restaurants"))).stdout);
  expect(results).toHaveLength(10);
  expect(results[0].data).toEqual({
    name: "Blue Wok",
    cuisine: "Chinese",
    price: "$18.50",
    rating: "4.6",
    closed: null,
    branches: [
      { city: "Venice", phones: ["555-0101", "555-0102"] },
      { city: "Pasadena", phones: ["555-0103"] },
      { city: "Long Beach", phones: ["555-0104", "555-0105"] },
    ],
  });
  expect((await run("explain", "out/w.json")).stdout).toMatch(/^rating \(json\), confidence 0\.\d+\n {2}\S/m);
});

test("--set labels one page, a repeated field is a list, and without -o the wrapper goes to stdout", async () => {
  const page = (title: string, ...tags: string[]) => `<h1>${title}</h1><h2>Tags</h2><ul><li>${tags.join("<li>")}</ul>`;
  const { run } = project({ "a.html": page("x = y", "red", "big") });
  const { stdout } = await run("learn", "a.html", "--set", "title=x = y", "--set", "tags=red", "--set", "tags=big");
  expect(load(JSON.parse(stdout)).extract(page("Mug", "a", "b", "c")).data).toEqual({
    title: "Mug",
    tags: ["a", "b", "c"],
  });
});

test("gives the wrapper that the library gives", async () => {
  const data = { title: "Kettle", price: "$9" };
  const { run } = project({ ...pages, "e.json": labelled(data) });
  const { wrapper } = learn({ examples: [{ page: pages["a.html"], data }], unlabelled: [pages["b.html"]] });
  expect(JSON.parse((await run("learn", "e.json", "*")).stdout)).toEqual(wrapper.toJSON());
});

test("a pinned rule is used as it is", async () => {
  const { run } = project({
    ...pages,
    "e.json": labelled({ title: "Kettle" }),
  });
  const { rule } = JSON.parse((await run("learn", "e.json", "--bias", "bracket")).stdout).fields[0];
  expect(rule.builder).toBe("bracket");
  const pinned = project({ ...pages, "e.json": labelled({ title: "Kettle" }, { rules: { title: rule } }) });
  expect(JSON.parse((await pinned.run("learn", "e.json")).stdout).fields[0].rule).toEqual(rule);
});

test("a field that fails is named, and the rest is written unless that would replace a file", async () => {
  const { run, read } = project({
    ...pages,
    "e.json": labelled({ title: "Ketle", price: "$9" }),
    "good.json": productWrapper(),
  });
  const before = read("good.json");
  const [kept, partial] = await Promise.all([
    run("learn", "e.json", "-o", "good.json"),
    run("learn", "e.json", "-o", "new.json"),
  ]);
  expect([kept.status, partial.status]).toEqual([1, 1]);
  expect(kept.stderr).toMatch(/e\.json: title: .*Kettle/);
  expect(read("good.json")).toBe(before);
  expect(load(JSON.parse(read("new.json"))).extract(pages["b.html"]).data.price).toBe("$25");
});

test("fetches a URL once, and saves it beside the examples in a form that keeps its charset", async () => {
  let requests = 0;
  const address = await serve((_, response) => {
    requests++;
    response.setHeader("content-type", "text/html; charset=iso-8859-1").end(Buffer.from(product("Café"), "latin1"));
  });
  const { run, path } = project({
    "site/e.json": { examples: [{ page: `${address}/item?id=1`, data: { title: "Café" } }] },
  });
  const first = await run("learn", "site/e.json");
  const second = await run("learn", "site/e.json");
  expect([first.status, second.stdout, requests]).toEqual([0, first.stdout, 1]);
  const [copy, ...others] = readdirSync(path("site/pages")).sort();
  expect(others).toEqual([`${copy}.url`]);
});

describe("bad input gets a message with no stack trace, and no file changes", () => {
  const files = {
    ...pages,
    "e.json": labelled({ title: "Kettle" }),
    "shapes.json": {
      examples: [
        { page: "a.html", data: { title: "Kettle" } },
        { page: "b.html", data: { title: ["Toaster"] } },
      ],
    },
    "lost.json": { examples: [{ page: "gone.html", data: { title: "Kettle" } }] },
    "notes.txt": "Keep me",
    "doc.pdf": "%PDF-1.4\n1 0 obj\n<<>>\nendobj\n",
    "newer.json": { format: "wrapsmith", version: 999 },
    "cut.json": '{ "format": "wrapsmith",\n "fields": [',
    "foreign.json": {
      format: "wrapsmith",
      version: 1,
      fields: [{ name: "title", kind: "text", rule: { builder: "odd", package: "odd-builder", version: 1 } }],
    },
    "uncalled.mjs": "export default [function tagpath() {}];",
  };
  test.each([
    ["learn shapes.json -o w.json", /shapes\.json: .*title/],
    ["learn lost.json -o w.json", /gone\.html: There is no such file/],
    ["learn e.json typo/ -o w.json", /typo\/: There is no such file/],
    ["learn a.html -o w.json", /a\.html: .*--set/],
    ["learn a.html --set price= -o w.json", /single quotes/],
    ["learn a.html --set title=Nowhere -o w.json", /title: .*a\.html/],
    ["learn doc.pdf --set title=x -o w.json", /doc\.pdf: This is a PDF/],
    ["learn e.json -o e.json", /would replace an input/],
    ["learn e.json -o ./a.html", /would replace an input/],
    ["learn e.json -o notes.txt", /not a wrapper/],
    ["learn e.json --bias tagpth -o w.json", /no builder "tagpth".*tagpath/],
    ["learn e.json --config uncalled.mjs -o w.json", /uncalled\.mjs: .*Call it: tagpath\(\)/],
    ["learn e.json --encoding klingon -o w.json", /must be an encoding/],
    ["extract newer.json a.html", /newer\.json: .*newer format/],
    ["extract cut.json a.html", /cut\.json: .*damaged.*Line 2/],
    ["explain foreign.json", /foreign\.json: .*title.*odd-builder/],
  ])("%s", async (command, message) => {
    const { run, read, path } = project(files);
    const before = Object.keys(files).map(read);
    const { status, stdout, stderr } = await run(...command.split(" "));
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(STACK_TRACE);
    expect([status, stdout, existsSync(path("w.json"))]).toEqual([1, "", false]);
    expect(Object.keys(files).map(read)).toEqual(before);
  });
});

test("a TypeScript config brings its own builder to learn, explain and the workers", async () => {
  const { run } = project({
    ...pages,
    "config.ts": `
      import { definePredicate, firstConsistent, type SimpleBuilder, type Span } from "@wrapsmith/core";
      const identity = { name: "headline", package: "my-headline", version: 1 };
      const predicate = definePredicate(identity, {
        data: {},
        execute: ({ page }: Span) => page.named("h1").map((node) => page.span(node).trimmed),
        describe: () => "the headline",
      });
      const headline: SimpleBuilder = { ...identity, lgg: () => predicate, refine: () => [], read: () => predicate };
      export default { bias: [headline], ranking: firstConsistent };`,
  });
  expect((await run("learn", "a.html", "--set", "title=Kettle", "--config", "config.ts", "-o", "w.json")).status).toBe(
    0,
  );
  expect((await run("explain", "w.json", "--config", "config.ts")).stdout).toContain("title (headline)");
  const { stdout } = await run("extract", "w.json", "a.html", "b.html", "--config", "config.ts", "--workers", "2");
  expect(lines(stdout).map(({ data }) => data.title)).toEqual(["Kettle", "Toaster"]);
});

test("every command's help has an example", async () => {
  const { run } = project();
  const names = [...(await run("--help")).stdout.matchAll(/^ {2}(\w+) \[options\]/gm)].map(
    ([, name]) => name as string,
  );
  expect(names).toContain("extract");
  for (const name of names) expect((await run(name, "--help")).stdout).toContain(`Example:\n  wrapsmith ${name} `);
});

test("shows typed samples, and refuses a wrapper or an examples file as a page", async () => {
  const examples = { examples: [{ page: "a.html", data: { price: 9 } }] };
  const { run } = project({
    "a.html": product("Kettle"),
    "b.html": product("Pan", "$12"),
    "e.json": examples,
    "f.json": examples,
  });
  expect((await run("learn", "e.json", "b.html", "-o", "w.json")).stderr).toMatch(/price +100% +0\.\d+ +9, 12 /);
  expect(await run("learn", "e.json", "b.html", "w.json")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("w.json: This is a wrapper"),
  });
  expect((await run("learn", "e.json", "f.json")).stderr).toContain("error: f.json: This is an examples file");
});

test("suggests --encoding when a label is not found on a page with undecodable bytes", async () => {
  const { run } = project({ "a.html": Buffer.from(product("Café"), "latin1"), "b.html": product("Tea") });
  const learn = (...args) => run("learn", ...args, "--set", "title=Café");
  expect((await learn("a.html")).stderr).toMatch(/^a.html has bytes that could not be decoded.*--encoding/m);
  expect((await learn("a.html", "--encoding", "latin1")).status).toBe(0);
  expect((await learn("b.html")).stderr).not.toContain("--encoding");
  expect((await run("learn", "a.html", "--set", "price=$9")).stderr).not.toContain("--encoding");
});

test("the advice on --encoding works for a fetched page too", async () => {
  const address = await serve((_, response) => response.end(Buffer.from(product("Café"), "latin1")));
  const { run, shell } = project();
  const args = ["learn", address, "--set", "title=Café"];
  expect((await run(...args)).stderr).toContain("delete this saved copy and name its encoding with --encoding");
  await shell("rm pages/*.html");
  expect((await run(...args, "--encoding", "latin1")).status).toBe(0);
});
