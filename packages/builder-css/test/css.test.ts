import { css, cssRule } from "@wrapsmith/builder-css";
import { learn, load, parsePage, WrapsmithError } from "@wrapsmith/core";
import { readRule } from "@wrapsmith/core/builder";
import { defaultBias } from "@wrapsmith/preset";
import { expect, test } from "vitest";

const textsOf = (selector, html) =>
  readRule(cssRule(selector), [css()])
    .execute(parsePage(html).root)
    .map(({ text }) => text);

const guide = (name, ...cities) => `<h1></h1><h1>${name}</h1><p><i>thai</i> <i>${name} style</i></p><ul>
  ${cities.map((city) => `<li data-id="id-${city}"><div class=card><a href="/in/${city}">${city}</a> <b>1-${city}</b> <b>2-${city}</b></div>`).join("")}</ul>`;
const branch = (city) => ({ city, link: `/in/${city}`, phones: [`1-${city}`, `2-${city}`] });
const dataOf = (name, ...cities) => ({ name, tags: ["thai", `${name} style`], branches: cities.map(branch) });
const examples = [{ page: guide("Wok", "Venice", "Malibu"), data: dataOf("Wok", "Venice", "Malibu") }];
const everyRule = {
  name: cssRule("h1"),
  tags: cssRule("p > i"),
  branches: cssRule("ul > li"),
  "branches.city": cssRule("a"),
  "branches.link": cssRule("a", { attribute: "HREF" }),
  "branches.phones": { builder: "css", selector: ":scope b" },
};

test.for([
  ["every field, with no other builder", [css()], everyRule],
  ["the records alone", defaultBias(), { branches: cssRule("li") }],
  ["an inner element as the record", defaultBias(), { branches: cssRule(".card") }],
  ["a field of learned records", defaultBias(), { "branches.city": cssRule("li a") }],
])("pins %s", ([, bias, rules]) => {
  const { wrapper } = learn({ bias, examples, rules });
  const loaded = load(JSON.parse(JSON.stringify(wrapper)), bias);
  expect(loaded.extract(guide("Zeytin", "Ojai", "Napa", "Lodi")).data).toEqual(
    dataOf("Zeytin", "Ojai", "Napa", "Lodi"),
  );
  const pinned = loaded.explain().filter(({ builders }) => builders.includes("css"));
  expect(pinned.map(({ field }) => field)).toEqual(Object.keys(rules));
  for (const { rule } of pinned) expect(rule).toMatchObject({ package: "@wrapsmith/builder-css", version: 1 });
});

test("pins records that have no text", () => {
  const page = "<figure><img src=a.png alt=Ant></figure><figure><img src=b.png alt=Bee></figure>";
  const data = {
    photos: [
      { src: "a.png", alt: "Ant" },
      { src: "b.png", alt: "Bee" },
    ],
  };
  const rules = { photos: cssRule("img", { blank: true }), "photos.src": cssRule(":scope", { attribute: "src" }) };
  expect(learn({ bias: defaultBias(), examples: [{ page, data }], rules }).wrapper.extract(page).data).toEqual(data);
});

test("a selector that does not give the labels is refused", () => {
  expect(() => learn({ bias: defaultBias(), examples, rules: { name: cssRule("i") } })).toThrow(
    /"name".*`i`.*does not give/,
  );
});

test.for([
  [{ selector: "p[" }, /"p\[" is not valid/],
  [{ selector: " " }, /empty/],
  [{ selector: "p >" }, /ends with a combinator/],
  [{ selector: "> p" }, /Put :scope first/],
  [{ selector: "a::attr(href)" }, /give "attribute"/],
  [{ selector: "p:constructor" }, /:constructor is not supported/],
  [{ selector: "p:nth-child(x)" }, /is not valid/],
  [{ selector: "p:has(a:has(b))" }, /cannot be nested/],
  [{ selector: ":not(".repeat(50_000) }, /longer than 1000/],
  [{ selector: "a", atribute: "href" }, /atribute/],
])("a bad rule is refused with its cause (%#)", ([rule, message]) => {
  const pin = () => learn({ bias: [css()], examples, rules: { name: { builder: "css", ...rule } } });
  expect(pin).toThrow(WrapsmithError);
  expect(pin).toThrow(message);
});

test("a selector that backtracks without end is stopped", () => {
  expect(() => textsOf(`nav ${"div ".repeat(30)}`, `${"<div>".repeat(100)}x`)).toThrow(/too many steps/);
  expect(() => textsOf("div:has(nav)", `${"<div>".repeat(100_000)}x`)).toThrow(/too many steps/);
});

test("long lists and deep pages stay within the budget", () => {
  expect(textsOf("ul li:nth-child(2n):not(:last-of-type)", `<ul>${"<li>x".repeat(50_000)}`)).toHaveLength(24_999);
  expect(textsOf("body div > b", `${"<div>".repeat(100_000)}<b>x`)).toEqual(["x"]);
});
