import { learn, load } from "@wrapsmith/core";
import { defaultBias } from "@wrapsmith/preset";
import { describe, expect, test } from "vitest";
import { each, page } from "./scenario.ts";

const bias = defaultBias();
const taught = (examples, unlabelled = []) =>
  learn({ bias, examples: examples.map(([html, data]) => ({ page: html, data })), unlabelled });
const doubts = (wrapper, html) => wrapper.extract(html).warnings.filter(({ kind }) => kind === "doubt");

describe("two places that agree on the labelled page", () => {
  const trip = (from, to) => page(`<p class="trip"><span class="a">${from}</span> – <span class="b">${to}</span></p>`);
  const [loop, away, back] = [trip("Ely", "Ely"), trip("Bath", "York"), trip("Hull", "Rye")];

  test("lower the confidence once they are seen to differ, until that page is labelled", () => {
    const unsure = taught([[loop, { town: "Ely" }]], [away, back]);
    const sure = taught(
      [
        [loop, { town: "Ely" }],
        [away, { town: "York" }],
      ],
      [back],
    );
    expect(unsure.fields[0].confidence).toBeLessThan(sure.fields[0].confidence - 0.1);
    expect(sure.fields[0].confidence).toBeGreaterThan(0.9);
    expect(sure.wrapper.extract(back)).toEqual({ data: { town: "Rye" }, warnings: [] });
  });

  test("say that labelling settles it, also after loading", () => {
    const wrapper = load(JSON.parse(JSON.stringify(taught([[loop, { town: "Ely" }]], [away, back]).wrapper)), bias);
    expect(doubts(wrapper, away)).toMatchObject([
      { message: expect.stringContaining("Labelling this page settles it") },
    ]);
  });
});

test("a list that is empty on the unlabelled pages of another template is not healthy", () => {
  const team = (...names) => page(`<ul class="team">${each(names, (name) => `<li class="member">${name}`)}</ul>`);
  const tiles = (...names) => page(`<div class="tiles">${each(names, (name) => `<figure>${name}</figure>`)}</div>`);
  const others = [tiles("Cy Moss", "Di Lund"), tiles("Ed Roe", "Flo Ames"), team("Gil Fry", "Hal Day")];
  const { wrapper } = taught([[team("Ann Vale", "Bo Reed"), { names: ["Ann Vale", "Bo Reed"] }]], others);
  expect(others.map((html) => wrapper.extract(html).warnings.length > 0)).toEqual([true, true, false]);
});

describe("a stranger among the records", () => {
  const row = ([name, count], extra = "") => `<li class="row${extra}"><b>${name}</b> <i>${count}</i></li>`;
  const stock = (...rows) => page(`<ul class="stock">${rows.join("")}</ul>`);
  const record = ([name, count]) => ({ name, count: String(count) });
  const FIRST = [
    ["Nails", 40],
    ["Hinges", 12],
    ["Hooks", 7],
  ];
  const example = [stock(...FIRST.map((own) => row(own))), { rows: FIRST.map(record) }];
  const { wrapper } = taught([example]);
  const usual = [row(["Bolts", 9]), row(["Clips", 21])];

  test("is not seen in a row that repeats the one number above it", () =>
    expect(doubts(wrapper, stock(row(["Bolts", 9]), row(["Clips", 0]), row(["Pins", 9])))).toEqual([]));

  test("is not there on a usual page", () =>
    expect(wrapper.extract(stock(...usual, row(["Pins", 5]))).warnings).toEqual([]));

  test.each([
    [row(["Altogether", 30]), "adds up"],
    [row(["Loans", 4], " promoted"), "advert"],
  ])("is kept, and in doubt: %s", (stranger, reason) => {
    expect(wrapper.extract(stock(...usual, stranger)).data.rows).toHaveLength(3);
    expect(doubts(wrapper, stock(...usual, stranger))).toMatchObject([
      { field: "rows", message: expect.stringContaining(reason) },
    ]);
  });

  test("is no longer in doubt on any page once a label has shown one with its words to be a record", () => {
    const rows = [
      ["Bolts", 9],
      ["Clips", 21],
      ["Pins", 30],
    ];
    const settled = taught([example, [stock(...rows.map((own) => row(own))), { rows: rows.map(record) }]]).wrapper;
    expect(settled.extract(stock(row(["Pegs", 2]), row(["Tacks", 6]), row(["Pins", 8]))).warnings).toEqual([]);
  });
});

test("a rule's terms are named, and a field in records is no surer than its list", () => {
  const list = page(`<ul class="crew">${each(["Ann", "Bo", "Cy", "Di"], (name) => `<li><b>${name}</b>`)}</ul>`);
  const [crew, name] = taught([[list, { crew: [{ name: "Ann" }, { name: "Bo" }, "..."] }]]).wrapper.explain();
  expect(crew.terms).toMatchObject({ fragility: expect.any(Number), completeness: expect.any(Number) });
  expect(name.confidence).toBeLessThanOrEqual(crew.confidence);
});
