// What the user wrote outlasts the studio's edits.
import { spawn, spawnSync } from "node:child_process";
import { chmodSync, chownSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BIN } from "../../wrapsmith/test/helpers.ts";
import { client, dataIn, GUIDE, project, spawnStudio, startStudio } from "./helpers.ts";

const YAML = `# The guide.
examples:
    # First.
    -   page: pages/a.html
        data:
            name: Blue Wok   # as on the door
            cities: # by size
            - Venice # the first
            - …
    # Second.
    -   page: pages/b.html
        data:
            # About the owner.
            title: {$text: Casa Limón}
    # Third.
    -   page: pages/c.html
        data: {name: Zeytin} # checked
unlabelled: [pages]
`;
const JSONC = `{
\t// The guide.
\t"examples": [
\t\t// First.
\t\t{ "page": "pages/a.html", "data": {
\t\t\t"name": "Blue Wok", // as on the door
\t\t\t"cities": ["Venice" /* the first */, "…"] // by size
\t\t} },
\t\t// Second.
\t\t{ "page": "pages/b.html", "data": { "title": { "$text": "Casa Limón" } } },
\t\t// Third.
\t\t{ "page": "pages/c.html", "data": { "name": "Zeytin" } }, // checked
\t],
\t"unlabelled": ["pages"]
}`;

const windows = (text: string) => `\ufeff${text.replaceAll("\n", "\r\n")}`;

