import { expect, test } from "vitest";
import { discover } from "wrapsmith";
import { BOOKS, extracted, framed, GOODS } from "./pages.ts";

const each = (items, write) => items.map(write).join("");
const table = (facts) =>
  `<table class="specs">${each(Object.entries(facts), ([key, value]) => `<tr><th>${key}<td>${value}`)}</table>`;
const product = (at, content, head = "") => framed(`<h1>${GOODS[at].title}</h1>${content}`, head);

test("a table of facts is proposed whole, with what the pages share", () => {
  const facts = (at) => ({
    Colour: ["Red", "Blue", "Grey"][at],
    "Safe in the oven": "Yes",
    "Safe to wash": "Yes",
    Depth: `${at + 4} cm`,
  });
  const pages = [0, 1, 2].map((at) => product(at, table(facts(at))));
  expect(extracted({ pages }, pages[2])).toEqual({
    title: GOODS[2].title,
    colour: "Grey",
    safe_in_the_oven: "Yes",
    safe_to_wash: "Yes",
    depth: "6 cm",
  });
});

test.each([
  ["captions that differ from page to page", (at) => ["Colour", "Depth", ["Volume", "Handle", "Grain"][at]]],
  [
    "more captions than there is room for",
    () => Array.from({ length: 40 }, (_, at) => `Part ${(at + 370).toString(36)}`),
  ],
])("a table with %s is a map", (_, captions) => {
  const facts = (at) => Object.fromEntries(captions(at).map((caption, row) => [caption, `Grade ${100 * at + row}`]));
  const pages = [0, 1, 2].map((at) => product(at, table(facts(at))));
  expect(extracted({ pages }, pages[2]).facts).toEqual(facts(2));
});

test("a fact's value comes without its caption", () => {
  const pages = BOOKS.map(({ author, isbn }, at) => product(at, `<p>Editor: ${author}<br><b>ISBN</b>: ${isbn}</p>`));
  expect(extracted({ pages })).toMatchObject({ editor: BOOKS[0].author, isbn: BOOKS[0].isbn });
});

test("records inside a page are records", () => {
  const shops = (at) =>
    ["Harwick", "Saltby", "Eastmoor", "Wrenfield", "Corrin"]
      .slice(at, 2 * at + 1)
      .map((title, own) => ({ title, street: `${7 * at + own + 2} ${title} Road`, phone: `555-01${at}${own}` }));
  const shop = ({ title, street, phone }) =>
    `<li><h3>${title}</h3><p class="street">${street}</p><p>Call <b class="phone">${phone}</b></p></li>`;
  const pages = [0, 1, 2].map((at) =>
    product(
      at,
      `${table({ Maker: BOOKS[at].author, Depth: `${at + 4} cm` })}<h2>Stockists</h2><ul>${each(shops(at), shop)}</ul>`,
    ),
  );
  const data = extracted({ pages }, pages[1]);
  expect(Object.keys(data).sort()).toEqual(["depth", "maker", "stockists", "title"]);
  expect(data.stockists).toEqual(shops(1));
  const per = Object.fromEntries(discover({ pages }).fields.map(({ field, per }) => [field, per]));
  expect(per).toMatchObject({ title: "page", "stockists.street": "record" });
});

const home = (at) => {
  const near = GOODS.map(
    (
      _,
      own,
    ) => `<div class="c"><a href="/h/${at}${own}"><img src="/h/${at}${own}.jpg"><h4>Flat ${own + 1}, Dock ${at} Wharf</h4></a>
      <span>$${300 + 11 * own + at},500</span> <span>${1 + (own % 3)} bedrooms</span></div>`,
  );
  return framed(`<h1>${at + 8} Orchard Way</h1><strong>$${410 + at},000</strong>
    <dl><dt>Bedrooms<dd>${at + 2}<dt>Heating<dd>${["Gas", "Oil"][at]}<dt>Plot<dd>${at + 3}00 m²</dl>
    <h2>Homes in the area</h2><div>${near.join("")}</div>`);
};

