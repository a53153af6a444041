import { learn, load } from "@wrapsmith/core";
import { describe, expect, test } from "vitest";
import { json } from "../src/index.ts";

const bias = [json()];
const linked = (data) => `<script type="application/ld+json">${JSON.stringify(data)}</script>`;
const product = (name, sku, more) => ({ "@type": "Product", name, sku, ...more });
const page = (heading, ...entities) => `<h1>${heading}</h1>${entities.map(linked).join("")}`;

function learned(html, data) {
  const { wrapper } = learn({ bias, examples: [{ page: html, data }] });
  return (other) => load(JSON.parse(JSON.stringify(wrapper)), bias).extract(other).data;
}

describe("among several products, the page's own", () => {
  const extract = learned(page("Oak Desk", product("Oak Desk", "D-1")), { sku: "D-1" });
  const [own, teaser] = [product("Pine Shelf", "own"), product("Wall Hook", "teaser")];

  test.each([
    ["comes after a teaser", page("Pine Shelf", teaser, own)],
    ["is in one array with it", page("Pine Shelf", [teaser, own])],
    ["is in one graph with it", page("Pine Shelf", { "@graph": [teaser, own] })],
    ["comes after a teaser of two types", page("Pine Shelf", { ...teaser, "@type": ["Book", "Product"] }, own)],
    ["is named in other letters", page("PINE <b>shelf</b>™", teaser, own)],
    ["is named with more words", page("Acme Pine Shelf, 80 cm", teaser, product("Pine", "teaser"), own)],
    ["is named with fewer words", page("Pine Shelf", teaser, product("Pine Shelf, 80 cm | Acme", "own"))],
    ["has a name that a teaser's starts with", page("Pine Shelf", product("Pine Shelf Bracket", "teaser"), own)],
    ["is named without spaces", page("松の本棚", product("壁のフック", "teaser"), product("松の本棚", "own"))],
    ["is named by the second heading", `<h1>Acme</h1>${page("Pine Shelf", teaser, own)}`],
    ["is not named by an aside's heading", `<aside>${page("Wall Hook", teaser)}</aside>${page("Pine Shelf", own)}`],
    ["is named by the title alone", `<title>Pine Shelf | Acme</title>${linked([teaser, own])}`],
    ["is not in an aside, if none is named", `<aside>${linked(teaser)}</aside>${page("Just in", own)}`],
    ["is the first, if nothing else tells", page("Just in", own, teaser)],
    ["is described twice", page("Pine Shelf", teaser, product("Pine Shelf"), product("Pine Shelf - Acme", "own"))],
  ])("%s", (_, html) => expect(extract(html)).toEqual({ sku: "own" }));

  test.each([
    ["lacks the value", page("Pine Shelf", teaser, product("Pine Shelf"))],
    ["has no JSON-LD", `<h1>Pine Shelf</h1><aside>${linked(teaser)}</aside>`],
  ])("borrows nothing when it %s", (_, html) => expect(extract(html)).toEqual({ sku: null }));

  test("gives its own list", () => {
    const withColours = (name, ...color) => product(name, "1", { color });
    const colours = learned(page("Oak Desk", withColours("Oak Desk", "red", "tan")), { colours: ["red", "tan"] });
    const other = page("Pine Shelf", withColours("Wall Hook", "grey"), withColours("Pine Shelf", "blue", "teal"));
    expect(colours(other)).toEqual({ colours: ["blue", "teal"] });
  });
});

test("a list of products keeps them all, though the heading names the first", () => {
  const names = learned(page("Desk", product("Desk"), product("Lamp")), { names: ["Desk", "..."] });
  expect(names(page("Hook", product("Shelf"), product("Hook")))).toEqual({ names: ["Shelf", "Hook"] });
});

test("an entity that the labelled page's heading does not name is not chosen by the heading", () => {
  const person = (name) => ({ "@type": "Person", name });
  const author = learned(page("Tides", person("Ann Lee")), { author: "Ann Lee" });
  expect(author(page("Meet Cy Young", person("Bo Chan"), person("Cy Young")))).toEqual({ author: "Bo Chan" });
});
