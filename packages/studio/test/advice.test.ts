// What the studio offers unasked: fields to start from, the readings of a value in doubt, and conversions.
import { expect } from "vitest";
import { client, dataIn, eventually, lines, project, startStudio, withBrowser } from "./helpers.ts";

const { test, start: startOn } = withBrowser();

async function start(pages: Record<string, string>) {
  const { files, user } = await startOn(pages);
  const extract = async (name: string) => {
    expect(await files.run("learn", "examples.json", "-o", "wrapper.json")).toMatchObject({ status: 0 });
    return lines((await files.run("extract", "wrapper.json", `pages/${name}.html`)).stdout)[0];
  };
  return { files, user, extract };
}

const shelf = (...names: string[]) =>
  `<h1>Tools</h1><ul>${names
    .map(
      (name) =>
        `<li class="tool"><h2 class="title"><a href="/${name}">${name} of steel</a></h2><p class="price">$${name.length}.50</p>`,
    )
    .join("")}</ul>`;

test("suggested fields are accepted, renamed and dropped, and join their list under whatever name it has", async () => {
  const { files, user, extract } = await start({
    a: shelf("Saw", "Drill", "Chisel", "Vice", "Spanner", "Hammer"),
    b: shelf("Awl", "Mallet"),
  });
  const suggested = () => user.tab.locator(".proposals b").allTextContents();
  await eventually(async () => (await suggested()).sort()).toEqual([
    "items[].price:number",
    "items[].price_text",
    "items[].title",
    "items[].url",
  ]);
  await user.button("Show items[].price:number").hover();
  await user.frame.locator(".box.picked").waitFor();

  await user.button("Drop items[].url").click();
  await user.edit(() => user.button("Accept items[].title").click());
  await user.button("Field items").click();
  await user.button("Rename").click();
  await user.name("tools");
  await user.button("Rename and accept tools[].price:number").click();
  await user.name("cost:number");
  expect(await suggested()).toEqual([]);
  expect((await extract("b")).data).toEqual({
    tools: [
      { title: "Awl of steel", cost: 3.5 },
      { title: "Mallet of steel", cost: 6.5 },
    ],
  });

  await user.press("Control+z");
  await user.button("Bring back 1 dropped suggestion").click();
  await user.edit(() => user.button("Accept all 3").click());
  expect(dataIn(files).tools[0]).toEqual({
    title: "Saw of steel",
    "price:number": "$3.50",
    price_text: "$3.50",
    url: "/Saw",
  });
});

test("a value in doubt shows both readings, and a click on one settles it", async () => {
  const offer = (...prices: string[][]) =>
    `<h1>Kettle</h1><ul>${prices.map(([amount, kind = "price"]) => `<li><span>Price:</span> <b class="${kind}">${amount}</b>`).join("")}</ul>`;
  const { user, extract } = await start({ a: offer(["$9"]), b: offer(["$4"]), c: offer(["$25", "sale"], ["$30"]) });
  await user.click("$9");
  await user.name("price");
  expect(await user.tab.locator(".confidence").textContent()).toMatch(/^0\.\d\d$/);
  await user.button("Next page to check").click();
  const readings = user.tab.getByRole("region", { name: "Doubt about price" }).locator(".reading b");
  await eventually(async () => (await readings.allTextContents()).slice(0, 2).sort()).toEqual(["$25", "$30"]);
  const rival = await readings.nth(1).textContent();
  await user.edit(() => readings.nth(1).click());
  await eventually(() => user.row("c.html")).toEqual([rival]);
  expect(await readings.count()).toBe(0);
  expect(await extract("c")).toMatchObject({ data: { price: rival }, warnings: [] });
});

const product = (price: string, day: number, story: string[], specs: Record<string, string>) => `<!doctype html>
<base href="https://shop.example/pans/"><p class="price">${price}</p><p class="since">March ${day}, 2021</p><a href="care-${day}">Care</a>
<div class="story">${story.map((text) => `<p>${text}</p>`).join("")}</div>
<table>${Object.entries(specs)
  .map(([key, value]) => `<tr><th>${key}:<td>${value}`)
  .join("")}</table>`;

