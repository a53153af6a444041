import { cpSync, existsSync, readdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findSites, formatWrapper, readExamplesFile, readWrapperFile, testSite } from "@wrapsmith/node";
import { describe, expect, test } from "vitest";
import { defaultBias, defaultConversions, firstConsistent, repair, selectBias } from "wrapsmith";
import { product, project, ROOT, serve } from "./helpers.ts";

const bias = defaultBias();
const FILE = {
  wrapper: "w.json",
  examples: [{ page: "pages/a.html", data: { title: "Kettle", price: 9 } }],
  unlabelled: ["pages/*.html"],
  expect: { price: { required: true, minimum: 1 } },
};
const page = (title, price) => `${product(title, price).replaceAll("><", ">\n<")}\n`;
const filesOf = (folder, file = FILE) => ({
  [`${folder}/e.json`]: file,
  [`${folder}/pages/a.html`]: page("Kettle", "$9"),
  [`${folder}/pages/b.html`]: page("Toaster", "$25"),
  [`${folder}/pages/c.html`]: page("Mug", "$4"),
});

/** A site whose wrapper has been learned. */
async function shop(file = FILE) {
  const own = project(filesOf("shop", file));
  const write = (name, content) =>
    writeFileSync(own.path(`shop/${name}`), typeof content === "string" ? content : JSON.stringify(content));
  const result = async (options = {}) => testSite((await findSites([own.path(".")]))[0], { bias, ...options });
  const site = {
    ...own,
    write,
    result,
    edit: (name, from, to) => write(name, own.read(`shop/${name}`).replaceAll(from, to)),
    problems: async (options?) => (await result(options)).problems.map(({ kind, message }) => `${kind}: ${message}`),
  };
  expect(await site.problems({ update: true })).toEqual([]);
  return site;
}
const like = (...parts) => parts.map((part) => expect.stringMatching(part));
const PIN = { rules: { title: { builder: "css", selector: "body > h1" } } };

