// Text that is typed in the wrong place costs no label, and whatever does cost one says so.
import { expect } from "vitest";
import { dataIn, eventually, GUIDE, project, startStudio, withBrowser } from "./helpers.ts";

const { test, open } = withBrowser();

async function start() {
  const files = project(GUIDE);
  return { files, user: await open((await startStudio(files, "pages")).url) };
}

test("what is typed after a click on a label is a name, and no letter removes a label anywhere", async () => {
  const { files, user } = await start();
  await user.click("Venice");
  await user.name("city");
  await eventually(() => user.highlighted("marked", "city")).toEqual(["Venice"]);
  await user.click("Venice");
  await user.tab.keyboard.type("url", { delay: 20 });
  await user.button("Link address").click();
  await user.press("Enter");
  expect(dataIn(files)).toMatchObject({ city: expect.anything(), url: "/in/venice" });

  const labelled = files.read("examples.json");
  await eventually(() => user.highlighted("marked", "url")).toEqual(["/in/venice"]);
  await user.tab.keyboard.type("xjrx");
  await user.tab.keyboard.press("Backspace");
  await user.tab.getByText("use its Absent button").waitFor();
  await user.tab.keyboard.press("Escape");
  await user.tab.keyboard.press("/");
  await user.tab.getByRole("heading", { name: "wrapsmith" }).click();
  await user.tab.keyboard.type("extra");
  expect(await user.tab.locator("#find").inputValue()).toBe("extra");
  expect(files.read("examples.json")).toBe(labelled);
});

test("each way to remove labels says what went, and its Undo brings them back", async () => {
  const { files, user } = await start();
  await user.click("Pasadena");
  await user.name("cities[]");
  await user.press("c");
  const labelled = dataIn(files);
  await eventually(() => user.highlighted("marked", "cities")).toHaveLength(3);
  await user.click("Malibu");
  for (const [remove, said] of [
    [() => user.tab.keyboard.press("Delete"), 'Removed the label "Malibu" from cities.'],
    [() => user.button("Clear").click(), "Removed 3 labels from cities."],
    [() => user.button("Delete the field").click(), "Removed 3 labels from cities."],
  ] as const) {
    await user.edit(remove);
    expect(await user.tab.locator(".toast span").textContent()).toBe(said);
    await user.edit(() => user.button("Undo").click());
    expect(dataIn(files)).toEqual(labelled);
  }
});

test("a full stop is left out of a name, and the card itself says why a name will not do", async () => {
  const { files, user } = await start();
  await user.click("555-0101");
  await user.tab.keyboard.type(".x");
  await user.card.getByText("A name is missing").waitFor();
  await user.card.getByLabel("Field name").fill("$x");
  await user.tab.keyboard.press("Enter");
  await user.card.getByText("cannot start with $").waitFor();
  expect(await user.tab.locator(".toast").count()).toBe(0);
  await user.card.getByLabel("Field name").fill("Phone no.");
  await user.edit(() => user.button("Label as Phone no").click());
  expect(dataIn(files)).toEqual({ "Phone no": "555-0101" });

  await user.tab.keyboard.press("c");
  await user.tab.getByText("Select a list first.").waitFor();
  await user.click("555-0103");
  expect(await user.tab.locator(".toast").count()).toBe(0);
});

test("the theme button changes the colours, and at 800×600 every control above the page is in view", async () => {
  const { user } = await start();
  const ground = () => user.tab.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await user.button("Dark theme").click();
  expect(await ground()).toBe("rgb(17, 19, 24)");
  await user.tab.emulateMedia({ colorScheme: "dark" });
  await user.button("Light theme").click();
  expect(await ground()).toBe("rgb(243, 244, 247)");

  await user.tab.setViewportSize({ width: 800, height: 600 });
  await user.tab.getByRole("heading", { name: "a.html" }).waitFor();
  const cutOff = await user.tab
    .locator("header, .bar, .bar h2")
    .evaluateAll((all) => all.filter((own) => own.scrollWidth > own.clientWidth).map((own) => own.textContent));
  expect(cutOff).toEqual([]);
});
