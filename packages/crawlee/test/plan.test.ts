import { expect, test } from "vitest";
import { Plan } from "../src/plan.ts";
import { Scope } from "../src/scope.ts";

const field = (name, kind = "text", fields = []) => ({ name, kind, fields, rule: {} });
const fields = [
  field("title"),
  field("offers", "records", [field("text")]),
  field("groups", "records", [
    field("heading"),
    field("items", "records", [field("url"), field("sizes", "records", [field("price")])]),
  ]),
];
const item = (name, ...prices) => ({ url: `/${name}`, sizes: prices.map((price) => ({ price })) });
const data = {
  title: "Lamps",
  offers: [{ text: "Two for one" }, { text: null }],
  groups: [
    { heading: "Desk", items: [item("a", "1", "2"), item("b")] },
    { heading: "Floor", items: [item("c", "3"), item("d", "4")] },
  ],
};

test.each([
  ["groups.items.url", [2], "c"],
  ["groups.items", [0, 3], "ad"],
  ["groups.heading", [1], "cd"],
  ["groups.items.sizes.price", [1, 2], "ac"],
  ["groups.items.url", undefined, "abcd"],
  ["offers.text", [1], "abcd"],
  ["title", undefined, "abcd"],
])("a warning about %s in the records %j goes to the items %s", (name, records, expected) => {
  const url = "http://a.test/";
  const plan = new Plan({ wrapper: { fields }, detail: { field: "groups.items.url", wrapper: { fields: [] } } });
  const warnings = [{ kind: "unlike", field: name, message: "It is odd.", records }];
  const warned = plan
    .expand({ url, base: url, data, warnings }, new Scope(url, {}))
    .steps.filter((step) => step.warnings[0]);
  expect(warned.map((step) => step.url.at(-1)).join("")).toBe(expected);
  expect(warned[0].warnings[0]).not.toHaveProperty("records");
});
