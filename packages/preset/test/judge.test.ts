import { definePredicate, learn, load, parsePage } from "@wrapsmith/core";
import { defaultBias, defaultConversions } from "@wrapsmith/preset";
import { describe, expect, test } from "vitest";
import { SITES } from "./judged-pages.js";

const taught = (examples, unlabelled = []) =>
  learn({ bias: defaultBias(), examples: examples.map(([page, data]) => ({ page, data })), unlabelled }).wrapper;

describe.each(Object.entries(SITES))("%s", (_, { examples, unlabelled, tests }) => {
  const wrapper = taught(examples, unlabelled);

  test.each(tests)("%s", (_, page, data, ...warnings) => {
    const wanted = warnings.map((warning) => {
      const [, field, kind, words] = warning.match(/^(\S+) (\w+): (.*)/);
      return { field, kind, message: expect.stringContaining(words) };
    });
    const result = wrapper.extract(page);
    expect(result.warnings).toMatchObject(wanted);
    expect(result.data).toEqual(data);
  });
});

const messages = (wrapper, page) => wrapper.extract(page).warnings.map(({ message }) => message);

test("a labelled page settles no other page of its length", () => {
  const offer = (name, state) => `<h1>${name}</h1><p class="price price--${state}">$20.00</p>`;
  const wrapper = taught([[offer("Kettle", "now"), { price: 20 }]]);
  expect(messages(wrapper, offer("Teapot", "was"))).toEqual([expect.stringContaining("former value")]);
});

test("a labelled page is settled whatever its line ends", () => {
  const page = '<h1>Kettle</h1>\n<p class="price"><s>$20.00</s></p>\n';
  const file = taught([[page, { price: 20 }]]).toJSON();
  const wrapper = load({ ...file, evidence: { price: { ...file.evidence.price, confidence: 0.1 } } }, defaultBias());
  expect(messages(wrapper, page.replaceAll("\n", "\r\n"))).toEqual([]);
  expect(messages(wrapper, page.replace("Kettle", "Teapot"))).toHaveLength(1);
});

test('the fields "a.b" and b in a have their own alternatives', () => {
  const page = (one, two, mark = "") =>
    `<h1 class="${mark}one">${one}</h1><p><b>Town:</b> <i class="${mark}two">${two}</i></p>`;
  const wrapper = taught([[page("Oak Stool", "Ely"), { "a.b": "Oak Stool", a: { b: "Ely" } }]]);
  const { root } = parsePage(page("Elm Bench", "Bath"));
  const readBy = ({ alternatives }) => new Set(alternatives.map(({ rule }) => rule.execute(root)[0]?.text));
  expect([wrapper.fields[0], wrapper.fields[1].fields[0]].map(readBy)).toEqual([
    new Set(["Elm Bench"]),
    new Set(["Bath"]),
  ]);
});

test('the fields "a.b" and b in a have their own conversions, pins and expectations', () => {
  const page = (price, code) => `<p class="one">$${price}</p><p><b>Code:</b> <i class="two">${code}</i></p>`;
  const examples = [{ page: page("20.00", "007"), data: { "a.b": 20, a: { b: "007" } } }];
  const learned = (options) => learn({ bias: defaultBias(), examples, ...options }).wrapper;
  expect(learned().extract(page("9.50", "012")).data).toEqual({ "a.b": 9.5, a: { b: "012" } });

  const rule = { builder: "tagpath", package: "@wrapsmith/builder-tagpath", version: 1, steps: [{ tag: "i" }] };
  const [dotted, outer] = learned({ rules: { "a.b": rule }, expect: { "a\\.b": { minimum: 1 } } }).fields;
  expect([dotted.confidence < 1, dotted.expect]).toEqual([true, { minimum: 1 }]);
  expect([outer.fields[0].confidence, outer.fields[0].expect]).toEqual([1, undefined]);
});

test("every word of a name with a dot says what to look for", () => {
  const page = '<p class="width">40</p><p class="height">40</p>';
  const wrapper = taught([[page, { "height.cm": "40" }]]);
  expect(wrapper.extract('<p class="width">25</p><p class="height">60</p>').data).toEqual({ "height.cm": "60" });
});

test("two long readings are quoted from where they part", () => {
  const lead = "A kettle of hammered copper, lined with tin and riveted by hand. ".repeat(3);
  const offer = (one, two) => `<p class="a">${lead}${one}</p><p class="b">${lead}${two}</p>`;
  const wrapper = taught(
    [[offer("In stock.", "In stock."), { text: `${lead}In stock.` }]],
    [offer("Few left.", "Due soon.")],
  );
  expect(messages(wrapper, offer("Sold out.", "Two left."))).toEqual([
    expect.stringMatching(/"…[^"]*Sold out\.", but "…[^"]*Two left\."/),
  ]);
});

test("a rival for a long text casts doubt only if it differs by more than a line", () => {
  const lines = (from, count) =>
    Array.from(
      { length: count },
      (_, at) => `<p>The ferry left quay ${from + at} on time, and came back full.</p>`,
    ).join("");
  const story = (more) => `<article><div class="story">${lines(0, 20)}</div>${more}</article>`;
  const file = learn({
    bias: defaultBias(),
    conversions: defaultConversions(),
    examples: [
      {
        page: story(""),
        data: { "body:text": { $from: "The ferry left quay 0", $to: "19 on time, and came back full." } },
      },
    ],
  }).wrapper.toJSON();
  const ruleFor = (tag) => ({
    builder: "tagpath",
    package: "@wrapsmith/builder-tagpath",
    version: 1,
    steps: [{ tag }],
  });
  const body = {
    ...file.evidence.body,
    confidence: 0.5,
    backups: [],
    rivals: [{ trust: 1, rule: ruleFor("article") }],
  };
  const fields = [{ ...file.fields[0], rule: ruleFor("div") }];
  const wrapper = load({ ...file, fields, evidence: { body } }, defaultBias(), defaultConversions());
  expect(messages(wrapper, story("<p>Photo: the harbour office</p>"))).toEqual([]);
  expect(messages(wrapper, story(lines(20, 10)))).toEqual([expect.stringContaining("quay 20")]);
});

