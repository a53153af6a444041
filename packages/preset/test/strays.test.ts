// What a rule finds and should not: notices, templates, and look-alikes in the wrong place.
import { learn, load } from "@wrapsmith/core";
import { defaultBias } from "@wrapsmith/preset";
import { describe, expect, test } from "vitest";
import { each, expectToLearn, page } from "./scenario.ts";

const bias = defaultBias();
const NAMES = ["Copper Kettle", "Bread Knife", "Linen Apron", "Stone Mortar", "Oak Tray"];
const TOWNS = ["Leeds", "Porto", "Ghent", "Lyon", "Turin"];

/** Through its file, so that the profile is seen to be saved. */
const learnFrom = (body, data) =>
  load(JSON.parse(JSON.stringify(learn({ bias, examples: [{ page: page(body), data }] }).wrapper)), bias);
const messages = ({ warnings }) => warnings.map(({ message }) => message).join("\n");

describe("an empty list's notice", () => {
  const list = (...items) => `<ul class="results">${each(items, (item) => `<li>${item}</li>`)}</ul>`;

  test("is an item if it was labelled as one", () => {
    const data = { items: ["No results found"] };
    expect(learnFrom(list(...data.items), data).extract(page(list(...data.items))).data).toEqual(data);
  });
});

describe("cards", () => {
  const card = (name, at = 0) => `<div class="card"><h2>${name}</h2><span class="town">${TOWNS[at]}</span></div>`;
  const items = NAMES.map((name, at) => ({ name, town: TOWNS[at] }));
  const data = { items: [...items.slice(0, 3), "..."] };

  test("in a template are no records", () => {
    const html = page(`<div class="grid">${each(NAMES, card)}<template>${card("Product Name")}</template></div>`);
    expectToLearn({ train: [[html, data]], tests: [[html, { items }]], blind: true });
  });

  test("in another part of the page warn", () => {
    const wrapper = learnFrom(`<div class="grid">${each(NAMES, card)}</div>`, data);
    expect(wrapper.extract(page(`<div class="grid wide">${each(NAMES, card)}</div>`)).warnings).toEqual([]);
    const suggested = page(`<div class="grid"></div><div class="suggested">${each(NAMES, card)}</div>`);
    expect(messages(wrapper.extract(suggested))).toContain("another part of the page");
  });
});

describe("the element after a number", () => {
  const sized = (size, after) => `<h1>Jug</h1><p><span class="size">${size}</span> <span>${after}</span></p>`;

  test("is checked if it is a unit", () => {
    const wrapper = learnFrom(sized("1.5", "kg"), { size: 1.5 });
    expect(wrapper.extract(page(sized("2.5", "kg"))).data).toEqual({ size: 2.5 });
    const result = wrapper.extract(page(sized("800", "g")));
    expect(result.data).toEqual({ size: null });
    expect(messages(result)).toContain('"g" beside its number');
  });

  test("is otherwise another value", () => {
    const wrapper = learnFrom(sized("1.5", "Leeds"), { size: 1.5 });
    expect(wrapper.extract(page(sized("2.5", "Porto")))).toEqual({ data: { size: 2.5 }, warnings: [] });
  });
});
