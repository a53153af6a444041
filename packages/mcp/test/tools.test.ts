import { existsSync } from "node:fs";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { describe, expect, it, onTestFinished } from "vitest";
import { BIN, lines, product, productWrapper, project, serve } from "../../wrapsmith/test/helpers.ts";
import { MOST_BYTES } from "../src/answer.ts";
import { connect, listOf, NAMES } from "./helpers.ts";

const products = (page = product) =>
  Object.fromEntries(NAMES.map((name, at) => [`work/pages/${at}.html`, page(name, `$${at + 10}`)]));
const label = { page: "pages/0.html", data: { title: "Oak stool", "price:number": "$10" } };

it("is started by the command line, with its folder and the hosts that it may fetch from", async () => {
  const { path } = project({ "work/.keep": "" });
  const url = await serve((_, response) => response.end(product("Kettle")));
  const client = new Client({ name: "test", version: "1.0.0" });
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [BIN, "mcp", "work", "--allow-host", "127.0.0.1"],
      cwd: path("."),
    }),
  );
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(["discover", "find", "learn", "extract", "check", "repair"]);
  const { content } = await client.callTool({ name: "find", arguments: { page: url, text: "kettle" } });
  const { page, places } = JSON.parse(content[0].text);
  expect(places).toMatchObject([{ label: "Kettle", at: "h1" }]);
  expect(existsSync(path(`work/${page}`))).toBe(true);
});

describe("discover", () => {
  it("gives labels that learn takes as they are", async () => {
    const { call } = await connect({ "work/list.html": listOf(NAMES), "work/next.html": listOf(NAMES.toReversed()) });
    const { examples, unplaced } = await call("discover", {
      pages: ["list.html"],
      fields: ["name", "price:number", "size"],
    });
    expect(unplaced).toEqual(["items.size"]);
    await call("learn", { examples, output: "w.json" });
    const { results } = await call("extract", { wrapper: "w.json", pages: ["next.html"] });
    expect(results[0].data.items).toEqual(NAMES.toReversed().map((name, at) => ({ name, price: at + 10.5 })));
  });

  it("names a page in an archive so that learn finds it", async () => {
    const entry = (at: number) => ({
      request: { method: "GET", url: `https://shop.example/${at}` },
      response: { status: 200, headers: [], content: { mimeType: "text/html", text: listOf(NAMES.slice(at)) } },
    });
    const { call } = await connect({ "work/shop.har": { log: { version: "1.2", entries: [0, 1].map(entry) } } });
    const { examples } = await call("discover", { pages: ["shop.har"] });
    expect(examples).toMatchObject([{ page: "shop.har", url: "https://shop.example/0" }]);
    expect((await call("learn", { examples, output: "w.json" })).wrapper).toBe("w.json");
  });

  it("writes an examples file, with a schema's constraints, that learn reads from another folder", async () => {
    const { call, read } = await connect({ "work/list.html": listOf(NAMES) });
    const schema = { type: "array", items: { properties: { name: {}, price: { type: "number", minimum: 1 } } } };
    await call("discover", { pages: ["list.html"], schema, output: "shop/examples.json" });
    expect(await call("learn", { examplesFile: "shop/examples.json", output: "w.json" })).toMatchObject({
      wrapper: "w.json",
    });
    expect(read("work/w.json")).toContain('"minimum": 1');
  });
});

