import { learnFromAnswers } from "@wrapsmith/answers";
import { tagpath } from "@wrapsmith/builder-tagpath";
import { learn } from "@wrapsmith/core";
import { expect, test } from "vitest";
import { defaultBias } from "../src/index.ts";

const bias = defaultBias();
const NAMES = ["Oak Desk", "Elm Stool", "Ash Shelf", "Yew Bowl", "Fir Bench", "Box Spoon", "Teak Tray", "Pine Chest"];
const frame = (body) =>
  `<html><body><nav><a href="/">Home</a> <a href="/sale">Sale</a></nav>${body}<footer>Free delivery</footer></body></html>`;
const product = (at) =>
  frame(
    `<h1>${NAMES[at]}</h1><p class="price">$${at + 1},250</p><time>March ${at + 13}, 2024</time><a class="more" href="/p/${at}">More</a>${at % 2 ? '<b class="badge">In stock</b>' : ""}`,
  );
const answersOf = (pageAt, dataAt) =>
  NAMES.map((_, at) => ({ name: `${at}.html`, url: `https://shop.test/${at}`, page: pageAt(at), data: dataAt(at) }));
const run = (answers) => {
  const learned = learnFromAnswers({ bias, answers });
  return { ...learned, data: answers.map((own) => learned.wrapper.extract(own).data) };
};

test("overrules wrong, invented and reworded answers, fills in missing ones, and says so", () => {
  const slips = { 0: "Free delivery", 2: "ASH SHELF", 4: null, 5: "Ladle" };
  const { data, agreement, examples } = run(
    answersOf(product, (at) => ({ title: at in slips ? slips[at] : NAMES[at] })),
  );
  expect(data).toEqual(NAMES.map((title) => ({ title })));
  expect(agreement).toMatchObject([{ field: "title", answers: 7, agreed: 4, filled: 1 }]);
  expect(agreement[0].overruled).toEqual([
    { page: "0.html", answer: "Free delivery", value: "Oak Desk", isReworded: false },
    { page: "2.html", answer: "ASH SHELF", value: "Ash Shelf", isReworded: true },
    { page: "5.html", answer: "Ladle", value: "Box Spoon", isReworded: false },
  ]);
  expect(learn({ bias, examples }).wrapper.extract(product(0)).data).toEqual({ title: "Oak Desk" });
});

test("learns the conversion that most answers went through", () => {
  const truth = (at) => ({
    price: 1000 * at + 1250,
    since: `2024-03-${at + 13}`,
    link: `https://shop.test/p/${at}`,
    stocked: at % 2 === 1,
  });
  const { data } = run(
    answersOf(product, (at) => ({ ...truth(at), price: at === 0 ? "$1,250" : String(truth(at).price) })),
  );
  expect(data).toEqual(NAMES.map((_, at) => truth(at)));
});

test("a key may ask for a conversion", () => {
  const { data } = run(answersOf(product, (at) => ({ "since:date": `March ${at + 13}, 2024` })));
  expect(data[1]).toEqual({ since: "2024-03-14" });
  expect(run(answersOf(product, (at) => ({ "price:number": `$${at + 1},250` }))).data[1]).toEqual({ price: 2250 });
  const bare = (at) => product(at).replace("$", "");
  const { failures } = run(answersOf(bare, (at) => ({ "price:number": `${at + 1},250` })));
  expect(failures[0].message).toMatch(/1,?250.*1\.25|1\.25.*1,?250/);
});

test("names and leaves out a summary, and a field whose answers stand anywhere", () => {
  const anywhere = (at) =>
    ["Home", NAMES[at], "More", "Free delivery", `March ${at + 13}, 2024`, "Sale", `$${at + 1},250`, "In stock"][at];
  const { data, failures } = run(
    answersOf(product, (at) => ({ title: NAMES[at], summary: `Furniture no. ${at}`, other: anywhere(at) })),
  );
  expect(data[0]).toEqual({ title: "Oak Desk" });
  expect(failures).toEqual([
    { field: "summary", message: expect.stringContaining("not on the pages") },
    { field: "other", message: expect.stringContaining("no rule gives most") },
  ]);
});

