import { learn, load } from "@wrapsmith/core";
import { exportJsonSchema, exportTypes } from "@wrapsmith/export";
import { measureAccuracy, repair, suggest } from "@wrapsmith/health";
import { defaultBias } from "@wrapsmith/preset";
import { describe, expect, test } from "vitest";

const bias = defaultBias();
const page = (body, head = "") => `<html${head}><body><h1>A thing</h1>${body}<p>Footer</p></body></html>`;
const shows = (text) => page(`<div class="value">${text}</div>`);
const kinds = ({ warnings }) => warnings.map(({ kind }) => kind);
const WARNS = Symbol("null, with a warning");

function check(key, label, shown, others, expected) {
  const examples = [{ page: shows(shown), data: { [key]: label } }];
  const { wrapper } = learn({ bias, examples, unlabelled: others.map(shows) });
  for (const [text, value] of Object.entries(expected)) {
    const result = wrapper.extract(shows(text));
    expect([text, result.data, kinds(result)]).toEqual(
      value === WARNS ? [text, { value: null }, ["conversion"]] : [text, { value }, []],
    );
  }
}

describe("numbers", () => {
  test.each([
    [1299.5, "1.299,50 €", [], { "12,00 €": 12, "1.299 €": 1299, "-3,5 €": -3.5, "12,- €": 12, "12.5 €": WARNS }],
    [1299.5, "$1,299.50", [], { "-$5.00": -5, "$-5": -5, "(340)": -340, "($1,340.10)": -1340.1, "$.50": 0.5 }],
    [1299.5, "$1,299.50", [], { "—": null, "$ -": null, "1.299,50": WARNS, "Call us": WARNS, "$5 - $9": WARNS }],
    [1299.5, "1,299.50", [], { "−7": -7, "340-": -340, "12,34,567.5": 1234567.5, "1,23": WARNS, "1.2k": WARNS }],
    [5, "5", [], { "1.299": WARNS, "1,299": WARNS, "1.299,50": 1299.5, 12.5: 12.5, "0,299": 0.299 }],
    [5, "5", [], { "1 299,5": 1299.5, "1’299.50": 1299.5, "١٢٣": 123, "१२": 12, "9007199254740993": WARNS }],
    [5, "5", [], { "3 million": WARNS, "1½": WARNS, "340<sup>1</sup>": WARNS, "<b>-</b>5": -5, "A-4": 4, 0: 0 }],
    [5, "5 €", ["12,50 €"], { "1.299 €": 1299 }],
    [340, "(340)", [], { "(12)": 12 }],
    [-340, "(340)", [], { "(12)": -12, 12: 12 }],
    [15, "15%", [], { "7.5 %": 7.5 }],
    [0.15, "15%", [], { "7%": 0.07, 7: WARNS }],
    [5, "5 m", [], { "7 m": 7, "70 cm": WARNS }],
    [45, "45 mins", ["2 hours"], { "1 Min": 1, "20 minutes": 20, 30: 30, "2 hours": WARNS, $5: WARNS }],
    [20.5, "$20.50", [], { "From $3 each": 3, "99¢": WARNS, "Save 20%": WARNS, "Call 555": WARNS, "5 €": WARNS }],
    [3, "3 beds", ["1 baths", "4 beds", "2 beds"], { "1 bed": 1, "1 baths": WARNS }],
    [2, "$2", ["$3", "9¢", "4%", "Call 5"], { "9¢": WARNS }],
    [3, "<b>3</b> beds", [], { "<b>1</b> bed": 1, "<b>2</b> baths": WARNS }],
    [4, "Serves 4", [], { "Serves 6 people": 6, "Makes 12": WARNS }],
    [5, "5", [], { $7: 7, "2 hours": WARNS }],
    [5, "£5", ["€6", "€7"], { "€8": 8, $9: WARNS }],
    [3, "3 eggs", ["2 leeks", "1 onion", "4 pears"], { "6 figs": 6 }],
    [2019, "2019 Toyota Camry", [], { "2020 Honda Civic": 2020 }],
    [4.5, "4.5 out of 5", ["3.5 out of 5"], { "2 out of 5": 2 }],
    [12, "Change: 12 points", [], { "Change: -3 points": -3 }],
    [12.5, "<b>€</b>12,<small>50</small>", [], { "<b>€</b>7,<small>25</small>": 7.25 }],
  ])("%s on %s, with %j", (label, shown, others, expected) => check("value", label, shown, others, expected));

  test.each(["1299.5", "1299,5", "1.299,50 €"])("a key asks for the number, labelled %s", (label) =>
    check("value:number", label, "1.299,50 €", [], { "2.000 €": 2000 }),
  );

  test("text that is on the page stays text", () => check("value", "007", "007", [], { "010": "010" }));

  test("a number that is not there, too large or in two formats is refused", () => {
    const from =
      (...pairs) =>
      () =>
        learn({ bias, examples: pairs.map(([text, value]) => ({ page: shows(text), data: { value } })) });
    expect(from(["1.2k", 1200])).toThrow(/"1200" is not on the page/);
    expect(from(["1", 2 ** 60])).toThrow(/too large/);
    expect(from(["1.299", 1299], ["2.500", 2.5])).toThrow(/may be|no one format/);
  });

  test("attributes, JSON and lists", () => {
    const shop = (price, stock, sizes) =>
      page(`<meta itemprop="price" content="${price}"><ul>${sizes.map((size) => `<li>${size} cm</li>`).join("")}</ul>
        <script type="application/ld+json">{"name":"A thing","stock":${stock}}</script>`);
    const data = { price: 9.5, stock: 31, sizes: [38, 40] };
    const { wrapper } = learn({ bias, examples: [{ page: shop("9.50", 31, [38, 40]), data }] });
    expect(wrapper.extract(shop("11.00", 0, [1, 2, 3])).data).toEqual({ price: 11, stock: 0, sizes: [1, 2, 3] });
  });

  test("records, with null where a cell shows a dash or a word", () => {
    const table = (...rows) =>
      page(`<table><tr><th>Item<th>2020<th>2021${rows.map((row) => `<tr><td>${row.join("<td>")}`).join("")}</table>`);
    const rows = [
      { item: "Sales", before: 1200, after: 1500.5 },
      { item: "Tax", before: null, after: -340 },
      { item: "Other", before: 7, after: null },
    ];
    const example = table(["Sales", "1,200", "1,500.5"], ["Tax", "—", "(340)"], ["Other", "7", "n/a"]);
    const { wrapper } = learn({ bias, examples: [{ page: example, data: { rows } }] });
    expect(wrapper.extract(example).data).toEqual({ rows });
    expect(wrapper.extract(table(["Rent", "(2,000)", "n/a"], ["Fees", "–", "3"]))).toEqual({
      data: {
        rows: [
          { item: "Rent", before: -2000, after: null },
          { item: "Fees", before: null, after: 3 },
        ],
      },
      warnings: [],
    });
  });
});

