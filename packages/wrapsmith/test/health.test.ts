import { expect, test } from "vitest";
import { lines, project, wrapperFor } from "./helpers.ts";

const page = (title, price = "$9.50", name = "cost") =>
  `<html><body><h1>${title}</h1><div>${price && `<p><span class="${name}" itemprop="price">${price}</span></p>`}</div></body></html>`;
const data = { title: "Kettle", price: "$9.50" };
const wrapper = wrapperFor(page("Kettle"), data);
const changed = (title, price) => page(title, price).replace(' itemprop="price"', "");

test("check exits with 1 when a field warns on more pages than are tolerated", async () => {
  const { run } = project({ "w.json": wrapper, "p/a.html": page("Mug"), "p/b.html": page("Tray", "") });
  expect(await run("check", "w.json", "p/a.html")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/price +100% +1 +0% +ok/),
  });
  const { status, stdout } = await run("check", "w.json", "p", "--json");
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ healthy: false, fields: [{ warned: 0 }, { warnings: { missing: 1 } }] });
  expect((await run("check", "w.json", "p", "--tolerate", "50")).status).toBe(0);
  expect((await run("check", "w.json", "p/a.html", "gone.html")).status).toBe(1);
});

test("check lists each wrong value of an examples file", async () => {
  const examples = [
    { page: "a.html", data },
    { page: "b.html", data: { title: "Mug", price: "$4" } },
  ];
  const { run } = project({
    "w.json": wrapper,
    "e.json": { examples },
    "a.html": page("Kettle"),
    "b.html": page("Mug"),
  });
  const { status, stdout } = await run("check", "w.json", "e.json");
  expect(status).toBe(1);
  expect(stdout).toMatch(/price +50% +50% +2/);
  expect(stdout).toContain('b.html: price: expected "$4", found "$9.50"');
});

test("learn shows what it found, and suggest names a page in doubt, with an entry whose path suits the examples file", async () => {
  const { run } = project({
    "labels/e.json": { examples: [{ page: "../p/a.html", data }] },
    "p/a.html": page("Kettle"),
    "p/b.html": page("Mug", "$4.00"),
    "p/c.html": page("Tray", '$7.00</span> <span class="cost" itemprop="price">$6.00'),
    "p/d.html": page("Jug", ""),
  });
  const learned = await run("learn", "labels/e.json", "p", "-o", "w.json");
  expect(learned.stderr).toMatch(/title +100% +0\.\d\d +"Kettle", "Mug"/);
  const { stdout } = await run("suggest", "w.json", "p", "--json", "--count", "1", "--examples", "labels/e.json");
  expect(JSON.parse(stdout)).toMatchObject([
    {
      page: expect.stringMatching(/^p.c/),
      entry: { page: expect.stringMatching(/^\.\..p.c/), data: { price: expect.toBeOneOf(["$7.00", "$6.00"]) } },
    },
  ]);
});

test("repair writes a wrapper that is healthy again, and never over its input", async () => {
  const { run, read } = project({
    "w.json": wrapper,
    "a.html": changed("Mug", "$4.00"),
    "b.html": changed("Tray", "$7.00"),
  });
  expect(lines((await run("extract", "w.json", "b.html")).stdout)[0].warnings).toMatchObject([
    { kind: "backup", field: "price" },
  ]);
  expect(await run("repair", "w.json", "a.html", "-o", "w.json")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("replace an input"),
  });
  const { status, stderr } = await run("repair", "w.json", "a.html", "-o", "new.json");
  expect([status, stderr]).toEqual([0, expect.stringMatching(/title: healthy\nprice: repaired from its backups/)]);
  expect(JSON.parse(read("w.json"))).toEqual(JSON.parse(JSON.stringify(wrapper)));
  expect(lines((await run("extract", "new.json", "b.html")).stdout)[0]).toMatchObject({
    data: { price: "$7.00" },
    warnings: [],
  });
});

test("repair names a field that it cannot recover, and exits with 1", async () => {
  const { run } = project({ "w.json": wrapper, "a.html": page("Mug", "") });
  expect(await run("repair", "w.json", "a.html", "-o", "new.json")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Could not recover price"),
  });
});

test("check refuses a second wrapper, and still reads JSON pages", async () => {
  const { run } = project({
    "a/w.json": wrapper,
    "b/w.json": `\ufeff${JSON.stringify(wrapper, null, 2)}`,
    "api.json": wrapperFor('{"format":"paper","title":"Emma"}', { title: "Emma" }),
    "book.json": { format: "paper", title: "Dune" },
  });
  expect(await run("check", "a/w.json", "b/w.json")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("b/w.json: This is a wrapper, not a page."),
  });
  expect((await run("check", "api.json", "book.json")).stderr).toBe("Healthy on 1 page.\n");
});

test("check looks at every unlabelled page of an examples file, once", async () => {
  const fine = Object.fromEntries(Array.from({ length: 300 }, (_, n) => [`site/p/${n}.html`, page("Mug")]));
  const { run } = project({
    ...fine,
    "w.json": wrapper,
    "site/p/a.html": page("Kettle"),
    "site/p/bare.html": page("Tray", ""),
    "site/e.json": `{ "unlabelled": ["p", "*.json"], "examples": [ // by eye
      ${JSON.stringify({ page: "p/a.html", data })}] }`,
  });
  const check = (...args) => run("check", "w.json", ...args);
  expect(await check("site/e.json")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("bare.html: price"),
    stderr: "Not healthy on 302 pages.\n",
  });
  expect((await check("site/e.json", "site/p", "--tolerate", "1")).stderr).toBe("Healthy on 302 pages.\n");
  expect((await check("site/p/1.html", "--examples", "site/e.json")).stderr).toBe("Healthy on 1 page.\n");
});
