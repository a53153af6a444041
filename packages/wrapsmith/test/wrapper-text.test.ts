import { formatWrapper } from "@wrapsmith/node";
import { expect, test } from "vitest";
import { learn, load } from "wrapsmith";
import { product, productWrapper } from "./helpers.ts";

const examples = [{ page: product("Kettle"), data: { title: "Kettle", price: 9 } }];
const linesWith = (...unlabelled) => formatWrapper(learn({ examples, unlabelled }).wrapper).split("\n");

test("each field starts with its sentence and rule, and one more page changes only the lines after the fields", () => {
  const [before, after] = [linesWith(product("Mug")), linesWith(product("Mug"), product("Toaster", "$25"))];
  expect(before.slice(5, 8).map((line) => line.trim())).toEqual([
    '"name": "title",',
    '"description": "the `h1`",',
    expect.stringMatching(/^"rule": \{.*\},$/),
  ]);
  const evidence = before.indexOf('  "evidence": {');
  expect(before.flatMap((line, at) => (line === after[at] ? [] : at - evidence))).toEqual([1, 2]);
});

test("odd names keep their own evidence, and the text is the wrapper's JSON", () => {
  const data = JSON.parse('{ "a.b": "One", "a": { "b": "Two [ x ]" }, "__proto__": "Three", "constructor": "Four" }');
  const { wrapper } = learn({
    examples: [{ page: "<h1>One</h1><h2>Two [ x ]</h2><h3>Three</h3><h4>Four</h4>", data }],
  });
  const file = JSON.parse(formatWrapper(wrapper));
  expect(Object.keys(file.evidence)).toEqual(["a\\.b", "a.b", "__proto__", "constructor"]);
  expect(JSON.stringify(file)).toBe(JSON.stringify(wrapper));
  expect(formatWrapper(load(file))).toBe(formatWrapper(wrapper));
});

test("a field may be deleted by hand, but not renamed without its evidence", () => {
  const file = productWrapper();
  const [title, price] = file.fields;
  expect(load({ ...file, fields: [title] }).extract(product("Mug")).data).toEqual({ title: "Mug" });
  expect(() => load({ ...file, fields: [title, { ...price, name: "cost" }] })).toThrow('"evidence" for "price"');
});
