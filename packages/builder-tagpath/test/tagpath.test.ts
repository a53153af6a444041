import { tagpath } from "@wrapsmith/builder-tagpath";
import { learn, parsePage, Span } from "@wrapsmith/core";
import { readRule } from "@wrapsmith/core/builder";
import { expect, test } from "vitest";
import { kindOfName } from "../src/learn/names.ts";

const rule = (path) =>
  readRule({ builder: "tagpath", package: "@wrapsmith/builder-tagpath", version: 1, ...path }, [tagpath()]);
const texts = (path, scope) =>
  rule(path)
    .execute(scope)
    .map(({ text }) => text);
const li = (...where) => ({ steps: [{ tag: "li", where }] });

const page = parsePage(`
  <h2>Trees</h2>
  <ul id="trees"><li class="tall old">Oak<li><a href="/t/elm.pdf">Elm</a><li hidden>Yew<li></ul>
  <aside><ol><li>Fern</ol></aside>
  <p>one <b>two</b> three<br>four</p>`);

test.each([
  [li(), ["Oak", "Elm", "Yew", "Fern"]],
  [{ steps: [{ tag: "ol" }, { tag: "li" }] }, ["Fern"]],
  [{ ...li(), within: [{ tag: "ul", where: [{ attribute: "id", equals: "trees" }] }], visible: true }, ["Oak", "Elm"]],
  [{ ...li(), notWithin: [{ tag: "ul" }] }, ["Fern"]],
  [li({ class: "old" }), ["Oak"]],
  [li({ notClass: "old" }, { lacks: "a" }), ["Yew", "Fern"]],
  [li({ has: "a" }), ["Elm"]],
  [li({ nth: 2 }), ["Elm"]],
  [li({ nth: -2 }), ["Yew"]],
  [{ steps: [{ tag: "ul", where: [{ after: "h2" }] }] }, ["Oak Elm"]],
  [
    {
      steps: [{ tag: "a", where: [{ attribute: "href", startsWith: "/t/", endsWith: ".pdf" }] }],
      take: { attribute: "href" },
    },
    ["/t/elm.pdf"],
  ],
  [{ steps: [{ tag: "p" }], take: { text: "each" } }, ["one", "three", "four"]],
  [{ steps: [{ tag: "p" }], take: { line: 1 } }, ["one two three"]],
  [{ steps: [{ tag: "p" }], take: { line: -1 } }, ["four"]],
])("%j", (path, wanted) => {
  expect(texts(path, page.root)).toEqual(wanted);
});

test("in a run of siblings, positions count from the run's start", () => {
  const list = parsePage("<dl><dt>a<dd>1<dd>2<dt>b<dd>3<dd>4<dt>c<dd>5</dl>");
  const [, from, to] = list.named("dt");
  const dd = (nth) => texts({ steps: [{ tag: "dd", where: [{ nth }] }] }, new Span(list, from, to - 1));
  expect([dd(1), dd(2), dd(-1)]).toEqual([["3"], ["4"], ["4"]]);
});

test("a path may look before its scope", () => {
  const record = page.span(page.named("ol")[0]);
  expect(texts({ steps: [{ tag: "h2" }], before: "nearest" }, record)).toEqual(["Trees"]);
  expect(texts({ steps: [{ tag: "h2" }], before: "adjacent" }, record)).toEqual([]);
});

test("a rule leans on the class that means something", () => {
  const html =
    '<div class="mt-4"><span class="css-1x9k2q">Oak</span><span class="css-8h3j1p px-2 price">£9</span></div>';
  const { wrapper } = learn({ bias: [tagpath()], examples: [{ page: html, data: { cost: "£9" } }] });
  expect(wrapper.explain()[0].description).toBe("the `span.price`");
});

test.each([
  ["product-title", "telling"],
  ["itemName", "telling"],
  ["col-md-4", "styling"],
  ["row-odd", "passing"],
  ["css-1x9k2q", "generated"],
  ["post-48213", "generated"],
  ["kHgTbQ", "generated"],
])("the name %s is %s", (name, kind) => {
  expect(kindOfName(name)).toBe(kind);
});

test("a damaged rule is refused", () => {
  expect(() => rule({ steps: [] })).toThrow(/"tagpath" rule is damaged.*steps/);
});
