import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { check, type Expectation, exportJsonSchema, learn, load, repair, suggest } from "wrapsmith";
import { project } from "./helpers.ts";

const shop = ({ name = "Kettle", price = "$9.50", code = "007", tags = ["new", "red"], cities = ["Rome", "Oslo"] }) =>
  `<h1>${name}</h1><p class="price">${price}</p><p class="code">${code}</p>
  <ul class="tags">${tags.map((tag) => `<li>${tag}</li>`).join("")}</ul>
  ${cities.map((city, at) => `<div class="branch"><h3>Shop ${at}</h3><p class="city">${city}</p></div>`).join("")}
  <table><tr><th>Weight</th><td>2 kg</td></tr><tr><th>Colour</th><td>Green</td></tr></table>`;
const data = {
  name: "Kettle",
  "price:number": "$9.50",
  item: { code: "007" },
  tags: ["new", "red"],
  branches: [{ title: "Shop 0", city: "Rome" }, { title: "Shop 1", city: "Oslo" }, "..."],
  specs: { Weight: "2 kg", Colour: "Green", "...": "..." },
};
const learned = (expectations: Record<string, unknown>, labels: object = data) =>
  learn({ examples: [{ page: shop({}), data: labels, name: "a.html" }], expect: expectations as never }).wrapper;

describe("a value that breaks an expectation", () => {
  test.each<[string, Expectation, Parameters<typeof shop>[0], string]>([
    ["price", { required: true }, { price: "" }, 'Having no value breaks the expectation "required": true.'],
    ["price", { minimum: 9.5 }, { price: "$0.00" }, '0 breaks the expectation "minimum": 9.5.'],
    ["price:number", { maximum: 9.5 }, { price: "$9.51" }, "maximum"],
    ["price", { exclusiveMinimum: 1 }, { price: "$1.00" }, "exclusiveMinimum"],
    ["price", { exclusiveMaximum: 10 }, { price: "$10.00" }, "exclusiveMaximum"],
    ["price", { multipleOf: 0.5 }, { price: "$9.99" }, "multipleOf"],
    ["price", { enum: ["9.5", 12] }, { price: "$7.00" }, '"enum": [9.5,12]'],
    ["price", { type: "number", enum: [9.5, null], description: "In dollars" }, { price: "$7.00" }, '"enum": [9.5]'],
    ["tags", { type: "array", items: { type: "string", maxLength: 3 } }, { tags: ["new", "blue"] }, '"blue" breaks'],
    ["name", { minLength: 6 }, { name: "Mug" }, '"Mug" breaks'],
    ["name", { maxLength: 6 }, { name: "Toaster" }, "maxLength"],
    ["name", { const: "Kettle" }, { name: "Toaster" }, "const"],
    ["item", { required: true }, { code: "" }, "required"],
    ["item.code", { pattern: "^\\d{3}$" }, { code: "0071" }, "pattern"],
    ["tags", { required: true }, { tags: [] }, "required"],
    ["tags", { minItems: 2 }, { tags: ["new"] }, "Having 1 item breaks"],
    ["tags", { uniqueItems: true }, { tags: ["new", "red", "new"] }, "uniqueItems"],
    ["tags", { enum: ["new", "red"] }, { tags: ["new", "old"] }, '"old" breaks'],
    ["branches", { maxItems: 2 }, { cities: ["Rome", "Oslo", "Bern"] }, "Having 3 items"],
    ["branches.city", { required: true }, { cities: ["Rome", ""] }, "required"],
  ])("warns after saving and loading: %s %j", (key, expectation, changes, message) => {
    const wrapper = load(JSON.parse(JSON.stringify(learned({ [key]: expectation }))));
    const [good, bad] = [wrapper.extract(shop({})), wrapper.extract(shop(changes))];
    const field = key.replace(":number", "");
    expect(good.warnings).toEqual([]);
    expect(bad.warnings.filter(({ kind }) => kind === "expectation")).toMatchObject([
      { field, message: expect.stringContaining(message) },
    ]);
    expect(check(wrapper, [shop(changes)]).fields.find((own) => own.field === field)?.warnings).toEqual({
      expectation: 1,
    });
    // The exported schema agrees, but for a group's `required`, which only rules out null.
    const isValid = new Ajv().compile(exportJsonSchema(wrapper));
    expect([isValid(good.data), isValid(bad.data)]).toEqual([true, key === "item"]);
  });

  test("is kept, and its warning names its records", () => {
    const wrapper = learned({ "branches.city": { maxLength: 4 } });
    expect(wrapper.extract(shop({ cities: ["Rome", "Paris", "Oslo"] }))).toMatchObject({
      data: { branches: [{}, { city: "Paris" }, {}] },
      warnings: [{ kind: "expectation", records: [1] }],
    });
    expect(suggest(wrapper, [shop({ cities: ["Rome", "Paris"] })])[0]?.doubts[0]?.readings[0]?.values).toEqual([
      "Paris",
    ]);
  });

  test("is not one that is absent, unless it is required", () => {
    const wrapper = learned({ price: { minimum: 1, enum: [9.5] }, specs: { minProperties: 2 } });
    const { data, warnings } = wrapper.extract(shop({ price: "" }));
    expect(warnings.map(({ kind }) => kind)).not.toContain("expectation");
    expect(new Ajv().validate(exportJsonSchema(wrapper), data)).toBe(true);
    expect(wrapper.extract(shop({}).replace(/<tr>.*?<\/tr>/, "")).warnings).toMatchObject([
      { kind: "expectation", field: "specs" },
    ]);
  });
});