test.each([1, 2])("a home is no list of the homes near it, on %i page(s)", (count) => {
  const pages = [home(0), home(1)].slice(0, count);
  expect(discover({ pages }).fields[0].field).toBe("title");
  expect(extracted({ pages })).toMatchObject({ title: "8 Orchard Way", price: 410_000, bedrooms: "2", heating: "Gas" });
});

test("a brand and a code are found in the data for a shop's scripts", () => {
  const pages = BOOKS.map(({ author }, at) =>
    product(
      at,
      `<p class="price">${GOODS[at].price}</p><form data-product-sku="KX${4410 + at}"><button>Add</button></form>`,
      `<script>dataLayer.push({"product":{"brand":"${author}","slot":"top${at}"}})</script>`,
    ),
  );
  expect(extracted({ pages }, pages[1])).toEqual({
    title: GOODS[1].title,
    price: 32.5,
    price_text: "$32.50",
    brand: BOOKS[1].author,
    sku: "KX4411",
  });
});

const SPECS = [
  { Capacity: "1.7 l", Power: "3000 W", Filter: "Mesh" },
  { Width: "28 cm", Handle: "Oak", Coating: "None" },
  { Wood: "Walnut", Finish: "Oiled", Groove: "Yes", Feet: "Rubber" },
];

test.each([
  ["a table", table],
  ["a dl", (facts) => `<dl>${each(Object.entries(facts), ([key, value]) => `<dt>${key}<dd>${value}`)}</dl>`],
  ["lines", (facts) => `<ul>${each(Object.entries(facts), ([key, value]) => `<li><b>${key}:</b> ${value}`)}</ul>`],
])("%s with no caption in common between pages is a whole map, and nothing else", (_, write) => {
  const pages = SPECS.map((facts, at) => product(at, write(facts)));
  for (const at of [0, 2])
    expect(extracted({ pages }, pages[at])).toEqual({ title: GOODS[at].title, facts: SPECS[at] });
});

test("a charge in a table is not the price of a page that has its price on request", () => {
  const pages = ["£450,000", "POA", "£615,000"].map((price, at) =>
    product(at, `<p class="price">${price}</p>${table({ Rooms: at + 2, ...(at === 1 && { Deposit: "£1,200" }) })}`),
  );
  const prices = discover({ pages }).fields.filter(({ field }) => field.startsWith("price"));
  expect(prices.map(({ samples }) => samples)).toEqual([["£450,000", "POA", "£615,000"]]);
});

test("a list that has an element to itself ends there", () => {
  const story = (at) => [
    `The ${GOODS[at].title} is made by hand in a small town.`,
    `It lasts for ${at + 9} years or more.`,
  ];
  const pages = [0, 1, 2].map((at) =>
    product(at, `<h2>Description</h2><div class="description">${each(story(at), (text) => `<p>${text}</p>`)}</div>`),
  );
  expect(discover({ pages }).examples[0].data.description).toEqual(story(0));
  expect(extracted({ pages }, pages[1]).description).toEqual(story(1));
});

test("a stated list is not a caption with its value, and may stand under a subheading", () => {
  const needs = [
    ["1 kg gourd", "100 g prawns", "45 g mustard oil", "1 bay leaf"],
    ["225 g flour", "75 g cocoa", "3 eggs"],
  ];
  const pages = needs.map((items, at) =>
    product(
      at,
      `<h2>Ingredients</h2><div><div class="word">Serves</div><div class="word">${at + 4} people</div></div>
      ${at ? "<h3>For the sponge</h3>" : ""}<ul>${each(items, (item) => `<li>${item}`)}</ul>`,
    ),
  );
  const schema = { type: "object", properties: { ingredients: { type: "array", items: { type: "string" } } } };
  expect(extracted({ pages, schema }, pages[1])).toEqual({ ingredients: needs[1] });
});