describe("a wrapper", () => {
  test.each([
    ["the labels", ({ edit }) => edit("e.json", ',"price":9', ',"price":9,"note":null')],
    ["the pinned rules", ({ write }) => write("e.json", { ...FILE, ...PIN })],
    ["the expectations", ({ edit }) => edit("e.json", '"minimum":1', '"minimum":2')],
    ["the labelled pages", ({ edit }) => edit("pages/a.html", "Shop", "Store")],
    ["the unlabelled pages", ({ edit }) => edit("pages/b.html", "$25", "$26")],
    ["the unlabelled pages", ({ write }) => write("pages/d.html", page("Mug", "$4"))],
    ["the unlabelled pages", ({ path }) => rmSync(path("shop/pages/c.html"))],
  ])("is stale once %s change, until it is updated: %#", async (part, change) => {
    const site = await shop();
    change(site);
    expect(await site.problems()).toEqual([`stale: Since the wrapper was learned, ${part} have changed.`]);
    expect((await site.result({ update: true })).updated).toBeDefined();
    expect(await site.problems()).toEqual([]);
  });

  test("stays up to date through comments, formatting, line ends, new names and a moved folder", async () => {
    const { write, read, edit, path, problems, result } = await shop();
    const { wrapper, ...rest } = { ...FILE, rules: {} };
    write("e.json", `// Ours\n${JSON.stringify({ ...rest, wrapper }, null, 4)}`);
    for (const name of ["e.json", "w.json", "pages/a.html", "pages/b.html"]) edit(name, "\n", "\r\n");
    write("pages/c.html", `\ufeff${read("shop/pages/c.html").trim()}`);
    expect(await result({ update: true })).not.toHaveProperty("updated");
    write("e.json", { ...FILE, expect: { price: { minimum: 1, required: true } } });
    write("w.json", JSON.parse(read("shop/w.json")));
    renameSync(path("shop/pages/b.html"), path("shop/pages/z.html"));
    renameSync(path("shop"), path("shop (copy) [2]"));
    expect(await problems()).toEqual([]);
  });

  test("is not stale because another learner would choose other rules", async () => {
    const { result, problems } = await shop();
    const other = await result({ update: true, bias: selectBias(bias, ["bracket"]), ranking: firstConsistent });
    expect(other.problems).toEqual(like(/needs the builder/).map((message) => ({ kind: "error", message })));
    const narrow = [...selectBias(bias, ["label", "landmark"]), ...bias];
    expect((await result({ update: true, bias: narrow, ranking: firstConsistent })).updated.rules).not.toEqual([]);
    expect((await problems()).filter((problem) => problem.startsWith("stale"))).toEqual([]);
  });

  // Saved wrappers hold these digests, so they may never change.
  test("keeps the fingerprint that it has always had", async () => {
    const { fields, ...inputs } = JSON.parse((await shop()).read("shop/w.json")).learnedFrom;
    expect(inputs).toMatchInlineSnapshot(`
      {
        "expectations": "18007880f7",
        "labelled": "1f692b3530",
        "labels": "cf122a365c",
        "pins": "44136fa355",
        "unlabelled": "970e8a3b83",
      }
    `);
  });

  test("is stale once it is changed by hand or by repair", async () => {
    const { edit, write, path, problems } = await shop();
    const wrapper = await readWrapperFile(path("shop/w.json"), bias);
    write("w.json", formatWrapper(wrapper));
    expect(await problems()).toEqual([]);
    edit("w.json", '"tag": "h1"', '"tag": "nav"');
    expect(await problems()).toEqual(expect.arrayContaining(like(/^stale: .*by hand/)));

    const pages = [page("Jug", "$7"), page("Cup", "$3")].map((html) => html.replaceAll("h1", "h2"));
    write("w.json", formatWrapper(repair({ wrapper, pages }).wrapper));
    expect(await problems()).toEqual(expect.arrayContaining(like(/^stale: .*by repair/)));
  });

  test("with no fingerprint is held to the file's fields, types, pins and expectations", async () => {
    const { write, read, result, problems } = await shop();
    write("w.json", { ...JSON.parse(read("shop/w.json")), learnedFrom: undefined });
    expect(await result()).toMatchObject({ passed: true, notices: like(/does not say what it was learned from/) });
    const examples = [{ page: "pages/a.html", data: { "title:url": null, note: null } }];
    write("e.json", { ...FILE, ...PIN, examples, expect: {} });
    expect((await problems()).filter((problem) => problem.startsWith("stale"))).toEqual(
      like(/lacks the field "note"/, /"title" as :url/, /not the pinned/, /No example has .*"price"/, /expectation of/),
    );
  });

  const released = join(ROOT, "packages/wrapsmith/test/released");
  test.each(readdirSync(released))("that the first release saved is not stale: %s", async (name) => {
    const { path } = project();
    cpSync(join(released, name), path("."), { recursive: true });
    const file = await readExamplesFile(path(readdirSync(path(".")).find((own) => own.startsWith("examples."))));
    writeFileSync(path("named.json"), JSON.stringify({ ...file, wrapper: "wrapper.json" }));
    const { pages, problems } = await testSite(
      { examples: path("named.json") },
      { bias, conversions: defaultConversions() },
    );
    expect(pages).toBeGreaterThan(0);
    const isFault = ({ kind }) => kind !== "warning" && (kind !== "label" || name !== "failed-field");
    expect(problems.filter(isFault)).toEqual([]);
  });
});

test("a site fails on a wrong label, a broken expectation, a warning and a page that cannot be read", async () => {
  const { edit, write, result } = await shop();
  edit("e.json", "Kettle", "Shop");
  write("pages/d.html", page("Pin", "$0"));
  write("pages/e.html", page("Pot", "$6").replace(/<h1>.*<\/h1>/, ""));
  write("pages/f.html", "%PDF-1.4\n");
  const summary = ({ problems }) => problems.map(({ kind, page, field }) => [kind, page?.slice(-6), field].join(" "));
  const always = ["stale  ", "label a.html title", "error f.html "];
  expect(summary(await result())).toEqual([...always, "expectation d.html price", "warning e.html title"]);
  expect(summary(await result({ tolerate: 25 }))).toEqual(always);
});

