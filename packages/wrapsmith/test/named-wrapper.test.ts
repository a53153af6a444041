import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { load } from "wrapsmith";
import { product, project } from "./helpers.ts";

const pages = { "shop/a.html": product("Kettle"), "shop/b.html": product("Toaster", "$25") };
const examples = [{ page: "a.html", data: { title: "Kettle" } }];

test.each([
  ["e.json", { wrapper: "out/w.json", examples, unlabelled: ["**/*"] }],
  ["e.yaml", "wrapper: out/w.json\nexamples:\n  - page: a.html\n    data: { title: Kettle }\nunlabelled: ['**/*']"],
])("learn writes the wrapper that %s names, and never takes it for a page", async (name, content) => {
  const { run, read } = project({ ...pages, [`shop/${name}`]: content });
  expect(await run("learn", `shop/${name}`)).toMatchObject({ status: 0, stdout: "" });
  const first = read("shop/out/w.json");
  expect(load(JSON.parse(first)).extract(product("Mug")).data).toEqual({ title: "Mug" });
  const again = await run("learn", `shop/${name}`, "-o", "-");
  expect(again.stdout).toBe(first);
  expect(again.stderr).not.toContain("w.json");
});

test("-o comes before the named wrapper", async () => {
  const { run, path } = project({ ...pages, "shop/e.json": { wrapper: "w.json", examples } });
  await run("learn", "shop/e.json", "-o", "other.json");
  expect([existsSync(path("other.json")), existsSync(path("shop/w.json"))]).toEqual([true, false]);
});

test.each(["e.json", "a.html", "package.json"])("a wrapper that is named %s does not replace it", async (wrapper) => {
  const { run, read } = project({
    ...pages,
    "shop/package.json": { name: "shop" },
    "shop/e.json": { wrapper, examples },
  });
  const before = read(`shop/${wrapper}`);
  expect(await run("learn", "shop/e.json")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("not a wrapper"),
  });
  expect(read(`shop/${wrapper}`)).toBe(before);
});

test.each([3, "", "out/", "https://example.com/w.json"])("%j is no place for a wrapper", async (wrapper) => {
  const { run } = project({ ...pages, "shop/e.json": { wrapper, examples } });
  expect((await run("learn", "shop/e.json")).stderr).toContain('"wrapper" must be the path of a file');
});
