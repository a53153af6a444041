import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { lines, project, ROOT } from "./helpers.ts";

const page = (price, stock) =>
  `<html><body><h1><a href="wok">Wok</a></h1><p class="price">${price}</p><p class="stock">${stock}</p></body></html>`;
const pages = { "a.html": page("1.299,50 €", "In stock"), "b.html": page("-2.000,25 €", "Sold out") };

test.each([
  [["a.html", "--set", "price:number=1299.5", "--set", "inStock:boolean=true"], {}],
  [["e.csv"], { "e.csv": "page;price:number;inStock:boolean\na.html;1299,5;TRUE\n" }],
  [
    ["e.yaml"],
    { "e.yaml": "examples:\n- page: a.html\n  data:\n    price:number: 1299.50\n    inStock:boolean: true\n" },
  ],
])("keys ask for conversions in %j", async (args, files) => {
  const { run } = project({ ...pages, ...files });
  expect(await run("learn", ...args, "-o", "w.json")).toMatchObject({ status: 0 });
  expect((await run("extract", "w.json", "a.html", "b.html", "--format", "csv")).stdout).toBe(
    "page,price,inStock\na.html,1299.5,true\nb.html,-2000.25,false\n",
  );
});

test("--base-url and a config's conversions reach the workers", async () => {
  const config = `export const conversions = [{
    name: "upper", package: "upper", version: 1, type: "string", parseLabel: () => undefined, mentions: () => [],
    read: () => ({ convert: ({ text }) => ({ value: text.toUpperCase() }), describe: () => "capitals" }),
  }];`;
  const { run } = project({ ...pages, "c.mjs": config });
  const options = ["--config", "c.mjs", "--base-url", "https://shop.test/pans/"];
  const labels = ["--set", "link=https://shop.test/pans/wok", "--set", "stock:upper=In stock"];
  expect(await run("learn", "a.html", ...labels, ...options, "-o", "w.json")).toMatchObject({ status: 0 });
  const [{ data }] = lines((await run("extract", "w.json", "b.html", "--workers", "2", ...options)).stdout);
  expect(data).toEqual({ link: "https://shop.test/pans/wok", stock: "SOLD OUT" });
  expect(await run("extract", "w.json", "b.html")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('conversion "upper"'),
  });
});

test("the result's type is inferred from the examples", () => {
  const source = `import { learn } from ${JSON.stringify(join(ROOT, "packages/wrapsmith/dist/index.js"))};
    type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
    const rows = [{ "cost:number": "1", on: true }, { "cost:number": null, on: false }, "..."];
    const { data } = learn({ examples: [
      { page: "", data: { price: 1, sale: true, sizes: [1, "..."], "og:title": "a", "day:date": "x", "n:number": "1", rows } },
      { page: "", data: { price: null, "new:boolean": "New", "cook:minutes": "1 hr", "at:datetime": "x", second: { $text: 2, $nth: 2 } } },
    ] }).wrapper.extract("");
    export const same: Same<typeof data, {
      price: number | null; sale: boolean; sizes: number[]; "og:title": string | null; day: string | null; n: number | null;
      rows: { cost: number | null; on: boolean }[]; new: boolean; second: number | null; cook: number | null; at: string | null;
    }> = true;`;
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: "nodenext",
    target: "es2023",
    skipLibCheck: true,
    types: [],
  };
  const { path } = project({ "main.mts": source, "tsconfig.json": { compilerOptions } });
  expect(() => execFileSync(join(ROOT, "node_modules/.bin/tsc"), { cwd: path("."), stdio: "inherit" })).not.toThrow();
});

test("an ISO date finds a date in another language", async () => {
  const { run } = project({ "a.html": "<time>4. März 2021</time>", "b.html": "<time>1. Mai 2020</time>" });
  await run("learn", "a.html", "--set", "since=2021-03-04", "-o", "w.json");
  expect(lines((await run("extract", "w.json", "b.html")).stdout)[0].data).toEqual({ since: "2020-05-01" });
});
