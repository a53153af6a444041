import { defaultBias } from "@wrapsmith/preset";
import { expect, test } from "vitest";
import { each, expectToLearn, page } from "./scenario.ts";

const table = (...rows) =>
  page(
    `<table>${each(rows, (cells, at) => `<tr>${each(cells, (cell) => (at ? `<td>${cell}` : `<th>${cell}`))}`)}</table>`,
  );
const facts = (...pairs) => page(`<dl>${each(pairs, ([caption, text]) => `<dt>${caption}<dd>${text}`)}</dl>`);
const script = (title) =>
  page(`<script type="application/ld+json">${JSON.stringify({ "@type": "Book", name: title })}</script>`);
const chart = (town, tide) =>
  page(`<p>Tides for ${town} <img src="/wave.gif">${tide}<img src="/moon.gif"> tonight</p>`);

// Each entry of the default bias that the corpus could do without has a page that needs it.
test.each([
  [
    "compose(table-cutin, bracket)",
    [
      table(["Tool", "Stock", "Order"], ["Rake", "4 (Ely)", "9 (Hull)"], ["Hoe", "2 (Bath)", "1 (York)"]),
      {
        items: [
          { tool: "Rake", depot: "Hull" },
          { tool: "Hoe", depot: "York" },
        ],
      },
    ],
    [table(["Tool", "Order", "Stock"], ["Axe", "3 (Bude)", "7 (Wells)"]), { items: [{ tool: "Axe", depot: "Bude" }] }],
  ],
  [
    "compose(label, bracket)",
    [facts(["Built", "1910 (Hull)"], ["Sold", "1932 (Bath)"], ["Lost", "1950 (Bude)"]), { town: "Bath" }],
    [
      facts(
        ["Refit", "1921 (Ely)"],
        ["Lost", "1960 (Wick)"],
        ["Built", "1899 (Leith)"],
        ["Sold", "1940 (York)"],
        ["Found", "1999 (Oban)"],
      ),
      { town: "York" },
    ],
    [facts(["Sold", "1955"], ["Built", "1901 (Leith)"]), { town: null }],
  ],
  [
    "compose(json, bracket)",
    [script("Salt (second edition)"), { title: "Salt" }],
    [script("Night Ferry (reprint)"), { title: "Night Ferry" }],
  ],
  [
    "landmark",
    [chart("Bude", "high <b>early</b>"), { tide: "high early" }],
    [chart("St Ives", "<i>very</i> low"), { tide: "very low" }],
  ],
])("%s earns its place", (name, training, ...tests) => {
  const scenario = { train: [training], tests, blind: name.includes("label") };
  expectToLearn(scenario);
  const without = defaultBias().filter((entry) => entry.name !== name);
  expect(without).toHaveLength(defaultBias().length - 1);
  expect(() => expectToLearn({ ...scenario, bias: without })).toThrow();
});
