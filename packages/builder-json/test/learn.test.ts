import { bracket } from "@wrapsmith/builder-bracket";
import { compose, learn, load } from "@wrapsmith/core";
import { checkBuilder } from "@wrapsmith/testkit";
import { expect, test } from "vitest";
import { json } from "../src/index.ts";

const bias = [json(), compose(json(), bracket())];
const linked = (data) => `<script type="application/ld+json">${JSON.stringify(data)}</script>`;

function transfer(page, data, otherPage) {
  const { wrapper } = learn({ bias, examples: [{ page, data }] });
  return load(JSON.parse(JSON.stringify(wrapper)), bias).extract(otherPage).data;
}

test("the builder is lawful", () => {
  expect(() => checkBuilder(json())).not.toThrow();
});

test("nested records in a page that is JSON", () => {
  const page = (...shops) => JSON.stringify({ total: shops.length, shops });
  const shops = [
    {
      city: "Rome",
      staff: [
        { name: "Ann", age: "31" },
        { name: "Bo", age: "45" },
      ],
    },
    { city: "Oslo", staff: [{ name: "Cy", age: "28" }] },
  ];
  const others = [
    { city: "Bern", staff: [] },
    {
      city: null,
      staff: [
        { name: "Di", age: null },
        { name: "Ed", age: "50" },
      ],
    },
  ];
  expect(transfer(page(...shops), { shops }, page(...others))).toEqual({ shops: others });
});

test("part of a string", () => {
  const page = (weight) => `<script>state = {item: {note: 'Weight: ${weight} kg'}}</script>`;
  expect(transfer(page("12"), { weight: "12" }, page("7.5"))).toEqual({ weight: "7.5" });
});

test("steps with headings of their own", () => {
  const page = (...steps) =>
    linked({ "@type": "HowTo", step: steps.map(([name, text]) => ({ "@type": "HowToStep", text, name })) });
  const first = page(["Sand", "Rub it down."], ["Paint it.", "Paint it."], ["Dry", "Wait a day."]);
  const other = page(["Cut the…", "Cut the board."], ["Join", "Glue the ends."]);
  expect(transfer(first, { steps: ["Sand", "Rub it down.", "Paint it.", "..."] }, other).steps).toEqual([
    "Cut the board.",
    "Join",
    "Glue the ends.",
  ]);
  expect(transfer(first, { steps: ["Rub it down.", "Paint it.", "..."] }, other).steps).toEqual([
    "Cut the board.",
    "Glue the ends.",
  ]);
});

test("the page's subject is preferred to the page", () => {
  const page = (headline, name) =>
    linked({
      "@graph": [
        { "@type": "WebPage", headline },
        { "@type": "Book", name, isbn: "1" },
      ],
    });
  expect(transfer(page("Emma", "Emma"), { title: "Emma" }, page("Why read Ulysses", "Ulysses")).title).toBe("Ulysses");
});
