// The boxes in which the studio asks, and what their answers label.
import { expect } from "vitest";
import { dataIn, eventually, withBrowser } from "./helpers.ts";

const { test, start } = withBrowser();

test("a box shows every item that its answer labels, and No takes one out", async () => {
  const book = (...links: string[]) =>
    `<h1>A book</h1><p class="by">${links.map((link) => (link.startsWith("See") ? `<a class="all">${link}</a>` : `<a>${link}</a>`)).join(" ")}</p>`;
  const { files, user } = await start(
    { a: book("Ann Lee"), b: book("Bo Park", "See all contributors") },
    {
      examples: [{ page: "pages/a.html", data: { authors: ["Ann Lee"] } }],
      expect: { authors: { maxItems: 1 } },
      rules: { authors: { builder: "css", selector: ".by a" } },
    },
  );
  await user.button("Next page to check").click();
  const box = user.tab.getByRole("region", { name: "Doubt about authors" });
  await eventually(() => box.locator(".reading").first().locator(".items > *").allTextContents()).toEqual([
    "Bo Park",
    "See all contributors",
  ]);
  await box.locator(".reading").first().hover();
  await eventually(() => user.frame.locator(".box.picked").count()).toBe(2);
  await box.getByRole("button", { name: "No", exact: true }).click();
  await box.getByLabel("See all contributors").check();
  await user.edit(() => user.button("Label the rest").click());
  expect(dataIn(files, 1).authors).toEqual(["Bo Park"]);
});

test("a warning about one record of many has a box that names it, and the right value can be pointed at", async () => {
  const row = (number: number) =>
    `<tr><td><b>Case ${number}</b><td>${number === 66 ? '<span class="code">Withdrawn, see</span> <span class="code">ID 66</span>' : `<span class="code">ID ${number}</span>`}`;
  const cases = [1, 2].map((number) => ({ name: `Case ${number}`, code: `ID ${number}` }));
  const { files, user, api } = await start(
    { a: `<table>${Array.from({ length: 90 }, (_, index) => row(index + 1)).join("")}</table>` },
    {
      examples: [{ page: "pages/a.html", data: { cases: [...cases, "..."] } }],
      rules: { "cases.code": { builder: "css", selector: ".code" } },
      expect: { "cases.code": { pattern: "^ID" } },
    },
  );
  const box = user.tab.getByRole("region", { name: "Doubt about cases.code" });
  await box.getByText("Record 66 of 90").waitFor();
  await eventually(() => user.tab.locator("tr:has(td.warned) th small").allTextContents()).toEqual(["66"]);
  await user.edit(() =>
    box.getByRole("button", { name: "Right as it is" }).or(box.locator("button.reading")).first().click(),
  );
  expect(dataIn(files).cases.filter((item) => item !== "...")).toHaveLength(3);
  await user.press("Control+z");

  await box.getByRole("button", { name: "Point at the right one" }).click();
  await user.click("ID 66");
  await user.edit(() => user.button("Label as cases[].code").click());
  await api.edit({ type: "unpin", path: ["cases", "code"] });
  expect((await api.table())[0].cases[65]).toEqual({ name: "Case 66", code: "ID 66" });
});

test("the item in doubt is in view at the top of a long list", async () => {
  const codes = Array.from({ length: 40 }, (_, at) => (at === 29 ? "Withdrawn" : `ID ${at + 1}`));
  const { user } = await start(
    { a: `<ul>${codes.map((code) => `<li>${code}`).join("")}</ul>` },
    {
      examples: [{ page: "pages/a.html", data: { codes: ["ID 1", "ID 2", "..."] } }],
      rules: { codes: { builder: "css", selector: "li" } },
      expect: { codes: { pattern: "^ID" } },
    },
  );
  const items = user.tab.getByRole("region", { name: "Doubt about codes" }).locator(".items").first().locator("> *");
  await eventually(() => items.allTextContents()).toEqual(["Withdrawn", ...codes.toSpliced(29, 1)]);
  expect(await items.first().getAttribute("data-number")).toBe("30");
});

test("an ambiguous date asks which day is meant, and a relative link for the site's address", async () => {
  const page = (day: string, link: string) =>
    `<p>Since <time datetime="x${day.length}">${day}</time></p><a href="${link}">Care</a>`;
  const { files, user } = await start({ a: page("03/04/2021", "/care/1"), b: page("05/06/2021", "/care/2") });
  await user.click("03/04/2021");
  await user.card.getByRole("button", { name: "Date", exact: true }).click();
  await user.name("since");
  const meanings = user.tab.getByRole("region", { name: "Question about since:date" }).getByRole("button");
  expect((await meanings.allTextContents()).sort()).toEqual(["3 April 2021", "4 March 2021"]);
  await user.edit(() => user.button("3 April 2021").click());
  expect(await user.highlighted("marked", "since:date")).toEqual(["03/04/2021"]);

  await user.click("Care");
  await user.button("Link address").click();
  await user.name("care:url");
  await user.tab.getByLabel("The site's address").fill("shop.example");
  await user.press("Enter");
  expect(await user.table()).toEqual([
    ["2021-04-03", "https://shop.example/care/1"],
    ["2021-06-05", "https://shop.example/care/2"],
  ]);
  expect((await files.run("learn", "examples.json", "-o", "w.json")).status).toBe(0);
  const { stdout } = await files.run("extract", "w.json", "pages", "--base-url", "https://shop.example/");
  expect(await user.download("Table as JSON lines")).toBe(stdout);
});

