import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { client, dataIn, GUIDE, project, spawnStudio, startStudio } from "./helpers.ts";

test("an expectation is learned, follows its field's new name, and goes with the field", async () => {
  const files = project({
    ...GUIDE,
    "examples.json": {
      examples: [{ page: "pages/a.html", data: { name: "Blue Wok", price: "$18.50" } }],
      expect: { name: { required: true } },
    },
  });
  const studio = client((await startStudio(files)).url);
  const learned = async () => JSON.parse(await studio.wrapper()).fields[0];
  expect(await learned()).toMatchObject({ name: "name", expect: { required: true } });

  await studio.edit({ type: "rename", path: ["name"], name: "title" });
  expect(await learned()).toMatchObject({ name: "title", expect: { required: true } });

  await studio.edit({ type: "remove", path: ["title"] });
  expect(JSON.parse(files.read("examples.json")).expect).toBeUndefined();
  expect(await learned()).toMatchObject({ name: "price" });
});

test("the pin and the expectation of a field with no label outlast a kill", async () => {
  const kept = {
    rules: { name: { builder: "css", selector: "h1" } },
    expect: { name: { required: true } },
  };
  const examples = [{ page: "pages/a.html", data: { name: "Blue Wok", price: "$18.50" } }];
  const files = project({ ...GUIDE, "examples.json": { examples, ...kept } });
  const first = await spawnStudio(files);
  const { removed } = await client(first.url).edit({ type: "clear", page: 0, path: ["name"] });
  expect(removed).toContain("examples.json.aside.json keeps the pinned rule of name and the expectation of name.");
  await first.kill();

  const marked = await client((await startStudio(files)).url).mark("name", "Blue Wok");
  expect(marked.removed).toBe("Brought back the pinned rule of name and the expectation of name.");
  expect(JSON.parse(files.read("examples.json"))).toMatchObject(kept);
  expect(existsSync(files.path("examples.json.aside.json"))).toBe(false);
});

test("a label with a conversion converts the field of that name, which keeps its labels and expectation", async () => {
  const examples = [{ page: "pages/a.html", data: { price: "$18.50" } }];
  const files = project({ ...GUIDE, "examples.json": { examples, expect: { price: { required: true } } } });
  const studio = client((await startStudio(files, "pages")).url);
  await studio.mark("price:number", "$14.00", 1);
  expect([dataIn(files), dataIn(files, 1)].map(Object.keys)).toEqual([["price:number"], ["price:number"]]);
  expect(JSON.parse(await studio.wrapper()).fields).toMatchObject([{ name: "price", expect: { required: true } }]);
});

test("a field that only a label has made a number stays one when that label goes", async () => {
  const examples = [
    { page: "pages/a.html", data: { price: 18.5 } },
    { page: "pages/b.html", data: { price: "$14.00" } },
  ];
  const files = project({ ...GUIDE, "examples.json": { examples, expect: { price: { minimum: 1 } } } });
  const studio = client((await startStudio(files)).url);
  await studio.wrapper();
  await studio.edit({ type: "clear", page: 0, path: ["price"] });
  expect(dataIn(files, 1)).toEqual({ "price:number": "$14.00" });
  expect(JSON.parse(await studio.wrapper()).fields).toMatchObject([{ name: "price", expect: { minimum: 1 } }]);
});
