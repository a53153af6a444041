import { parsePage } from "@wrapsmith/core";
import { readRule } from "@wrapsmith/core/builder";
import { describe, expect, test } from "vitest";
import { json } from "../src/index.ts";

const builder = json();
const context = (many) => ({ many, labelled: [], unlabelled: [], rejects: () => false });
const linked = (...data) =>
  data.map((one) => `<script type="application/ld+json">${JSON.stringify(one)}</script>`).join("");
const state = (data) => `<script>window.state = ${JSON.stringify(data)}</script>`;
const streamed = (rows) => `<script>self.__next_f.push([1,${JSON.stringify(rows)}])</script>`;
const book = (facts) => linked({ "@type": "Book", ...facts });
const texts = (spans) => spans.map((span) => span.text);
const find = (text, scope) => builder.locate(text, scope).find((span) => span.text === text);
const reloaded = (predicate) => readRule(JSON.parse(JSON.stringify(predicate)), [builder]);

/** The sturdiest rule whose first values are the labels, after a trip through its data form. */
function sturdiestRule(scope, values, many) {
  const examples = values.map((value) => ({ scope, value }));
  const pool = builder.generalize(examples, context(many));
  for (const predicate of [...pool, builder.lgg(examples, context(many))]) {
    for (const value of values) expect(predicate.test(scope, value)).toBe(true);
  }
  return reloaded(pool.find((predicate) => values.every((value, at) => predicate.execute(scope)[at].coincides(value))));
}

function transfer(html, label, otherHtml) {
  const { root } = parsePage(html);
  const many = Array.isArray(label);
  const rule = sturdiestRule(
    root,
    [label].flat().map((text) => find(text, root)),
    many,
  );
  const found = texts(rule.execute(parsePage(otherHtml).root));
  return many ? found : found[0];
}

describe("one example carries over", () => {
  const step = (text) => ({ "@type": "HowToStep", text });
  const section = (name, ...steps) => ({ "@type": "HowToSection", name, itemListElement: steps.map(step) });
  const pair = (name, value) => ({ name, value });
  const graph = (name) =>
    linked({
      "@graph": [
        { "@type": "Person", "@id": "#0", name: "Editor" },
        { "@type": "Person", "@id": "#1", name },
        { "@type": "Book", name: "T", isbn: "1", author: { "@id": "#1" } },
      ],
    });
  const cache = (id, name) =>
    state({
      "Shop:1": { name: "Shop" },
      [`Maker:${id}`]: { name },
      [`Item:${id}`]: { maker: { __ref: `Maker:${id}` } },
    });

  test.each([
    [
      "into a graph, and to a list of types",
      book({ name: "A" }),
      "A",
      linked({
        "@graph": [
          { "@type": "WebSite", name: "Site" },
          { "@type": ["Product", "https://schema.org/Book"], name: "B" },
        ],
      }),
      "B",
    ],
    [
      "past a related entity",
      book({ name: "A" }),
      "A",
      book({ isPartOf: { "@type": "Book", name: "Series" }, name: "B" }),
      "B",
    ],
    ["to nothing where the key is missing", book({ name: "A" }), "A", book({ author: { name: "Ann" } }), undefined],
    ["from a string to an object", book({ author: "Ann" }), "Ann", book({ author: [{ name: "Bo" }] }), "Bo"],
    ["from an object to a string", book({ author: { name: "Ann" } }), "Ann", book({ author: "Bo" }), "Bo"],
    [
      "from an address to an object",
      book({ image: ["/a.png"] }),
      "/a.png",
      book({ image: { name: "Cover", url: "/b.png" } }),
      "/b.png",
    ],
    ["not from an address to a name", book({ author: { url: "/ann" } }), "/ann", book({ author: "Bo" }), undefined],
    [
      "to a reference into another script",
      book({ author: "Ann" }),
      "Ann",
      linked({ "@type": "Book", author: { "@id": "#1" } }, { "@id": "#1", name: "Bo" }),
      "Bo",
    ],
    ["from a reference", graph("Ann"), "Ann", graph("Bo"), "Bo"],
    [
      "into sections",
      book({ steps: [step("a"), step("b")] }),
      ["a", "b"],
      book({ steps: [section("S", "c"), step("d")] }),
      ["c", "d"],
    ],
    [
      "with headings that were labelled",
      book({ steps: [section("S", "a", "b")] }),
      ["S", "a", "b"],
      book({ steps: ["c", section("T", "d")] }),
      ["c", "T", "d"],
    ],
    [
      "without headings that were left out",
      book({ steps: [section("S", "a", "b")] }),
      ["a", "b"],
      book({ steps: ["c", section("T", "d")] }),
      ["c", "d"],
    ],
    ["from a list to one value", book({ tags: ["a", "b"] }), ["a", "b"], book({ tags: "c" }), ["c"]],
    [
      "by an entry's caption",
      state({ specs: [pair("Weight", "1 kg"), pair("Size", "S")] }),
      "1 kg",
      state({ specs: [pair("Size", "M"), pair("Weight", "2 kg")] }),
      "2 kg",
    ],
    [
      "to nothing where the caption is missing",
      state({ specs: [pair("Weight", "1 kg")] }),
      "1 kg",
      state({ specs: [pair("Size", "M")] }),
      undefined,
    ],
    [
      "to the last entry",
      state({ trail: ["Home", "Toys", "Kite"] }),
      "Kite",
      state({ trail: ["Home", "Ball"] }),
      "Ball",
    ],
    [
      "across keys in another order",
      state({ item: { name: "A" }, user: { name: "guest" } }),
      "A",
      state({ user: { name: "guest" }, item: { name: "B" } }),
      "B",
    ],
    ["across ids", cache(17, "Acme"), "Acme", cache(94, "Zenith"), "Zenith"],
    ["down a column", '{"rows":[[1,"a"],[2,"b"]]}', ["a", "b"], '{"rows":[[3,"c"],[4,"d"],[5,"e"]]}', ["c", "d", "e"]],
    [
      "to a row of text in a stream",
      streamed('1:{"item":{"about":"short"}}\n'),
      "short",
      streamed('a:T4,long7:["$","p",null,{"item":{"about":"$a"}}]\n'),
      "long",
    ],
    [
      "to a key that is written with escapes",
      state({ item: { "list-price": "5" } }),
      "5",
      String.raw`<script>state = {"item":{"list\u002Dprice":"7"}}</script>`,
      "7",
    ],
    [
      "in an attribute",
      `<p data-item='{"sku":"A"}'>`,
      "A",
      `<p data-user='{"sku":"no"}'><b data-item='{"sku":"B"}'>`,
      "B",
    ],
  ])("%s", (_, html, label, otherHtml, expected) => expect(transfer(html, label, otherHtml)).toEqual(expected));
});