test.for([
  ["guide.yaml", YAML, "utf16le"],
  ["guide.jsonc", JSONC, "utf8"],
] as const)(
  "random edits of %s lose no comment, and undo and redo give back its bytes",
  async ([name, typed, encoding]) => {
    const files = project({ ...GUIDE, [name]: Buffer.from(windows(typed), encoding) });
    const { edit, mark, keyOf } = client((await startStudio(files, name)).url);
    const read = () => readFileSync(files.path(name), encoding);
    const comments = (text: string) => text.match(/(?:#|\/\/|\/\*) [\w .]+/g).sort();
    const edits = [
      () => mark("name", "Pasadena"),
      () => mark("cities[]", "Malibu"),
      () => mark("branches[].phone", "555-0103"),
      async () => edit({ type: "reject", page: 0, path: ["cities"], key: await keyOf("Pasadena") }),
      ...["name", "cities", "title"].flatMap((field) => [
        () => edit({ type: "toggleList", path: [field] }),
        () => edit({ type: "rename", path: [field], name: field === "title" ? "name" : "title" }),
        ...["absent", "complete", "clear"].map(
          (type) => () => edit({ type, page: Number(field === "title"), path: [field] }),
        ),
      ]),
    ];
    const versions = [read()];
    for (const index of fc.sample(fc.noBias(fc.nat(edits.length - 1)), { seed: 1, numRuns: 30 })) {
      await edits[index]().catch(({ message }) => expect(message).toMatch(/field|list|items marked|Mark an item/));
      if (read() !== versions.at(-1)) versions.push(read());
      expect(comments(read())).toEqual(comments(typed));
      expect(read()).toMatch(/^\ufeff(?:[^\r\n]|\r\n)*$/);
      expect(read()).toMatch(/Third\.\r\n.*c\.html/);
    }
    expect(versions.length).toBeGreaterThan(8);
    const travel = async (type: string, stops: string[]) => {
      for (const stop of stops) {
        // An edit of a field that has no label is a step that leaves the file alone.
        for (let [from, tries] = [read(), 30]; read() === from && tries > 0; tries--) await edit({ type });
        expect(read()).toBe(stop);
      }
    };
    await travel("undo", versions.toReversed().slice(1));
    await travel("redo", versions.slice(1));
  },
);

test("an emptied example goes unless it has a comment, and labels stay as they were typed", async () => {
  const files = project({ ...GUIDE, "guide.yaml": YAML });
  const { edit, mark } = client((await startStudio(files, "guide.yaml")).url);
  await edit({ type: "rename", path: ["title"], name: "sign" });
  await edit({ type: "rename", path: ["cities"], name: "towns" });
  const renamed = YAML.replace("title:", "sign:").replace("cities:", "towns:");
  expect(files.read("guide.yaml")).toBe(renamed);
  await edit({ type: "remove", path: ["sign"] });
  expect(files.read("guide.yaml")).toBe(renamed.replace(/data:(\n.*owner\.)\n.*/, "data: {}$1"));
  expect((await files.run("learn", "guide.yaml")).status).toBe(0);

  const bare = YAML.replace(/ *# (Second|About).*\n/g, "");
  writeFileSync(files.path("guide.yaml"), bare);
  await mark("name", "Torrance", 2);
  await edit({ type: "remove", path: ["title"] });
  expect(files.read("guide.yaml")).toContain("- …\n    # Third.\n    -   page: pages/c.html\n");
});

test("a pinned rule and an expectation follow their field, and other keys stay", async () => {
  const examples = [{ page: "pages/a.html", data: { name: "Blue Wok", "price:number": "$18.50" } }];
  const files = project({ ...GUIDE, "examples.json": { wrapper: "w.json", examples } });
  const { edit, mark, wrapper } = client((await startStudio(files, "pages")).url);
  const saved = () => JSON.parse(files.read("examples.json"));
  const { rule } = JSON.parse(await wrapper()).fields[0];
  await edit({ type: "pin", path: ["name"], rule });
  writeFileSync(files.path("examples.json"), JSON.stringify({ ...saved(), expect: { price: { minimum: 1 } } }));

  await edit({ type: "toggleList", path: ["name"] });
  expect(JSON.parse(await wrapper()).fields[0]).toMatchObject({ kind: "list", rule });
  await expect(edit({ type: "rename", path: ["name"], name: "price" })).rejects.toThrow('"price:number" already');
  await expect(mark("price", "Venice")).rejects.toThrow('"price:number" already');
  await edit({ type: "rename", path: ["name"], name: "title" });
  await edit({ type: "rename", path: ["price:number"], name: "cost:number" });
  expect([saved().wrapper, saved().rules, saved().expect]).toEqual([
    "w.json",
    { title: rule },
    { cost: { minimum: 1 } },
  ]);

  const { removed } = await edit({ type: "clear", page: 0, path: ["cost:number"] });
  expect([removed, saved().expect]).toEqual([expect.stringContaining("the expectation of cost"), undefined]);
  await mark("cost:number", "$14.00", 1);
  expect(saved().expect).toEqual({ cost: { minimum: 1 } });
  await edit({ type: "remove", path: ["cost:number"] });
  expect(Object.keys(saved())).toEqual(["wrapper", "examples", "unlabelled", "rules"]);
});

test("a field with no label outlasts an edit from outside, and one that was deleted there does not", async () => {
  const files = project(GUIDE);
  const { edit, mark } = client((await startStudio(files, "pages")).url);
  await mark("name", "Blue Wok");
  await mark("city", "Venice");
  await edit({ type: "add", steps: [{ name: "tags", kind: "list" }] });
  writeFileSync(
    files.path("examples.json"),
    '{ "examples": [{ "page": "pages/a.html", "data": { "name": "Blue Wok" } }] }',
  );
  await expect(edit({ type: "absent", page: 0, path: ["city"] })).rejects.toThrow('no field "city"');
  await edit({ type: "absent", page: 0, path: ["tags"] });
  expect(dataIn(files)).toEqual({ name: "Blue Wok", tags: [] });
});

test.for([
  ["examples.json", "// To do.\n"],
  ["examples.yaml", "# To do.\n"],
])("%s may hold only a comment, and what a kill has left beside it goes", async ([name, typed]) => {
  const files = project({ "a.html": GUIDE["pages/a.html"], [name]: typed, [`${name}.partial`]: "{" });
  const { mark, edit, call } = client((await startStudio(files, name, ".")).url);
  expect(readdirSync(files.path(".")).sort()).toEqual(["a.html", name]);
  expect((await call("rows?from=0&count=9")).total).toBe(1);
  await mark("name", "Blue Wok");
  expect(files.read(name).startsWith(typed)).toBe(true);
  expect((await files.run("learn", name)).status).toBe(0);
  await edit({ type: "undo" });
  expect(files.read(name)).toBe(typed);
});

test("to an ordinary user, a read-only file can be looked at, refuses an edit whole, and takes it once it may be written", async () => {
  const files = project({
    ...GUIDE,
    "examples.json": { examples: [{ page: "pages/a.html", data: { name: "Blue Wok" } }] },
  });
  const typed = files.read("examples.json");
  chmodSync(files.path("examples.json"), 0o444);
  const [program, ...launch] = [...asOrdinaryUser(files.path("."), files.path("examples.json")), process.execPath, BIN];
  const start = (...args: string[]) => spawn(program, [...launch, ...args], { cwd: files.path(".") });
  const { mark, wrapper } = client((await spawnStudio({ start }, "pages")).url);
  await expect(mark("city", "Venice")).rejects.toThrow("examples.json: Permission denied.");
  expect(JSON.parse(await wrapper()).fields.map(({ name }) => name)).toEqual(["name"]);
  expect([files.read("examples.json"), readdirSync(files.path(".")).sort()]).toEqual([
    typed,
    ["examples.json", "pages"],
  ]);

  const { uid } = statSync(files.path("examples.json"));
  chmodSync(files.path("examples.json"), 0o644);
  await mark("city", "Venice");
  expect(dataIn(files)).toEqual({ name: "Blue Wok", city: "Venice" });
  expect(statSync(files.path("examples.json")).uid).toBe(uid);
});

/**
 * What starts a program as the ordinary user who owns these files. Root may write to any file, so it becomes "nobody".
 * Where that user cannot read this checkout, root gives up its right to write instead.
 */
function asOrdinaryUser(...owned: string[]) {
  if (process.getuid() !== 0) return [];
  const nobody = ["--reuid=65534", "--regid=65534", "--clear-groups"];
  if (spawnSync("setpriv", [...nobody, process.execPath, BIN, "--version"]).status !== 0)
    return ["setpriv", "--bounding-set=-dac_override"];
  for (const path of owned) chownSync(path, 65534, 65534);
  return ["setpriv", ...nobody];
}
