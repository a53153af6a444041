import { describe, expect, test } from "vitest";
import { defaultBias, discover, learn, repair } from "wrapsmith";
import { BOOKS, book, cards, extracted, framed, GOODS } from "./pages.ts";

const priced = ({ price, ...rest }) => ({ ...rest, price: Number(price.slice(1)), price_text: price });
const PRICED = GOODS.map(priced);
const names = (options) => discover(options).fields.map(({ field }) => field);

describe("a list page", () => {
  test("gives its main list, with no menu, filter, constant or repeated column", () => {
    expect(extracted({ pages: [cards()] })).toEqual({
      items: PRICED.map((item) => ({ ...item, image: `/img${item.url}.jpg` })),
    });
  });

  test("offers the link to the next page, and not the one to the last", () => {
    const pager = '<div class="pager"><a href="?p=1">Previous</a> <a href="?p=9">»</a> <a href="?p=3">Next</a></div>';
    expect(extracted({ pages: [cards(GOODS, pager)] }).next).toBe("?p=3");
  });

  test("names a table's columns by their headings, and says which could be converted", () => {
    const rows = GOODS.map(({ title }, at) => `<tr><td>${title}<td>March ${at + 2}, 2024<td>${120 + 37 * at}`);
    const page = framed(`<table><tr><th>Lot name<th>Sold on<th>Größe (cm)${rows.join("")}</table>`);
    const { fields, list } = discover({ pages: [page] });
    expect(Object.fromEntries(fields.map(({ field, looksLike }) => [field, looksLike]))).toEqual({
      "items.lot_name": undefined,
      "items.sold_on:date": undefined,
      "items.sold_on_text": undefined,
      "items.größe_cm": "number",
    });
    expect(list).toEqual({ field: "items", count: 6 });
  });

  test("keeps together a record that is several siblings", () => {
    const entries = GOODS.map(({ title, url, price }) => `<dt><a href="${url}">${title}</a></dt><dd>${price}</dd>`);
    expect(extracted({ pages: [framed(`<dl>${entries.join("")}</dl>`)] }).items).toEqual(PRICED);
  });

  test("keeps together a record that is two rows of a table", () => {
    const rows = GOODS.map(
      ({ title, url, price }, at) => `<tr class="lot"><td>${at + 1}.<td><a href="${url}">${title}</a>
        <tr><td><td class="more"><span class="price">${price}</span> from <a class="seller" href="/s/${at}">Shop ${at}</a>`,
    );
    expect(extracted({ pages: [framed(`<table>${rows.join("")}</table>`)] }).items).toMatchObject(PRICED);
  });

  test("gives all of a record's tags and paragraphs, and not only the first", () => {
    const goods = GOODS.map(({ title, url }, at) => ({
      title,
      url,
      tags: ["new", "steel", "gift", "sale", "wood", "big", "rare", "blue"].slice(at, at + 1 + (at % 3)),
      description: [`We have sold the ${title} for ${at + 2} years now.`, `Ask about ${title}.`].slice(0, 1 + (at % 2)),
    }));
    const each = (tag, texts) => texts.map((text) => `<${tag}>${text}</${tag}>`).join("");
    const items = goods.map(
      ({ title, url, tags, description }) => `<article><h3><a href="${url}">${title}</a></h3>
        <div>${each("p", description)}</div><ul class="tags">${each("li", tags)}</ul></article>`,
    );
    expect(extracted({ pages: [framed(items.join(""))] }).items).toEqual(goods);
    const pairs = GOODS.map(({ title }, at) => ({ title, tags: [`a${at}`, `b${at}`] }));
    expect(extracted({ pages: [JSON.stringify({ results: pairs })] }).items).toEqual(pairs);
  });

  test("gives the named parts of a line, and not the line", () => {
    const items = GOODS.map(({ title, url }, at) => {
      const salary = at % 3 ? `<span class="salary">£3${at},000 – £4${at},000</span>` : "";
      return `<li><h3><a href="${url}">${title}</a></h3><span class="company">${BOOKS[at % 3].author}</span>${salary}<time>${at + 2} days ago</time>`;
    });
    expect(extracted({ pages: [framed(`<ul>${items.join("")}</ul>`)] }).items[1]).toMatchObject({
      company: "Tom Okafor",
      salary: "£31,000 – £41,000",
      time: "3 days ago",
    });
  });

  test("does not take a company and the salary after it for one price", () => {
    const page = listOf(
      (item, at) =>
        `${link(item)}<span class="company">${["Acme", "Kiln", "Edge"][at % 3]}</span> <span class="salary">$3${at}000</span>`,
    );
    expect(extracted({ pages: [page] }).items[1]).toMatchObject({ company: "Kiln", salary: 31_000 });
  });

  test("keeps the years and signs of headings, and does not call a padded code a number", () => {
    const rows = GOODS.map(({ title }, at) => `<tr><td>${title}<td>${70 + at}<td>${12 + 3 * at}<td>0106${at}`);
    const { fields } = discover({
      pages: [framed(`<table><tr><th>Lot<th>2025<th>Sold %<th>Zip${rows.join("")}</table>`)],
    });
    expect(Object.fromEntries(fields.map(({ field, looksLike }) => [field, looksLike]))).toEqual({
      "items.lot": undefined,
      "items.column_2025": "number",
      "items.sold_percent": "number",
      "items.zip": undefined,
    });
  });

  test("shows a field that only later records have", () => {
    const page = cards()
      .replace("$22.00</span>", '$&<p class="brand">Kiln</p>')
      .replace("$41.75</span>", '$&<p class="brand">Edge</p>');
    expect(extracted({ pages: [page] }).items.map(({ brand }) => brand)).toEqual([
      null,
      null,
      null,
      null,
      "Kiln",
      "Edge",
    ]);
  });

  test("gives every column of a table with headings", () => {
    const row = (cell) => `<tr>${Array.from({ length: 40 }, (_, column) => cell(column)).join("")}`;
    const rows = GOODS.map(({ title }) => row((column) => `<td>${title} ${column}`));
    const heading = row((column) => `<th>Part ${String.fromCharCode(97 + (column % 26)).repeat(1 + column / 26)}`);
    const { length } = names({ pages: [`<table>${heading}${rows.join("")}</table>`] });
    expect(length).toBe(40);
  });

  const listOf = (record) => framed(`<ul>${GOODS.map((item, at) => `<li>${record(item, at)}</li>`).join("")}</ul>`);
  const link = ({ title, url }) => `<h3><a href="${url}">${title}</a></h3>`;

  test("names values by their units and forms, and never by a class for looks", () => {
    const page = listOf(
      (item, at) => `${link(item)}<p class="flex gap-2 float-right">${12 + at} replies</p>
        <p class="css-1kfiy x9">${at + 2} hours ago</p><p class="mt-1 shop-card__seller">${BOOKS[at % 3].author}</p>`,
    );
    expect(names({ pages: [page] }).sort()).toEqual(
      ["replies", "seller", "time", "title", "url"].map((name) => `items.${name}`),
    );
  });

  test("keeps a price whole, though its sign has an element of its own", () => {
    const page = listOf((item) => `${link(item)}<p class="price"><sup>$</sup><b>${item.price.slice(1)}</b></p>`);
    expect(extracted({ pages: [page] }).items).toEqual(PRICED);
  });

  test("finds a code and a date in a sentence", () => {
    const page = listOf(
      ({ title, url }, at) => `<a href="${url}">${title}</a>, lot KX-${410 + 7 * at}, sold on March ${at + 2}, 2024`,
    );
    expect(extracted({ pages: [page] }).items[5]).toMatchObject({ code: "KX-445", date: "2024-03-07" });
  });

  test("leaves out a field that cannot be learned", () => {
    const page = listOf(
      (item, at) => `${link(item)}<p>${BOOKS[at % 3].author} bought it at the fair of March ${at + 2}, 2024</p>`,
    );
    const bias = defaultBias().filter(({ name }) => name === "tagpath");
    const { examples, fields } = discover({ pages: [page], bias });
    expect(names({ pages: [page] })).toContain("items.date:date");
    expect(fields.map(({ field }) => field).join()).not.toContain("items.date");
    expect(learn({ examples, bias }).wrapper.extract(page).data.items).toHaveLength(6);
  });

  test("gives the price to pay, and the one that is struck out as the old price", () => {
    const page = listOf(({ price, ...item }, at) =>
      at === 3
        ? `<span class="onsale">Sale!</span>${link(item)}<span class="price"><del>$60.00</del> <ins>${price}</ins></span>`
        : `${link(item)}<span class="price">${price}</span>`,
    );
    const { items } = extracted({ pages: [page] });
    expect(items).toMatchObject(PRICED);
    expect(items.map(({ old_price }) => old_price)).toEqual([null, null, null, 60, null, null]);
  });

  test("converts grouped prices and, where the page has an address, links", () => {
    const page = listOf((item, at) => `${link(item)}<p class="price">£${210 + 15 * at},000</p>`);
    expect(extracted({ pages: [{ page, url: "https://homes.example/all" }] }).items[1]).toMatchObject({
      url: "https://homes.example/p/12",
      price: 225_000,
    });
  });

  test("keeps as text the dates whose order would be a guess", () => {
    const page = listOf((item, at) => `${link(item)}<time>0${at + 1}/0${at + 2}/2024</time>`);
    expect(extracted({ pages: [page] }).items[0].date).toBe("01/02/2024");
  });

  test("gives chips as a list and a range of pay whole, and takes no name from the value before", () => {
    const tags = (at) => ["go", "sql", "aws", "ts", "rust", "java", "css"].slice(at, at + 1 + (at % 2));
    const page = listOf(
      (
        item,
        at,
      ) => `${link(item)}<span class="x1">${BOOKS[at % 3].author}</span><span class="x1">€5${at}k – €9${at}k</span>
        <div>${tags(at).reduce((all, tag) => `${all}<span class="x2">${tag}</span>`, "")}</div>`,
    );
    expect(extracted({ pages: [page] }).items[1]).toMatchObject({ salary: "€51k – €91k", tags: ["sql", "aws"] });
  });

  test("says of no record that it lacks a value which it shows in other markup", () => {
    const size = (at) => `${200 + 50 * at} ml`;
    const page = listOf((item, at) =>
      at < 4 ? `${link(item)}<p class="cup-size">${size(at)}</p>` : `${link(item)}<div><i>${size(at)}</i></div>`,
    );
    const { examples, fields } = discover({ pages: [page] });
    expect(fields.map(({ field }) => field)).toContain("items.size");
    expect(JSON.stringify(examples[0].data)).not.toContain('"size":null');
  });

  test("says which occurrence of a repeated value it means", () => {
    const page = listOf((item, at) => `${link(item)}<p class="seller">${BOOKS[at < 2 ? 0 : at % 3].author}</p>`);
    expect(discover({ pages: [page] }).examples[0].data.items[1].seller).toEqual({ $text: "Ines Varga", $nth: 2 });
  });

  test("is its two products, and not the filters beside them", () => {
    const choices = ["Oak", "Steel", "Linen", "Glass", "Copper", "Stone", "Wool", "Cork", "Slate"].map(
      (name, at) => `<div class="r"><a href="/kitchen/${name}">${name} goods</a> <em>(${at + 1})</em></div>`,
    );
    const page = cards(GOODS.slice(0, 2)).replace("</h1>", `$&<div class="left">${choices.join("")}</div>`);
    expect(extracted({ pages: [page] }).items).toMatchObject(PRICED.slice(0, 2));
  });

  test("has no next page in a chart's ranked titles", () => {
    const chart = '<ol><li><b>3</b> <a href="/t/3">Hill 4th Season</a></ol>';
    expect(names({ pages: [cards(GOODS, chart)] })).not.toContain("next");
  });

  test("may be JSON", () => {
    expect(extracted({ pages: [JSON.stringify({ total: 6, hits: GOODS })] }).items).toEqual(GOODS);
  });
});