test("an update replaces a damaged wrapper, and keeps one if a field cannot be learned", async () => {
  const { edit, read, problems } = await shop();
  const before = read("shop/w.json");
  edit("w.json", '  "pages"', '<<<<<<< HEAD\n  "pages"');
  expect(await problems()).toEqual(like(/^error: .*damaged/));
  expect([await problems({ update: true }), read("shop/w.json")]).toEqual([[], before]);
  edit("e.json", "Kettle", "Samovar");
  expect([await problems({ update: true }), read("shop/w.json")]).toEqual([like(/^error: .*Samovar/), before]);
});

test("paths that were written on Windows lead to the same files everywhere", async () => {
  const examples = [{ ...FILE.examples[0], page: ".\\pages\\a.html" }];
  const { result, path } = await shop({ ...FILE, wrapper: "out\\w.json", examples, unlabelled: ["pages\\*.html"] });
  expect(await result()).toMatchObject({ passed: true, pages: 3, wrapper: path("shop/out/w.json") });
});

test("a merge conflict in a wrapper is named, with its cure", async () => {
  const { edit, problems } = await shop();
  edit("w.json", '  "fields"', '<<<<<<< HEAD\n=======\n>>>>>>> other\n  "fields"');
  expect(await problems()).toEqual(like(/merge conflict.*--update/));
  expect(await problems({ update: true })).toEqual([]);
});

test("pages at URLs are fetched once, and their saved copies count", async () => {
  let requests = 0;
  const site = await serve((request, response) => response.end(page(`Item ${request.url.slice(1)}`, `$${++requests}`)));
  const examples = [{ page: `${site}/a`, data: { title: "Item a" } }];
  const { problems, result } = await shop({ wrapper: "w.json", examples, unlabelled: [`${site}/b`, `${site}/a`] });
  expect([await problems(), (await result()).pages, requests]).toEqual([[], 2, 2]);
});

test("finds sites and broken examples files, and nothing else", async () => {
  const text = JSON.stringify(FILE);
  const sites = {
    "a/e.json": FILE,
    "b/deep/E.YML": "wrapper: w.json\nexamples: []",
    "c/cut-short.json": text.slice(0, 30),
    "c/examples.json": "",
    "c/misspelt-examples.json": text.replace('"examples"', '"exmaples"').replace("w.json", "x.json"),
    "c/misspelt-wrapper.json": text.replace('"wrapper"', '"wraper"'),
    "c/utf-16.json": Buffer.from(`\ufeff${text}`, "utf16le"),
  };
  const { path } = project({
    ...sites,
    "node_modules/x/e.json": FILE,
    ".cache/e.json": FILE,
    "draft.json": { examples: FILE.examples },
    "gradle.json": { wrapper: "8.1", examples: ["one"] },
    "nested.json": { ui: FILE },
    "other.json": "{ not json",
    "list.json": "[null]",
    "chart.yaml": "wrapper: {{ .Values.x }}: y",
  });
  symlinkSync("..", path("a/loop"));
  symlinkSync("nowhere", path("dangling.json"));
  const found = await findSites([path("."), path("a/e.json")]);
  expect(found.map(({ examples }) => examples)).toEqual(Object.keys(sites).map(path));
});