test("the card makes a field a number, date, URL, long text or map, and shows the result first", async () => {
  const story = [
    "It is forged by hand from one sheet of iron.",
    "It darkens with use, and lasts for as long as it is oiled.",
  ];
  const { files, user, extract } = await start({
    a: product("$1,299.50", 4, story, { Weight: "2 kg", Colour: "Green" }),
    b: product("$80.00", 9, ["Light.", "Cheap.", "Bright."], { Width: "30 cm", Lid: "Glass", Weight: "1 kg" }),
  });
  const result = () => user.card.getByLabel("Result").textContent();
  const readAs = (kind: string) => user.card.getByRole("button", { name: kind, exact: true }).click();
  for (const [text, before, kind, shown, name] of [
    ["$1,299.50", undefined, "Number", "1299.5", "price"],
    ["Care", "Link address", "URL", "https://shop.example/pans/care-4", "care"],
    ["2 kg", undefined, "Map", "Weight: 2 kg\nColour: Green", "specs"],
  ]) {
    await user.click(text);
    if (before) await user.button(before).click();
    await readAs(kind);
    await eventually(result).toBe(shown);
    await user.name(name);
  }

  await user.click("It is forged");
  await readAs("Number");
  await eventually(result).toMatch(/no number/);
  await readAs("Long text");
  await user.tab.keyboard.press("Alt+ArrowUp");
  await eventually(result).toBe(story.join("\n\n"));
  await user.name("story");
  expect(dataIn(files)["story:text"]).toEqual({
    $from: "It is forged by hand from one sheet",
    $to: "lasts for as long as it is oiled.",
  });

  await user.click("March 4");
  await user.name("since");
  await eventually(() => user.highlighted("marked", "since")).toHaveLength(1);
  await user.click("March 4");
  await user.edit(() => readAs("Date"));
  await eventually(() => user.tab.getByLabel("Result").textContent()).toBe("2021-03-04");

  expect((await extract("b")).data).toEqual({
    price: 80,
    care: "https://shop.example/pans/care-9",
    specs: { Width: "30 cm", Lid: "Glass", Weight: "1 kg" },
    story: "Light.\n\nCheap.\n\nBright.",
    since: "2021-03-09",
  });
  expect((await user.row("b.html"))[2]).toBe("Width: 30 cm · Lid: Glass · Weight: 1 kg");
});

test("a suggested map and a list inside the page are accepted a field at a time", async () => {
  const facts = (at: number) => ({
    Colour: `Grade ${at}1`,
    Depth: `Grade ${at}2`,
    [["Volume", "Handle", "Grain"][at]]: `Grade ${at}3`,
  });
  const shops = (at: number) =>
    ["Leeds", "York", "Bath", "Derby", "Truro"]
      .slice(at, 2 * at + 2)
      .map((title, own) => ({ title, street: `${7 * at + own + 2} ${title} Road`, phone: `555-01${at}${own}` }));
  const page = (name: string, at: number) => `<h1>${name}</h1>
    <table>${Object.entries(facts(at))
      .map(([key, value]) => `<tr><th>${key}<td>${value}`)
      .join("")}</table>
    <h2>Stockists</h2><ul>${shops(at)
      .map(
        ({ title, street, phone }) =>
          `<li><h3>${title}</h3><p class="street">${street}</p><p>Call <b class="phone">${phone}</b></p>`,
      )
      .join("")}</ul>`;
  const files = project(
    Object.fromEntries(["Iron pan", "Oak board", "Glass jar"].map((name, at) => [`pages/${at}.html`, page(name, at)])),
  );
  const api = client((await startStudio(files, "pages")).url);
  await api.call("pages/0");
  for (const { id } of (await api.overview()).proposals.fields) await api.edit({ type: "adopt", fields: [{ id }] });
  const { proposals, setbacks } = await api.overview();
  expect([proposals.fields, setbacks]).toEqual([[], []]);
  expect((await api.table())[2]).toMatchObject({ facts: facts(2), stockists: shops(2) });
});