test.each([
  [{ prize: {} }, '"expect" names "prize", but no example has that field. They have name, price,'],
  [{ price: { min: 1 } }, 'field "price": "min" is not known. This field can have required, minimum,'],
  [{ price: { constructor: 1 } }, "is not known"],
  [{ price: { minimum: "1" } }, '"minimum" must be a number'],
  [{ price: { enum: ["cheap"] } }, '"cheap" is no number'],
  [{ name: { type: "number" } }, '"type" is "number", but the labels make it "string"'],
  [{ branches: { items: {} } }, '"items" is for a list of values'],
  [{ price: { type: "integer" } }, '9.5 breaks the expectation "multipleOf": 1'],
  [{ price: true }, "must be an object"],
  [{ name: { minimum: 1 } }, '"minimum" is for a number, whose key ends in ":number"'],
  [{ name: { maxItems: 1 } }, '"maxItems" is for a list'],
  [{ name: { pattern: "(" } }, '"pattern" cannot be used'],
  [{ name: { pattern: "(a)\\1" } }, "could hang"],
  [{ price: { minimum: 10 } }, 'a.html: field "price": 9.5 breaks the expectation "minimum": 10. Correct the label'],
  [{ tags: { minItems: 3 } }, 'a.html: field "tags": Having 2 items'],
  [{ branches: { maxItems: 1 } }, 'a.html: field "branches": Having 2 items'],
  [{ "branches.city": { const: "Rome" } }, 'a.html: field "branches.city": "Oslo" breaks'],
])("learn refuses %j", (expectations, message) => {
  expect(() => learned(expectations)).toThrow(message);
});

test("a null label breaks `required`, but a list with items left out does not break `minItems`", () => {
  expect(() => learned({ sale: { required: true } }, { ...data, sale: null })).toThrow('"sale": Having no value');
  expect(learned({ tags: { minItems: 2 } }, { tags: ["new", "..."] }).extract(shop({})).data).toEqual({
    tags: ["new", "red"],
  });
});

test("load refuses a pattern that could hang", () => {
  const saved = JSON.stringify(learned({ name: { pattern: "^K" } })).replace('"^K"', '"(?=(a+)+b)"');
  expect(() => load(JSON.parse(saved))).toThrow(
    'field "name" is damaged: a backreference, lookahead or lookbehind could hang',
  );
  expect(() => load(JSON.parse(saved.replace('"pattern"', '"minimum"')))).toThrow("is damaged: minimum.");
});

