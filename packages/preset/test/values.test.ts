import { describe, expect, test } from "vitest";
import { each, expectToLearn, page } from "./scenario.ts";

/** Each case is a template and the data of its pages. The first page is labelled. */
const cases = {
  "a value that is also in the title and the breadcrumb": [
    ({ name }) =>
      page(
        `<p class="crumbs"><a href="/">Shop</a> › ${name.slice(0, 8)}</p><h1>${name}</h1>`,
        `<meta name="keywords" content="${name}, shop">`,
      ),
    [{ name: "Tin Pail" }, { name: "Copper Watering Can" }, { name: "Seed Tray Deluxe" }],
  ],
  "entities, hard spaces and signs that mean something in a pattern": [
    ({ name, left }) =>
      page(`<h1>${name.replace("&", "&amp;")}</h1><p class="stock">\n ${left.replace(" ", "&nbsp;")}\n</p>`),
    [
      { name: "Nuts & bolts (M4)?", left: "12 left" },
      { name: "a+b [x]", left: "3 left" },
    ],
  ],
  "a number beside a currency sign's element": [
    ({ sum }) => page(`<p class="due"><abbr>€</abbr>${sum}</p>`),
    [{ sum: "7.50" }, { sum: "12,040.00" }],
  ],
  "a script with no spaces": [
    ({ weight, place }) => page(`<p class="note">重量${weight}克，产自${place}，现货</p>`),
    [
      { weight: "250", place: "云南" },
      { weight: "1000", place: "黑龙江省" },
    ],
  ],
  "rows of a sideways table that come, go and move": [
    ({ depth }, index) => {
      const rows = [
        ["Width", "40 cm"],
        ["Height", "90 cm"],
        ["Depth", depth],
        ["Cable", "2 m"],
      ].filter(([, value]) => value);
      return page(
        `<table>${each(index % 2 ? rows.slice(1).reverse() : rows, ([key, value]) => `<tr><th>${key}<td>${value}`)}</table>`,
      );
    },
    [{ depth: "35 cm" }, { depth: "50 cm" }, { depth: null }],
  ],
  "a row that the only other page lacks": [
    ({ depth }) =>
      page(`<table><tr><th>Width<td>40 cm${depth ? `<tr><th>Depth<td>${depth}` : ""}<tr><th>Height<td>90 cm</table>`),
    [{ depth: "35 cm" }, { depth: null }],
  ],
  "a definition list with an empty entry": [
    ({ maker }) => page(`<dl><dt>Size<dd>Large<dt>Maker<dd>${maker ?? ""}<dt>Origin<dd>Wales</dl>`),
    [{ maker: "Hollow Oak" }, { maker: null }, { maker: "Brass Lane" }],
  ],
  "a caption on a line with nothing after it": [
    ({ desk }) => page(`<div><b>Room:</b> Loft<br><b>Desk:</b> ${desk ?? ""}<br><b>Floor:</b> Second</div>`),
    [{ desk: "By the door" }, { desk: null }],
  ],
  "captions on lines that change their order": [
    ({ room, desk }, index) => {
      const lines = [`<b>Room:</b> ${room}<br>`, desk ? `<b>Desk:</b> ${desk}<br>` : "", "<b>Floor:</b> Second<br>"];
      return page(`<div>${(index === 1 ? lines.reverse() : lines).join("")}</div>`);
    },
    [
      { room: "Map Room", desk: "Window" },
      { room: "Annex", desk: "Door" },
      { room: "Loft", desk: null },
    ],
  ],
  "two fields with the same value": [
    ({ from, to }) => page(`<p class="trip"><span>${from}</span> – <span>${to}</span></p>`),
    [
      { from: "Leeds", to: "Leeds" },
      { from: "York", to: "Hull" },
    ],
  ],
  "an old price that is struck out": [
    ({ price }, index) => page(`<div class="cost">${index === 1 ? "<s><b>£31</b></s> " : ""}<b>${price}</b></div>`),
    [{ price: "£20" }, { price: "£24" }, { price: "£9" }],
  ],
  "the link to the next page, by its words": [
    ({ next }, index) => {
      const numbers = each([0, 1, 2], (own) =>
        own === index ? `<b>${own + 1}</b>` : `<a href="/p/${own + 1}">${own + 1}</a>`,
      );
      return page(`<div class="pages">${numbers} ${next ? `<a href="${next}">Older ›</a>` : ""}</div>`);
    },
    [{ next: "/p/2" }, { next: "/p/3" }, { next: null }],
  ],
  "the link to the next page, beside one to the previous": [
    ({ next }, index) =>
      page(
        `<nav class="pager">${index ? `<a rel="prev" href="/p/${index}">←</a>` : ""}${next ? `<a rel="next" href="${next}">→</a>` : ""}</nav>`,
      ),
    [{ next: "/p/2" }, { next: "/p/3" }, { next: null }],
  ],
  "the link to the next page, by its arrow": [
    ({ next }, index) =>
      page(
        `<div class="pages">${index ? `<a href="/p/${index}">«</a>` : ""} ${next ? `<a href="${next}">»</a>` : ""}</div>`,
      ),
    [{ next: "/p/2" }, { next: "/p/3" }, { next: null }],
  ],
  "numbers that their units name, some of them absent": [
    (data) =>
      page(
        `<ul class="facts">${each(
          Object.entries(data).filter(([, count]) => count),
          ([unit, count]) => `<li>${count} ${unit}`,
        )}</ul>`,
      ),
    [
      { doors: "3", seats: "5", litres: "400" },
      { doors: null, seats: "2", litres: "90" },
      { doors: "5", seats: null, litres: "620" },
      { doors: "4", seats: "7", litres: "300" },
    ],
  ],
  "equal values whose keys are not in page order": [
    ({ doors, seats }) => page(`<p><span>${doors}</span> doors, <span>${seats}</span> seats</p>`),
    [
      { seats: "2", doors: "2" },
      { seats: "7", doors: "5" },
    ],
  ],
  "an old price with the class of the new one": [
    ({ price }, index) =>
      page(`<div>${index === 1 ? '<span class="cost gone">£31</span>' : ""}<span class="cost">${price}</span></div>`),
    [{ price: "£20" }, { price: "£24" }, { price: "£9" }],
  ],
  "an old price in the markup of the new one": [
    ({ price }, index) =>
      page(`<p>${index === 1 ? '<del><span class="sum">£31</span></del>' : ""}<span class="sum">${price}</span></p>`),
    [{ price: "£20" }, { price: "£24" }],
  ],
  "an optional field does not take its sibling's value": [
    ({ now, was }) => page(`<p class="cost">${was ? `<span class="old">${was}</span> ` : ""}<span>${now}</span></p>`),
    [
      { now: "£15", was: "£30" },
      { now: "£20", was: null },
      { now: "£12", was: "£14" },
    ],
  ],
  "a small number that is also the size of an image": [
    ({ rank }) =>
      page(
        `${'<img src="/dot.gif" width="1" height="1">'.repeat(20)}<table><tr><td>Best rank<td><b>${rank}</b></table>`,
      ),
    [{ rank: "1" }, { rank: "22" }, { rank: "140" }],
  ],
  "generated class names": [
    ({ price }, index) =>
      page(
        `<div class="css-${index}x9k2q"><span class="sc-a${index}Bc9 Price_amount__${index}f3Zq">${price}</span><span class="css-77">incl. tax</span></div>`,
      ),
    [{ price: "$5" }, { price: "$18" }],
  ],
  "the JSON-LD object that the other fields are in": [
    ({ name, time, serves }, index) => {
      const headline = index ? `How we make ${name}` : name;
      const graph = [
        { "@type": "Article", headline },
        { "@type": "WebPage", name: headline },
        { "@type": "HowTo", name, totalTime: time, yield: serves },
      ];
      return page(
        `<h1>${headline}</h1>`,
        `<script type="application/ld+json">${JSON.stringify({ "@graph": graph })}</script>`,
      );
    },
    [
      { name: "Bird Box", time: "PT2H", serves: "one box" },
      { name: "Bee Hotel", time: "PT1H", serves: "two hotels" },
    ],
  ],
  "a value in a closed tab": [
    ({ care }) => page(`<div class="tab">Overview</div><div class="tab" hidden><p class="care">${care}</p></div>`),
    [{ care: "Wipe clean" }, { care: "Oil once a year" }],
  ],
  "part of an address": [
    ({ id }) => page(`<a class="buy" href="/cart/add?item=${id}&amp;count=1">Buy</a>`),
    [{ id: "4471" }, { id: "98" }],
  ],
  "a negative number": [
    ({ change }) => page(`<p class="quote">Change today ${change} points</p>`),
    [{ change: "4.25" }, { change: "-0.75" }],
  ],
  "a name with an optional suffix": [
    ({ name }, index) => page(`<h1>${name}${index === 1 ? "" : ` (19${index}4)`}</h1>`),
    [{ name: "Night Ferry" }, { name: "The Long Field" }, { name: "Salt" }],
  ],
  "plain text": [
    ({ to, total }) => `INVOICE\n\nBill to: ${to}\nItems:   3\nTotal:   ${total} GBP\n`,
    [
      { to: "Mill & Co", total: "41.00" },
      { to: "North Yard Ltd", total: "1,200.50" },
    ],
  ],
  "a record that only groups fields": [
    ({ seller }) => page(`<div class="seller"><b>${seller.name}</b> <i>${seller.town}</i></div>`),
    [{ seller: { name: "Fern", town: "Bath" } }, { seller: { name: "Moss & Stone", town: "Ely" } }],
  ],
};

