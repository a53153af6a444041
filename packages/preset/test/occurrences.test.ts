import { learn } from "@wrapsmith/core";
import { defaultBias } from "@wrapsmith/preset";
import { describe, expect, test } from "vitest";
import { each, expectToLearn, page } from "./scenario.ts";

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);
const pairs = (render, all) => all.map((data) => [render(data), data]);

describe.each([
  ["with other pages", false],
  ["from one page alone", true],
])("a price that occurs elsewhere by chance, %s", (_, blind) => {
  const lamps = [
    { name: "Reading Lamp", price: "18" },
    { name: "Desk Light", price: "45" },
    { name: "Floor Lamp", price: "120" },
  ];
  const learnsPrice = (extra, head = "") => {
    const render = ({ name, price }) =>
      page(`<h1>${name}</h1><div class="buy"><span>€</span><span>${price}</span></div>${extra}`, head);
    const [first, ...tests] = pairs(render, lamps);
    expectToLearn({ train: [first], tests, blind });
  };

  test("is not an option of a menu", () => {
    learnsPrice(
      `<form class="price-alert"><select name="day">${each(range(1, 31), (day) => `<option>${day}</option>`)}</select></form>`,
    );
  });

  test("is not an option of a menu where the page writes it with cents", () => {
    const menu = `<form><select>${each(range(1, 31), (day) => `<option>${day}</option>`)}</select></form>`;
    const render = ({ name, price }) => page(`${menu}<h1>${name}</h1><p class="amount">${price},00 kr</p>`);
    const [first, ...tests] = pairs(render, lamps);
    expectToLearn({ train: [first], tests, blind });
  });

  test("is not a setting of a script", () => {
    learnsPrice("", `<script>window.tracking = {"sample":{"rate":18},"site":"north"};</script>`);
  });

  test("is not a size on a button", () => {
    learnsPrice(
      `<div class="sizes">${each([16, 17, 18], (size) => `<button class="size-${size}">${size}</button>`)}</div>`,
    );
  });
});

test("a rule does not rest on an id that is made from the page's title", () => {
  const render = ({ title, summary }) =>
    page(
      `<div class="note"><p>This is a draft.</p></div><div class="chapter" id="${title.toLowerCase().replace(" ", "-")}">` +
        `<h1>${title}</h1><p>${summary}</p><p>Read on below.</p></div>`,
    );
  const [first, ...tests] = pairs(render, [
    { title: "Pruning Roses", summary: "Cut above an outward bud in late winter." },
    { title: "Sowing Beans", summary: "Wait until the last frost has passed." },
  ]);
  expectToLearn({ train: [first], tests, blind: true });
});

describe("labels that repeat", () => {
  test("two results that are the same are two records", () => {
    const hits = ["Tides", "Tides", "Moorings", "Ferries", "Locks"].map((title) => ({ title, url: `/${title}` }));
    const render = ({ title, url }, at) => {
      const hit = `<p class="hit"><a href="${url}">${title}</a><br>About the harbour.</p>`;
      return at === 1 ? `<blockquote>${hit}</blockquote>` : hit;
    };
    const html = page(each(hits, render));
    expectToLearn({ train: [[html, { hits: [...hits.slice(0, 3), "..."] }]], tests: [[html, { hits }]], blind: true });
  });

  test("an item may stand twice in its group, after one that repeats the heading", () => {
    const groups = [
      { heading: "Pastry", items: ["200 g flour", "100 g butter", "1 egg"] },
      { heading: "Apples", items: ["Apples", "50 g sugar", "50 g sugar"] },
      { heading: "Topping", items: ["80 g oats", "2 tbsp honey"] },
    ];
    const render = ({ heading, items }) => `<h3>${heading}</h3><ul>${each(items, (item) => `<li>${item}</li>`)}</ul>`;
    const html = page(`<main>${each(groups, render)}</main>`);
    const train = [[html, { groups: [...groups.slice(0, 2), "..."] }]];
    expectToLearn({ train, tests: [[html, { groups }]], blind: true });
  });
});

test.each([
  [
    "title",
    (name, maker) =>
      `<div><h1>${name}</h1>${maker ? `<p class="maker">${maker}</p>` : ""}<p class="note">Ships soon</p></div>`,
  ],
  [
    "note",
    (name, maker) =>
      `<h1>${name}</h1><div>${maker ? `<p class="maker">${maker}</p>` : ""}<p>Ships within a week</p></div>`,
  ],
])("a required value that a page lacks is reported, and the %s does not stand in for it", (_, product) => {
  const [first, ...others] = [["Kettle", "Harlow and Sons"], ["Knife", "Northfield Steel"], ["Apron"]].map((own) =>
    page(product(...own)),
  );
  const { wrapper } = learn({
    bias: defaultBias(),
    examples: [{ page: first, data: { maker: "Harlow and Sons" } }],
    unlabelled: others,
    expect: { maker: { required: true } },
  });
  expect(wrapper.extract(others[1])).toMatchObject({ data: { maker: null }, warnings: [{ kind: "expectation" }] });
});