describe("find", () => {
  it("gives each place with the label that means it", async () => {
    const page = (was: string, now: string) =>
      `<meta property="og:price" content="${now}"><p>Was <s>${was}</s></p><p><b>Now</b> <a href="/buy">${now}</a></p>`;
    const { call } = await connect({ "work/a.html": page("9.99", "9.99"), "work/b.html": page("8.00", "5.00") });
    const { places } = await call("find", { page: "a.html", text: "9.99" });
    expect(places).toMatchObject([
      { in: "text", at: "s", before: "Was" },
      { in: "text", link: "/buy", label: { $text: "9.99", $nth: 2 } },
      { in: "attribute content of og:price" },
    ]);
    await call("learn", { examples: [{ page: "a.html", data: { was: places[0].label } }], output: "w.json" });
    expect((await call("extract", { wrapper: "w.json", pages: ["b.html"] })).results[0].data).toEqual({ was: "8.00" });
  });

  it.each([
    ["text", (text: string) => `<p>\n  ${text}</p>`],
    ["a script", (text: string) => `<script>\n  ${text}</script>`],
    ["an attribute", (text: string) => `<p title="${text}">Shop</p>`],
  ])("shows each place in %s among its own words", async (_, page) => {
    const text = ["oak", "elm", "ash"].map((wood) => `${wood} price ${"and  so\n on ".repeat(60)}`).join("");
    const { call } = await connect({ "work/a.html": page(text) });
    const { places } = await call("find", { page: "a.html", text: "price" });
    expect(places.map(({ whole }) => /(\w+) price/.exec(whole)?.[1])).toEqual(["oak", "elm", "ash"]);
  });

  it("outlines a page without its repetitions, and then what it declares", async () => {
    const menu = `<nav>${'<a href="/">Go</a>'.repeat(20)}</nav>`;
    const json = '<script type="application/ld+json">{"@type":"Store","name":"Woodworks"}</script>';
    const { call } = await connect({ "work/list.html": menu + listOf(NAMES) + json });
    const { outline } = await call("find", { page: "list.html" });
    expect(outline[0]).toMatch(/^… 20 links in nav/);
    expect(outline.slice(1, 4)).toEqual([
      "h1: Furniture",
      "li.card a: <a /p/0> | Oak stool",
      "li.card p.price: $10.50",
    ]);
    expect(outline).toContain("… 3 more of 7 li.card");
    expect(outline.at(-1)).toMatch(/name: Woodworks$/);
  });

  it("gives a long outline in parts that leave nothing out", async () => {
    const blocks = Array.from({ length: 300 }, (_, at) => `<p class="c${at}">Line ${at} ${"word ".repeat(20)}</p>`);
    const { call } = await connect({ "work/a.html": blocks.join("") });
    const all = [];
    for (let from = 0; from !== undefined; ) {
      const { outline, more, cut } = await call("find", { page: "a.html", from });
      expect(cut).toBeUndefined();
      all.push(...outline);
      from = more;
    }
    expect(all.map((line) => Number(/Line (\d+)/.exec(line)?.[1]))).toEqual([...blocks.keys()]);
  });
});

describe("learn", () => {
  it("gives rules, confidence and samples, and keeps the labels if asked", async () => {
    const { call } = await connect(products());
    const input = { examples: [label], pages: ["pages"], output: "w.json", saveExamples: "shop/e.json" };
    const { fields, pages } = await call("learn", input);
    expect(pages).toEqual({ labelled: 1, unlabelled: 6 });
    expect(fields[1]).toMatchObject({ field: "price", rule: expect.any(String), coverage: 1, samples: [10, 11, 12] });
    expect(fields[1].confidence).toBeGreaterThan(0.5);
    expect(await call("check", { wrapper: "w.json", examplesFile: "shop/e.json" })).toMatchObject({
      healthy: true,
      labelledPages: 1,
    });
  });

  it("names the page to label next, with an entry that it takes back", async () => {
    const { call } = await connect({ ...products(), "work/pages/6.html": product("Free sample", "$0") });
    const input = { pages: ["pages"], output: "w.json" };
    const { toLabel } = await call("learn", { ...input, examples: [label], expect: { price: { minimum: 1 } } });
    expect(toLabel).toMatchObject({ doubts: [{ field: "price" }], entry: { page: "pages/6.html" } });
    const again = await call("learn", { ...input, examples: [label, toLabel.entry] });
    expect(again).toMatchObject({ wrapper: "w.json", pages: { labelled: 2 } });
  });

  it("fails, and writes nothing, if a label is not on its page", async () => {
    const { raw, path } = await connect(products());
    const examples = [{ ...label, data: { ...label.data, size: "XXL" } }];
    const { text, isError } = await raw("learn", { examples, output: "w.json" });
    expect([isError, existsSync(path("work/w.json"))]).toEqual([true, false]);
    expect(JSON.parse(text).failures).toMatchObject([{ field: "size", message: expect.stringContaining("XXL") }]);
  });

  it.each(["answers", "answersFile"])("overrules a wrong one among %s", async (key) => {
    const answers = NAMES.map((title, at) => ({
      page: `pages/${at}.html`,
      data: { title: at === 2 ? "Shop" : title },
    }));
    const { call } = await connect({ ...products(), "work/a.json": answers });
    const input = { [key]: key === "answers" ? answers : "a.json", output: "w.json", saveExamples: "e.json" };
    expect((await call("learn", input)).agreement).toMatchObject([{ agreed: 6, overruled: [{ value: "Ash table" }] }]);
    expect((await call("check", { wrapper: "w.json", examplesFile: "e.json" })).mistakes).toEqual([]);
  });
});

