// An answer never leaves the table worse than it was.
import { existsSync } from "node:fs";
import { expect } from "vitest";
import { client, dataIn, eventually, GUIDE, project, startStudio, withBrowser } from "./helpers.ts";

const { test, start, open } = withBrowser();

const shelf = (tools: (string | null)[][]) =>
  `<h1>Tools</h1><ul>${tools
    .map(
      ([name, price, size]) =>
        `<li class="tool"><h2 class="title">${name}</h2><p class="price">${price}</p>${size ? `<p class="size">${size}</p>` : ""}`,
    )
    .join("")}</ul>`;

test("a field that cannot be learned keeps its column, the others go on, and Undo is beside the reason", async () => {
  const files = project({
    ...GUIDE,
    "labels/deep/e.json": { examples: [{ page: "../../pages/a.html", data: { name: "Blue Wok" } }] },
  });
  const user = await open((await startStudio(files, "labels/deep/e.json", "pages")).url);
  await eventually(user.table).toEqual([["Blue Wok"], ["Casa Limón"], ["Zeytin"]]);
  await user.tab.keyboard.press("]");
  await user.tab.getByRole("heading", { name: "b.html" }).waitFor();
  await user.click("555-0111");
  await user.name("name");
  const banner = user.tab.locator(".banner");
  expect(await banner.textContent()).toMatch(/keeps name as it was.*In b\.html/);
  expect(await user.tab.locator("body").innerText()).not.toMatch(/`|\.\.\/|pages\/|in the bias/);
  expect(await user.table()).toEqual([["Blue Wok"], ["Casa Limón"], ["Zeytin"]]);
  expect(await user.button("Download").isEnabled()).toBe(false);

  await user.click("Burbank");
  await user.name("city");
  expect((await user.table())[2]).toEqual(["Zeytin", "Torrance"]);
  expect(await banner.getByRole("button").count()).toBe(0);
  await user.press("Control+z");
  await user.edit(() => banner.getByRole("button", { name: "Undo" }).click());
  expect([await banner.count(), await user.button("Download").isEnabled()]).toEqual([0, true]);
});

test("the reason for a field that no rule fits gives advice for this screen, and the column outlasts a restart", async () => {
  const examples = [{ page: "a.html", data: { tools: ["Saw", "Drill", "..."] } }];
  const files = project({
    "a.html": `<ul>${["Saw", "Drill", "Awl", "Vice"].map((name) => `<li>${name}`).join("")}</ul>`,
    "examples.json": { examples },
  });
  const first = await startStudio(files);
  const api = client(first.url);
  const before = await api.table();
  await api.edit({ type: "completeAsMarked", page: 0, path: ["tools"] });
  expect((await api.overview()).setbacks).toMatchObject([
    { path: ["tools"], message: expect.stringMatching(/press Not complete\.$/) },
  ]);
  expect((await api.call("rows?from=0&count=9")).rows[0].cells[0][1].values).toEqual(before[0].tools);
  await expect(api.wrapper()).resolves.toContain("cannot be learned");

  await first.close();
  const restarted = client((await startStudio(files)).url);
  expect((await restarted.overview()).setbacks).toMatchObject([{ path: ["tools"], isUndoable: false }]);
  expect((await restarted.call("rows?from=0&count=9")).rows[0].cells[0][1].values).toEqual(before[0].tools);
  await restarted.edit({ type: "reopen", page: 0, path: ["tools"] });
  expect([await restarted.table(), existsSync(files.path("examples.json.last-good.json"))]).toEqual([before, false]);
});

test("a true value that breaks an expectation drops that keyword, from its box or from the banner", async () => {
  const offer = (name: string, price: string) => `<h1>${name}</h1><p class="price">${price}</p>`;
  const { files, user } = await start(
    { a: offer("Mug", "$9"), b: offer("Kettle", "$55"), c: offer("Pan", "$20") },
    {
      examples: [{ page: "pages/a.html", data: { name: "Mug", "price:number": "$9" } }],
      expect: { price: { maximum: 40, required: true } },
    },
  );
  const table = [
    ["Mug", "9"],
    ["Kettle", "55"],
    ["Pan", "20"],
  ];
  const expected = () => JSON.parse(files.read("examples.json")).expect;
  await user.button("Next page to check").click();
  await user.tab.getByText('"maximum" is no longer expected').waitFor();
  await user.edit(() => user.button("Right as it is").click());
  expect([await user.table(), expected()]).toEqual([table, { price: { required: true } }]);

  await user.press("Control+z");
  await user.click("$55");
  await user.press("Enter");
  expect([await user.table(), expected().price.maximum]).toEqual([table, 40]);
  await user.edit(() => user.button('Stop expecting "maximum"').click());
  expect([await user.table(), await user.tab.locator(".banner").count()]).toEqual([table, 0]);
});

test("a click joins the typed record that it is in, though the record before has the same price", async () => {
  const tools = [
    ["Saw", "$9", "Small"],
    ["Drill", "$30", "Large"],
    ["Plane", "$39", "Medium"],
    ["Vice", "$39", "Tiny"],
    ["Awl", "$4", "Huge"],
  ];
  const items = [
    { title: "Saw", price: "$9", size: "Small" },
    "...",
    { title: "Vice", price: "$39", size: null },
    "...",
  ];
  const page = shelf(tools).replace('"size">Tiny', '"size new">Tiny');
  const { files, user } = await start({ a: page }, { examples: [{ page: "pages/a.html", data: { items } }] });
  await eventually(() => user.highlighted("marked", "items.price")).toEqual(["$9", "$39"]);
  await user.click("Tiny");
  await user.name("size");
  expect(dataIn(files).items).toEqual(items.with(2, { title: "Vice", price: "$39", size: "Tiny" }));
  expect(await user.table()).toEqual(tools);
});

test("a record with no value there is labelled, though a typed title is the start of later ones", async () => {
  const names = ["saw-2", "saw", "saw-1", "drill", "awl"];
  const card = (name: string) =>
    `<li class="hit"><h2><a href="/of/${name}">acme/<em>${name.replace(/-.*/, "")}</em>${name.replace(/^\w+/, "")}</a></h2>${name === "drill" ? "<p>12</p>" : `<p>All about the ${name}.</p>`}`;
  const record = (name: string) => ({
    title: `acme/${name}`,
    snippet: name === "drill" ? null : `All about the ${name}.`,
  });
  const { files, user, api } = await start(
    { a: `<ul>${names.map(card).join("")}</ul>` },
    {
      examples: [{ page: "pages/a.html", data: { items: [record("saw-2"), record("saw"), "..."] } }],
      expect: { "items.snippet": { minLength: 5 } },
    },
  );
  const box = user.tab.getByRole("region", { name: "Doubt about items.snippet" });
  await eventually(() => box.locator(".which").textContent()).toMatch(/^Record 4 of 5 acme\/drill/);
  await user.edit(() => box.getByRole("button", { name: "No value here" }).click());
  expect(dataIn(files).items).toContainEqual(record("drill"));
  expect(await api.table()).toEqual([{ items: names.map(record) }]);
});

test("an item that starts with a sign for screen readers is labelled without it", async () => {
  const item = (amount: string, name: string) =>
    `<li><input type="checkbox"><label><span class="sr-only">▢ </span></label><span>${amount}</span> <span>${name}</span>`;
  const { user } = await start({ a: `<h1>Jam</h1><ul>${item("2 kg", "plums")}${item("1 kg", "sugar")}</ul>` });
  await user.click("plums");
  await user.tab.keyboard.press("Alt+ArrowUp");
  await user.card.locator(".value", { hasText: /^2 kg plums$/ }).waitFor();
  await user.name("ingredients[]");
  expect(await user.table()).toEqual([["2 kg plums · 1 kg sugar"]]);
});

test("a suggested date joins the record that it is in, though others have the same day", async () => {
  const stories = ["Tides", "Moths", "Comets", "Clownfish", "Glaciers", "Lichen"].map((name, index) => [
    `${name} surprise the experts`,
    `March ${9 - Math.floor(index / 2)}, 2021`,
  ]);
  const story = ([title, date]: string[]) =>
    `<article><h2 class="title">${title}</h2><p class="date">${date}</p></article>`;
  const { user } = await start({ a: `<h1>Science</h1><div>${stories.map(story).join("")}</div>` });
  await user.button("Accept items[].date_text").waitFor();
  await user.click("Clownfish");
  await user.name("stories[].headline");
  await user.edit(() => user.button("Accept stories[].date_text").click());
  expect(await user.table()).toEqual(stories);
});