describe("pages about one thing", () => {
  test("give what differs between them, named by its captions", () => {
    expect(extracted({ pages: BOOKS.slice(0, 2).map(book) }, book(BOOKS[2]))).toEqual({
      ...priced(BOOKS[2]),
      binding: "Paperback",
    });
  });

  test("give a title and a date once and as shown, however often they are declared", () => {
    const pages = BOOKS.map(({ title }, at) =>
      framed(
        `<h1>${title}</h1><p class="date">March ${at + 11}, 2024</p>`,
        `<title>${title} | Books</title><meta property="og:title" content="${title} | Books">
         <meta property="article:published_time" content="2024-03-${at + 11}T08:00:00Z">`,
      ),
    );
    expect(extracted({ pages })).toEqual({ title: BOOKS[0].title, date: "2024-03-11", date_text: "March 11, 2024" });
  });

  test("one alone gives what it declares", () => {
    const recipeIngredient = ["2 leeks", "1 potato", "500 ml stock", "salt"];
    const data = {
      "@type": "Recipe",
      name: "Leek soup",
      author: { "@type": "Person", name: "Ada Fenn" },
      recipeIngredient,
    };
    const page = framed("<h1>Leek soup</h1>", `<script type="application/ld+json">${JSON.stringify(data)}</script>`);
    expect(extracted({ pages: [page] })).toEqual({
      title: "Leek soup",
      author: "Ada Fenn",
      ingredients: recipeIngredient,
    });
  });
});