describe("expectations teach", () => {
  const offer = (first: number, second: number) =>
    `<h1>Item</h1><p class="one">$${first}</p><div><span class="two">$${second}</span></div>`;
  const priceBy = (expectation: Expectation, unlabelled: string[], page: string) =>
    learn({
      examples: [{ page: offer(50, 50), data: { price: 50 } }],
      unlabelled,
      expect: { price: expectation },
    }).wrapper.extract(page).data.price;

  test("which of two equal values is meant", () => {
    const unlabelled = [offer(20, 70), offer(30, 80)];
    expect(priceBy({ maximum: 60 }, unlabelled, offer(11, 99))).toBe(11);
    expect(priceBy({ minimum: 40 }, unlabelled, offer(11, 99))).toBe(99);
  });

  test.each([0, 1, 2, 3])("from any one of many pages (%i)", (odd) => {
    const unlabelled = Array.from({ length: 20 }, (_, at) => (at === odd ? offer(20, 70) : offer(40 + at, 40 + at)));
    expect(priceBy({ maximum: 60 }, unlabelled, offer(11, 99))).toBe(11);
    expect(priceBy({ minimum: 40 }, unlabelled, offer(11, 99))).toBe(99);
  });

  test("in the records that the labels leave out", () => {
    const row = (name: string, a: string, b: string) => `<li><h3>${name}</h3><b>${a}</b> <i>${b}</i></li>`;
    const page = `<ul>${row("Ann", "A1", "A1")}${row("Bob", "A2", "A2")}${row("Cy", "A3", "B3")}${row("Di", "A4", "B4")}</ul>`;
    const rows = [{ name: "Ann", code: "A1" }, { name: "Bob", code: "A2" }, "..."];
    const lastBy = (pattern: string) =>
      learn({ examples: [{ page, data: { rows } }], expect: { "rows.code": { pattern } } }).wrapper.extract(page).data;
    expect(lastBy("^A")).toMatchObject({ rows: [{}, {}, {}, { code: "A4" }] });
    expect(lastBy("^B|[12]")).toMatchObject({ rows: [{}, {}, {}, { code: "B4" }] });
  });

  test("but a page that really breaks one does not make a rule that finds less win", () => {
    const pages = [shop({ code: "123" }), shop({ code: "n/a", tags: ["red", "old", "new"] })];
    const { wrapper } = learn({
      examples: [{ page: shop({}), data: { code: "007", tags: ["new", "red"] } }],
      unlabelled: pages,
      expect: { code: { pattern: "^\\d+$" }, tags: { enum: ["new", "red"] } },
    });
    expect(wrapper.extract(pages[0] as string).data.code).toBe("123");
    expect(wrapper.extract(pages[1] as string).data.tags).toEqual(["red", "old", "new"]);
  });

  const item = (text: string, at: number) =>
    `<h1>Item K-${"wxyz"[at]}</h1><p>SKU: <span>K-${"wxyz"[at]}</span></p><p class="own">${text}</p><ul><li>new</li></ul>`;
  const lastOf = (label: string | number, texts: string[], own: Expectation) => {
    const [page = "", ...unlabelled] = texts.map(item);
    const { wrapper } = learn({ examples: [{ page, data: { own: label } }], unlabelled, expect: { own } });
    return wrapper.extract(unlabelled.at(-1) as string);
  };

  test.each([
    ["In stock", ["In stock", "Sold out", "In stock", "Preorder"], { enum: ["In stock", "Sold out"] }, "Preorder"],
    ["In stock", ["In stock", "In stock", "In stock soon"], { enum: ["In stock", "Sold out"] }, "In stock soon"],
    ["Oak table", ["Oak table", "Elm chair", "Ash stool", "A long pine bed"], { maxLength: 12 }, "A long pine bed"],
    [24, ["$24", "$4", "$7", "$1045"], { maximum: 1000 }, 1045],
  ])("nor one that misses the value, or cuts it to fit: %j", (label, texts, expectation, own) => {
    expect(lastOf(label, texts, expectation)).toMatchObject({ data: { own }, warnings: [{ kind: "expectation" }] });
  });

  test("where a value ends, by a pattern", () => {
    expect(lastOf("90210", ["90210", "10001", "20002", "30003 (main)"], { pattern: "^\\d{5}$" }).data.own).toBe(
      "30003",
    );
  });
});

