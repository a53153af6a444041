// Hands are quicker than the server, and less exact than a test's.
import { expect } from "vitest";
import { client, dataIn, eventually, GUIDE, project, startStudio, withBrowser } from "./helpers.ts";

const { test, open } = withBrowser();

async function start(pages: Record<string, string> = GUIDE) {
  const files = project(pages);
  const { url } = await startStudio(files, "pages");
  return { files, url, user: await open(url) };
}

/** Holds back the answers to some requests, until the function that it gives is called. */
async function holdBack(tab, pattern: RegExp) {
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await tab.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

test("keys that are typed before the server has answered a click go to that click", async () => {
  const { files, user } = await start();
  await user.click("Venice");
  await user.name("cities[]");
  await eventually(() => user.highlighted("predicted", "cities")).toEqual(["Pasadena", "Malibu"]);

  const release = await holdBack(user.tab, /choices/);
  await user.click("Malibu");
  await user.press("Enter");
  await user.frame.getByText("555-0103").click();
  // As shortcuts, these would mark the list absent and go to another page.
  await user.tab.keyboard.type("fax]");
  await user.tab.keyboard.press("Backspace");
  release();
  await user.card.waitFor();
  await user.name("_no");
  expect(Object.keys(dataIn(files))).toEqual(["cities", "fax_no"]);
  expect(await user.highlighted("marked", "cities")).toEqual(["Venice", "Malibu"]);
});

test("Enter picks from the results of what was typed, not from those before", async () => {
  const { user } = await start();
  await user.tab.keyboard.press("/");
  await user.tab.locator(".result").first().waitFor();
  const release = await holdBack(user.tab, /search/);
  await user.tab.keyboard.type("sku\n");
  release();
  expect(await user.card.locator(".value").textContent()).toBe("id-818.50");
});

test("a drag that stops inside a word or number takes the whole of it", async () => {
  const { files, user } = await start();
  await user.drag("8.5");
  await user.name("price");
  expect(dataIn(files)).toEqual({ price: "18.50" });
});

test("a part of the card's text is dragged over and named, and a refused name loses nothing", async () => {
  const { files, user } = await start();
  await user.click("Blue Wok");
  await user.name("name");
  await user.click("Pasadena");
  await user.button("Link address").click();
  const { x, y, width, height } = await user.card.locator(".value").boundingBox();
  await user.tab.mouse.move(x + 50, y + height / 2);
  await user.tab.mouse.down();
  await user.tab.mouse.move(x + width + 5, y + height / 2, { steps: 3 });
  await user.tab.mouse.up();
  await user.tab.keyboard.type("name.x\n");
  await user.tab.getByText("cannot hold fields").waitFor();
  expect(await user.card.getByLabel("Field name").inputValue()).toBe("name.x");
  await user.tab.keyboard.press("Control+a");
  await user.name("slug");
  expect(dataIn(files).slug.$text ?? dataIn(files).slug).toBe("pasadena");
});

test("stepping goes on from a clicked highlight, and a card closes when another tab renames its field", async () => {
  const { url, user } = await start();
  await user.click("Venice");
  await user.name("cities[]");
  await eventually(() => user.highlighted("predicted", "cities")).toEqual(["Pasadena", "Malibu"]);
  await user.click("Venice");
  await user.tab.keyboard.press("Escape");
  await user.tab.keyboard.press("j");
  // Without Shift, this is what Caps Lock sends.
  await user.press("A");
  await eventually(() => user.highlighted("marked", "cities")).toEqual(["Venice", "Pasadena"]);
  await user.tab.keyboard.press("j");
  expect(await user.card.locator(".value").textContent()).toBe("Malibu");
  await client(url).edit({ type: "rename", path: ["cities"], name: "towns" });
  await user.card.waitFor({ state: "detached" });
});
