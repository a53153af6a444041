import { spawn } from "node:child_process";
import { join } from "node:path";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { exportJsonSchema, exportTypes, learn } from "wrapsmith";
import { finish, project, ROOT } from "./helpers.ts";

const page = (name, specs) =>
  `<h1>${name}</h1><table>${Object.entries(specs)
    .map(([key, value]) => `<tr><th>${key}<td>${value}`)
    .join("")}</table>`;
const pages = {
  "a.html": page("Tent", { Weight: "2 kg", Colour: "Green", Poles: "3" }),
  "b.html": page("Stove", { Fuel: "Gas", Jets: "=2" }),
};
const data = { name: "Tent", specs: { Weight: "2 kg", Colour: "Green", "...": "..." } };
const stove = { name: "Stove", specs: { Fuel: "Gas", Jets: "=2" } };
const { wrapper } = learn({ examples: [{ page: pages["a.html"], data }] });

test.each([
  ["e.json", { examples: [{ page: "a.html", data }] }],
  [
    "e.yaml",
    "examples:\n- page: a.html\n  data:\n    name: Tent\n    specs:\n      Weight: 2 kg\n      Colour: Green\n      ...: ...\n",
  ],
  ["e.csv", "page,name,specs.$key,specs.$value\na.html,Tent,Weight,2 kg\n,,Colour,Green\n,,...,\n"],
])("a map is learned from %s", async (name, content) => {
  const files = project({ ...pages, [name]: content });
  expect(await files.run("learn", name, "-o", "w.json")).toMatchObject({ status: 0 });
  expect(JSON.parse((await files.run("extract", "w.json", "b.html")).stdout).data).toEqual(stove);
});

test("in CSV a map is one cell, or its entries are the rows", async () => {
  const files = project({ ...pages, "w.json": wrapper.toJSON() });
  const csv = async (...more) => (await files.run("extract", "w.json", "b.html", "--format", "csv", ...more)).stdout;
  expect(await csv()).toBe('page,name,specs\nb.html,Stove,"{""Fuel"":""Gas"",""Jets"":""=2""}"\n');
  expect(await csv("--rows", "specs")).toBe(
    "page,name,specs.$key,specs.$value\nb.html,Stove,Fuel,Gas\nb.html,Stove,Jets,'=2\n",
  );
});

test("a map is typed as one in the schema, the exported types and Extracted", async () => {
  const validate = new Ajv().compile(exportJsonSchema(wrapper));
  expect([stove, { ...stove, specs: [] }, { ...stove, specs: { Jets: 2 } }].map((own) => validate(own))).toEqual([
    true,
    false,
    false,
  ]);
  const source = `import type { Extracted } from ${JSON.stringify(join(ROOT, "packages/core/dist/index.js"))};
    ${exportTypes(wrapper)}
    type Same<A, B> = [A, B, keyof A] extends [B, A, keyof B] ? true : false;
    const short = ${JSON.stringify(data)};
    const long = { specs: [{ $key: "Weight", $value: "2 kg" }, "..."], tags: ["a", "..."], rows: [{ a: "b" }, "..."] };
    export const checks: [
      Same<Data["specs"], Record<string, string>>,
      Same<Extracted<typeof short>["specs"], Record<string, string>>,
      Same<Extracted<typeof long>, { specs: Record<string, string>; tags: string[]; rows: { a: string | null }[] }>,
    ] = [true, true, true];`;
  const compilerOptions = { strict: true, noEmit: true, skipLibCheck: true, types: [], module: "preserve" };
  const files = project({ "tsconfig.json": { compilerOptions }, "tent.ts": source });
  const tsc = spawn(join(ROOT, "node_modules/.bin/tsc"), ["-p", files.path("tsconfig.json")]);
  expect(await finish(tsc)).toMatchObject({ status: 0, stdout: "" });
});
