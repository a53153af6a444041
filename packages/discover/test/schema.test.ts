import { describe, expect, it } from "vitest";
import { discover, learn, type SchemaInput } from "wrapsmith";
import { z } from "zod";

const GOODS = [
  ["Oak stool", "12.50", "Used", "Norway"],
  ["Elm garden bench", "140.00", "New", "Sweden"],
  ["Ash dining table", "89.90", "New", "Poland"],
  ["Yew wall shelf", "31.00", "Used", "Estonia"],
  ["Fir blanket chest", "64.25", "New", "Latvia"],
] as const;
const url = "https://shop.example/all";
const card = ([name, price, state, origin]: readonly string[], at: number) =>
  `<li class="card"><a href="/p/${at}"><img src="/i/${at}.jpg"></a><h2><a href="/p/${at}">${name}</a></h2>
  ${price ? `<p class="price">$${price}</p>` : ""}<p class="a">${state}</p><p class="b">Made in: <b>${origin}</b></p></li>`;
const listOf = (goods: readonly (readonly string[])[]) =>
  `<nav><a href="/">Home</a></nav><main><h1>Furniture</h1><ul>${goods.map(card).join("")}</ul></main>`;
const detail = ([name, price, , origin]: readonly string[], at: number) =>
  `<title>${name} | Shop</title><main><h1>${name}</h1><p class="price">$${price}</p>
  <dl><dt>Seller</dt><dd>${origin} Woodworks</dd><dt>Released</dt><dd>March ${at + 3}, 2024</dd></dl>
  <h2>Features</h2><ul class="features"><li>Solid ${name}</li><li>Oiled in ${origin}</li><li>Ships in ${at + 2} days</li></ul></main>`;

function run(schema: SchemaInput, sources = [listOf(GOODS)]) {
  const pages = sources.map((page) => ({ page, url }));
  const found = discover({ pages, schema });
  const { wrapper } = learn({ examples: found.examples, expect: found.expect, unlabelled: pages.slice(1) });
  return { ...found, wrapper, data: wrapper.extract(pages.at(-1)).data };
}

it("places a field of a JSON page whose values repeat", () => {
  const items = GOODS.map(([name, , condition]) => ({ name, condition }));
  expect(run(["name", "condition"], [JSON.stringify({ goods: items })]).data).toEqual({ items });
});

const item = { type: "object", properties: { name: { type: "string" }, price: { type: "number" } } };
const ITEMS = GOODS.map(([name, price]) => ({ name, price: Number(price) }));

