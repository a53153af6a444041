import { readdirSync, writeFileSync } from "node:fs";
import { expect } from "vitest";
import { client, eventually, GUIDE, project, restaurant, serve, startStudio, withBrowser } from "./helpers.ts";

const { test, open, start } = withBrowser();

test("a list has a row for each record, which leads to it, and the CSV has either kind of row", async () => {
  const facts = (kind: string) => `<dl class="${kind}"><dt>${kind} one<dd>Yes<dt>${kind} two<dd>No</dl>`;
  const map = (kind: string) => ({ [`${kind} one`]: "Yes", [`${kind} two`]: "No", "...": "..." });
  const page = (name: string) => GUIDE[`pages/${name}.html`] + facts("Food") + facts("Seats");
  const data = {
    name: "Blue Wok",
    branches: [{ city: "Venice" }, { city: "Pasadena" }, "..."],
    food: map("Food"),
    seats: map("Seats"),
  };
  const { files, user, api } = await start(
    { a: page("a"), b: page("b") },
    { examples: [{ page: "pages/a.html", data }] },
  );
  const starts = async () => (await user.table()).map((row) => row.slice(0, 2).join(", "));
  await eventually(starts).toEqual([
    "Blue Wok, Venice",
    "Blue Wok, Pasadena",
    "Blue Wok, Malibu",
    "Casa Limón, Burbank",
    "Casa Limón, Glendale",
  ]);
  await user.tab.getByRole("cell", { name: "Glendale" }).click();
  await user.tab.getByRole("heading", { name: "b.html" }).waitFor();
  const city = await user.frame.getByText("Glendale").boundingBox();
  await eventually(async () =>
    Math.abs((await user.frame.locator(".box.picked").first().boundingBox()).y - city.y),
  ).toBeLessThan(10);
  await user.tab.getByLabel("Rows").selectOption("A row for each page");
  await eventually(starts).toEqual(["Blue Wok, Venice · Pasadena · Malibu", "Casa Limón, Burbank · Glendale"]);

  const csv = async (...args: string[]) => {
    writeFileSync(files.path("w.json"), await api.wrapper());
    return (await files.run("extract", "w.json", "pages", "--format", "csv", ...args)).stdout;
  };
  expect(await user.download("CSV with a row for each page")).toBe(await csv("--rows", "page"));
  await api.edit({ type: "remove", path: ["branches"] });
  await user.tab.getByLabel("Rows").waitFor({ state: "detached" });
  expect(await user.download("Table as CSV")).toBe(await csv());
});

test("a warning is on the rows of its records, or once if it is about no record", async () => {
  const branches = [
    { city: "Venice", phones: [{ number: "555-0101" }, { number: "555-0102" }] },
    { city: "Pasadena", phones: [{ number: "555-0103" }] },
    "...",
  ];
  const examples = [{ page: "pages/a.html", data: { name: "Blue Wok", branches } }];
  const files = project({
    ...GUIDE,
    "examples.json": {
      examples,
      expect: {
        name: { pattern: "Wok" },
        branches: { minItems: 3 },
        "branches.city": { pattern: "^[VPMB]" },
        "branches.phones.number": { pattern: "555-01(0.|10|11)" },
      },
    },
  });
  const api = client((await startStudio(files, "pages")).url);
  await api.overview();
  const { rows } = await api.call("rows?from=0&count=9&list=branches.phones&name=b.html");
  expect(rows.map(({ warnings }) => warnings.map(({ field, marksCells }) => [field, marksCells]))).toEqual([
    [
      ["name", true],
      ["branches", false],
    ],
    [["branches.city", true]],
    [
      ["branches.city", true],
      ["branches.phones.number", true],
    ],
  ]);
});

test("a page that changes on disk changes in the view, the table and the downloads", async () => {
  const pages = { a: GUIDE["pages/a.html"], b: GUIDE["pages/b.html"] };
  const { files, user, api } = await start(pages, {
    examples: [{ page: "pages/b.html", data: { name: "Casa Limón" } }],
  });
  await eventually(() => user.highlighted("predicted", "name")).toEqual(["Blue Wok"]);
  writeFileSync(files.path("pages/a.html"), restaurant("Red Pot", "$7", { Venice: ["555-0101"] }));
  await user.frame.getByRole("heading", { name: "Red Pot" }).waitFor();
  await eventually(user.table).toEqual([["Red Pot"], ["Casa Limón"]]);
  await eventually(() => user.highlighted("predicted", "name")).toEqual(["Red Pot"]);

  writeFileSync(files.path("pages/a.html"), restaurant("Green Bowl", "$7", { Venice: ["555-0101"] }));
  expect((await api.table())[0]).toEqual({ name: "Green Bowl" });
});

test("a page at a URL is one page after a restart, though its copy is in a folder of pages", async () => {
  const site = await serve((_, response) =>
    response.setHeader("Content-Type", "text/html").end(restaurant("Red Pot", "$7", {})),
  );
  const files = project(GUIDE);
  const first = await startStudio(files, "pages", `${site}/pot`);
  await client(first.url).mark("name", "Blue Wok");
  const table = await client(first.url).table();
  expect([table.length, readdirSync(files.path("pages")).filter((name) => name.endsWith(".html")).length]).toEqual([
    4, 4,
  ]);
  await first.close();
  const { url } = await startStudio(files);
  expect(await client(url).table()).toEqual(table);
  const user = await open(url);
  await eventually(user.table).toEqual(table.map(({ name }) => [name]));
});
