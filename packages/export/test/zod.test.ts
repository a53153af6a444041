import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { exportJsonSchema, exportZod, learn, load, SchemaError } from "wrapsmith";
import { z } from "zod";

/** Runs the module's schema on the real zod. */
function schemaOf(wrapper, name = "Data") {
  const code = exportZod(wrapper, name).replace(/^(import|export type) .*$/gm, "");
  return new Function("z", `${code.replace("export const", "const")} return ${name};`)(z);
}

const page = ({ name, price, day, stock, tags, branches, facts }) => ({
  url: "https://shop.example/all/",
  page: `<h1>${name}</h1><a class="more" href="../${tags[0]}">More</a><b class="price">$${price}</b>
    <time>${day}</time><p class="stock">${stock}</p>
    <ul class="tags">${tags.map((tag) => `<li>${tag}</li>`).join("")}</ul>
    <ol>${branches.map(([city, seats]) => `<li><h3>${city}</h3><i>${seats} seats</i></li>`).join("")}</ol>
    <dl>${Object.entries(facts)
      .map(([key, text]) => `<dt>${key}</dt><dd>${text}</dd>`)
      .join("")}</dl>`,
});
const wok = {
  name: "Blue Wok",
  price: "19.99",
  day: "4 March 2024",
  stock: "In stock",
  tags: ["thai", "vegan"],
  branches: Object.entries({ Venice: 40, Malibu: 25 }),
  facts: { Chef: "Mei Lin", Parking: "Street" },
};
const fig = { ...wok, name: "Fig 🌳", price: "7.10", stock: "Sold out", tags: ["deli"], facts: { Chef: "Ana" } };
const data = {
  name: "Blue Wok",
  "the link": "https://shop.example/thai",
  price: 19.99,
  day: "2024-03-04",
  stock: true,
  note: null,
  tags: wok.tags,
  branches: wok.branches.map(([city, seats]) => ({ city, seats })),
  facts: { ...wok.facts, "...": "..." },
};
const { wrapper } = learn({
  examples: [
    { ...page(wok), data },
    { ...page(fig), data: { stock: false } },
  ],
  expect: {
    name: { required: true, minLength: 5, maxLength: 8, pattern: "^\\p{Lu}[^/\n]+$" },
    price: { exclusiveMinimum: 0, maximum: 100, multipleOf: 0.01 },
    tags: { required: true, maxItems: 2, uniqueItems: true, enum: ["thai", "vegan", "deli", 'a "b"'], maxLength: 5 },
    branches: { minItems: 2 },
    "branches.city": { enum: ["Venice", "Malibu"] },
    "branches.seats": { enum: [25, 40] },
    facts: { minProperties: 1, maxProperties: 2 },
  },
});
const schema = schemaOf(wrapper);
const good = wrapper.extract(page(wok)).data;

test("what the wrapper extracts passes through unchanged", () => {
  expect(good).toEqual({ ...data, facts: wok.facts });
  for (const own of [wok, fig]) {
    const { data } = wrapper.extract(page(own));
    expect(load(wrapper.toJSON(), schema).extract(page(own)).data).toEqual(data);
  }
});

test.each([
  ["name", { name: "blue Wok" }],
  ["name", { name: "Blue Woks" }],
  ["name", { name: "Fi 🌳" }],
  ["name", { name: "" }],
  ["price", { price: "0.00" }],
  ["price", { price: "100.50" }],
  ["tags", { tags: ["thai", "thai"] }],
  ["tags", { tags: ["thai", "sushi"] }],
  ["tags", { tags: ['a "b"', "thai", "deli"] }],
  ["branches", { branches: [["Venice", 40]] }],
  ["branches", { branches: Object.entries({ Venice: 40, Ojai: 25 }) }],
  ["branches", { branches: Object.entries({ Venice: 40, Malibu: 26 }) }],
  ["facts", { facts: {} }],
  ["facts", { facts: { ...wok.facts, Wine: "Yes" } }],
])("a page that breaks an expectation of %s is refused: %j", (field, change) => {
  const broken = page({ ...wok, ...change });
  const { data, warnings } = wrapper.extract(broken);
  expect(warnings).toContainEqual(expect.objectContaining({ kind: "expectation" }));
  expect(new Set(schema.safeParse(data).error.issues.map(({ path }) => path[0]))).toEqual(new Set([field]));
  expect(() => load(wrapper.toJSON(), schema).extract(broken)).toThrow(SchemaError);
});

test("it allows what the JSON Schema does", () => {
  const validate = new Ajv({ validateFormats: false, multipleOfPrecision: 9 }).compile(exportJsonSchema(wrapper));
  const others = [null, true, 0, 1.005, 50, "Thai Pot", [], ["deli"], {}, { a: "b" }, undefined];
  for (const key of [...Object.keys(good).filter((name) => !["day", "the link"].includes(name)), "extra"]) {
    for (const value of others) {
      const changed = JSON.parse(JSON.stringify({ ...good, [key]: value }));
      expect(schema.safeParse(changed).success, `${key}: ${JSON.stringify(value)}`).toBe(validate(changed));
    }
  }
});

test("dates and links are checked", () => {
  const passes = (change) => schema.safeParse({ ...good, ...change }).success;
  expect([{ day: null }, { "the link": "mailto:mei@shop.example" }].map(passes)).toEqual([true, true]);
  expect([{ day: "4 March" }, { "the link": "/thai" }].map(passes)).toEqual([false, false]);
});

test.each(["Set", "Object", "JSON"])("the schema may be named %s", (name) => {
  expect(schemaOf(wrapper, name).parse(good)).toEqual(good);
});

test("a field that zod would drop is refused", () => {
  const own = learn({ examples: [{ page: "<h1>Oak</h1>", data: { ["__proto__"]: "Oak" } }] }).wrapper;
  expect(() => exportZod(own)).toThrow('zod drops a field named "__proto__"');
});
