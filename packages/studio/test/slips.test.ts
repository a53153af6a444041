// What is easily done by mistake, or was not quite said, does what was meant or says what it did.
import { expect } from "vitest";
import { dataIn, eventually, GUIDE, withBrowser } from "./helpers.ts";

const { test, start } = withBrowser();

const PAGES = { a: GUIDE["pages/a.html"], b: GUIDE["pages/b.html"] };

test("a type goes with an existing field, a new name may make a list, and a mistyped ending is remarked on", async () => {
  const { files, user } = await start(PAGES, {
    examples: [{ page: "pages/b.html", data: { price: "$14.00", city: "Burbank" } }],
  });
  await user.settle();
  await user.drag("$18.50");
  await user.card.getByRole("button", { name: "Number" }).click();
  await user.edit(() => user.card.getByRole("button", { name: "price", exact: true }).click());
  expect((await user.table()).map(([price]) => price)).toEqual(["18.5", "14"]);

  await user.button("Field city").click();
  await user.button("Rename").click();
  await user.name("towns[]");
  expect(dataIn(files).towns).toEqual(["...", "Burbank", "..."]);
  await user.button("Rename").click();
  await user.name("towns:numbr");
  expect(await user.tab.locator(".toast").textContent()).toContain('No type is called "numbr"');
});

test("a selection in the card runs to the end of a long text", async () => {
  const text = Array.from({ length: 400 }, (_, index) => `word${index}`).join(" ");
  const { files, user } = await start({ a: `<p>Summary: ${text}</p>` });
  await user.click("word3 ");
  await user.card.locator(".value").evaluate((value) => {
    value.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
    document.activeElement.blur();
    getSelection().setBaseAndExtent(value.firstChild, "Summary: ".length, value.firstChild, value.firstChild.length);
    value.dispatchEvent(new PointerEvent("pointerup", { bubbles: true }));
  });
  await user.name("summary");
  expect(dataIn(files).summary).toBe(text);
});

test("a map stops at the end of the table that was clicked", async () => {
  const table = (...rows: string[]) =>
    `<table>${rows.map((row) => `<tr><th>${row.replace("=", "<td>")}`).join("")}</table>`;
  const page = `<div class="specs">${table("Weight=2 kg", "Lid=Glass", "Colour=Green", "Width=30 cm", "Handle=Oak")}</div><div class="delivery">${table("Post=$4", "Courier=$9")}</div>`;
  const { user, api } = await start({ a: page });
  await user.click("Glass");
  await user.card.getByText("Map", { exact: true }).click();
  await eventually(() => user.card.getByLabel("Result").textContent()).toMatch(/^Weight: 2 kg.*Handle: Oak$/s);
  await user.name("specs");
  expect(Object.keys((await api.table())[0].specs)).toEqual(["Weight", "Lid", "Colour", "Width", "Handle"]);
});

test("a word typed after a click in the margin, and an x before a page's labels have come, change nothing", async () => {
  const { files, user } = await start(PAGES, { examples: [{ page: "pages/a.html", data: { name: "Blue Wok" } }] });
  await user.button("Field name").click();
  await user.tab.keyboard.press("]");
  await user.tab.getByRole("heading", { name: "b.html" }).waitFor();
  const saved = files.read("examples.json");
  const { x, y, width, height } = await user.tab.locator("iframe").boundingBox();
  await user.tab.mouse.click(x + width - 40, y + height - 10);
  await user.tab.keyboard.type("text");
  await user.tab.getByText("picked nothing to name").waitFor();
  await user.settle();
  expect(files.read("examples.json")).toBe(saved);

  await user.tab.route(/labels/, () => {});
  await user.tab.keyboard.type("[x");
  await user.tab.getByText("use its Absent button").waitFor();
  expect(files.read("examples.json")).toBe(saved);
});

test("a double click drops or accepts one suggestion", async () => {
  const tool = (name: string) =>
    `<li class="tool"><h2 class="title"><a href="/${name}">${name} of steel</a></h2><p class="price">$${name.length}.50</p>`;
  const { files, user } = await start({
    a: `<ul>${["Saw", "Drill", "Chisel", "Vice", "Spanner", "Hammer"].map(tool).join("")}</ul>`,
  });
  const suggested = user.tab.locator(".proposals li");
  await eventually(() => suggested.count()).toBe(4);
  await user.tab
    .getByRole("button", { name: /^Drop items/ })
    .first()
    .dblclick();
  expect(await suggested.count()).toBe(3);
  await user.edit(() =>
    user.tab
      .getByRole("button", { name: /^Accept items/ })
      .first()
      .dblclick(),
  );
  expect(Object.keys(dataIn(files).items[0])).toHaveLength(1);
});

test("a name can be typed after Part of, and only a click near a list is for that list", async () => {
  const { user } = await start({ a: `${PAGES.a}<ul class="tags"><li>Noodles<li>Tea</ul>` });
  await user.click("Venice");
  await user.tab.getByLabel("Part of").focus();
  await user.tab.getByLabel("Part of").selectOption("A new list of records…");
  await user.name("city");
  await user.button("Field items.city").waitFor();

  await user.click("Noodles");
  await user.name("tags[]");
  await user.click("Blue Wok");
  expect(await user.button("Label").isEnabled()).toBe(false);
  await user.tab.keyboard.press("Escape");
  await user.click("Tea");
  await user.button("Label as another field").click();
  await user.button("Label as tags[]").waitFor();
});
