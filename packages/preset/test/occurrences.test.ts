import { describe, test } from "vitest";
import { each, expectToLearn, page } from "./scenario.ts";

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);
const pairs = (render, all) => all.map((data) => [render(data), data]);

describe.each([
  ["with other pages", false],
  ["from one page alone", true],
])("a price that occurs elsewhere by chance, %s", (_, blind) => {
  const lamps = [
    { name: "Reading Lamp", price: "18" },
    { name: "Desk Light", price: "45" },
    { name: "Floor Lamp", price: "120" },
  ];
  const learnsPrice = (extra, head = "") => {
    const render = ({ name, price }) =>
      page(`<h1>${name}</h1><div class="buy"><span>€</span><span>${price}</span></div>${extra}`, head);
    const [first, ...tests] = pairs(render, lamps);
    expectToLearn({ train: [first], tests, blind });
  };

  test("is not an option of a menu", () => {
    learnsPrice(
      `<form class="price-alert"><select name="day">${each(range(1, 31), (day) => `<option>${day}</option>`)}</select></form>`,
    );
  });

  test("is not an option of a menu where the page writes it with cents", () => {
    const menu = `<form><select>${each(range(1, 31), (day) => `<option>${day}</option>`)}</select></form>`;
    const render = ({ name, price }) => page(`${menu}<h1>${name}</h1><p class="amount">${price},00 kr</p>`);
    const [first, ...tests] = pairs(render, lamps);
    expectToLearn({ train: [first], tests, blind });
  });

  test("is not a setting of a script", () => {
    learnsPrice("", `<script>window.tracking = {"sample":{"rate":18},"site":"north"};</script>`);
  });

  test("is not a size on a button", () => {
    learnsPrice(
      `<div class="sizes">${each([16, 17, 18], (size) => `<button class="size-${size}">${size}</button>`)}</div>`,
    );
  });
});

test("a rule does not rest on an id that is made from the page's title", () => {
  const render = ({ title, summary }) =>
    page(
      `<div class="note"><p>This is a draft.</p></div><div class="chapter" id="${title.toLowerCase().replace(" ", "-")}">` +
        `<h1>${title}</h1><p>${summary}</p><p>Read on below.</p></div>`,
    );
  const [first, ...tests] = pairs(render, [
    { title: "Pruning Roses", summary: "Cut above an outward bud in late winter." },
    { title: "Sowing Beans", summary: "Wait until the last frost has passed." },
  ]);
  expectToLearn({ train: [first], tests, blind: true });
});
