import { expect, test } from "vitest";
import { each, expectToLearn, page } from "./scenario.ts";

test("one item on a page of each layout gives both lists, and not all that lies around them", () => {
  const facts = '<ul><li class="fact"><b>Author:</b> Ann Lee</li><li class="fact"><b>Serves:</b> four</li></ul>';
  const recipe = (name, items) =>
    page(
      `<div class="card">${facts}<div class="${name}"><ul>${each(items, (item) => `<li>${item}</li>`)}</ul></div></div>`,
    );
  const [soup, pie] = [
    ["2 leeks", "1 onion", "3 cups of stock", "1 bay leaf"],
    ["4 apples", "2 cups of flour", "1 egg"],
  ];
  const [older, newer] = [recipe("needs", soup), recipe("shopping", pie)];
  expectToLearn({
    train: [
      [older, { items: ["...", soup[1], "..."] }],
      [newer, { items: ["...", pie[1], "..."] }],
    ],
    tests: [
      [older, { items: soup }],
      [newer, { items: pie }],
      [recipe("needs", pie), { items: pie }],
    ],
    blind: true,
  });
});

test("records that are rows on one page and bullets on another are learned as both", () => {
  const specs = (...pairs) => pairs.map((pair) => ({ key: pair.split("=")[0], value: pair.split("=")[1] }));
  const rest = "<p>Ships in a week</p><p>Back to top</p>";
  const rows = (all) =>
    page(
      `<table class="specs">${each(all, ({ key, value }) => `<tr><th>${key}</th><td>${value}</td></tr>`)}</table>${rest}`,
    );
  const bullets = (all) =>
    page(`<ul class="details">${each(all, ({ key, value }) => `<li><b>${key}</b> <i>${value}</i></li>`)}</ul>${rest}`);
  const [feeder, wagon, mug] = [
    specs("Weight=2 kg", "Colour=Teak", "Maker=Brook Ltd", "Height=30 cm"),
    specs("Wheels=Four", "Load=80 kg", "Frame=Steel"),
    specs("Volume=300 ml", "Glaze=Blue", "Origin=Wales"),
  ];
  const wrapper = expectToLearn({
    train: [
      [rows(feeder), { specs: [...feeder.slice(0, 2), "..."] }],
      [bullets(wagon), { specs: [...wagon.slice(0, 2), "..."] }],
    ],
    tests: [
      [rows(mug), { specs: mug }],
      [bullets(mug), { specs: mug }],
    ],
  });
  // Each labelled page shows a part of the page in which the list may stand.
  for (const html of [rows(feeder), bullets(wagon)])
    expect(
      wrapper
        .extract(html)
        .warnings.map(({ message }) => message)
        .join(),
    ).not.toContain("another part of the page");
});
