// Lists that headings divide, where other pages have items with no heading.
import { load } from "@wrapsmith/core";
import { defaultBias } from "@wrapsmith/preset";
import { describe, expect, test } from "vitest";
import { each, expectToLearn, page } from "./scenario.ts";

const list = (items) => `<ul>${each(items, (item) => `<li>${item}</li>`)}</ul>`;
const flat = (groups, head, item) => each(groups, ({ name, items }) => (name ? head(name) : "") + each(items, item));
const headed = (groups, head) => each(groups, ({ name, items }) => (name ? head(name) : "") + list(items));

const MARKUPS = {
  headings: (groups) => headed(groups, (name) => `<h3>${name}</h3>`),
  "bold paragraphs": (groups) => headed(groups, (name) => `<p><strong>${name}</strong></p>`),
  "bold items": (groups) =>
    `<ul>${flat(
      groups,
      (name) => `<li><strong>${name}</strong></li>`,
      (item) => `<li>${item}</li>`,
    )}</ul>`,
  "items with a class": (groups) =>
    `<ul>${flat(
      groups,
      (name) => `<li class="line fw-bold">${name}</li>`,
      (item) => `<li class="line">${item}</li>`,
    )}</ul>`,
  rows: (groups) =>
    `<table>${flat(
      groups,
      (name) => `<tr><th>${name}</th></tr>`,
      (item) => `<tr><td>${item}</td></tr>`,
    )}</table>`,
  "items with lists of their own": (groups) =>
    `<ul>${each(groups, ({ name, items }) => (name ? `<li>${name} ${list(items)}</li>` : list(items).slice(4, -5)))}</ul>`,
  terms: (groups) =>
    `<dl>${flat(
      groups,
      (name) => `<dt>${name}</dt>`,
      (item) => `<dd>${item}</dd>`,
    )}</dl>`,
};

const group = (name, ...items) => ({ name, items });
const DISHES = [
  [group("The crust", "2 cups of flour", "1 egg", "4 oz of butter"), group("The filling", "3 apples", "2 oz of sugar")],
  [group("The stock", "2 leeks", "1 onion"), group("The balls", "1 lb of beef", "2 eggs"), group("On top", "1 lime")],
  [group(null, "4 pears", "1 lemon", "2 cups of water")],
  [group(null, "1 duck", "2 oranges"), group("The sauce", "3 shallots", "1 cup of wine")],
];

const recipe = (body, at) =>
  page(
    `<article><h1>Dish ${"ABCD"[at]}</h1><h2>Ingredients</h2>${body}<h2>Method</h2><ol><li>Mix it all.</li><li>Bake it.</li></ol>` +
      `${at % 2 ? `<h2>Notes</h2>${list(["It keeps for a week.", "It can be frozen."])}` : ""}</article>`,
  );

describe.each(Object.entries(MARKUPS))("groups under %s", (_, render) => {
  const [first, ...tests] = DISHES.map((groups, at) => [recipe(render(groups), at), { groups }]);

  test("keep the items with no heading, and end with their list", () => {
    const saved = JSON.stringify(expectToLearn({ train: [first], tests }));
    const wrapper = load(JSON.parse(saved), defaultBias());
    for (const [html, data] of tests) expect(wrapper.extract(html).data).toEqual(data);
  });

  test("keep them when learned from one page alone", () => {
    expectToLearn({ train: [first], tests: [tests[1]], blind: true });
  });
});

test("groups in elements of their own are no totals, and have no cells to count", () => {
  const section = ({ name, items }) =>
    `<section class="part">${name ? `<h3>${name}</h3>` : ""}${each(items, (item) => `<p>${item}</p>`)}</section>`;
  const sum = [group("The base", "2 eggs"), group("The cream", "3 eggs", "1 lime"), group("The rest", "5 eggs")];
  const [first, ...tests] = [DISHES[0], sum, ...DISHES.slice(1)].map((groups) => [
    page(each(groups, section)),
    { groups },
  ]);
  const wrapper = expectToLearn({ train: [first], tests });
  expect(tests.flatMap(([html]) => wrapper.extract(html).warnings)).toEqual([]);
});

test("a list's dots do not stand for the items of the next field's list", () => {
  const job = (duties, needs) => [
    page(`<h1>Job</h1><div class="text"><p><b>Duties</b></p>${list(duties)}<p><b>You need</b></p>${list(needs)}</div>`),
    { duties, needs },
  ];
  const [[html], ...tests] = [
    job(["Plan the week", "Order the stock", "Train the staff"], ["A driving licence", "Good French", "A calm head"]),
    job(["Bake the bread", "Clean the ovens"], ["An early start", "Strong arms", "Two years in a kitchen"]),
  ];
  const data = { duties: ["Plan the week", "..."], needs: ["A driving licence", "..."] };
  expectToLearn({ train: [[html, data]], tests });
});