test.each([
  ["an empty page", ""],
  [
    "a shell",
    '<title>Shop</title><meta name="description" content="All you need"><div id="app"></div><script src="a.js"></script>',
  ],
  ["a page of menus", framed("")],
])("%s has no data", (_, page) => {
  expect(discover({ pages: [page] })).toMatchObject({ examples: [], fields: [] });
});

describe("like", () => {
  const other = `<table><tr><th>Name<th>Cost<th>Weight
    <tr><td><a href="/g/1">Garden hose on a reel</a><td>$19.90<td>2.1 kg
    <tr><td><a href="/g/2">Steel watering can</a><td>$24.00<td>0.9 kg</table>`;
  const goods = [
    { name: "Garden hose on a reel", link: "/g/1", offer: { price: 19.9 }, weight: "2.1 kg" },
    { name: "Steel watering can", link: "/g/2", offer: { price: 24 }, weight: "0.9 kg" },
  ];
  const options = { pages: [cards()], like: [{ page: other, data: { goods } }] };

  test("keeps the names, nesting and conversions", () => {
    expect(extracted(options).goods).toEqual(
      GOODS.map(({ title, url, price }) => ({ name: title, link: url, offer: { price: Number(price.slice(1)) } })),
    );
  });

  test("takes the price to pay, though the one that is struck out has the class", () => {
    const page = cards().replace(
      /<span class="amount">\$(\d+)(.*?)<\/span>/g,
      '<del class="price">$$1$1.00</del> <ins>$$$1$2</ins>',
    );
    expect(extracted({ ...options, pages: [page] }).goods[0].offer).toEqual({ price: 49 });
    expect(extracted({ pages: [page], schema: ["name", "price:number"] }).items[0].price).toBe(49);
  });

  test("names the field that the page lacks", () => {
    expect(discover(options).unplaced).toEqual(["goods.weight"]);
  });

  test("does not guess between columns of words whose headings name other things", () => {
    const jobs = GOODS.map(({ title }, at) => ({ title, company: ["Acme", "Globex", "Initech"][at % 3] }));
    const page = jobs.map(
      ({ title, company }) => `<div><h2>${title}</h2><span class="company">${company}</span></div>`,
    );
    const rows = GOODS.map(
      ({ title, url }, at) =>
        `<tr><td><a href="${url}">${title}</a><td>${["NHS", "BT Group"][at % 2]}<td>${["York", "Hull", "Bath"][at % 3]}`,
    );
    const pages = [framed(`<table><tr><th>Position<th>Hirer<th>Town${rows.join("")}</table>`)];
    expect(discover({ pages, like: [{ page: page.join(""), data: { jobs } }] }).unplaced).toEqual(["jobs.company"]);
  });

  test("takes the number out of a price where the other site had a bare one, and knows a caption's synonyms", () => {
    const page = "<h1>Low Tide</h1><p>Brand: <b>Kiln</b></p><p>$<b class=price>12.50</b></p>";
    const pages = BOOKS.map(({ title, author, price }) =>
      framed(`<h1>${title}</h1><p class="price">${price}</p><p>Manufacturer: ${author}</p>`),
    );
    expect(extracted({ pages, like: [{ page, data: { brand: "Kiln", price: "12.50" } }] })).toEqual({
      brand: BOOKS[0].author,
      price: "14.00",
    });
  });

  test("places the fields of a page", () => {
    const page =
      "<h1>Low Tide</h1><p>By <b class=author>Pia Novak</b></p><p>ISBN: <i>978-1-0000-9999-0</i></p><p>Tel: <u>555-0101</u>";
    const data = { title: "Low Tide", author: "Pia Novak", isbn: "978-1-0000-9999-0", phone: "555-0101" };
    const { price, ...wanted } = BOOKS[0];
    expect(extracted({ pages: BOOKS.map(book), like: [{ page, data }] })).toEqual(wanted);
  });
});