it("check sees that a site has changed, and repair mends the wrapper", async () => {
  const changed = (title: string, price: string) =>
    `<nav>Shop</nav><div><h2>${title}</h2></div><b class="cost">${price}</b>`;
  const later = Object.entries(products(changed)).map(([name, page]) => [name.replace("pages", "today"), page]);
  const { call } = await connect({ ...products(), ...Object.fromEntries(later) });
  await call("learn", { examples: [label], pages: ["pages"], output: "w.json" });
  await call("extract", { wrapper: "w.json", pages: ["pages"], output: "before.jsonl" });
  expect((await call("check", { wrapper: "w.json", pages: ["pages"] })).healthy).toBe(true);
  expect((await call("check", { wrapper: "w.json", pages: ["today"] })).healthy).toBe(false);
  const { fields } = await call("repair", {
    wrapper: "w.json",
    pages: ["today"],
    answersFile: "before.jsonl",
    output: "r.json",
  });
  expect(fields).toMatchObject([{ status: "repaired" }, { status: "repaired" }]);
  const { results } = await call("extract", { wrapper: "r.json", pages: ["today/1.html"] });
  expect(results[0].data).toEqual({ title: "Elm bench", price: 11 });
});

it("repair keeps the wrapper that it reads", async () => {
  const { call, read } = await connect({ ...products(), "work/list.html": listOf(NAMES) });
  await call("learn", { examples: [label], output: "w.json" });
  const before = read("work/w.json");
  const { error } = await call("repair", { wrapper: "w.json", pages: ["list.html"], output: "./w.json" });
  expect([error, read("work/w.json")]).toEqual([expect.stringContaining("another name"), before]);
});

describe("the saved copy of a URL", () => {
  async function fetched() {
    const url = await serve((_, response) => response.end(listOf(NAMES)));
    const own = await connect({}, { allowHosts: [new URL(url).host] });
    return { ...own, url, page: (await own.call("find", { page: `${url}/list` })).page };
  }

  it("keeps its address, under whatever name it is given", async () => {
    const { call, url, page } = await fetched();
    await call("learn", { examples: [{ page, data: { "links:url": ["/p/0", "/p/1", "..."] } }], output: "w.json" });
    const { results } = await call("extract", { wrapper: "w.json", pages: [page, "pages", "pages/*"] });
    const links = NAMES.map((_, at) => `${url}/p/${at}`);
    expect(results).toEqual(Array(3).fill({ page, data: { links }, warnings: [] }));
  });

  it("is fetched again by a later server, once it is deleted", async () => {
    const { url, page, read } = await fetched();
    const later = await connect({ [`work/${page}.url`]: read(`work/${page}.url`) }, { allowHosts: ["127.0.0.1"] });
    expect(await later.call("find", { page: `${url}/list` })).toMatchObject({ page });
  });
});

describe("an answer that is too large", () => {
  it.each(["Oak stool", "橡木凳子和桌子"])("goes whole to a file, with a sample: %s", async (word) => {
    const names = Array.from({ length: 600 }, (_, at) => `${word} ${at}`);
    const { call, raw, read } = await connect({ "work/a.html": listOf(NAMES), "work/b.html": listOf(names) });
    await call("learn", {
      examples: [{ page: "a.html", data: { names: [...NAMES.slice(0, 3), "..."] } }],
      output: "w.json",
    });
    const { text } = await raw("extract", { wrapper: "w.json", pages: Array(2).fill("b.html") });
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(MOST_BYTES);
    const { output, sample } = JSON.parse(text);
    expect(sample[0].data.names).toEqual([...names.slice(0, 10), "… 590 more"]);
    expect(lines(read(`work/${output}`)).map(({ data }) => data.names)).toEqual([names, names]);
  });

  it("is cut though it is an error", async () => {
    const { raw, read } = await connect({ "work/w.json": productWrapper() });
    const pages = Array.from({ length: 400 }, (_, at) => `gone-${at}.html`);
    const { text, isError } = await raw("check", { wrapper: "w.json", pages });
    expect([isError, Buffer.byteLength(text) <= MOST_BYTES]).toEqual([true, true]);
    expect(JSON.parse(text).cut).toContain("wrapsmith-results/check-1.json");
    expect(JSON.parse(read("work/wrapsmith-results/check-1.json")).errors).toHaveLength(400);
  });
});
