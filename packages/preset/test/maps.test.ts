import { learn } from "@wrapsmith/core";
import { check, measureAccuracy, repair, suggest } from "@wrapsmith/health";
import { defaultBias } from "@wrapsmith/preset";
import { describe, expect, test } from "vitest";
import { each, expectToLearn, page } from "./scenario.ts";

const rows = (render, open, close) => (map) =>
  page(`<h1>Tent</h1>${open}${each(Array.isArray(map) ? map : Object.entries(map), render)}${close}`);
const table = rows(([key, value]) => `<tr><th>${key}<td>${value}`, '<table class="specs">', "</table>");
const terms = rows(([key, value]) => `<dt>${key}</dt><dd>${value}</dd>`, "<dl>", "</dl>");
const LAYOUTS = {
  table,
  terms,
  cells: rows(([key, value]) => `<tr><td>${key}:<td>${value}`, "<table><tr><th>Feature<th>Detail", "</table>"),
  items: rows(([key, value]) => `<li><b>${key}:</b> ${value}</li>`, '<ul class="facts">', "</ul>"),
  lines: rows(([key, value]) => `${key}: ${value}<br>`, '<p class="facts">', "</p>"),
  grid: rows(([key, value]) => `<div class="k">${key}</div><div class="v">${value}</div>`, "<section>", "</section>"),
  boxes: rows(([key, value]) => `<div><span>${key}</span><span>${value}</span></div>`, "<section>", "</section>"),
};
const tent = { Weight: "2 kg", Colour: "Green", Poles: "3", Floor: "Nylon" };
const stove = {
  Fuel: "Butane or propane, from any cartridge with a screw valve that is sold in Europe",
  "Boil time (1 l)": "3 min 20 s",
  Weight: "85 g",
  ["__proto__"]: "None",
  Igniter: "Yes",
};
const label = { Weight: "2 kg", Colour: "Green", "...": "..." };
const learned = (html, specs = label) =>
  learn({ bias: defaultBias(), examples: [{ page: html, data: { specs } }] }).wrapper;

describe.each(Object.entries(LAYOUTS))("a map in %s", (_, render) => {
  test.each([
    ["its first entries", label],
    ["one entry", { Weight: "2 kg", "...": "..." }],
    ["entries that lie apart", { Weight: "2 kg", Poles: "3", "...": "..." }],
    ["later entries", { Colour: "Green", Poles: "3", "...": "..." }],
    ["any entries in any order", { Floor: "Nylon", Poles: 3, "...": "..." }],
  ])("is learned from %s", (_, specs) => {
    const tests = [tent, stove].map((map) => [render(map), { specs: map }]);
    const wrapper = expectToLearn({ train: [[render(tent), { specs }]], tests, blind: true });
    expect(wrapper.extract(render(stove)).warnings).toEqual([]);
  });
});

test("a repeated key keeps each value, and a key with none is left out", () => {
  const entries = [
    ["Colour", "Red"],
    ["Size", ""],
    ["Colour", "Blue"],
    ["", "Grey"],
    ["Colour", "Red"],
  ];
  const noted = table(entries).replace("</table>", '<tr><td colspan="2">Colours vary$&');
  expect(learned(table(tent)).extract(noted).data).toEqual({ specs: { Colour: "Red\nBlue\nGrey" } });
  const several = terms({ Colour: "Red</dd><dd>Blue", Size: "L" });
  expect(learned(terms(tent)).extract(several).data).toEqual({ specs: { Colour: "Red\nBlue", Size: "L" } });
});

test("other examples may be complete, empty or have a repeated key", () => {
  const twice = table([
    ["Colour", "Red"],
    ["$ each", "4"],
    ["Colour", "Blue"],
  ]);
  const train = [
    [twice, { specs: { Colour: ["Red", "Blue"], "$ each": "4" } }],
    [table(tent), { specs: label }],
    [table({}), { specs: {} }],
  ];
  expectToLearn({ train, tests: [stove, {}].map((map) => [table(map), { specs: map }]) });
});

test("each record may have a map", () => {
  const box = ([name, map]) => `<article><h2>${name}</h2>${/<dl>.*<\/dl>/s.exec(terms(map))[0]}</article>`;
  const shop = (...goods) => page(each(goods, box));
  const goods = (...all) => ({ goods: all.map(([name, specs]) => ({ name, specs })) });
  const mat = { Length: "180 cm", Foam: "Closed cell" };
  expectToLearn({
    train: [[shop(["Tent", tent], ["Mat", mat]), goods(["Tent", label], ["Mat", mat])]],
    tests: [[shop(["Stove", stove], ["Dome", tent]), goods(["Stove", stove], ["Dome", tent])]],
  });
});

test.each([
  [{ "...": "..." }, "is a map with no entry"],
  [{ Weight: { net: "2 kg" }, "...": "..." }, "is a map, so each entry"],
  [[{ $key: "Weight", note: "2 kg" }], "is a map, so each entry"],
  [{ Weight: "9 kg", "...": "..." }, '"9 kg" is not on the page'],
])("%j is refused", (specs, message) => {
  expect(() => learned(table(tent), specs)).toThrow(message);
});

test("check counts entries, and labels are compared by key", () => {
  const wrapper = learned(table(tent));
  expect(check(wrapper, [table(tent), table({})]).fields).toMatchObject([
    { field: "specs", coverage: 0.5, values: 4 },
    { field: "specs.$key", samples: ["Weight", "Colour", "Poles"] },
    { field: "specs.$value", samples: ["2 kg", "Green", "3"] },
  ]);
  const html = table([...Object.entries(tent), ["Colour", "Blue"]]);
  const mistakes = (specs) =>
    measureAccuracy(wrapper, [{ page: html, data: { specs } }]).mistakes.map(({ expected, found }) => [
      expected,
      found,
    ]);
  expect(mistakes(wrapper.extract(html).data.specs)).toEqual([]);
  expect(mistakes({ Floor: "Nylon", Colour: ["Blue", "Green"], "...": "..." })).toEqual([]);
  expect(mistakes({ Poles: "4", "...": "..." })).toEqual([["4", "3"]]);
  expect(mistakes(tent)).toEqual([
    [null, "Colour"],
    [null, "Blue"],
  ]);
});

test("suggest offers a map's label, and repair keeps it a map", () => {
  const named = rows(
    ([key, value]) => `<li class="spec"><b class="k">${key}</b> <i class="v">${value}</i>`,
    '<ul class="specs">',
    "</ul>",
  );
  const renamed = (map) => named(map).replace(/class="/g, "$&new-");
  const examples = [{ page: named(tent), data: { specs: label } }];
  const { wrapper } = learn({ bias: defaultBias(), examples, unlabelled: [named(stove)] });
  expect(suggest(wrapper, [renamed(stove)])[0].data).toEqual({ specs: { ...stove, "...": "..." } });
  const repaired = repair({ wrapper, bias: defaultBias(), examples, pages: [terms(tent), terms(stove)] }).wrapper;
  expect(repaired.extract(terms(stove)).data).toEqual({ specs: stove });
});

test("a map whose keys are not beside their values is refused with the reason", () => {
  const across = "<table><tr><th>Weight<th>Colour<th>Poles<tr><td>2 kg<td>Green<td>3</table>";
  const data = `<script type="application/json">${JSON.stringify({ specs: tent })}</script>`;
  for (const body of [across, data]) expect(() => learned(page(body))).toThrow("Each key must stand beside its value");
});
