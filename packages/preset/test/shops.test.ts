import { learn, load } from "@wrapsmith/core";
import { defaultBias } from "@wrapsmith/preset";
import { describe, expect, test } from "vitest";
import { each, expectToLearn, page } from "./scenario.ts";

const NAMES = ["Linen shirt", "Wool coat", "Silk scarf"];

/** Learns from the first product, and checks the others. `render` gives a product's markup and its data. */
function learnsProducts(products, render, blind = false) {
  const [first, ...tests] = products.map((product, at) => {
    const [body, data] = render(product);
    return [page(`<h1>${NAMES[at]}</h1>${body}`), data];
  });
  return expectToLearn({ train: [first], tests, blind });
}

describe.each([
  ["with other pages", false],
  ["from one page alone", true],
])("%s", (_, blind) => {
  test.each(["S", "M"])("a menu's choice is the selected option, when %s is labelled", (labelled) => {
    const options = (size) =>
      each(["S", "M", "L"], (own) => `<option${own === size ? " selected" : ""}>${own}</option>`);
    learnsProducts([labelled, "L", "S"], (size) => [`<select name="size">${options(size)}</select>`, { size }], blind);
  });

  test("a price to compare with is not the price", () => {
    const render = ([price, was]) => {
      const old = was ? `<span class="price price--compare">$${was}</span> ` : "";
      return [`<div class="prices">${old}<span class="price">$${price}</span></div>`, { price }];
    };
    learnsProducts([[40], [90, 120], [25]], render, blind);
  });
});

test.each([
  ["bare", (amount) => `$${amount}`],
  ["in elements of its own", (amount) => `<span class="amount"><bdi><span>$</span>${amount}.00</bdi></span>`],
])("labelled in a sale, a product with none has a price and no old one: %s", (_, shown) => {
  const render = ([price, was = null]) => [
    `<p class="price">${was ? `<del>${shown(was)}</del> <ins>${shown(price)}</ins>` : shown(price)}</p>`,
    { price, was },
  ];
  const saved = JSON.stringify(learnsProducts([[30, 45], [20], [12, 19]], render));
  const [body, data] = render([51]);
  expect(load(JSON.parse(saved), defaultBias()).extract(page(`<h1>Rain hat</h1>${body}`)).data).toEqual(data);
});

test("an image that only other pages load lazily gives its address", () => {
  const render = (image) => {
    const source = image === "/a.jpg" ? "src" : 'src="data:image/gif;base64,R0lGOD" data-src';
    return [`<img class="main" ${source}="${image}">`, { image }];
  };
  learnsProducts(["/a.jpg", "/b.jpg", "/c.jpg"], render);
});

test("a label may have a keyboard's quotes and dashes, and the data keeps the page's", () => {
  const shown = "Ann’s “best” shirt – new";
  const html = page(`<h1>${shown}</h1>`);
  expectToLearn({
    train: [[html, { name: `Ann's "best" shirt - new` }]],
    tests: [[html, { name: shown }]],
    blind: true,
  });
});

test("the refusal of a breadcrumb without its first item names a label that works", () => {
  const trail = (...path) =>
    page(`<ol class="crumbs">${each(["Home", ...path], (own) => `<li><a href="/${own}">${own}</a></li>`)}</ol>`);
  const tests = [[trail("Men", "Outer", "Coats"), { path: ["Men", "Outer", "Coats"] }]];
  const examples = [{ page: trail("Women", "Shirts"), data: { path: ["Women", "Shirts"] } }];
  expect(() => learn({ bias: defaultBias(), examples })).toThrow('put {"$not": "its text"} in the list');
  const path = [{ $not: "Home" }, "Women", "Shirts"];
  expectToLearn({ train: [[examples[0].page, { path }]], tests, blind: true });
});

test("a backup does not make a record of the notice in an empty table", () => {
  const table = (rows) =>
    page(`<h1>Stock</h1><table><thead><tr><th>Item</th><th>Price</th></tr></thead><tbody>${rows}</tbody></table>`);
  const items = NAMES.map((name, at) => ({ name, price: `$${20 + 7 * at}.00` }));
  const full = table(each(items, ({ name, price }) => `<tr><td>${name}</td><td>${price}</td></tr>`));
  const empty = table('<tr><td colspan="2">No results found</td></tr>');
  const wrapper = expectToLearn({ train: [[full, { items }]], tests: [[empty, { items: [] }]], blind: true });
  expect(wrapper.extract(empty).warnings.map(({ kind }) => kind)).not.toContain("backup");
});