test("a rival whose text does not convert is no reason for doubt", () => {
  const offer = (price, other) => `<p class="a">${price}</p><p class="b">${other}</p>`;
  const wrapper = taught([[offer("$20.00", "$20.00"), { price: 20 }]]);
  expect(messages(wrapper, offer("$12.00", "$15.00"))).toEqual([expect.stringContaining("15.00")]);
  expect(messages(wrapper, offer("$12.00", "Ask us"))).toEqual([]);
});

test.each([
  ["by the whole list", (items) => items],
  ["by $not", (items) => [...items.slice(0, 3), "...", { $not: "Miracle Mop" }]],
])("a look-alike that is rejected %s is not reported as skipped", (_, labelled) => {
  const card = ({ name, price }, kind = "card") => `<li class="${kind}"><h3>${name}</h3><b>${price}</b></li>`;
  const itemsOf = (names) => names.split(" ").map((name, at) => ({ name, price: `$${10 + at}.50` }));
  const listing = (items) =>
    `<ul>${items.map((item) => card(item)).join("")}${card({ name: "Miracle Mop", price: "$1.99" }, "card partner")}</ul>`;
  const [first, second] = ["Lamp Desk Stool Shelf Chest", "Tray Bowl Jug Vase Mug"].map(itemsOf);
  const wrapper = taught([[listing(first), { items: labelled(first) }]]);
  expect(wrapper.extract(listing(second))).toEqual({ data: { items: second }, warnings: [] });
});
test("a field's name may have a square bracket", () => {
  const groups = (...all) => all.map(([title, ...items]) => ({ "title[en]": title, items }));
  const page = (all) =>
    `<div>${all.map((own) => `${own["title[en]"] ? `<h3>${own["title[en]"]}</h3>` : ""}<p>${own.items.join("</p><p>")}</p>`).join("")}</div>`;
  const first = groups(["Dough", "flour", "yeast"], ["Glaze", "sugar", "lemon"]);
  const second = groups([null, "beans", "salt"], ["Crust", "oats", "lard", "rye"]);
  expect(taught([[page(first), { groups: first }]], [page(second)]).extract(page(second)).data).toEqual({
    groups: second,
  });
});

test.each(["<s>$30.00</s>", '<i style="text-decoration: line-through">$30.00</i>'])("%s is not the price", (old) => {
  const offer = (price, more = "") =>
    `<div class="buy"><span class="price">${price}</span>${more}<button>Add</button></div>`;
  const wrapper = taught([[offer("$20.00"), { price: 20 }]], [offer("$12.00"), offer("$18.50")]);
  const { data, warnings } = wrapper.extract(offer(old, " <strong>$22.00</strong>"));
  expect([22, null]).toContain(data.price);
  expect(warnings).toHaveLength(1);
});

test("a builder's caption counts the same in capitals", () => {
  const termsWith = (word) => {
    const identity = { name: "captioned", package: "captioned-builder", version: 1 };
    const rule = definePredicate(identity, {
      data: {},
      execute: ({ page }) => page.named("i").map((node) => page.span(node)),
      describe: () => "the price",
      traits: { byWords: true, words: [word] },
    });
    const bias = [{ ...identity, lgg: () => rule, refine: () => [], read: () => rule }];
    const examples = [{ page: "<p><b>Price:</b> <i>$20.00</i></p>", data: { cost: "$20.00" } }];
    return learn({ bias, examples }).wrapper.explain()[0].terms;
  };
  expect(termsWith("Price")).toEqual(termsWith("price"));
  expect(termsWith("Price")).not.toEqual(termsWith("Weight"));
});

test("of two prices, the one whose class calls it the old one is not given in silence", () => {
  const offer = (...prices) =>
    `<div class="buy">${prices.map(([price, state = ""]) => `<span class="price${state}">$${price}</span>`).join(" ")}</div>`;
  const wrapper = taught([[offer(["20.00"]), { price: 20 }]], [offer(["12.00"]), offer(["18.50"])]);
  const { data, warnings } = wrapper.extract(offer(["30.00", " price--was"], ["22.00", " price--now"]));
  expect([data.price, warnings.length]).toBeOneOf([
    [22, 0],
    [22, 1],
    [30, 1],
  ]);
});

test("a sale's price does not warn for lying deeper in its line", () => {
  const amount = (price) => `<span class="amount">$${price}</span>`;
  const offer = (html) => `<div class="summary"><h1>Lamp</h1><p class="price">${html}</p></div>`;
  const rule = { builder: "tagpath", package: "@wrapsmith/builder-tagpath", version: 1, steps: [{ tag: "span" }] };
  const examples = [{ page: offer(amount("20.00")), data: { price: 20 } }];
  const { wrapper } = learn({ bias: defaultBias(), examples, rules: { price: rule } });
  const sale = offer(`<ins class="sale">${amount("15.00")}</ins>`);
  expect(wrapper.extract(sale)).toEqual({ data: { price: 15 }, warnings: [] });
});