describe("dates", () => {
  test.each([
    ["Mar 4, 2021", [], { "Sept. 21st, 1999": "1999-09-21", "4 July 2020": "2020-07-04", "Feb 30, 2021": WARNS }],
    ["Mar 4, 2021", [], { "03/04/2021": WARNS, "4-6 March 2021": WARNS, soon: WARNS, "–": null }],
    ["Mar 4, 2021", ["Jan 2, 2020, updated Feb 3, 2021"], { "Jan 2, 2020, updated Feb 3, 2021": WARNS }],
    ["Mar 4, 2021", ["Jan 2, 2020, updated Feb 3, 2021"], { "Aug 1, 2020": "2020-08-01" }],
    ["4. März 2021", [], { "1 May 2020": "2020-05-01" }],
    ["04/03/2021", [], { "12/31/2021 or 05/06/2022": WARNS }],
    ["04/03/2021", [], { "05/06/2022": "2022-06-05", "12/31/2021": WARNS, "2020-01-02T10:00": "2020-01-02" }],
    ["3/4/21", [], { "5/6/99": "1999-05-06" }],
    ["Thursday, 4th of March 2021 at 10:30", [], { "Friday, 1st of May 2020 at 09:00": "2020-05-01" }],
    ["4. März 2021", [], { "24. Dez. 2020": "2020-12-24" }],
    ["4 de marzo de 2021", [], { "1 de enero de 2020": "2020-01-01" }],
    ["4 марта 2021 г.", [], { "9 мая 2020 г.": "2020-05-09" }],
    ["2021年3月4日", [], { "2020年12月1日": "2020-12-01" }],
  ])("2021-03-04 on %s", (shown, others, expected) => check("value", "2021-03-04", shown, others, expected));

  test("the page's language comes first", () => {
    const dated = (text) => page(`<time>${text}</time>`, ' lang="hr"');
    const { wrapper } = learn({ bias, examples: [{ page: dated("4. listopada 2021."), data: { on: "2021-10-04" } }] });
    expect(wrapper.extract(dated("5. ožujka 2020.")).data).toEqual({ on: "2020-03-05" });
  });

  test("day and month are settled by other pages, or asked for", () => {
    check("value", "2021-03-03", "03/03/2021", ["12/25/2021"], { "01/02/2021": "2021-01-02" });
    check("value:date", "04/03/2021", "04/03/2021", ["25/12/2021"], { "01/02/2021": "2021-02-01" });
    expect(() => check("value", "2021-03-03", "03/03/2021", ["01/02/2021"], {})).toThrow(/ambiguous.*another example/);
  });

  test("an ISO date that is on the page stays text", () =>
    check("value", "2021-03-04", "2021-03-04", [], { "2021-13-45": "2021-13-45" }));
});

