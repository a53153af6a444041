import { expect, test } from "vitest";
import { client, GUIDE, project, startStudio } from "./helpers.ts";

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
