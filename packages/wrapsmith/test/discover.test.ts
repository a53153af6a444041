import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { blocksIn } from "../../../scripts/doc-code.js";
import { cards, GOODS } from "../../discover/test/pages.ts";
import { lines, project, ROOT, serve } from "./helpers.ts";

test("a fetched page is saved, and its examples teach a wrapper", async () => {
  const address = await serve((_, response) => response.setHeader("content-type", "text/html").end(cards()));
  const { run, read } = project();
  const { stdout } = await run("discover", `${address}/kitchen`, "-o", "shop/examples.json");
  expect(stdout).toMatch(/of rows.*items\.price:number +100% +\$49\.00/s);
  const { examples, unlabelled } = JSON.parse(read("shop/examples.json"));
  expect(examples[0]).toMatchObject({ page: unlabelled[0], url: `${address}/kitchen` });
  expect((await run("learn", "shop/examples.json", "-o", "w.json")).status).toBe(0);
  expect(
    lines((await run("extract", "w.json", `shop/${unlabelled[0]}`, "--base-url", address)).stdout)[0].data.items,
  ).toMatchObject(GOODS.map(({ title, url, price }) => ({ title, url: address + url, price: Number(price.slice(1)) })));
});

test("a file that exists is left as it is", async () => {
  const { run, read } = project({ "list.html": cards(), "examples.json": "mine" });
  const { status, stderr } = await run("discover", "list.html", "-o", "examples.json");
  expect([status, read("examples.json")]).toEqual([1, "mine"]);
  expect(stderr).toContain("never replaced");
});

test("a shell writes nothing, and says why", async () => {
  const { run, path } = project({ "app.html": '<div id="app"></div><script src="app.js"></script>' });
  const { status, stderr } = await run("discover", "app.html", "-o", "examples.json");
  expect([status, existsSync(path("examples.json"))]).toEqual([1, false]);
  expect(stderr).toContain("JavaScript");
});

test("--like takes another site's schema, and names what it leaves out", async () => {
  const { run, read } = project({
    "list.html": cards(),
    "old/page.html": '<ul><li><a href="/1">Garden hose on a reel</a> <b>$19.90</b> <i>2.1 kg</i></ul>',
    "old/examples.json": {
      examples: [
        {
          page: "page.html",
          data: { goods: [{ name: "Garden hose on a reel", "price:number": "$19.90", weight: "2.1 kg" }] },
        },
      ],
    },
  });
  const { stderr } = await run("discover", "list.html", "--like", "old/examples.json", "-o", "examples.json");
  expect(stderr).toMatch(/Left out.*goods\.weight/);
  expect(JSON.parse(read("examples.json")).examples[0].data.goods[0]).toEqual({
    name: GOODS[0].title,
    "price:number": "$49.00",
  });
});

test("the README shows what the first run prints", async () => {
  const { stdout, stderr } = await project().run("discover", join(ROOT, "examples/site/index.html"));
  for (const file of ["README.md", "docs/discover.md"])
    expect(blocksIn(readFileSync(join(ROOT, file), "utf8"), "text").map((own) => own.trim())).toContain(
      (stdout + stderr).trim(),
    );
});
