import { spawn } from "node:child_process";
import { join } from "node:path";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { exportJsonSchema, exportTypes, learn } from "wrapsmith";
import { finish, lines, product, productWrapper, project, ROOT } from "./helpers.ts";

const ODD = ["__proto__", `say "it's"`, "*/ x", "two\nlines\u2028", "}; throw 1; {"];
const page = `<h1>Blue Wok</h1><address>Mei Lin</address>${ODD.map((_, at) => `<p id=p${"abcde"[at]}>odd ${at}</p>`).join("")}
  <ul><li><h3>Venice</h3><b>555-0101</b> <b>555-0102</b><li><h3>Malibu</h3><b>555-0103</b></ul>`;
const bare = "<h1>Zeytin</h1>";
const branches = [
  { city: "Venice", phones: ["555-0101", "555-0102"] },
  { city: "Malibu", phones: ["555-0103"] },
];
const odd = Object.fromEntries(ODD.map((name, at) => [name, `odd ${at}`]));
const { wrapper } = learn({
  examples: [
    { page, data: { name: "Blue Wok", chef: { name: "Mei Lin" }, branches, ...odd } },
    { page: bare, data: { name: "Zeytin", chef: null } },
  ],
});
const [full, sparse] = [page, bare].map((html) => wrapper.extract(html).data);
const { name: _, ...nameless } = full;
const wrong = [
  nameless,
  { ...full, name: 1 },
  { ...full, extra: "" },
  { ...full, ["__proto__"]: [] },
  { ...full, branches: null },
  { ...full, branches: [{ city: "Ojai", phones: [null] }] },
];

test("the types accept real extractions and nothing else", async () => {
  expect([full.chef, sparse.chef]).toEqual([{ name: "Mei Lin" }, null]);
  const use = (data, index) => `export const v${index}: Shop = ${JSON.stringify(data).replace("\u2028", "\\u2028")};`;
  const files = project({ "shop.json": wrapper.toJSON() });
  const { stdout } = await files.run("export", "shop.json", "--name", "Shop");
  const source = [
    stdout,
    use(full, "a"),
    use(sparse, "b"),
    ...wrong.map((own, at) => `// @ts-expect-error\n${use(own, at)}`),
  ];
  const compilerOptions = { strict: true, noEmit: true, types: [], lib: ["es2022"] };
  const checked = project({ "tsconfig.json": { compilerOptions }, "shop.ts": source.join("\n") });
  const tsc = spawn(join(ROOT, "node_modules/.bin/tsc"), ["-p", checked.path("tsconfig.json")]);
  expect(await finish(tsc)).toMatchObject({ status: 0, stdout: "" });
  expect(() => exportTypes(wrapper, "A = 1; //")).toThrow(/cannot be named/);
});

test("the schema accepts real extractions and nothing else", async () => {
  const { stdout } = await project({ "shop.json": wrapper.toJSON() }).run("export", "shop.json", "--json-schema");
  expect(JSON.parse(stdout)).toEqual(exportJsonSchema(wrapper));
  const validate = new Ajv().compile(JSON.parse(stdout));
  expect([full, sparse].map((data) => validate(data))).toEqual([true, true]);
  expect(wrong.filter((data) => validate(data))).toEqual([]);
});

test("one kind of output is asked for at a time", async () => {
  const { status, stderr } = await project({ "w.json": productWrapper() }).run("export", "w.json", "--css", "--xpath");
  expect([status, stderr]).toEqual([1, expect.stringContaining("cannot be used with")]);
});

test("a field is pinned with no config, and its selector comes back out", async () => {
  const files = project({
    "a.html": product("Kettle"),
    "b.html": product("Toaster", "$25"),
    "examples.json": {
      examples: [{ page: "a.html", data: { price: "$9", note: null } }],
      rules: { price: { builder: "css", selector: "p > .price" } },
    },
  });
  expect(await files.run("learn", "examples.json", "-o", "w.json")).toMatchObject({ status: 0 });
  expect(lines((await files.run("extract", "w.json", "b.html")).stdout)[0].data.price).toBe("$25");
  const { status, stdout, stderr } = await files.run("export", "w.json", "--css");
  expect(JSON.parse(stdout)[0]).toEqual({ field: "price", kind: "text", selector: "p > .price" });
  expect([status, stderr]).toEqual([0, "notice: note has no selector: it has no rule.\n"]);
});
