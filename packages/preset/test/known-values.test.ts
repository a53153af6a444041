import { learn } from "@wrapsmith/core";
import { repair } from "@wrapsmith/health";
import { expect, test } from "vitest";
import { defaultBias } from "../src/index.ts";

const bias = defaultBias();
const GOODS = [
  { title: "Oak Desk", code: "KD-7140", weight: 21.5, rooms: ["Study"], price: 310, since: "2024-03-14" },
  { title: "Elm Stool", code: "MS-2291", weight: 3.2, rooms: ["Kitchen", "Hall"], price: 45, since: "2024-04-15" },
  { title: "Ash Shelf", code: "HS-5063", weight: 12.8, rooms: ["Hall"], price: 120, since: "2024-05-16" },
  { title: "Yew Bowl", code: "WB-9917", weight: 1.4, rooms: ["Kitchen"], price: 28, since: "2024-06-17" },
];
const links = (names) => names.map((name) => `<a href="/${name}">${name}</a>`).join(" ");
const before = ({ title, code, weight, rooms, price, since }) =>
  `<body><div class="sheet"><h1 class="name">${title}</h1><b class="cost">$${price}</b><i class="code">${code}</i><u class="mass">${weight} kg</u><s-day class="day">${since}</s-day><p class="rooms">${links(rooms)}</p></div>`;
const after = ({ title, code, weight, rooms, price, since }, cost = `<em>$${price}</em>`) =>
  `<body><nav>${links(["Study", "Kitchen", "Hall", "Garden"])}</nav><main><h2>${title}</h2><div>${cost}</div><ul><li>${code}</li><li>${weight} kg</li><li>${since.split("-").reverse().join(".")}</li></ul><section>${links(rooms)}</section></main><aside>${links(["Offers", "Contact"])}</aside>`;
const pick = (data, names) => Object.fromEntries(names.map((name) => [name, data[name]]));

function repaired(names, pages, known = {}) {
  const keyed = (name) => (name === "since" ? "since:date" : name);
  const data = Object.fromEntries(names.map((name) => [keyed(name), GOODS[1][name]]));
  const { wrapper } = learn({ bias, examples: [{ page: before(GOODS[1]), data }], unlabelled: GOODS.map(before) });
  const named = pages.map((page, at) => ({ name: `today/${at}.html`, page }));
  const result = repair({ bias, wrapper, pages: named, ...known });
  return { ...result, data: pages.map((page) => result.wrapper.extract(page).data) };
}
const answers = GOODS.map((data, at) => ({ name: `yesterday/${at}.html`, data }));

test.each([
  { answers },
  { examples: answers.slice(0, 2).map(({ data }) => ({ data: pick(data, ["title", "rooms"]) })) },
])("a list is not read from a menu that has its known values among others", (known) => {
  const { data } = repaired(
    ["title", "rooms"],
    GOODS.map((own) => after(own)),
    known,
  );
  expect(data).toEqual(GOODS.map((own) => pick(own, ["title", "rooms"])));
});

test("a known price that has changed, or is now struck out, is not held to", () => {
  const costs = ['<em class="line-through">$310</em> <em>$250</em>', "<em>$49</em>"];
  const { data, knownPages } = repaired(
    ["title", "code", "price"],
    GOODS.map((own, at) => after(own, costs[at])),
    { answers },
  );
  expect(data.map(({ price }) => price)).toEqual([250, 49, 120, 28]);
  expect(knownPages).toBe(4);
});

test("known values teach a new format", () => {
  const { data } = repaired(
    ["title", "since"],
    GOODS.map((own) => after(own)),
    { answers },
  );
  expect(data.map(({ since }) => since)).toEqual(GOODS.map(({ since }) => since));
});

test("a rule that still finds a likely value is mended if the known ones stand elsewhere", () => {
  const pages = GOODS.map((own, at) => after(own, `<b class="cost">$${at + 15}</b> delivery <em>$${own.price}</em>`));
  expect(repaired(["title", "price"], pages, { answers }).data.map(({ price }) => price)).toEqual([310, 45, 120, 28]);
});

test("with no known values, a number is not read from another field's code", () => {
  const { data } = repaired(
    ["code", "weight"],
    GOODS.map((own) => after(own)),
  );
  for (const [at, { weight }] of data.entries()) expect([GOODS[at].weight, null]).toContain(weight);
});