test("two templates both get their rule", () => {
  const page = (at) =>
    at % 3 ? product(at) : frame(`<h1>Outlet</h1><table><tr><td class="what">${NAMES[at]}</td></tr></table>`);
  expect(run(answersOf(page, (at) => ({ title: NAMES[at] }))).data).toEqual(NAMES.map((title) => ({ title })));
});

test("lists that are cut short or hold slips come out whole", () => {
  const items = (at) =>
    NAMES.slice(0, 5 + (at % 3)).map((name, row) => ({ name: `${name} ${at}`, code: `K${at}-${row}` }));
  const page = (at) =>
    frame(
      `<ul>${items(at)
        .map(({ name, code }) => `<li><h3>${name}</h3><i>${code}</i></li>`)
        .join("")}</ul>`,
    );
  const spoilt = (at) =>
    items(at)
      .slice(0, at % 2 ? 3 : undefined)
      .map((item, row) => (row === at % 4 ? { ...item, code: "Sale" } : { ...item, note: `About ${row} things` }));
  const { data, failures } = run(answersOf(page, (at) => ({ items: spoilt(at) })));
  expect(data).toEqual(NAMES.map((_, at) => ({ items: items(at) })));
  expect(failures.map(({ field }) => field)).toEqual(["items.note"]);
});

test("an object whose keys vary is a map", () => {
  const specs = (at) => ({
    Weight: `${at + 1} kg`,
    [`Size ${"ABCDEFGH"[at]}`]: `${at + 20} cm`,
    [`Part ${"STUVWXYZ"[at]}`]: NAMES[at],
  });
  const page = (at) =>
    frame(
      `<table>${Object.entries(specs(at))
        .map(([key, value]) => `<tr><th>${key}</th><td>${value}</td></tr>`)
        .join("")}</table>`,
    );
  expect(run(answersOf(page, (at) => ({ specs: specs(at) }))).data).toEqual(
    NAMES.map((_, at) => ({ specs: specs(at) })),
  );
});

test("agreement raises the confidence", () => {
  const answers = answersOf(product, (at) => ({ title: NAMES[at] }));
  const confidenceOf = (own) => run(own).wrapper.explain()[0].confidence;
  expect(confidenceOf(answers)).toBeGreaterThan(confidenceOf(answers.slice(0, 1)));
});

test.each([0, 2])("strict labels name the one that is wrong, as number %i of many", (wrong) => {
  const examples = answersOf(product, (at) => ({ title: at === wrong ? "Sale" : NAMES[at] }));
  expect(() => learn({ bias, examples })).toThrow(
    new RegExp(`In ${wrong}.html that is "${NAMES[wrong]}", but the label is "Sale"`),
  );
});

test("and one that is wrongly absent, or a wrong item of a list", () => {
  const absent = answersOf(product, (at) => ({ title: at === 2 ? null : NAMES[at] }));
  expect(() => learn({ bias, examples: absent })).toThrow(/In 2.html that is "Ash Shelf", but the label rules it out/);
  const page = (at) => frame(`<ul><li>${NAMES[at]}</li><li>Kit ${at}</li><li>Set ${at}</li></ul>`);
  const lists = answersOf(page, (at) => ({ parts: [NAMES[at], ...(at === 5 ? [] : [`Kit ${at}`]), `Set ${at}`] }));
  expect(() => learn({ bias, examples: lists })).toThrow(/5.html.*"Kit 5"/);
  const stray = answersOf(page, (at) => ({ parts: [at === 5 ? "Sale" : NAMES[at], `Kit ${at}`, `Set ${at}`] }));
  expect(() => learn({ bias: [tagpath()], examples: stray })).toThrow(/5.html.*"Sale"/);
});
