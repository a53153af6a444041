import dns from "node:dns";
import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { product, productWrapper, serve } from "../../wrapsmith/test/helpers.ts";
import { connect, listOf, NAMES } from "./helpers.ts";

const SECRET = "Tangerine";
const data = { title: "Kettle" };
const learning = { examples: [{ page: "a.html", data }] };
const files = { "work/a.html": product("Kettle"), "work/w.json": productWrapper() };

/** A folder beside the server's, with links to it from within. */
async function withOutside(more = {}) {
  const own = await connect({
    ...files,
    "work-other/s.html": product(SECRET),
    "work-other/inner/t.html": product(SECRET),
    "work-other/w.json": productWrapper(),
    "work-other/e.json": { examples: [{ page: "s.html", data: { title: SECRET } }] },
    ...more,
  });
  mkdirSync("some");
  symlinkSync("../work-other", "linked");
  symlinkSync("../work-other/inner", "inner");
  symlinkSync("../../work-other/s.html", "some/s.html");
  return own;
}

describe("reading", () => {
  it("is refused outside the folder, however the page is named", async () => {
    const { raw, path } = await withOutside();
    const names = [
      "../work-other/s.html",
      path("work-other/s.html"),
      "linked/s.html",
      "some/s.html",
      "inner/../s.html",
    ];
    for (const page of [...names, "some", "linked", "..", "linked/*.html", "../*/s.html", "*/../../*/s.html"]) {
      for (const [tool, input] of [
        ["find", { page }],
        ["extract", { wrapper: "w.json", pages: [page] }],
        ["learn", { examples: [{ page, data }], output: "new.json" }],
      ] as const) {
        const answer = await raw(tool, input);
        expect(answer, `${tool} ${page}`).toEqual({ isError: true, text: expect.stringContaining("is outside") });
      }
    }
  });

  it("gives a glob nothing from outside, not even a name", async () => {
    const { call } = await withOutside();
    const { results } = await call("extract", { wrapper: "w.json", pages: ["**/*.html", "{..,x}/work-other/*.html"] });
    expect(results).toMatchObject([{ page: "a.html" }, { error: "No file matches this pattern." }]);
  });

  it("is refused for every other file that a call names", async () => {
    const { call } = await withOutside();
    const [pages, output, outside] = [["a.html"], "new.json", "linked/e.json"];
    for (const [tool, input] of [
      ["extract", { wrapper: "linked/w.json", pages }],
      ["discover", { pages, schemaFile: outside }],
      ["discover", { pages, like: [outside] }],
      ["learn", { examplesFile: outside, output }],
      ["learn", { answersFile: outside, output }],
      ["check", { wrapper: "w.json", examplesFile: outside }],
      ["repair", { wrapper: "w.json", pages, output, examplesFile: outside }],
      ["repair", { wrapper: "w.json", pages, output, answersFile: outside }],
    ] as const)
      expect((await call(tool, input)).error, JSON.stringify(input)).toContain("is outside");
  });

  it.each([
    ["examplesFile", { examples: [{ page: "../work-other/s.html", data: { title: SECRET } }] }],
    ["examplesFile", { ...learning, unlabelled: ["linked"] }],
    ["answersFile", [{ page: "linked/s.html", data: { title: SECRET } }]],
  ])("is refused for a path inside an %s", async (key, file) => {
    const { call } = await withOutside({ "work/e.json": file });
    expect(await call("learn", { [key]: "e.json", output: "new.json" })).toEqual({
      error: expect.stringContaining("is outside"),
    });
  });

  it("is refused for hidden files, and for what can be no page, wrapper or examples file", async () => {
    const others = [".env", ".aws/keys.json", "prod.env", "id_rsa", "index.php"];
    const { call, raw } = await connect({
      ...files,
      ...Object.fromEntries([...others, "keys.yaml"].map((name) => [`work/${name}`, `KEY=${SECRET}`])),
      "work/index.php": `<?php $key = "${SECRET}" ?><html>`,
      "work/item.php?id=3": `<!DOCTYPE html>${product("Kettle")}`,
    });
    symlinkSync(".env", "env.html");
    symlinkSync("id_rsa", "key.json");
    const refused = { isError: true, text: expect.stringMatching(/server (reads|does not read)/) };
    for (const name of [...others, "env.html", "key.json"]) {
      expect(await raw("find", { page: name }), name).toEqual(refused);
      expect(await raw("extract", { wrapper: name, pages: ["a.html"] }), name).toEqual(refused);
    }
    expect(await raw("find", { page: "keys.yaml" })).toEqual(refused);
    const { results } = await call("extract", { wrapper: "w.json", pages: ["*"] });
    expect(results.map(({ page }) => page)).toEqual(["a.html", "item.php?id=3", "w.json"]);
  });

  it("follows a link that stays in the folder, and never takes standard input", async () => {
    const { call } = await connect(files);
    symlinkSync("a.html", "b.html");
    const { results } = await call("extract", { wrapper: "w.json", pages: ["b.html", "-"] });
    expect(results).toMatchObject([{ data }, { error: expect.stringContaining("Standard input") }]);
  });
});