describe.each(Object.entries(cases))("%s", (_, [render, pages]) => {
  const [first, ...tests] = pages.map((data, index) => [render(data, index), data]);
  test("with unlabelled pages", () => void expectToLearn({ train: [first], tests }));
});

test.each([
  "rows of a sideways table that come, go and move",
  "a definition list with an empty entry",
  "a caption on a line with nothing after it",
  "captions on lines that change their order",
  "two fields with the same value",
  "equal values whose keys are not in page order",
  "an old price in the markup of the new one",
  "the link to the next page, by its words",
  "an old price that is struck out",
  "the link to the next page, beside one to the previous",
  "generated class names",
  "the JSON-LD object that the other fields are in",
  "plain text",
])("with no unlabelled page: %s", (name) => {
  const [render, pages] = cases[name];
  const [first, ...tests] = pages.map((data, index) => [render(data, index), data]);
  expectToLearn({ train: [first], tests, blind: true });
});

test("two templates need a disjunction", () => {
  const plain = (name) => [page(`<h1 class="item">${name}</h1><p>Ready</p>`), { name }];
  const sale = (name) => [page(`<h1>Last chance</h1><section><em>${name}</em></section>`), { name }];
  expectToLearn({ train: [plain("Rake"), sale("Hoe")], tests: [sale("Spade"), plain("Fork")] });
});

test("a script's switch is no marker for a field that has only a part of its name", () => {
  const learnFrom = (key) => () =>
    expectToLearn({
      train: [[page(`<h1>Oak</h1><script>var settings = {"${key}":true}</script>`), { flag: true }]],
      tests: [],
    });
  expect(learnFrom("isUDPFlag")).toThrow("Add an example where it is false");
  expect(learnFrom("isFlag")).not.toThrow();
});