describe("records", () => {
  test.each([
    ["an array", (entries) => entries],
    ["an object keyed by ids", (entries) => Object.fromEntries(entries.map((entry, at) => [90 + at, entry]))],
    ["an object keyed by names", (entries) => Object.fromEntries(entries.map((entry) => [entry.city, entry]))],
  ])("in %s, with fields and lists inside", (_, collect) => {
    const shops = (...entries) => parsePage(state({ shops: collect(entries) })).root;
    const root = shops({ city: "Rome", phones: [{ n: "p1" }, { n: "p2" }] }, { city: "Oslo", phones: [{ n: "p3" }] });
    const groups = [
      ["Rome", "p1", "p2"],
      ["Oslo", "p3"],
    ].map((group) => group.map((text) => find(text, root)));
    const records = builder.records(groups, root);
    const city = sturdiestRule(records[0], [find("Rome", records[0])], false);
    const phones = sturdiestRule(records[0], groups[0].slice(1), true);

    const other = shops(
      { city: "Bern", phones: [] },
      { phones: [{ n: "p4" }] },
      { city: "Riga", phones: [{ n: "p5" }, { n: "p6" }] },
    );
    const found = sturdiestRule(root, records, true).execute(other);
    expect(found.map((record) => [texts(city.execute(record)), texts(phones.execute(record))])).toEqual([
      [["Bern"], []],
      [[], ["p4"]],
      [["Riga"], ["p5", "p6"]],
    ]);
  });

  test("that are rows", () => {
    const { root } = parsePage('[["a","b"],["c","d"],["e","f"]]');
    const records = builder.records(
      [
        [find("a", root), find("b", root)],
        [find("c", root), find("d", root)],
      ],
      root,
    );
    const second = sturdiestRule(records[0], [find("b", root)], false);
    expect(texts(sturdiestRule(root, records, true).execute(root).flatMap(second.execute))).toEqual(["b", "d", "f"]);
  });

  test("are not proposed for values of one object", () => {
    const { root } = parsePage('{"a":"x","b":"y"}');
    expect(builder.records([[find("x", root)], [find("y", root)]], root)).toBeUndefined();
  });
});

test("page text and parts of a value are outside the language", () => {
  const { root } = parsePage(`<p>Hello</p>${state({ a: "12 kg" })}`);
  for (const value of [root.trimmed, find("12 kg", root).slice(0, 2)]) {
    expect(builder.lgg([{ scope: root, value }], context(false))).toBeUndefined();
  }
});

test("a refinement covers some of the examples but not all", () => {
  const { root } = parsePage(
    state({
      items: [
        { kind: "new", id: "a" },
        { kind: "used", id: "b" },
      ],
    }),
  );
  const examples = ["a", "b"].map((text) => ({ scope: root, value: find(text, root) }));
  const refinements = builder.refine(builder.lgg(examples, context(true)), examples, context(true));
  expect(refinements.length).toBeGreaterThan(0);
  for (const refinement of refinements) expect(refinement.execute(root)).toHaveLength(1);
});

test("references that lead in a circle come to an end", () => {
  const circle = linked({ "@type": "Book", "@id": "#a", steps: { "@id": "#a" }, itemListElement: [{ "@id": "#a" }] });
  expect(transfer(book({ steps: ["a", "b"] }), ["a", "b"], circle)).toEqual([]);
});

test("a rule is readable, and a damaged one is refused", () => {
  const { root } = parsePage(book({ offers: { price: 5 } }));
  const rule = sturdiestRule(root, [find("5", root)], false);
  expect(rule.describe()).toBe("the value at Book.offers.price in the JSON-LD");
  expect(() => readRule({ ...rule.toJSON(), path: [{ index: "1" }] }, [builder])).toThrow(/damaged \(path\.0/);
});
