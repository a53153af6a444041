import { expect } from "vitest";
import {
  dataIn,
  eventually,
  GUIDE,
  lines,
  project,
  restaurant,
  spawnStudio,
  startStudio,
  withBrowser,
} from "./helpers.ts";

const { test, open } = withBrowser();

async function extract(files: ReturnType<typeof project>, ...pages: string[]) {
  expect(await files.run("learn", "examples.json", "-o", "wrapper.json")).toMatchObject({ status: 0 });
  return lines((await files.run("extract", "wrapper.json", ...pages)).stdout).map(({ data }) => data);
}

test("a nested list is labelled from nothing in ten actions or fewer, and the command line learns the same wrapper", async () => {
  const files = project(GUIDE);
  const user = await open((await startStudio(files, "pages")).url);
  await user.tab.getByText("Click a value on the page").waitFor();

  await user.click("Blue Wok");
  await user.name("name");
  await user.drag("$18.50");
  await user.name("price");
  await user.click("Venice");
  await user.name("branches[].city");
  await eventually(() => user.highlighted("predicted", "branches.city")).toEqual(["Pasadena", "Malibu"]);
  await user.click("555-0101");
  await user.name("branches.phones[]");
  expect(user.actions).toBeLessThanOrEqual(10);
  await eventually(() => user.highlighted("marked", "branches.phones")).toEqual(["555-0101"]);
  await eventually(() => user.row("c.html")).toEqual(["Zeytin", "$9.75", "Torrance", "555-0120 · 555-0121 · 555-0122"]);

  expect(await extract(files, "pages/b.html", "pages/c.html")).toEqual([
    {
      name: "Casa Limón",
      price: "$14.00",
      branches: [
        { city: "Burbank", phones: ["555-0110"] },
        { city: "Glendale", phones: ["555-0111", "555-0112"] },
      ],
    },
    { name: "Zeytin", price: "$9.75", branches: [{ city: "Torrance", phones: ["555-0120", "555-0121", "555-0122"] }] },
  ]);
  expect(await user.download("Wrapper")).toBe(files.read("wrapper.json"));
  const csv = await files.run("extract", "wrapper.json", "pages", "--format", "csv");
  expect(await user.download("Table as CSV")).toBe(csv.stdout);
});

const tidy = (list: string, sale: string) =>
  `<!doctype html><h1>Kettle</h1><p class="list">${list}</p><p class="sale">${sale}</p>`;
// The browser moves the second price out in front of the table, and closes and opens the <b> and <font> again.
const soup = (list: string, sale: string) =>
  `<h1>Kettle</h1><table border=1><tr><td><b>List<td><font color=red>${list}</b><tr><td>Stock<td>yes</tr><i><p>${sale}</i></table>`;

test.for([
  ["a tidy page", tidy, 0, "$20"],
  ["a tidy page", tidy, 1, "$15"],
  ["tag soup", soup, 0, "$15"],
  ["tag soup", soup, 1, "$20"],
] as const)(
  "of a value that occurs twice on %s, the occurrence that was clicked is learned (%$)",
  async ([, page, nth, wanted]) => {
    const files = project({ "a.html": page("$9", "$9"), "b.html": page("$20", "$15") });
    const user = await open((await startStudio(files, "a.html", "b.html")).url);
    await user.click("$9", nth);
    await user.name("price");
    expect(await extract(files, "b.html")).toEqual([{ price: wanted }]);
  },
);

test("rejecting a prediction changes the rule, and no label is lost when the server is killed", async () => {
  const list = (...names: string[]) =>
    `<h1>Tools</h1><ul>${names.map((name) => `<li class="${name.startsWith("Buy") ? "tool advert" : "tool"}">${name}`).join("")}</ul>`;
  const files = project({ "a.html": list("Saw", "Drill", "Plane"), "b.html": list("Awl", "Buy now", "File", "Vice") });
  const studio = await spawnStudio(files, "a.html", "b.html");
  const user = await open(studio.url);
  await user.click("Saw");
  await user.name("tools[]");
  await user.tab.keyboard.press("]");
  await eventually(() => user.highlighted("predicted", "tools")).toEqual(["Awl", "Buy now", "File", "Vice"]);
  const rule = await user.tab.locator(".rule p").first().textContent();

  await user.click("Buy now");
  await user.press("Delete");
  await eventually(() => user.highlighted("predicted", "tools")).toEqual(["Awl", "File", "Vice"]);
  expect(await user.tab.locator(".rule p").first().textContent()).not.toBe(rule);

  await user.click("File");
  await Promise.all([user.tab.waitForResponse(/api\/edits/), user.tab.keyboard.press("Enter")]);
  await studio.kill();
  await user.tab.getByText("The studio has stopped").waitFor();

  const again = await open((await startStudio(files, "examples.json")).url);
  await eventually(() => again.highlighted("marked", "tools")).toEqual(["Saw"]);
  await again.button("b.html Labelled").click();
  await eventually(() => again.highlighted("rejected", "tools")).toEqual(["Buy now"]);
  expect(await again.highlighted("marked", "tools")).toEqual(["File"]);
});

test("a link offers its address, and meta tags and JSON are picked by keyboard from the panel", async () => {
  const files = project(GUIDE);
  const user = await open((await startStudio(files, "pages")).url);
  await user.click("Venice");
  await user.button("Link address").click();
  await user.button("A list").click();
  await user.name("links");
  for (const [query, first, name] of [
    ["og:title", "Eat at Blue Wok", "headline"],
    ["sku", "id-818.50", "sku"],
  ]) {
    await user.tab.keyboard.press("/");
    await user.tab.getByLabel("Search this page's values").fill(query);
    await eventually(() => user.tab.locator(".result span").allTextContents()).toEqual([first]);
    await user.tab.keyboard.press("Enter");
    await user.card.waitFor();
    await user.name(name);
    await eventually(() => user.tab.locator(".result small").allTextContents()).toEqual([` ${name}, marked`]);
  }
  expect(await extract(files, "pages/b.html")).toEqual([
    { links: ["/in/burbank", "/in/glendale"], headline: "Eat at Casa Limón", sku: "id-1014.00" },
  ]);
});

