import { expect } from "vitest";
import { dataIn, project, startStudio, withBrowser } from "./helpers.ts";

const { test, open } = withBrowser();

const PAGE = `<!doctype html><meta name="description" content="A kettle for all"><p>Kettle descaler</p><h1>Kettle</h1>
  <p>Now <b>$18</b><sup>.50</sup> each</p><p>Ships in 3 days</p><a href="/makers/acme">By Acme</a>
  <img src="data:," data-src="/i/side.jpg" alt="From the side"><div data-code="K-77"></div><p><b>Steel</b> and glass</p>`;

test("every kind of value is labelled by keys alone, and each next search goes to Find", async () => {
  const files = project({ "a.html": PAGE });
  const user = await open((await startStudio(files, "a.html")).url);
  const { keyboard } = user.tab;
  await user.frame.locator("studio-overlay").waitFor({ state: "attached" });
  await keyboard.press("/");
  await user.tab.locator(".result").first().waitFor();
  for (const [query, keys, name, value] of [
    ["kettle", ["Enter"], "title", "Kettle"],
    ["$18.50", ["Enter"], "price", "$18.50"],
    ["3 day", ["Shift+Enter"], "delay", "3 days"],
    ["by acme", ["Enter", "Alt+ArrowDown"], "maker", "/makers/acme"],
    ["from the side", ["Enter", "Alt+ArrowDown"], "photo", "/i/side.jpg"],
    ["K-77", ["Enter"], "code", "K-77"],
    ["steel", ["Enter", "Alt+ArrowUp"], "material", "Steel and glass"],
  ] as const) {
    await keyboard.type(query);
    for (const key of keys) {
      await keyboard.press(key);
      await user.card.waitFor();
    }
    await user.card.locator(".value", { hasText: value }).waitFor();
    await user.name(name);
    expect(dataIn(files)[name].$text ?? dataIn(files)[name]).toBe(value);
  }
  expect(await user.highlighted("marked", "title")).toEqual(["Kettle"]);
  expect(dataIn(files).title.$nth).toBe(2);
  await user.press("Control+z");
  expect(dataIn(files)).not.toHaveProperty("material");
});

test("a name that is typed before the results have come goes to the card", async () => {
  const files = project({ "a.html": PAGE });
  const user = await open((await startStudio(files, "a.html")).url);
  await user.frame.locator("studio-overlay").waitFor({ state: "attached" });
  await user.tab.keyboard.press("/");
  await user.tab.locator(".result").first().waitFor();
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await user.tab.route(/search/, (route) => released.then(() => route.continue()));
  await user.tab.keyboard.type("K-77\nco");
  release();
  await user.card.waitFor();
  await user.name("de");
  expect(dataIn(files)).toEqual({ code: "K-77" });
});