describe("the command", () => {
  test("prints a line for each site, goes on after a failure, and updates with a diff", async () => {
    const { run, path, read } = project({ ...filesOf("a"), ...filesOf("b"), "c/examples.json": "" });
    await run("learn", "a/e.json");
    expect(await run("test", "--workers", "2")).toEqual({
      status: 1,
      stdout: expect.stringMatching(
        /^ok +a\/e.json \(3 pages\)\nFAIL +b\/e.json\n +stale: .*\nFAIL +c\/examples.json\n +error: .*empty.\n$/,
      ),
      stderr: '2 of 3 sites failed. "wrapsmith test --update" learns again.\n',
    });
    expect(existsSync(path("b/w.json"))).toBe(false);

    const examples = [{ page: "pages/a.html", data: { title: "Shop", price: 9 } }];
    writeFileSync(path("a/e.json"), JSON.stringify({ ...FILE, examples, unlabelled: [] }));
    const first = read("a/w.json");
    const { status, stdout } = await run("test", "a", "b/e.json", "--update");
    expect([status, read("b/w.json")]).toEqual([0, first]);
    expect(stdout).toMatch(/title: changed\n +was: the `h1`\n +now: .*a\/pages\/a.html: "Kettle" → "Shop"/s);
    expect(JSON.parse((await run("test", "a", "--json")).stdout)).toEqual({
      passed: true,
      sites: [{ examples: "a/e.json", wrapper: "a/w.json", passed: true, pages: 1, problems: [], notices: [] }],
      untested: [],
    });
  });

  test("names a wrapper that no examples file names", async () => {
    const { run } = project({ ...filesOf("a"), ...filesOf("b", { examples: FILE.examples }) });
    await run("learn", "a/e.json");
    await run("learn", "b/e.json", "-o", "b/w.json");
    expect(await run("test")).toMatchObject({
      status: 0,
      stderr: "notice: b/w.json was not tested, since no examples file here names it.\n1 site passed.\n",
    });
  });

  test.each([
    [[], {}, /No examples file in this folder names a wrapper/],
    [["nowhere"], {}, /nowhere: There is no such file/],
    [["a/e.json"], filesOf("a", { examples: FILE.examples }), /It names no wrapper/],
    [["b/w.json"], { "b/w.json": { format: "wrapsmith", version: 2 } }, /a wrapper, not an examples file/],
    [["--update"], { ...filesOf("a"), "a/f.json": FILE }, /also the wrapper of a\/f.json.*also the wrapper of a\/e/s],
  ])("fails, and writes nothing: %j", async (args, files, message) => {
    const { run, path } = project(files);
    const { status, stdout, stderr } = await run("test", ...args);
    expect([status, stdout + stderr, existsSync(path("a/w.json"))]).toEqual([1, expect.stringMatching(message), false]);
  });

  test("hands --config to its workers", async () => {
    const config = 'import { tagpath } from "wrapsmith"; export default [tagpath()];';
    const { run, read } = project({ ...filesOf("a"), ...filesOf("b"), "config.ts": config });
    await run("test", "--update", "--workers", "2", "--config", "config.ts");
    expect(new Set(read("b/w.json").match(/(?<="builder": ?")\w+/g))).toEqual(new Set(["tagpath"]));
  });

  test("diff shows rules and values, on pages or an examples file, and goes on after a bad page", async () => {
    const { run, write, read } = await shop();
    write("new.json", { ...JSON.parse(read("shop/w.json").replace('"tag": "h1"', '"tag": "h2"')), evidence: {} });
    const { status, stdout, stderr } = await run("diff", "shop/w.json", "shop/new.json", "shop/e.json", "gone.html");
    expect(stdout.split("\n")).toEqual([
      "title: changed",
      "  was: the `h1`",
      "  now: the `h2`",
      "title: 3 changes on 3 pages, with 3 values lost",
      ...Object.entries({ a: "Kettle", b: "Toaster", c: "Mug" }).map(
        ([name, title]) => `  shop/pages/${name}.html: "${title}" → nothing`,
      ),
      "",
    ]);
    expect([status, stderr]).toEqual([1, expect.stringContaining("error: gone.html")]);
    const same = await run("diff", "shop/w.json", "shop/w.json", "--json");
    expect([same.status, JSON.parse(same.stdout)]).toEqual([0, { rules: [], values: [], pages: 0, errors: [] }]);
  });
});