test("a list is completed, a field marked absent, renamed and pinned, and each step undone and redone", async () => {
  const files = project(GUIDE);
  const user = await open((await startStudio(files, "pages")).url);
  await user.click("Pasadena");
  await user.name("cities[]");
  const partial = files.read("examples.json");
  await user.press("c");
  expect(dataIn(files).cities.map((city) => city.$text ?? city)).toEqual(["Venice", "Pasadena", "Malibu"]);
  await user.press("Control+z");
  expect(JSON.parse(files.read("examples.json"))).toEqual(JSON.parse(partial));
  await user.press("Control+Shift+z");
  expect(dataIn(files).cities).not.toContain("...");

  await user.button("Rename").click();
  await user.name("towns");
  expect(Object.keys(dataIn(files))).toEqual(["towns"]);

  const confidence = () => user.tab.locator(".field .confidence").textContent();
  await eventually(confidence).toMatch(/^0\.\d\d$/);
  await user.tab.getByText(/runners?-up/).click();
  const runnerUp = await user.tab.locator("details .rule p").last().textContent();
  await user.edit(() => user.button("Use this rule").last().click());
  await eventually(() => user.tab.locator(".rule p").first().textContent()).toBe(runnerUp);
  await eventually(confidence).toBe("1.00");
  expect((await files.run("learn", "examples.json")).stdout).toBe(await user.download("Wrapper"));
  expect(Object.keys(JSON.parse(files.read("examples.json")).rules)).toEqual(["towns"]);

  await user.button("Add field").click();
  await user.name("closed");
  await user.press("x");
  expect(dataIn(files).closed).toBeNull();
});

test("records are made with the mouse alone, and predictions judged with the keyboard alone", async () => {
  const files = project(GUIDE);
  const user = await open((await startStudio(files, "pages")).url);
  await user.click("Venice");
  await user.tab.getByLabel("Field name").fill("city");
  await user.tab.getByLabel("Part of").selectOption("A new list of records…");
  await user.edit(() => user.button("Label as items[].city").click());
  await eventually(() => user.highlighted("predicted", "items.city")).toEqual(["Pasadena", "Malibu"]);
  await user.click("555-0101");
  await user.tab.getByLabel("Field name").fill("phone");
  await user.edit(() => user.button("Label as items[].phone").click());
  await eventually(() => user.highlighted("predicted", "items.phone")).toEqual(["555-0103", "555-0104"]);

  for (const key of "jjjj") await user.tab.keyboard.press(key);
  await user.press("a");
  await eventually(() => user.highlighted("marked", "items.phone")).toEqual(["555-0101", "555-0103"]);
  for (const key of "kj") await user.tab.keyboard.press(key);
  await user.press("Delete");
  await eventually(() => user.highlighted("marked", "items.phone")).toEqual(["555-0101"]);
});

test("plain text is labelled by dragging, and a page that cannot be read says why", async () => {
  const files = project({
    "a.txt": "Item      Kettle\n\n   Price     $9 each\n",
    "b.html": "%PDF-1.7\n\0\0",
  });
  const user = await open((await startStudio(files, "a.txt", "b.html")).url);
  await user.drag("$9");
  await user.name("price");
  expect(dataIn(files)).toEqual({ price: "$9" });
  await user.button("Next page ( ] )").click();
  await user.tab.getByText("This page cannot be shown").waitFor();
  await user.button("1 with warnings").click();
  await eventually(() => user.tab.locator("tbody th").allTextContents()).toEqual(["b.html"]);
});

test("the next page to check is one on which the rules disagree", async () => {
  const offer = (name: string, ...rows: string[]) =>
    `<h1>${name}</h1><ul>${rows.map((row) => `<li>${row}`).join("")}</ul>`;
  const price = (amount: string, kind = "price") => `<span>Price:</span> <b class="${kind}">${amount}</b>`;
  const files = project({
    "pages/a.html": offer("Kettle", price("$9")),
    "pages/b.html": offer("Mug", price("$4")),
    "pages/c.html": offer("Teapot", price("$25", "sale"), price("$30")),
    "pages/d.html": offer("Spoon", price("$2")),
  });
  const user = await open((await startStudio(files, "pages")).url);
  await user.click("$9");
  await user.name("price");
  await user.button("Next page to check").click();
  await user.tab.getByRole("heading", { name: "c.html" }).waitFor();
  expect(await user.tab.locator(".toast").textContent()).toMatch(/rules for price disagree(?=.*\$25)(?=.*\$30)/);
});

test("with 1,000 pages the table draws only those in view, and reaches the last", async () => {
  const pages = Array.from({ length: 1000 }, (_, index) => [
    `pages/${String(index).padStart(3, "0")}.html`,
    restaurant(`Diner ${index}`, "$5", { Venice: ["555-0101"] }),
  ]);
  const files = project(Object.fromEntries(pages));
  const user = await open((await startStudio(files, "pages")).url);
  await user.click("Diner 0");
  await user.name("name");
  await user.tab.locator(".results .scroller").evaluate((scroller) => scroller.scrollTo(0, 1e6));
  await eventually(() => user.row("999.html")).toEqual(["Diner 999"]);
  expect(await user.tab.locator("tr").count()).toBeLessThan(150);
  expect((await files.run("learn", "examples.json")).stdout).toBe(await user.download("Wrapper"));
});