describe("URLs", () => {
  const linked = (href, base = "") => base + page(`<a class="next" href="${href}">Next</a>`);
  const data = { next: "https://shop.test/a/2?x=1" };

  test("links are resolved against the address and <base>", () => {
    const { wrapper } = learn({ bias, examples: [{ page: linked("2?x=1"), url: "https://shop.test/a/1", data }] });
    const next = (html, url) => wrapper.extract({ page: html, url }).data.next;
    expect(next(linked("../c"), "https://shop.test/b/1")).toBe("https://shop.test/c");
    expect(next(linked("3", '<base href="/z/">'), "https://shop.test/b/1")).toBe("https://shop.test/z/3");
    expect(next(linked("https://other.test/"))).toBe("https://other.test/");
    expect(wrapper.extract(linked("3"))).toMatchObject({
      data: { next: null },
      warnings: [{ kind: "conversion", message: expect.stringContaining("--base-url") }],
    });
  });

  test("learning without an address says how to give one", () => {
    expect(() => learn({ bias, examples: [{ page: linked("2?x=1"), data }] })).toThrow(/page's address/);
  });
});

describe("true and false", () => {
  const product = (name, status) => `<html><body><h1>${name}</h1><div class="buy">${status}</div><p>Footer</p>`;
  const stock = (text) => `<p class="status">${text}</p>`;
  const learnFrom = (key, pairs, others = []) =>
    learn({
      bias,
      examples: pairs.map(([status, value], at) => ({
        page: product(`Wok ${"ABC"[at]}`, status),
        data: { [key]: value },
      })),
      unlabelled: others.map((status, at) => product(`Pan ${"ABC"[at]}`, status)),
    }).wrapper;
  const read = (wrapper, statuses) =>
    statuses.map((status) => Object.values(wrapper.extract(product("Pot", status)).data)[0]);

  test.each([
    [
      "inStock",
      [
        [stock("In stock"), true],
        [stock("Not in stock"), false],
      ],
    ],
    ["inStock", [[stock("In stock (22 available)"), true]]],
    [
      "available",
      [
        [stock("In stock"), true],
        ["", false],
      ],
    ],
    ["available:boolean", [[stock("In stock"), "In stock"]]],
    [
      "inStock:boolean",
      [
        [stock("In stock"), "TRUE"],
        [stock("Sold out"), "false"],
      ],
    ],
  ])("%s from %j", (key, pairs) => {
    const statuses = [stock("In stock"), stock("In stock (3 available)"), stock("Not in stock"), stock("Sold out"), ""];
    expect(read(learnFrom(key, pairs), statuses)).toEqual([true, true, false, false, false]);
  });

  test.each([[[]], [[[stock("Sold out"), false]]]])("several texts may mean true, with %j", (falses) => {
    const wrapper = learnFrom("inStock", [[stock("In stock"), true], [stock("Only 2 left"), true], ...falses]);
    const texts = ["In stock", "Only 15 left", "Only 0 left", "Out of stock", "Sold out"];
    expect(read(wrapper, texts.map(stock))).toEqual([true, true, false, false, false]);
  });

  test("a text that no example has is false with a warning", () => {
    const wrapper = learnFrom("inStock", [
      [stock("In stock"), true],
      [stock("Sold out"), false],
    ]);
    const results = ["Ships today", "Sold out", "Out of stock"].map((text) =>
      wrapper.extract(product("Pot", stock(text))),
    );
    expect(results.map(({ data }) => data.inStock)).toEqual([false, false, false]);
    expect(results.map(kinds)).toEqual([["conversion"], [], []]);
  });

  test("one that could not be learned is null, in the data and in its type", () => {
    const examples = [{ page: product("Wok", stock("In stock")), data: { name: "Wok", flag: true } }];
    const { wrapper } = learn({ bias, examples, partial: true });
    expect(wrapper.extract(examples[0].page).data.flag).toBeNull();
    expect(exportTypes(wrapper)).toMatch(/flag: \w+ \| null/);
  });

  test("other words beside the marker warn", () => {
    const wrapper = learnFrom("inStock", [[stock("In stock"), true]], [stock("In stock")]);
    expect(kinds(wrapper.extract(product("Pot", stock("Back in stock soon"))))).toEqual(["conversion"]);
    expect(kinds(wrapper.extract(product("Pot", stock("In stock (0 left)"))))).toEqual(["conversion"]);
  });

  test.each([
    ["no false example", [], ["missing"]],
    ["a false example that has other words there", [[stock("Sold out"), false]], ["missing"]],
    ["a false example that has nothing there", [["", false]], []],
  ])("finding nothing, with %s", (_, falses, expected) => {
    const learned = learnFrom("inStock", [[stock("In stock"), true], ...falses], [""]);
    for (const wrapper of [learned, load(JSON.parse(JSON.stringify(learned)), bias)]) {
      const result = wrapper.extract(product("Pot", ""));
      expect([result.data, kinds(result)]).toEqual([{ inStock: false }, expected]);
    }
  });

  test("finding nothing warns if the marker has moved", () => {
    const wrapper = learnFrom("inStock", [
      [stock("In stock"), true],
      ["", false],
    ]);
    const moved = `${product("Pot", "")}<table><tr><td>Today <em>In stock</em> here</table>`;
    expect(wrapper.extract(moved).warnings).toMatchObject([{ message: expect.stringContaining("stands elsewhere") }]);
  });

  test("a marker that is nested more deeply on an unlabelled page is found there", () => {
    const offer = (state) => ({ "@type": "Offer", availability: `https://schema.org/${state}` });
    const declared = (offers) =>
      `<script type="application/ld+json">${JSON.stringify({ "@type": "Product", offers })}</script>`;
    const [plain, sale] = [
      (state) => declared(offer(state)),
      (state) => declared({ "@type": "AggregateOffer", offers: [offer(state)] }),
    ];
    const wrapper = learnFrom(
      "inStock",
      [
        [plain("InStock"), true],
        [plain("OutOfStock"), false],
      ],
      [sale("InStock")],
    );
    expect(read(wrapper, [sale("InStock"), sale("OutOfStock"), plain("InStock")])).toEqual([true, false, true]);
    expect(kinds(wrapper.extract(product("Pot", sale("PreOrder"))))).toEqual(["conversion"]);
  });

  test("one of many differences between two pages is no marker, even if it varies", () => {
    const extras =
      '<b>Safe payment</b><i>Gift wrap</i><u>Free returns</u><s>Old model</s><em>Two sizes</em><a class="zoom"></a>';
    const pairs = [
      [extras, true],
      ["", false],
    ];
    expect(() => learnFrom("inStock", pairs, ["<b>Safe payment</b>", ""])).toThrow(
      /and so do \d+ more. Add more examples/,
    );
  });

  test.each([
    ["available", "<h4>Image unavailable</h4>"],
    ["available", '<div data-part="availability"></div>'],
    ["inStock", '<p class="shop-page-side-panel-stock-box"><svg aria-hidden="true"></svg></p>'],
  ])("%s is not named by %s", (key, status) => expect(() => learnFrom(key, [[status, true]])).toThrow(/nothing in/));

  test("an unlabelled page does not vouch for its text", () => {
    const wrapper = learnFrom("inStock", [[stock("In stock"), true]], [stock("Ships today")]);
    expect(kinds(wrapper.extract(product("Pot", stock("Ships today"))))).toEqual(["conversion"]);
  });

  test.each([
    ["vegan", (is) => (is ? '<i class="icon icon-vegan"></i>' : '<i class="icon icon-meat"></i>')],
    ["inStock", (is) => `<script type="application/json">{"sale":true,"inStock":${is}}</script>`],
    ["parking", (is) => `<table><tr><th>Pool<td>Yes<tr><th>Parking<td>${is ? "Yes" : "No"}</table>`],
    ["inStock", (is) => `<p>In stock: ${is ? "yes" : "no"}</p>`],
  ])("%s from a class, JSON or a yes", (key, status) => {
    for (const values of [[true], [true, false]]) {
      const wrapper = learnFrom(
        key,
        values.map((is) => [status(is), is]),
      );
      expect(read(wrapper, [status(false), status(true)])).toEqual([false, true]);
    }
  });

  test("the same words elsewhere on the page do not count", () => {
    const related = (status) => `${status}<ul><li>Lid ${stock("In stock")}</ul>`;
    const pairs = [
      [related(stock("In stock")), true],
      [related(stock("Sold out")), false],
    ];
    expect(read(learnFrom("inStock", pairs), [related(stock("Gone"))])).toEqual([false]);
    const statuses = [stock("In stock"), ""].map(related);
    expect(read(learnFrom("inStock", [[statuses[0], true]], statuses), statuses)).toEqual([true, false]);
  });

  test("where nothing decides, it asks", () => {
    const pairs = [
      ["<b>Red</b><i>Steel</i>", true],
      ["<b>Blue</b><i>Iron</i>", false],
    ];
    expect(() => learnFrom("flag", pairs)).toThrow(/both "Red" and "Steel"/);
    expect(() => learnFrom("flag", [[stock("In stock"), true]])).toThrow(/example where it is false/);
    expect(() => learnFrom("flag", [[stock("Sold out"), false]])).toThrow(/example where it is true/);
  });

  test("one of a record's badges", () => {
    const list = (...items) =>
      page(
        `<ul>${items.map(([name, ...badges]) => `<li class="item"><h3>${name}</h3>${badges.map((badge) => `<span class="badge">${badge}</span>`).join("")}</li>`).join("")}</ul>`,
      );
    for (const badges of [["Sale"], ["New", "Sale"]]) {
      const items = [{ name: "Wok", onSale: true }, { name: "Pan", onSale: false }, "..."];
      const examples = [{ page: list(["Wok", ...badges], ["Pan", "New"], ["Pot"]), data: { items } }];
      const { data } = learn({ bias, examples }).wrapper.extract(
        list(["Cup"], ["Jug", "Sale"], ["Mug", "Eco", "New", "Sale"], ["Lid", "New"]),
      );
      expect(data.items.map(({ onSale }) => onSale)).toEqual([false, true, true, false]);
    }
  });
});

describe("a typed wrapper", () => {
  const shop = (price, day, names = ["price", "day"]) =>
    page(
      `<dl><dt>Price</dt><dd class="${names[0]}">${price} €</dd><dt>Since</dt><dd class="${names[1]}">${day} May 2021</dd></dl><b class="stock">In stock</b>`,
    );
  const example = { page: shop("1.299,50", 4), data: { price: 1299.5, "since:date": "2021-05-04", inStock: true } };
  const { wrapper } = learn({ bias, examples: [example], unlabelled: [shop("7,00", 5), shop("18,20", 6)] });

  test("is explained, exported and checked with its types", () => {
    expect(wrapper.explain()[0].description).toMatch(/as a number with a decimal comma$/);
    expect(exportTypes(wrapper)).toContain("price: number | null;\n  since: string | null;\n  inStock: boolean;");
    expect(exportJsonSchema(wrapper).properties.since).toEqual({ type: ["string", "null"], format: "date" });
    expect(measureAccuracy(wrapper, [example]).mistakes).toEqual([]);
    expect(measureAccuracy(wrapper, [{ ...example, data: { price: 1299, inStock: false } }]).mistakes).toMatchObject([
      { expected: "1299", found: "1299.5" },
      { expected: "false", found: "true" },
    ]);
  });

  test("keeps its conversions when it is repaired", () => {
    const changed = (price, day) =>
      `<main><h2>A thing</h2><section><em>${day} May 2021</em></section><aside><strong>${price} €</strong></aside><u>In stock</u></main>`;
    const pages = [changed("1.299,50", 4), changed("7,00", 5), changed("18,20", 6)];
    const { data } = repair({ wrapper, bias, pages, examples: [example] }).wrapper.extract(changed("2.000", 9));
    expect(data).toEqual({ price: 2000, since: "2021-05-09", inStock: true });
  });

  test("rules that give the same number leave nothing in doubt", () => {
    const twice = (plain, shown) => page(`<meta itemprop="price" content="${plain}"><div class="value">${shown}</div>`);
    const examples = [{ page: twice("7.99", "7.99"), data: { price: 7.99 } }];
    const { wrapper } = learn({ bias, examples });
    expect(suggest(wrapper, [twice("8.50", "$8.50")])).toEqual([]);
    expect(suggest(wrapper, [twice("8.50", "$9.50")])).toHaveLength(1);
  });

  test("a damaged format is refused", () => {
    const file = JSON.parse(JSON.stringify(wrapper).replace('"decimal":","', '"decimal":"x"'));
    expect(() => load(file, bias)).toThrow(/"price".*damaged/);
  });
});

describe("a number that occurs only by chance", () => {
  const from = (...pairs) =>
    learn({ bias, examples: pairs.map(([body, data]) => ({ page: page(body), data })) }).wrapper;
  const image = (quality) => `<img src="/resize?url=pie.jpg&w=640&q=${quality}">`;
  const script = (text) => `<script>window.state = ${text};</script>`;

  test.each([
    [75, image(75), /75 is not in the text.*src of <img>.*q=75/],
    ["75", image(75), /q=75/],
    [
      20,
      '<a href="/share?text=Plum%20pie">Share</a><svg><rect height="20"/></svg><div class="mb-20"></div>',
      /href of <a>/,
    ],
    [20, '<time datetime="2021-03-04T20:15:00">Today</time><form data-token="bf20a9"></form>', /datetime of <time>/],
    [20, script('{"slider":{"delay":20}}'), /slider.delay of <script>/],
    [20, "<script>start(20, true)</script>", /<script>.*start\(20/],
  ])("%j in %s is refused", (minutes, body, message) => expect(() => from([body, { minutes }])).toThrow(message));

  test("it is not called a contradiction", () => {
    const timed = (count) => `<p class="time">${count} mins</p>${image(75)}<a href="/archive/1987/may">Older</a>`;
    for (const minutes of [75, 1987])
      expect(() => from([timed(45), { minutes: 45 }], [timed(50), { minutes }])).toThrow(
        /is not in the text of example 2/,
      );
  });

  test.each([
    ["$nth", [[image(75), { n: { $text: 75, $nth: 1 } }]], image(60)],
    [
      "different labels",
      [
        [image(75), { n: 75 }],
        [image(80), { n: 80 }],
      ],
      image(60),
    ],
    ["its key", [[script('{"stock":75}'), { stock: 75 }]], script('{"stock":60}')],
    [
      "another field",
      [[script('{"item":{"id":"K-1","qty":75}}'), { n: 75, sku: "K-1" }]],
      script('{"item":{"id":"K-2","qty":60}}'),
    ],
    ["an attribute of its own", [['<p data-count="75">Some</p>', { n: 75 }]], '<p data-count="60">Some</p>'],
    ["a link", [['<a href="/item?id=75">More</a>', { n: 75 }]], '<a href="/item?id=60">More</a>'],
  ])("%s shows that the place is meant", (_, pairs, other) =>
    expect(Object.values(from(...pairs).extract(page(other)).data)[0]).toBe(60),
  );
});

test("a text label is not cut out of a longer number where the page shows it whole", () => {
  const sack = (declared, shown) =>
    page(
      `<script type="application/ld+json">{"@type":"Product","name":"A thing","weight":"${declared}"}</script><p>Net: ${shown} kg</p>`,
    );
  const { wrapper } = learn({ bias, examples: [{ page: sack("5.000", "5"), data: { name: "A thing", weight: "5" } }] });
  expect(wrapper.extract(sack("2.500", "2.5")).data.weight).toBe("2.5");
});

test("an ending that names no conversion is part of the name", () => {
  const data = { "og:title": "A thing", "price:numbr": "5" };
  const { wrapper, notices } = learn({ bias, examples: [{ page: shows("5"), data }] });
  expect(wrapper.extract(shows("5")).data).toEqual(data);
  expect(notices).toEqual([{ field: "price:numbr", message: expect.stringContaining(":number") }]);
});

test("an ending may be in any case", () => check("value:NUMBER", "5", "$5", [], { $7: 7 }));

test("a mistyped key gets a notice, and like keys of one record do not", () => {
  const html = page("<ul><li><b>Rome</b> <i>Ann</i><li><b>Oslo</b> <i>Bob</i></ul>");
  const noticed = (...rows) => learn({ bias, examples: [{ page: html, data: { rows } }], partial: true }).notices;
  expect(noticed({ city: "Rome" }, { ctiy: "Oslo" })).toEqual([
    { field: "rows.ctiy", message: expect.stringContaining('"city"') },
  ]);
  expect(noticed({ game: "Rome", name: "Ann" }, { game: "Oslo", name: "Bob" })).toEqual([]);
});

test("a conversion of the user's own", () => {
  const stars = {
    name: "stars",
    package: "wrapsmith-stars",
    version: 1,
    type: "number",
    parseLabel: (label) => Number(label) || undefined,
    mentions: ({ text }) =>
      [...text.matchAll(/★+☆*/g)].map(({ 0: own, index }) => ({
        start: index,
        end: index + own.length,
        values: [own.lastIndexOf("★") + 1],
      })),
    read: () => ({
      convert: ({ text }) => ({ value: text.split("★").length - 1 }),
      describe: () => "a count of stars",
    }),
  };
  const examples = [{ page: shows("★★★☆☆"), data: { "rating:stars": 3 } }];
  const file = JSON.parse(JSON.stringify(learn({ bias, examples, conversions: [stars] }).wrapper));
  expect(load(file, bias, [stars]).extract(shows("★☆☆☆☆")).data).toEqual({ rating: 1 });
  expect(() => load(file, bias)).toThrow(/Install wrapsmith-stars/);
});
