import { expect, test } from "vitest";
import { client, GUIDE, project, startStudio } from "./helpers.ts";

test("the wrapper that the file names is written after an edit, as learn writes it, and not on opening", async () => {
  const examples = [{ page: "pages/a.html", data: { name: "Blue Wok" } }];
  const repaired = '{ "format": "wrapsmith", "version": 2, "fields": [] }';
  const files = project({
    ...GUIDE,
    "examples.json": { wrapper: "w.json", examples, unlabelled: ["pages"] },
    "w.json": repaired,
  });
  const studio = client((await startStudio(files)).url);
  await studio.wrapper();
  expect(files.read("w.json")).toBe(repaired);

  await studio.mark("price", "$18.50");
  expect(await studio.wrapper()).toBe(files.read("w.json"));
  expect((await files.run("learn", "examples.json", "-o", "-")).stdout).toBe(files.read("w.json"));
});
