import { learn, Wrapper } from "@wrapsmith/core";
import { check, doubtsOn, PageToLabel, suggest } from "@wrapsmith/health";
import { defaultBias } from "@wrapsmith/preset";
import { describe, expect, test } from "vitest";
import { each, page } from "./scenario.ts";

const bias = defaultBias();

/** Learns again with the entry that is offered for a page, as a person corrects it. */
function pasted(examples, html, correct) {
  const { wrapper } = learn({ bias, examples });
  expect(wrapper.extract(html).warnings).not.toEqual([]);
  const [{ data }] = suggest(wrapper, [html]);
  return learn({ bias, examples: [...examples, { page: html, data: correct(data) }] }).wrapper.extract(html);
}

const offer = (shown, declared) =>
  page(
    `<h1>Kettle</h1><p class="price">$${shown}</p>`,
    `<script type="application/ld+json">{"@type":"Product","offers":{"price":"${declared}"}}</script>`,
  );
const OFFERS = [{ page: offer("20.00", "20.00"), data: { price: 20 } }];

const NAMES = Array.from({ length: 90 }, (_, at) => `Lamp ${String.fromCharCode(65 + (at % 26))}${at}`);
const items = (count) => NAMES.slice(0, count).map((name, at) => ({ name, price: `$${10 + at}.50` }));
const card = ({ name, price, isAdvert }) =>
  `<li class="card${isAdvert ? " sponsored" : ""}"><h3>${name}</h3>${price ? `<b class="price">${price}</b>` : ""}</li>`;
const listing = (all) => page(`<ul class="cards">${each(all, card)}</ul>`);
const LISTINGS = [{ page: listing(items(6)), data: { items: items(6) } }];

test("the pages that are suggested are those that warn, and check names the first of them", () => {
  const { wrapper } = learn({ bias, examples: LISTINGS });
  const pages = [
    { name: "plain", page: listing(items(8)) },
    { name: "advert", page: listing(items(8).map((item, at) => ({ ...item, isAdvert: at === 4 }))) },
  ];
  const [{ probability }] = wrapper.extract(pages[1]).warnings;
  expect(suggest(wrapper, pages)).toMatchObject([{ name: "advert", score: probability }]);
  expect(check(wrapper, pages).toLabel).toEqual({ page: "advert", fields: ["items"] });
  expect(check(wrapper, pages.slice(0, 1)).toLabel).toBeUndefined();
});

test("a page of another kind comes after one in doubt, and what no label mends does not count", () => {
  const toLabel = new PageToLabel();
  toLabel.add([{ kind: "unlearned", field: "a" }], "unlearned");
  expect(toLabel.best).toBeUndefined();
  toLabel.add([{ kind: "doubt", field: "a", probability: 0.3 }], "doubtful");
  toLabel.add([{ kind: "page" }, { kind: "missing", field: "a" }, { kind: "missing", field: "b" }], "other");
  expect(toLabel.best.page).toBe("doubtful");
});

test("the entry has a rival's value where the rule reads nothing", () => {
  const fieldFor = (html) =>
    learn({ bias, examples: [{ page: page(html), data: { price: "$20.00" } }] }).wrapper.fields[0];
  const { rule } = fieldFor('<div><b class="sale">$20.00</b></div>');
  const field = fieldFor('<p class="price">$20.00</p>');
  const sale = page('<div><b class="sale">$9.50</b></div>');
  const wrapper = new Wrapper([{ ...field, alternatives: [{ rule, odds: 0.5 }] }]);
  expect(wrapper.extract(sale).data).toEqual({ price: null });
  expect(suggest(wrapper, [sale])).toMatchObject([
    { data: { price: "$9.50" }, doubts: [{ readings: [{ values: [] }, { values: ["$9.50"] }] }] },
  ]);
  expect(suggest(new Wrapper([{ ...field, alternatives: [] }]), [sale])[0].data).toEqual({ price: null });
});

describe("pasting the entry ends the warning", () => {
  test.each([9.5, 12])("for a value that is corrected to %d", (price) => {
    expect(pasted(OFFERS, offer("9.50", "12.00"), () => ({ price }))).toEqual({ data: { price }, warnings: [] });
  });

  describe.each([12, 90])("in a list of %d", (count) => {
    const advert = { name: "Miracle Mop", price: "$1.99" };
    const withAdvert = listing(items(count).toSpliced(8, 0, { ...advert, isAdvert: true }));

    test("when a stranger is deleted", () => {
      const correct = (data) => ({ items: data.items.filter(({ name }) => name !== advert.name) });
      expect(pasted(LISTINGS, withAdvert, correct)).toEqual({ data: { items: items(count) }, warnings: [] });
    });

    test("when a stranger is kept", () => {
      const data = { items: items(count).toSpliced(8, 0, advert) };
      expect(pasted(LISTINGS, withAdvert, (entry) => entry)).toEqual({ data, warnings: [] });
    });

    test("when a record really lacks a value", () => {
      const all = items(count).with(9, { name: NAMES[9], price: null });
      expect(pasted(LISTINGS, listing(all), (entry) => entry)).toEqual({ data: { items: all }, warnings: [] });
    });
  });
});

test("a doubt is placed in the record that its message quotes, though the rules differ in an earlier one too", () => {
  const few = items(2).with(1, { name: NAMES[1], price: null });
  const { wrapper } = learn({ bias, examples: [{ page: listing(few), data: { items: few } }] });
  // Only a field that is unsure of its rule is doubted for so little.
  wrapper.fields[0].fields[1].confidence = 0.3;
  const html = listing(items(42))
    .replace('<b class="price">$13.50', (price) => `<b>$32.50</b>${price}`)
    .replace('<b class="price">$51.50', "<b>$51.50");
  const [{ warning, scope }] = doubtsOn(wrapper, html);
  expect(warning).toMatchObject({ message: expect.stringContaining('"$51.50"'), records: [3, 41] });
  expect(scope.text).toContain("$51.50");
});

test("a warning says which records it is about, unless that is all of them", () => {
  const { wrapper } = learn({ bias, examples: LISTINGS });
  const warningsOn = (change) => wrapper.extract(listing(items(12).map(change))).warnings;
  expect(warningsOn((item, at) => ({ ...item, price: at % 5 !== 2 && item.price }))).toMatchObject([
    { field: "items.price", records: [2, 7] },
  ]);
  expect(warningsOn((item, at) => ({ ...item, isAdvert: at === 4 || at === 9 }))).toMatchObject([
    { field: "items", records: [4, 9] },
  ]);
  expect(warningsOn(({ name }) => ({ name }))).toEqual([
    { kind: "missing", field: "items.price", message: expect.any(String), probability: expect.any(Number) },
  ]);
});
