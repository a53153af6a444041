import { expect } from "vitest";
import { client, dataIn, eventually, GUIDE, project, startStudio, withBrowser } from "./helpers.ts";

const { test, open } = withBrowser();

test("undo and redo go to the page that they change, and pointing at a highlight names its field", async () => {
  const files = project(GUIDE);
  const { url } = await startStudio(files, "pages");
  const user = await open(url);
  await user.click("Blue Wok");
  await user.name("name");
  for (const [key, data, marked] of [
    ["Control+z", undefined, []],
    ["Control+Shift+z", { name: { $text: "Blue Wok", $nth: 1 } }, ["Blue Wok"]],
  ] as const) {
    await user.tab.keyboard.press("]");
    await user.tab.getByRole("heading", { name: "b.html" }).waitFor();
    await user.press(key);
    await user.tab.getByRole("heading", { name: "a.html" }).waitFor();
    expect(dataIn(files)).toEqual(data);
    await eventually(() => user.highlighted("marked", "name")).toEqual(marked);
  }
  await user.frame.locator("h1").hover({ position: { x: 20, y: 15 } });
  const tagged = user.frame.locator("[data-tag]");
  expect(await tagged.getAttribute("data-tag")).toBe("name");
  // Learning draws the boxes again under a pointer that has not moved.
  await client(url).edit({ type: "rename", path: ["name"], name: "title" });
  await eventually(() => user.highlighted("marked", "title")).toEqual(["Blue Wok"]);
  expect(await tagged.getAttribute("data-tag")).toBe("title");
});

test("a field with a conversion has its warnings in its own column, and is selected as the one to check", async () => {
  const offer = (price: string) => `<h1>Kettle</h1><p class="price">${price}</p>`;
  const prices = ["$9", "$4", "$12", "$7", "Ask us"];
  const files = project({
    ...Object.fromEntries(prices.map((price, index) => [`pages/${index}.html`, offer(price)])),
    "pages/5.html": '<h1>Kettle</h1><p class="was">$30</p><p class="price">$25</p>',
  });
  const user = await open((await startStudio(files, "pages")).url);
  await user.click("$9");
  await user.name("price:number");
  await user.tab.locator("tr", { hasText: "4.html" }).locator("td.warned").waitFor();
  await user.button("Field price:number").click();
  await user.button("Next page to check").click();
  expect(await user.button("Field price:number").getAttribute("aria-expanded")).toBe("true");
});

test("there is nothing to download while no field has a rule, as `learn` writes nothing", async () => {
  const user = await open((await startStudio(project(GUIDE), "pages")).url);
  await user.click("Blue Wok");
  await user.name("name");
  await eventually(() => user.button("Download").isEnabled()).toBe(true);
  await user.tab.keyboard.press("]");
  await user.tab.getByRole("heading", { name: "b.html" }).waitFor();
  await user.click("555-0111");
  await user.name("name");
  await user.tab.getByText("Not learned").waitFor();
  expect(await user.button("Download").isEnabled()).toBe(false);
});

test("a banner neither covers a page nor locks its scrolling, and a page without text says why it is blank", async () => {
  const files = project({
    "a.html": `<!doctype html><style>html, body { height: 100%; overflow: hidden }</style>${"<p>Row</p>".repeat(80)}
      <div style="position: fixed; inset: 0; background: #0008">Cookies?</div>`,
    "b.html": '<div id="app"></div><script>render()</script>',
  });
  const user = await open((await startStudio(files, "a.html", "b.html")).url);
  await user.frame.getByText("Row").first().hover();
  // A turn of the wheel before the frame's first paint is lost.
  await eventually(async () => {
    await user.tab.mouse.wheel(0, 500);
    return user.tab.evaluate(() => window[0].scrollY);
  }).toBeGreaterThan(0);
  expect(await user.tab.locator(".toast").count()).toBe(0);
  await user.tab.keyboard.press("]");
  await user.tab.getByText("This page shows no text").waitFor();
});
