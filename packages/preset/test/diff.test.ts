import { learn, load } from "@wrapsmith/core";
import { diff } from "@wrapsmith/health";
import { expect, test } from "vitest";
import { defaultBias } from "../src/index.ts";

const bias = defaultBias();
const css = (selector) => ({ builder: "css", selector });
const text = (name, selector, more = {}) => ({ name, kind: "text", rule: css(selector), ...more });
const wrapper = (...fields) => load({ format: "wrapsmith", version: 2, fields }, bias);
const changes = (...given) => diff(...given).values.map(({ place, before, after }) => [place, before, after]);

test("names the fields that are changed, added and removed, and the values on each page", () => {
  const page = { name: "a.html", page: "<h1>Mug</h1><b>$4</b><i>$5</i><u>new</u>" };
  const before = wrapper(text("title", "h1"), text("price", "b"), text("old", "s"));
  const after = wrapper(text("title", "h1"), text("price", "i"), text("badge", "u"));
  const [sentence, nothing] = [(selector) => expect.stringContaining(`\`${selector}\``), { details: [] }];
  expect(diff(before, after, [page])).toEqual({
    rules: [
      { field: "price", before: sentence("b"), after: sentence("i"), ...nothing },
      { field: "badge", before: null, after: sentence("u"), ...nothing },
      { field: "old", before: sentence("s"), after: null, ...nothing },
    ],
    values: [
      { page: "a.html", field: "price", place: "price", before: "$4", after: "$5" },
      { page: "a.html", field: "badge", place: "badge", before: null, after: "new" },
    ],
  });
});

test("shows what the sentence leaves out", () => {
  const before = wrapper(text("price", "b"));
  const detailsOf = (more) => diff(before, wrapper(text("price", "b", more))).rules.flatMap(({ details }) => details);
  expect(detailsOf({ expect: { required: true } })).toEqual([{ key: "expect.required", before: null, after: true }]);
  expect(detailsOf({ kind: "list" })).toEqual([{ key: "kind", before: "text", after: "list" }]);
  expect(detailsOf({ rule: { ...css("b"), skipsHidden: true } })).toEqual([
    { key: "rule.skipsHidden", before: null, after: true },
  ]);
});

test("more evidence for the same rules is no difference", () => {
  const page = (title) => `<h1>${title}</h1><p>In stock</p>`;
  const examples = [{ page: page("Mug"), data: { title: "Mug" } }];
  const [few, more] = [[], [page("Jug")]].map((unlabelled) => learn({ bias, examples, unlabelled }).wrapper);
  expect(few.toJSON()).not.toEqual(more.toJSON());
  expect(diff(few, more, [page("Cup")])).toEqual({ rules: [], values: [] });
});

test.each([
  ["a b c", "x a b c", [["items[0]", null, "x"]]],
  ["a b c", "a c", [["items[1]", "b", null]]],
  ["a b c", "a x c", [["items[1]", "b", "x"]]],
  ["a a a", "a x a", [["items[1]", "a", "x"]]],
  [
    "a b c",
    "b c d",
    [
      ["items[0]", "a", null],
      ["items[2]", null, "d"],
    ],
  ],
])("lines up the lists %s and %s", (old, next, wanted) => {
  const tagged = (tag, words) => words.replace(/\w/g, `<${tag}>$&</${tag}>`);
  const [before, after] = ["b", "i"].map((tag) => wrapper(text("items", tag, { kind: "list" })));
  expect(changes(before, after, [tagged("b", old) + tagged("i", next)])).toEqual(wanted);
});

test("lines up records that have changed too", () => {
  const page = '<li><b>Ad</b><u>1</u><li class="x"><b>Mug</b><i>2</i><u>3</u><li class="x"><b>Jug</b><i>4</i><u>4</u>';
  const list = (selector, price) =>
    wrapper(text("items", selector, { kind: "records", fields: [text("name", "b"), text("price", price)] }));
  expect(changes(list("li.x", "i"), list("li", "u"), [page])).toEqual([
    ["items[0]", null, { name: "Ad", price: "1" }],
    ["items[1].price", "2", "3"],
  ]);
});
