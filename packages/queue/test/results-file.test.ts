import { ResultsFile } from "@wrapsmith/queue";
import { expect, test } from "vitest";
import { project } from "../../wrapsmith/test/helpers.ts";

const results = ["a", "b"].map((id) => ({ id, page: "茶", error: "none" }));
const whole = Buffer.from(results.map((result) => `${JSON.stringify(result)}\n`).join(""));

test("a file that was cut at any byte is made whole", async () => {
  const cuts = Array.from({ length: whole.length + 1 }, (_, length) => [`${length}`, whole.subarray(0, length)]);
  const { path, read } = project(Object.fromEntries(cuts));
  for (const [name] of cuts) {
    const file = new ResultsFile(path(name));
    await file.write(results);
    await file.close();
    expect(read(name)).toBe(whole.toString());
  }
});

test("a file that holds something else is left alone", async () => {
  const { path, read } = project({ notes: "my notes" });
  const file = new ResultsFile(path("notes"));
  await expect(file.write(results)).rejects.toThrow("something other than collected results");
  await file.close();
  expect(read("notes")).toBe("my notes");
});