test("a runner-up says which values it would change", async () => {
  const offer = (...prices: string[][]) =>
    `<h1>Kettle</h1><ul>${prices.map(([amount, kind = "price"]) => `<li><span>Price:</span> <b class="${kind}">${amount}</b>`).join("")}</ul>`;
  const { user } = await start(
    { a: offer(["$9"]), b: offer(["$25", "sale"], ["$30"]) },
    { examples: [{ page: "pages/a.html", data: { price: "$9" } }] },
  );
  await user.button("Field price").click();
  await user.settle();
  const [[own]] = (await user.table()).slice(1);
  const other = own === "$25" ? "$30" : "$25";
  await user.tab.getByText(/runners?-up/).click();
  const rule = user.tab.locator(".rule", { hasText: `Changes 1 of 2 pagesb.html: "${own}" → "${other}"` }).first();
  await user.edit(() => rule.getByRole("button", { name: "Use this rule" }).click());
  expect(await user.table()).toEqual([["$9"], [other]]);
});

test("in a long text a click leaves a part out or keeps it, and what is left out shows", async () => {
  const lines = (topic: string) => [
    `The ${topic} opens before dawn, when the first boats have come in.`,
    `Most of the ${topic} is over by nine, and the gulls take what is left.`,
  ];
  const article = (
    topic: string,
  ) => `<h1>${topic}</h1><div class="story"><p>${lines(topic)[0]}</p><div class="ad">Buy a ${topic} knife</div>
    <p class="tip">Wear boots to the ${topic}, since the floor is always wet.</p><p>${lines(topic)[1]}</p></div>`;
  const body = { $from: "The market opens", $to: "what is left." };
  const { files, user, api } = await start(
    { a: article("market"), b: article("auction") },
    { examples: [{ page: "pages/a.html", data: { "body:text": body } }] },
  );
  const omitted = () => user.highlighted("omitted", "body:text");
  await eventually(omitted).toEqual(["Buy a market knife"]);
  await user.click("Wear boots");
  await eventually(() => user.tab.getByLabel("Result").textContent()).toMatch(/come in\.\s+Wear boots/);
  await user.edit(() => user.button("Leave this out").click());
  expect(await omitted()).toHaveLength(2);
  expect((await api.table())[1].body).toBe(lines("auction").join("\n\n"));

  await user.click("Buy a market knife");
  await user.edit(() => user.button("Keep this").click());
  expect((await api.table())[1].body).toBe(lines("auction").join("\n\nBuy a auction knife\n\n"));
  expect(dataIn(files)["body:text"]).toMatchObject({ ...body, $keep: ["Buy a market knife"] });
});

test("leaving out a text's last paragraph moves its end", async () => {
  const article = (topic: string) =>
    `<div class="story"><p>The ${topic} opens at dawn.</p><p>By nine the ${topic} is over.</p><p class="by">Ann saw the ${topic}.</p></div>`;
  const { files, user, api } = await start(
    { a: article("market"), b: article("fair") },
    { examples: [{ page: "pages/a.html", data: { "body:text": { $from: "The market", $to: "saw the market." } } }] },
  );
  await user.settle();
  await eventually(() => user.highlighted("marked", "body:text")).not.toEqual([]);
  await user.click("Ann saw");
  await user.edit(() => user.button("Leave this out").click());
  expect(dataIn(files)["body:text"]).toEqual({ $from: expect.any(String), $to: expect.stringMatching(/is over\.$/) });
  expect((await api.table())[1].body).toBe("The fair opens at dawn.\n\nBy nine the fair is over.");
});

test("rejecting the only other item of a list leaves the right one on every page, and adds none", async () => {
  const authors = ["Ann Lee", "Bo Park", "Cy Diaz"];
  const book = (author: string, at: number) =>
    `<h1>Book ${at}</h1><div class="about"><div class="by"><a>${author}</a> (<a class="all">See all</a>)</div>
    <div class="form">Paperback, ${at + 2}00 pages</div><div class="press">Elm Press</div></div>`;
  const { user } = await start(Object.fromEntries(authors.map((author, at) => [at, book(author, at)])));
  await user.click("Ann Lee");
  await user.name("authors[]");
  await eventually(() => user.highlighted("predicted", "authors")).toEqual(["See all"]);
  await user.click("See all");
  await user.edit(() => user.card.getByRole("button", { name: "Reject" }).click());
  await eventually(user.table).toEqual(authors.map((author) => [author]));
});
