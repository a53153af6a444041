// Finding the way in a page that has lost its styles and scripts.
import { expect } from "vitest";
import { eventually, project, startStudio, withBrowser } from "./helpers.ts";

const { test, open } = withBrowser();

const times = (count: number, make: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => make(index)).join("");
const links = (word: string) =>
  `<ul>${times(60, (index) => `<li><a href="/${word}/${index}">${word} ${index}</a></li>`)}</ul>`;
const start = async (...pages: string[]) => {
  const files = project(
    Object.fromEntries(pages.map((page, index) => [`pages/${index}.html`, `<!doctype html>${page}`])),
  );
  const user = await open((await startStudio(files, "pages")).url);
  await user.tab.getByRole("heading", { name: "0.html" }).waitFor();
  return user;
};
const isOnTop = (element) => {
  const { left, top } = element.getBoundingClientRect();
  return element.ownerDocument.elementFromPoint(left + 4, top + 4) === element;
};

test("a page opens at its title with its menus folded, and a click or Find opens a menu or a details", async () => {
  const user = await start(`<title>Plum jam | The Big Kitchen Blog</title><h1><a href="/">The Big Kitchen Blog</a></h1>
    <div style="position: sticky; top: 0; height: 100px; background: white">Sale</div>
    <nav>${links("Aisle")}</nav>${links("Brand")}${times(40, () => "<p>Notice</p>")}<h2>Plum jam</h2>
    <span style="position: absolute; inset: 0"><img src="jam.jpg" style="position: absolute; width: 100%; height: 100%"></span>
    <details><summary>Nutrition</summary><p>90 kcal</p></details><details><summary>Tips</summary><p>Stir often</p></details>
    ${links("Step")}`);
  const shows = (text: string) => user.frame.getByText(text, { exact: true }).isVisible();
  expect(await user.frame.locator("h2").evaluate(isOnTop)).toBe(true);
  expect(await Promise.all(["Aisle 3", "Brand 3", "90 kcal", "Step 3"].map(shows))).toEqual([
    false,
    false,
    false,
    true,
  ]);
  expect((await user.frame.locator("img").boundingBox()).width).toBeLessThan(100);
  expect(await user.tab.locator(".offer").count()).toBe(0);

  await user.frame.getByText("Nutrition").click();
  await user.click("90 kcal");
  await user.name("energy");
  await user.frame.locator("nav").click();
  expect(await shows("Aisle 3")).toBe(true);
  await user.tab.keyboard.press("/");
  for (const text of ["Brand 3", "Stir often"]) {
    await user.tab.getByLabel("Search this page's values").fill(text);
    await user.tab.keyboard.press("Enter");
    await user.card.waitFor();
    expect(await shows(text)).toBe(true);
    await user.tab.keyboard.press("Escape");
  }
});

test("Plain is offered where most of a page is hidden or covered", async () => {
  const text = times(20, (index) => `<p>Paragraph ${index}</p>`);
  const user = await start(
    `${text}<div style="position: absolute; inset: 0; background: white"></div>`,
    `<style>.late { opacity: 0 }</style><p>Loading</p><div class="late">${text}</div><p hidden>Sold out</p>`,
  );
  await user.button("Show it plain").waitFor();
  await user.tab.keyboard.press("]");
  await user.tab.getByRole("heading", { name: "1.html" }).waitFor();
  await user.button("Show it plain").click();
  await user.frame.getByText("Sold out").waitFor();
  expect(await user.frame.locator(".late").evaluate((late) => getComputedStyle(late).opacity)).toBe("1");
  expect(await user.tab.locator(".offer").count()).toBe(0);
});

test("highlights stay inside their scroll box", async () => {
  const items = times(30, (index) => `<li style="height: 20px">Size ${index}</li>`);
  const user = await start(`<h1>Boots</h1><ul style="height: 90px; overflow: auto">${items}</ul><p>Free returns</p>`);
  await user.click("Size 0");
  await user.name("sizes[]");
  await eventually(() => user.highlighted("predicted", "sizes")).toEqual(["Size 1", "Size 2", "Size 3", "Size 4"]);
  const bottomOf = async (selector: string) => {
    const { y, height } = await user.frame.locator(selector).last().boundingBox();
    return y + height;
  };
  await eventually(() => bottomOf(".box.predicted")).toBeCloseTo(await bottomOf("ul"), 0);
  await user.frame.locator("ul").evaluate((own) => own.scrollTo(0, 400));
  await eventually(() => user.highlighted("predicted", "sizes")).toEqual(
    [20, 21, 22, 23, 24].map((size) => `Size ${size}`),
  );
  expect(await user.highlighted("marked", "sizes")).toEqual([]);
});