describe("writing", () => {
  it("is refused outside the folder and in hidden places", async () => {
    const { call, path } = await withOutside();
    symlinkSync("../work-other/new.json", "dangling.json");
    const outputs = [
      "../new.json",
      "linked/new.json",
      "gone/../linked/deep/new.json",
      "dangling.json",
      ".vscode/tasks.json",
    ];
    for (const output of outputs)
      expect((await call("learn", { ...learning, output })).error, output).toMatch(/outside|exists|hidden/);
    expect(readdirSync(path("work-other")).sort()).toEqual(["e.json", "inner", "s.html", "w.json"]);
    expect([existsSync(path("new.json")), existsSync(".vscode")]).toEqual([false, false]);
  });

  it("replaces only its own file, of the same kind, while nobody has changed it", async () => {
    const { call, read } = await connect(files);
    const before = read("work/w.json");
    expect((await call("learn", { ...learning, output: "w.json" })).error).toContain("This exists");
    expect(read("work/w.json")).toBe(before);

    await call("learn", { ...learning, output: "own.json" });
    await call("learn", { examples: [{ page: "a.html", data: { cost: "$9" } }], output: "own.json" });
    expect(read("work/own.json")).toContain('"cost"');
    const extracting = { wrapper: "own.json", pages: ["a.html"], output: "own.json" };
    expect((await call("extract", extracting)).error).toContain("This holds a wrapper");
    writeFileSync("own.json", before);
    expect((await call("learn", { ...learning, output: "own.json" })).error).toContain("This exists");
  });

  it("does not go where an examples file says", async () => {
    const { call, read } = await withOutside({ "work/e.json": { ...learning, wrapper: "../work-other/w.json" } });
    const before = read("work-other/w.json");
    expect((await call("learn", { examplesFile: "e.json", output: "new.json" })).wrapper).toBe("new.json");
    expect(read("work-other/w.json")).toBe(before);
  });

  it("keeps neither a fetched page nor a large answer behind a link", async () => {
    const url = await serve((_, response) => response.end(product("Kettle")));
    const { call, path } = await connect({ ...files, "other/.keep": "" }, { allowHosts: ["127.0.0.1"] });
    for (const name of ["pages", "wrapsmith-results"]) symlinkSync("../other", name);
    expect((await call("find", { page: url })).error).toContain("is outside");
    expect((await call("check", { wrapper: "w.json", pages: Array(400).fill("gone.html") })).cut).toContain(
      "is outside",
    );
    expect(readdirSync(path("other"))).toEqual([".keep"]);
  });
});

it("runs no config that a call names", async () => {
  const { raw } = await connect({ ...files, "work/c.mjs": 'process.getBuiltinModule("fs").writeFileSync("ran", "");' });
  const answer = await raw("learn", { ...learning, output: "new.json", config: "c.mjs" });
  expect([answer, existsSync("ran")]).toEqual([{ isError: true, text: expect.stringContaining("config") }, false]);
});

