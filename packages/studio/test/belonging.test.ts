// Which record and which field a click goes to, and what it leaves alone.
import { writeFileSync } from "node:fs";
import { expect } from "vitest";
import { client, dataIn, eventually, GUIDE, project, startStudio, withBrowser } from "./helpers.ts";

const { test, open } = withBrowser();

const COURTS = {
  North: [
    ["Ames v. Bell", "2 May", "affirmed"],
    ["Cole v. Dunn", "3 May", "reversed"],
  ],
  South: [["Eads v. Ford", "4 May", "vacated"]],
  West: [
    ["Gray v. Hart", "5 May", "dismissed"],
    ["Ives v. Judd", "6 May", "remanded"],
  ],
};
const row = ([name, date, result]) => `<tr><td><b>${name}</b><td class="date">${date}<td><i>${result}</i>`;
const term = ([name, date, result]) => `<dt>${name}<dd class="date">${date}<dd>${result}`;
const CASES = Object.values(COURTS).flat();
const SECTIONS = Object.entries(COURTS).map(
  ([court, cases]) =>
    `<section><h2>${court}</h2><p>Clerk of ${court}</p><table>${cases.map(row).join("")}</table></section>`,
);

test("Part of is the record whose row holds the value, before its first field, after its last, or nested", async () => {
  const files = project({
    "a.html": `<h1>Docket</h1><table><tr><th>Parties<th>Day<th>End${CASES.map(row).join("")}</table><p>Closed</p>`,
    "b.html": `<h1>Docket</h1><dl>${CASES.map(term).join("")}</dl><p>Closed</p>`,
    "c.html": `<style>* { margin: 0; font-size: 12px }</style><h1>Docket</h1>${SECTIONS.join("")}`,
  });
  const start = async (page: string, data: object) => {
    writeFileSync(files.path(`${page}.json`), JSON.stringify({ examples: [{ page, data }] }));
    const user = await open((await startStudio(files, `${page}.json`)).url);
    await user.frame.locator(".box.predicted").first().waitFor();
    const partOf = async (text: string) => {
      await user.click(text);
      const parent = await user.card.getByLabel("Part of").inputValue();
      await user.tab.keyboard.press("Escape");
      return parent;
    };
    return { user, partOf };
  };
  for (const page of ["a.html", "b.html"]) {
    const { user, partOf } = await start(page, { cases: [{ date: "2 May" }, { date: "3 May" }, "..."] });
    expect([await partOf("Docket"), await partOf("remanded"), await partOf("Closed")]).toEqual(["", "cases", ""]);
    await user.click("Ames v. Bell");
    await user.name("name");
    await eventually(() => user.highlighted("predicted", "cases.name")).toEqual(CASES.slice(1).map(([name]) => name));
  }
  const north = { court: "North", cases: [{ date: "2 May" }, { date: "3 May" }] };
  const { partOf } = await start("c.html", { courts: [north, { court: "South", cases: [{ date: "4 May" }] }, "..."] });
  for (const text of ["Ames v. Bell", "reversed", "Eads v. Ford"]) expect(await partOf(text)).toBe("courts.cases");
  expect(await partOf("Clerk of South")).toBe("courts");
});

test("A list turns a single field into one, and Absent on one of its items rejects only that", async () => {
  const files = project(GUIDE);
  const user = await open((await startStudio(files, "pages")).url);
  await user.click("Venice");
  await user.name("city");
  await user.click("Pasadena");
  await user.button("A list").click();
  await user.name("city");
  await eventually(() => user.highlighted("predicted", "city")).toEqual(["Malibu"]);
  await user.click("Malibu");
  await user.edit(() => user.card.getByRole("button", { name: "Absent" }).click());
  expect(await user.highlighted("marked", "city")).toEqual(["Venice", "Pasadena"]);
  expect(dataIn(files).city.at(-1)).toHaveProperty("$not");
});

test("seven tabs of one browser all follow the labels, also when the first goes and the pages are numbered anew", async () => {
  const files = project({ ...GUIDE, "other.html": "<h1>Elsewhere</h1>" });
  const { url } = await startStudio(files, "pages");
  const { tab } = await open(url);
  const tabs = [];
  while (tabs.length < 6) {
    const [next] = await Promise.all([
      tab.waitForEvent("popup"),
      tab.evaluate(() => void window.open(location.href, "", "noopener")),
    ]);
    await next.getByRole("heading", { name: "3 pages" }).waitFor();
    tabs.push(next);
  }
  await tab.goto("about:blank");
  await client(url).mark("name", "Blue Wok");
  for (const each of tabs) await each.getByRole("cell", { name: "Zeytin" }).waitFor();

  for (const each of tabs.slice(1)) await each.close();
  writeFileSync(
    files.path("examples.json"),
    JSON.stringify({ examples: [{ page: "other.html", data: { name: "Elsewhere" } }] }),
  );
  await tabs[0].frameLocator("iframe").getByText("Elsewhere").waitFor();
  expect(await tabs[0].getByRole("heading", { name: "4 pages" }).count()).toBe(1);
});
