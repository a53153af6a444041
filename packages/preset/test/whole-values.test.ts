import { describe, it } from "vitest";
import { each, expectToLearn, page } from "./scenario.ts";

it("gives each row under a heading, where the labelled page has one under each", () => {
  const stalls = (...towns) => [
    page(
      each(towns, ([town, ...rows]) => `<h3>${town}</h3>${each(rows, ([a, b]) => `<p><b>${a}</b> <i>${b}</i></p>`)}`),
    ),
    { stalls: towns.flatMap(([town, ...rows]) => rows.map(([goods, pitch]) => ({ town, goods, pitch }))) },
  ];
  expectToLearn({
    train: [stalls(["Oban", ["Fish", "14"]], ["Wick", ["Wool", "27"]])],
    tests: [stalls(["Perth", ["Jam", "31"], ["Eggs", "52"]], ["Ayr", ["Bread", "18"], ["Cheese", "29"]])],
  });
});

describe.each([false, true])("a value that ends in a digit (blind: %s)", (blind) => {
  const learn = (render, ...pairs) => {
    const [first, ...tests] = pairs.map(([shown, value], at) => [
      page(`<h1>Lot ${"ABC"[at]}</h1>${render(shown)}`),
      { value },
    ]);
    expectToLearn({ train: [first], tests, blind });
  };

  it("keeps a letter that is joined to it", () => {
    learn(
      (age) => `<p class="age"><img src="/signs/age.png" alt="Rated ${age}"></p>`,
      ["15", "15"],
      ["12A", "12A"],
      ["18", "18"],
    );
  });

  it("keeps a fraction that is not zero", () => {
    learn((price) => `<p class="price">£${price}</p>`, ["49.00", "49"], ["36.50", "36.50"], ["1,200.00", "1,200"]);
  });

  it("is cut where the label is", () => {
    learn((time) => `<p class="length">${time}</p>`, ["118mins", "118"], ["96mins", "96"]);
    learn((version) => `<p class="version">v${version}</p>`, ["3.14", "3"], ["2.7", "2"]);
  });
});

describe("a sale that puts the old price in the price's element", () => {
  const amount = (price) => `<span><bdi><span>$</span>${price}</bdi></span>`;
  const sales = [
    `<del>${amount("31.00")}</del> <ins>${amount("24.50")}</ins>`,
    `<s>$31.00</s> ${amount("24.50")}`,
    `<span class="old-price">$31.00</span> ${amount("24.50")}`,
  ];

  it.each([
    ["a paragraph", (price) => `<p class="price">${price}</p>`],
    ["a cell", (price) => `<table><tr><th>Price</th><td>${price}</td></tr><tr><th>Wood</th><td>Oak</td></tr></table>`],
  ])("gives the new price in %s", (_, render) => {
    const lot = (shown, price) => [page(`<h1>Stool</h1>${render(shown)}`), { price }];
    expectToLearn({
      train: [lot(amount("58.20"), "$58.20")],
      tests: sales.map((sale) => lot(sale, "$24.50")),
      blind: true,
    });
  });

  it("leaves off the currency sign if the label does", () => {
    const lot = (shown, price) => [page(`<h1>Stool</h1><p class="price">${shown}</p>`), { price }];
    expectToLearn({ train: [lot("$58.20", "58.20")], tests: [lot("<s>$31.00</s> $24.50", "24.50")], blind: true });
  });
});

it("a heading that is labelled without its link sign keeps the code in other headings", () => {
  const manual = (heading, shown = heading) => [
    page(`<main><h2>${shown}<a class="anchor" href="#top">¶</a></h2><p>Read this first.</p></main>`),
    { heading },
  ];
  expectToLearn({
    train: [manual("Getting started")],
    tests: [manual("Keeping state"), manual("Finding leaks with trace", "Finding leaks with <code>trace</code>")],
  });
});

it("a listing of one line is read whole where it has several", () => {
  const manual = (name, ...lines) => [
    page(
      `<h1>${name}</h1><table class="listing">${lines.map((line) => `<tr><td><span class="code">${line}</span></td></tr>`).join("")}</table>`,
    ),
    { listing: lines.join(" ") },
  ];
  expectToLearn({
    train: [manual("Now", "function Now: Time;")],
    tests: [manual("Today", "function Today: Date;"), manual("Join", "function Join(", "parts: List", "): Text;")],
  });
});