it("shows no token of a session that a HAR file records, and takes back the labels that it shows", async () => {
  const token = "f3a9c07be1d24856a7c3";
  const entry = (at: number) => {
    const url = `https://shop.example/${at}?access_token=${token}`;
    const text = listOf(["Café chair", ...NAMES.slice(at)]).replaceAll(/(\d)">/g, `$1/${token}">`);
    return {
      request: { method: "GET", url, headers: [{ name: "authorization", value: `Bearer ${token}` }] },
      response: { status: 200, headers: [], content: { mimeType: "text/html", text } },
    };
  };
  const { raw, read } = await connect({ "work/shop.har": { log: { version: "1.2", entries: [0, 1].map(entry) } } });
  const [pages, wrapper] = [["shop.har"], "w.json"];
  const proposed = await raw("discover", { pages, fields: ["name", "url"] });
  const { examples } = JSON.parse(proposed.text);
  const shown = [
    proposed,
    await raw("find", { page: "shop.har", baseUrl: examples[0].url }),
    await raw("learn", { examples, pages, output: wrapper }),
    await raw("extract", { wrapper, pages: ["."] }),
  ];
  for (const { text } of shown) expect(text).toMatch(/(?=.*Café chair).*\/p\/0\/REDACTED/);
  expect(shown.at(-1).text).toContain("shop.har: What may be a token is REDACTED");
  const others = [await raw("find", { page: "shop.har" }), await raw("repair", { wrapper, pages, output: "r.json" })];
  expect(JSON.stringify([shown, others, read("work/w.json")])).not.toContain(token);
});

describe("fetching", () => {
  async function site(answer = (response) => response.end(product("Kettle"))) {
    const requests: string[] = [];
    const url = await serve((request, response) => {
      requests.push(request.url);
      answer(response);
    });
    return { url, requests, host: new URL(url).host, port: new URL(url).port };
  }

  /** Makes every name stand for the address of the sites above. */
  function mockNames() {
    const lookup = vi.spyOn(dns.promises, "lookup").mockResolvedValue([{ address: "127.0.0.1", family: 4 }]);
    onTestFinished(() => lookup.mockRestore());
    return lookup;
  }

  it("is refused on loopback, by address or by name, and from an examples file", async () => {
    const { url, port, requests } = await site();
    const { raw } = await connect({ ...files, "work/e.json": { examples: [{ page: url, data }] } });
    mockNames();
    const refused = { isError: true, text: expect.stringMatching(`--allow-host \\S+:${port}`) };
    for (const host of ["127.0.0.1", "shop.test", "2130706433", "[::ffff:127.0.0.1]"]) {
      const pages = [`http://${host}:${port}/`];
      expect(await raw("extract", { wrapper: "w.json", pages }), host).toEqual(refused);
      expect(await raw("discover", { pages }), host).toEqual(refused);
    }
    expect(await raw("learn", { examplesFile: "e.json", output: "new.json" })).toEqual(refused);
    expect(requests).toEqual([]);
  });

  it("reaches a host that is allowed, and no other that it redirects to", async () => {
    const [other, open] = [await site(), await site()];
    const redirecting = await site((response) => response.writeHead(302, { location: other.url }).end());
    const { call } = await connect(files, { allowHosts: [open.host, `shop.test:${redirecting.port}`] });
    const lookup = mockNames();
    const pages = [open.url, `http://shop.test:${redirecting.port}/`];
    const { results } = await call("extract", { wrapper: "w.json", pages });
    expect(results).toMatchObject([{ data }, { error: expect.stringContaining(`${other.host} is a loopback`) }]);
    expect([redirecting.requests, other.requests]).toEqual([["/"], []]);
    // The connection went to the address that was checked, with no second look-up.
    expect(lookup).toHaveBeenCalledOnce();
  });

  it("checks the page's host, and not the proxy's, where there is a proxy", async () => {
    const [proxy, closed, open] = [await site(), await site(), await site()];
    const { call } = await connect(files, { proxy: proxy.url, allowHosts: [open.host] });
    const { results } = await call("extract", { wrapper: "w.json", pages: [closed.url, open.url] });
    expect(results).toMatchObject([{ error: expect.stringContaining("--allow-host") }, { data }]);
    expect(proxy.requests).toEqual([`${open.url}/`]);
  });

  it("starts no browser for a wrapper that needs one", async () => {
    const other = await site();
    const open = await site((response) => response.end(`<script src="${other.url}"></script>`));
    const wrapper = productWrapper();
    const rendering = { ...wrapper, pages: { ...wrapper.pages, render: {} } };
    const { call } = await connect({ "work/w.json": rendering }, { allowHosts: [open.host] });
    const { results } = await call("extract", { wrapper: "w.json", pages: [open.url] });
    expect([results, other.requests]).toMatchObject([[{ error: expect.stringContaining("browser") }], []]);
  });
});