test("a list is not tied to a headline that the pages learned from happen to share", () => {
  const cards = (names) => `<ul class="grid">${each(names, (name) => `<li class="card"><h3>${name}</h3></li>`)}</ul>`;
  const listed = (headline, names) => [page(`<h1>${headline}</h1>${cards(names)}`), { names }];
  const wrapper = expectToLearn({
    train: [listed("Clothes", NAMES)],
    tests: [listed("Clothes", ["Rain hat", "Felt cap"]), listed("Clothes", ["Cord skirt", "Long sock", "Bow tie"])],
  });
  const [html, data] = listed("Shoes", ["Clog", "Sandal"]);
  expect(wrapper.extract(html).data).toEqual(data);
  expect(wrapper.explain()[0].description).not.toContain("Clothes");
});

test("a number that the page states is not the same number on a button", () => {
  const buttons = (sizes) => `<div class="sizes">${each(sizes, (own) => `<button class="size">${own}</button>`)}</div>`;
  const render = ([left, ...sizes]) => [`${buttons(sizes)}<p class="stock">${left}</p>`, { left }];
  learnsProducts(
    [
      [36, 36, 38],
      [7, 40, 42],
      [12, 34, 36],
    ],
    render,
    true,
  );
});

test("a date that is struck out is not the date", () => {
  const render = ([ships, was]) => [
    `<p class="ships">${was ? `<s><span>${was}</span></s> ` : ""}<span>${ships}</span></p>`,
    { ships },
  ];
  learnsProducts([["Early May"], ["Late June", "Early June"], ["Mid July"]], render);
});

test("a product with no rating does not get that of a related one", () => {
  const stars = (rating) => (rating ? `<div class="stars" aria-label="Rated ${rating} out of 5"></div>` : "");
  const render = (rating) => [
    `<div class="summary">${stars(rating)}</div><section class="related"><ul>${each(
      ["3.1", "2.7"],
      (own) => `<li class="product"><h2>Hat ${own.at(-1)}</h2>${stars(own)}</li>`,
    )}</ul></section>`,
    { rating },
  ];
  learnsProducts(["4.6", "4.9", null], render);
});

test("a flat with no bedroom does not get those of a similar home", () => {
  const render = (beds) => [
    `<p class="facts">${beds ? `${beds} beds` : "Studio"} · 640 sq ft</p>` +
      `<h2>Similar homes</h2><div><h3>Mill Lane</h3><p class="facts">6 beds · 1900 sq ft</p></div>`,
    { beds },
  ];
  learnsProducts([3, 4, null], render);
});

test("a product's tags are not those of the related ones", () => {
  const links = (tags) => `<div class="tags">${each(tags, (tag) => `<a rel="tag" href="/${tag}">${tag}</a>`)}</div>`;
  const related = `<div class="related"><h2>Related</h2><div class="teaser"><h3>Rain hat</h3>${links(["hats"])}</div></div>`;
  const [[html], ...tests] = [["linen", "summer", "shirts", "white"], ["wool", "winter", "coats"], ["silk"]].map(
    (tags, at) => [page(`<article><h1>${NAMES[at]}</h1>${links(tags)}</article>${related}`), { tags }],
  );
  expectToLearn({ train: [[html, { tags: ["linen", "summer", "..."] }]], tests });
});

test("a product's categories end at the caption of its tags", () => {
  const links = (names) => names.map((name) => `<a rel="tag" href="/${name}">${name}</a>`).join(", ");
  const [[html], ...tests] = [["Shirts", "Summer"], ["Coats"], ["Scarves", "Gifts", "Silk"]].map((groups, at) => [
    page(
      `<h1>${NAMES[at]}</h1><div class="meta"><span class="filed">Filed under: ${links(groups)}</span> ` +
        `<span class="tagged">Tag: ${links(["New"])}</span></div>`,
    ),
    { groups },
  ]);
  expectToLearn({ train: [[html, { groups: ["Shirts", "..."] }]], tests });
});