test("repair finds a lost field in declared data by the same matching", () => {
  const old = ({ title, author }) => `<h1>${title}</h1><table><tr><th>Author</th><td>${author}</td></tr></table>`;
  const rebuilt = ({ title, author }) => {
    const data = { "@type": "Book", name: title, author: { "@type": "Person", name: author } };
    return framed(`<h1>${title}</h1>`, `<script type="application/ld+json">${JSON.stringify(data)}</script>`);
  };
  const examples = BOOKS.map((own) => ({ page: old(own), data: { title: own.title, author: own.author } }));
  const { wrapper, fields } = repair({ wrapper: learn({ examples }).wrapper, pages: BOOKS.slice(0, 2).map(rebuilt) });
  expect(fields.find(({ field }) => field === "author")).toMatchObject({ status: "repaired", source: "profile" });
  expect(wrapper.extract(rebuilt(BOOKS[2])).data.author).toBe(BOOKS[2].author);
});

test("repair reports a kept field as in doubt if it warns on most of the pages", () => {
  const page = ({ title, price }, before = "") => framed(`<h1>${title}</h1>${before}<p class="price">${price}</p>`);
  const { title, price } = GOODS[0];
  const { wrapper } = learn({
    examples: [{ page: page(GOODS[0]), data: { title, price } }],
    unlabelled: GOODS.map((own) => page(own)),
  });
  const pages = GOODS.map((own, at) => page(own, `<p class="price">$6${at}.00</p>`));
  expect(repair({ wrapper, pages }).fields).toMatchObject([
    { field: "title", unsure: false },
    { field: "price", unsure: true, confidence: undefined, warning: expect.stringContaining("$60.00") },
  ]);
});