describe("repair", () => {
  const before = (price: number) => `<h1>Item ${price}</h1><p class="price">$${price}</p>`;
  const after = (first: number, second: number) =>
    `<main><h2>Item</h2><div><b>$${first}</b></div><section><i>$${second}</i></section></main>`;
  const repaired = (expectation: Expectation, pages: string[]) => {
    const examples = [{ page: before(50), data: { price: 50 } }];
    const { wrapper } = learn({ examples, unlabelled: [before(45), before(55)], expect: { price: expectation } });
    return repair({ wrapper, pages, examples });
  };

  test.each([
    [{ maximum: 60 }, 11],
    [{ minimum: 40 }, 99],
  ])("keeps and heeds %j", (expectation, price) => {
    const { wrapper } = repaired(expectation, [after(50, 50), after(20, 70), after(30, 80)]);
    expect(wrapper.extract(after(11, 99)).data).toEqual({ price });
    expect(wrapper.fields[0]?.expect).toEqual(expectation);
  });

  test("does not call a field healthy or repaired while most of its values break one", () => {
    expect(repaired({ minimum: 40 }, [11, 12, 13].map(before)).fields).toMatchObject([{ status: "lost" }]);
  });
});

test("in YAML, limits are numbers and allowed values stay as typed; check fails on a breach", async () => {
  const { run, read } = project({
    "a.html": shop({}),
    "b.html": shop({ price: "$0.50" }),
    "e.yaml": `examples:
  - page: a.html
    data: { "price:number": 9.50, code: 007 }
expect:
  price: { required: true, minimum: 1 }
  code: { enum: [007, 1.50], pattern: 00 }`,
  });
  expect(await run("learn", "e.yaml", "-o", "w.json")).toMatchObject({ status: 0 });
  expect(load(JSON.parse(read("w.json"))).fields.map((field) => field.expect)).toEqual([
    { required: true, minimum: 1 },
    { enum: ["007", "1.50"], pattern: "00" },
  ]);
  expect(await run("check", "w.json", "a.html")).toMatchObject({ status: 0 });
  expect(await run("check", "w.json", "b.html")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('0.5 breaks the expectation "minimum": 1.'),
  });
});

test("check fails on a breach in the part of a labelled page that has no labels", async () => {
  const { run } = project({
    "a.html": shop({ tags: ["new", "red", "a long one"] }),
    "e.json": {
      examples: [{ page: "a.html", data: { tags: ["new", "red", "..."] } }],
      rules: { tags: { builder: "css", selector: "li" } },
      expect: { tags: { maxLength: 3 } },
    },
  });
  await run("learn", "e.json", "-o", "w.json");
  expect(await run("check", "w.json", "e.json")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("maxLength"),
  });
});

test.each(["Apron", "Whisk"])("keys follow the examples, when a later one (%s) labels only some", (name) => {
  const { wrapper } = learn({
    examples: [
      { page: shop({}), data },
      { page: shop({ name }), data: { tags: ["new", "red"], branches: [{ city: "Rome" }, { city: "Oslo" }] } },
    ],
  });
  const found = wrapper.extract(shop({})).data;
  expect(Object.keys(found)).toEqual(["name", "price", "item", "tags", "branches", "specs"]);
  expect(JSON.stringify(found.branches)).toContain('{"title":"Shop 0","city":"Rome"}');
});
