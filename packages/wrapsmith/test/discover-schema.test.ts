import { expect, it } from "vitest";
import { lines, project } from "./helpers.ts";

const NAMES = ["Oak stool", "Elm bench", "Ash table", "Yew shelf", "Fir chest"];
const list = `<main><ul>${NAMES.map(
  (name, at) =>
    `<li><h2><a href="/p/${at}">${name}</a></h2><p class="price">$${at + 10}.50</p><p>Aisle ${name[0]}</p></li>`,
).join("")}</ul></main>`;
const schema = { type: "array", items: { properties: { name: {}, price: { type: "number", minimum: 1 } } } };

it.each([
  ["UTF-8 with a byte-order mark", Buffer.from(`\ufeff${JSON.stringify(schema)}`)],
  ["UTF-16", Buffer.from(`\ufeff${JSON.stringify(schema)}`, "utf16le")],
])("--schema reads a file in %s, and writes its constraints for learn", async (_, bytes) => {
  const { run, read } = project({ "list.html": list, "schema.json": bytes });
  await run("discover", "list.html", "--schema", "schema.json", "-o", "examples.json");
  expect(JSON.parse(read("examples.json")).expect).toEqual({ "items.price:number": { minimum: 1 } });
  await run("learn", "examples.json", "-o", "w.json");
  const [{ data }] = lines((await run("extract", "w.json", "list.html")).stdout);
  expect(data.items).toEqual(NAMES.map((name, at) => ({ name, price: at + 10.5 })));
});

it("--fields shows the candidates for a field that it leaves out", async () => {
  const { status, stderr } = await project({ "list.html": list }).run(
    "discover",
    "list.html",
    "--fields",
    "name,price:number,shelf",
  );
  expect(status).toBe(0);
  expect(stderr).toMatch(/Left out, since nothing is clearly it: items.shelf\.\n[\s\S]*"Aisle O", "Aisle E"/);
});

it("a schema in code is refused with the way to convert it", async () => {
  const { status, stderr } = await project({ "list.html": list }).run("discover", "list.html", "--schema", "s.ts");
  expect([status, stderr]).toEqual([1, expect.stringContaining("z.toJSONSchema")]);
});
