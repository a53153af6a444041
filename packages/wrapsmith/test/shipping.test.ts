import { spawn } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { defaultBias, exportModule, landmark, learn, simpleBuilders, tagpath } from "wrapsmith";
import * as run from "../src/run.ts";
import { finish, project, ROOT } from "./helpers.ts";
import { stranger } from "./stranger.ts";

const LEARNING =
  /\/dist\/(learn|rank|labels)\/|core\/dist\/(conversions\/(markers|marker-merit)|language\/(and|compose|decompose))\.js|(answers|discover|health|testkit)\/dist\/|\/dist\/bundle\//;
const BUILDERS = readdirSync(join(ROOT, "packages")).filter((name) => name.startsWith("builder-"));

/** Bundles a module that imports the built packages. Its exports are those of the bundle, run where there is no Node. */
async function bundle(contents, platform = "browser") {
  const { outputFiles, metafile } = await build({
    stdin: { contents, loader: "ts", resolveDir: join(ROOT, "packages/wrapsmith") },
    bundle: true,
    platform,
    format: "iife",
    globalName: "bundled",
    metafile: true,
    write: false,
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  const modules = Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0);
  return {
    modules,
    builders: BUILDERS.filter((name) => modules.some((path) => path.includes(`${name}/dist/`))),
    start: () => runInNewContext(`${outputFiles[0].text}; bundled`, { atob, URL }),
  };
}

const learningIn = ({ modules }) => modules.filter((path) => LEARNING.test(path));
const plain = (value) => JSON.parse(JSON.stringify(value));

const shop = (name, price, stock) =>
  `<script type="application/ld+json">{"sku": "${name[0]}-17"}</script><h1>${name}</h1>
  <p>Price: <b class="price">${price}</b></p><p class="stock">${stock}</p><i class="odd">all of "${name}"</i>`;
const ODD = "__proto__";
const { wrapper } = learn({
  examples: [
    {
      page: shop("Kettle", "$9.50", "In stock"),
      data: { name: "Kettle", sku: "K-17", price: 9.5, stock: true, [ODD]: 'all of "Kettle"', "*/ `\u2028": null },
    },
    { page: shop("Pail", "$4.25", "Sold out"), data: { stock: false } },
  ],
});
const PAGES = [shop("Teapot", "$12.25", "In stock"), shop("Mug", "ask us", "Sold out").replace(/h1/g, "h2")];
const extractions = (own) => plain(PAGES.map((page) => own.extract(page)));

describe("wrapsmith/run", () => {
  test.each(["browser", "node"])("bundles for %s with every reader and no learning module", async (platform) => {
    const bundled = await bundle('export * from "wrapsmith/run";', platform);
    expect(bundled.builders).toEqual(BUILDERS);
    expect(learningIn(bundled), "Code that reads imports these, or they run code when they are loaded.").toEqual([]);
    expect(extractions(bundled.start().load(plain(wrapper)))).toEqual(extractions(wrapper));
  });

  test("unlike wrapsmith, whose bundle has learning modules of core and of each builder that learns", async () => {
    const learning = learningIn(await bundle('export { learn } from "wrapsmith";')).join();
    const homes = ["core", ...BUILDERS].filter((name) => !learning.includes(`${name}/dist/learn/`));
    expect(homes).toEqual(["builder-css"]);
  });

  test("has a reader for each default builder, under the name that exportModule looks for", () => {
    const identity = ({ name, package: home, version }) => `${name} ${home} ${version}`;
    const builders = new Set(simpleBuilders(defaultBias()).map(identity));
    expect(new Set(run.defaultReaders().map(identity))).toEqual(builders);
    for (const reader of run.defaultReaders()) {
      const exported = `${reader.name.replace(/-(.)/g, (_, letter) => letter.toUpperCase())}Reader`;
      expect(identity({ ...run }[exported]())).toBe(identity(reader));
    }
  });

  test("says what to import for a conversion that it is not given", () => {
    const load = () => run.loadWith(plain(wrapper), run.defaultReaders());
    expect(load).toThrow('Import numberConversion from "wrapsmith/run"');
    const conversions = Object.entries(run).filter(([, value]) => value.parseLabel);
    expect(conversions).toHaveLength(9);
    for (const [name, conversion] of conversions) expect(name).toBe(`${conversion.name}Conversion`);
  });

  test("reads with a stranger's whole builder, and with its reading half", () => {
    const page = (price) => `<b data-field="price">${price}</b>`;
    const file = plain(learn({ bias: [stranger()], examples: [{ page: page("$9"), data: { price: "$9" } }] }).wrapper);
    const { name, package: home, version, read } = stranger();
    for (const reader of [stranger(), { name, package: home, version, read }])
      expect(run.load(file, [reader]).extract(page("$4")).data).toEqual({ price: "$4" });
  });
});

describe("export --module", () => {
  test("gives the wrapper's data and warnings from a bundle with no learning module", async () => {
    const { stdout } = await project({ "w.json": wrapper.toJSON() }).run("export", "w.json", "--module");
    const bundled = await bundle(stdout);
    expect(learningIn(bundled)).toEqual([]);
    const { wrapper: shipped } = bundled.start();
    expect(plain(shipped)).toEqual(plain(wrapper));
    expect(extractions(shipped)).toEqual(extractions(wrapper));
    expect(extractions(shipped)).toMatchObject([
      { data: { name: "Teapot", sku: "T-17", price: 12.25, stock: true } },
      { warnings: expect.arrayContaining([expect.objectContaining({ field: "price" })]) },
    ]);
  });

  test("leaves out the builders and conversions that the wrapper does not use", async () => {
    const small = learn({ bias: [tagpath()], examples: [{ page: PAGES[0], data: { price: 12.25 } }] }).wrapper;
    const { builders, modules } = await bundle(exportModule(small));
    expect(builders).toEqual(["builder-tagpath"]);
    expect(modules.filter((path) => /markdown|values\/dist\/(date|duration)|boolean/.test(path))).toEqual([]);
  });

  const marked = (price) => `<b data-field="price">${price}</b>`;
  const strangers = () =>
    learn({ bias: [stranger(), tagpath()], examples: [{ page: marked("$9"), data: { price: 9 } }] }).wrapper;

  test("asks for the plug-ins that are not ours", async () => {
    const source = exportModule(strangers());
    expect(source).toContain('// Needs the reader "stranger", of the package "wrapsmith-builder-stranger".');
    const reader = readFileSync(join(ROOT, "packages/wrapsmith/test/stranger.ts"), "utf8");
    const { load, stranger: own } = (await bundle(source + reader)).start();
    expect(load([own()]).extract(marked("$4")).data.price).toBe(4);
  });

  test("asks for a reader of ours that needs an option", () => {
    const bias = [landmark({ wildcards: { Money: (text) => text === "$" } })];
    const rules = { price: { builder: "landmark", start: [[{ skipTo: "{Money}" }]], end: [[{ skipUntil: "each" }]] } };
    const own = learn({ bias, rules, examples: [{ page: "<p>$9 each</p>", data: { price: "9" } }] }).wrapper;
    expect(exportModule(own)).toContain('// Needs the reader "landmark"');
  });

  test("is typed", async () => {
    const compilerOptions = { strict: true, noEmit: true, types: [], module: "nodenext", skipLibCheck: true };
    const { path } = project({
      "package.json": { type: "module" },
      "tsconfig.json": { compilerOptions },
      "shop.ts": exportModule(wrapper, "Shop"),
      "other.ts": exportModule(strangers(), "Wrapper"),
      "main.ts": `import { load } from "./other.js";
        import { type Shop, wrapper } from "./shop.js";
        export const shop: Shop = wrapper.extract("").data;
        export const price: number | null = load([]).extract("").data.price;
        // @ts-expect-error
        export const text: string | null = wrapper.extract("").data.price;`,
    });
    mkdirSync(path("node_modules"));
    symlinkSync(join(ROOT, "packages/wrapsmith"), path("node_modules/wrapsmith"));
    const tsc = spawn(join(ROOT, "node_modules/.bin/tsc"), ["-p", path("tsconfig.json")]);
    expect(await finish(tsc)).toMatchObject({ status: 0, stdout: "" });
  });
});