describe("a schema", () => {
  const items = { type: "array", items: item };
  it.each<[string, SchemaInput]>([
    ["a list in an object", { type: "object", properties: { items } }],
    ["an array at the top", items],
    ["one record, for a list page", item],
    ["$defs", { type: "array", items: { $ref: "#/$defs/Page%3CItem%3E" }, $defs: { "Page<Item>": item } }],
    ["a reference at the top", { $ref: "#/definitions/All", definitions: { All: items } }],
    ["anyOf with null", { properties: { items: { anyOf: [items, { type: "null" }] } } }],
    [
      "allOf",
      { items: { allOf: [{ properties: { name: {} } }, { properties: { price: { type: ["number", "null"] } } }] } },
    ],
    ["a union of records", { items: { oneOf: [item, { properties: { name: { type: "string" } } }] } }],
    ["zod", z.array(z.object({ name: z.string(), price: z.number().nullable() }))],
    ["zod's output", z.toJSONSchema(z.object({ items: z.array(z.object({ name: z.string(), price: z.number() })) }))],
    ["a list of fields", ["name", " price : number "]],
    ["a list of dotted fields", ["items.name:string", "items[].price:Number"]],
  ])("may be %s", (_, schema) => {
    expect(run(schema).data).toEqual({ items: ITEMS });
  });

  it("places fields by format, enum and description, whatever their names", () => {
    const schema = z.object({
      where: z.url(),
      imageUrl: z.url(),
      grade: z.enum(["New", "Used"]),
      land: z.string().describe("The country that it was made in"),
    });
    expect(run(schema).data.items[1]).toEqual({
      where: "https://shop.example/p/1",
      imageUrl: "https://shop.example/i/1.jpg",
      grade: "New",
      land: "Sweden",
    });
  });

  it("keeps nested records and lists on pages about one thing", () => {
    const schema = z.object({
      name: z.string(),
      offer: z.object({ price: z.number(), seller: z.object({ name: z.string() }) }),
      released: z.iso.date(),
      features: z.array(z.string()),
    });
    expect(run(schema, GOODS.slice(0, 3).map(detail)).data).toEqual({
      name: "Ash dining table",
      offer: { price: 89.9, seller: { name: "Poland Woodworks" } },
      released: "2024-03-05",
      features: ["Solid Ash dining table", "Oiled in Poland", "Ships in 4 days"],
    });
  });

  it("names a field that nothing points to, with candidates, and guesses none", () => {
    const { unplaced, candidates, data } = run(["name", "price:number", "grade"]);
    expect(data).toEqual({ items: ITEMS });
    expect(unplaced).toEqual(["items.grade"]);
    expect(candidates).toContainEqual(expect.objectContaining({ field: "items.grade", samples: ["Used", "New"] }));
  });

  it('places no field by a word such as "of", which its name or description shares with a heading', () => {
    const rows = GOODS.map(([name], at) => `<tr><td>${name}<td>24-10${at}`);
    const page = `<table><tr><th>Name<th>Bill of lading${rows.join("")}</table>`;
    for (const properties of [{ kind_of_wood: {} }, { wood: { description: "The kind of tree" } }])
      expect(run({ properties: { name: {}, ...properties } }, [page]).unplaced).toHaveLength(1);
  });

  it("says why a boolean, a map or a schema within itself is left out", () => {
    const more = { sold: { type: "boolean" }, specs: { type: "object" }, parent: { $ref: "#" } };
    const { unplaced, notices } = run({ properties: { ...item.properties, ...more } });
    expect(unplaced).toEqual(["items.sold:boolean", "items.specs", "items.parent"]);
    expect(notices.map(({ field }) => field)).toEqual(["items", ...unplaced]);
  });

  it.each<[SchemaInput, string]>([
    [{ name: "string" }, "The schema names no field."],
    [{ properties: { a: { $ref: "https://example.com/a.json" } } }, "Only references such as"],
    [{ properties: { a: { $ref: "#/$defs/A" } } }, "which it does not have"],
    [["price:money"], '"price:money" has no known type.'],
    [["price", "price:number"], "is named twice"],
    [{ "~standard": { vendor: "other" } }, "This other schema cannot give its JSON Schema."],
    [Array.from({ length: 201 }, (_, at) => `f${at}`), "A schema may have 200 fields"],
  ])("is refused with the cause: %#", (schema, message) => {
    expect(() => discover({ pages: [listOf(GOODS)], schema })).toThrow(message);
  });
});

describe("its constraints", () => {
  it("become expectations, which warn on later pages", () => {
    const record = z.object({ name: z.string().max(40), price: z.number().positive().nullable() });
    const { expect: expected, wrapper } = run(z.array(record).min(4));
    expect(expected).toEqual({
      items: { minItems: 4 },
      "items.name": { required: true, maxLength: 40 },
      "items.price:number": { exclusiveMinimum: 0 },
    });
    const { warnings } = wrapper.extract(listOf([...GOODS, ["Free sample", "0.00", "New", "Chile"]]));
    expect(warnings).toContainEqual(expect.objectContaining({ field: "items.price", kind: "expectation" }));
  });

  it("are left out, with a notice, where the labels break them or they cannot be used", () => {
    const goods = GOODS.map((own, at) => (at === 2 ? own.with(1, "") : own));
    const schema = z.object({ name: z.string().regex(/^(?!x)/), price: z.number().min(20).max(500) });
    const { expect: expected, notices, data } = run(z.array(schema), [listOf(goods)]);
    expect(expected).toEqual({ "items.name": { required: true }, "items.price:number": { maximum: 500 } });
    expect(notices.map(({ message }) => /"(\w+)"/.exec(message)?.[1])).toEqual(["pattern", "required", "minimum"]);
    expect(data.items.map(({ price }) => price)).toEqual([12.5, 140, null, 31, 64.25]);
  });
});
