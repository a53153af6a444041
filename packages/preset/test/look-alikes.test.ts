import { learn } from "@wrapsmith/core";
import { defaultBias } from "@wrapsmith/preset";
import { describe, expect, test } from "vitest";
import { each, expectToLearn, page } from "./scenario.ts";

describe("records that a complete list leaves out", () => {
  const job = (title, firm, extra = "") =>
    `<div class="job"><h3><a href="/jobs">${title}</a></h3><p><span class="firm">${firm}</span>${extra}</p></div>`;
  const kinds = {
    "a badge": (title, firm, isPaid) => job(title, firm, isPaid ? '<span class="promo">Promoted</span>' : ""),
    "a class on a part": (title, firm, isPaid) => job(title, firm).replace("<p>", isPaid ? '<p class="paid">' : "<p>"),
    "an attribute of a part": (title, firm, isPaid) =>
      job(title, firm).replace("<a ", isPaid ? '<a rel="sponsored" ' : "<a "),
    "one of two badges": (title, firm, isPaid) =>
      job(title, firm, isPaid ? '<span class="tag advert">Advert</span>' : '<span class="tag">Full time</span>'),
    "a class on what holds them": (title, firm, isPaid) =>
      `<div class="slot${isPaid ? " partner" : ""}">${job(title, firm)}</div>`,
  };
  // A star marks those that are paid for.
  const firsts = {
    between: ["Baker/Crumbs", "*Driver/Vans Ltd", "Welder/Sparks", "Nurse/Elm Clinic"],
    "at both ends": ["*Driver/Vans Ltd", "Baker/Crumbs", "Welder/Sparks", "Nurse/Elm Clinic", "*Agent/Homes"],
  };
  const others = [
    ["*Courier/Swift", "Cook/The Bell", "Tailor/Seams", "*Guard/Keys", "Clerk/Town Hall"],
    ["Porter/Grand Hotel", "Florist/Stems"],
  ];
  for (const [kind, render] of Object.entries(kinds))
    test.each(Object.entries(firsts))(`differ by ${kind}, %s`, (_, first) => {
      const [train, ...tests] = [first, ...others].map((lines) => {
        const rows = lines.map((line) => [...line.replace("*", "").split("/"), line.startsWith("*")]);
        const jobs = rows.filter((row) => !row[2]).map(([title, firm]) => ({ title, firm }));
        return [page(`<main>${each(rows, (row) => render(...row))}</main>`), { jobs }];
      });
      expectToLearn({ train: [train], tests });
    });
});

describe("the list under one heading, among like lists that change places", () => {
  const rows = (fares) => each(fares, ({ ticket, fare }) => `<tr><td>${ticket}</td><td>${fare}</td></tr>`);
  const table = (fares) => `<table><tr><th>Ticket</th><th>Fare</th></tr>${rows(fares)}</table>`;
  const kinds = {
    "a heading": (name, fares) => `<h2>${name}</h2>${table(fares)}`,
    "a heading with a count, in a section": (name, fares) =>
      `<section><header><h3>${name} (${fares.length})</h3></header><p>Fares for this year.</p><div>${table(fares)}</div></section>`,
    "a caption": (name, fares) =>
      `<table><caption>${name}</caption><thead><tr><th>Ticket</th><th>Fare</th></tr></thead><tbody>${rows(fares)}</tbody></table>`,
    "a title that is no heading": (name, fares) => `<div class="title">${name}</div>${table(fares)}`,
    "a heading over a list": (name, fares) =>
      `<h2>${name}</h2><ul>${each(fares, ({ ticket, fare }) => `<li><b>${ticket}</b> <i>${fare}</i></li>`)}</ul>`,
  };
  const faresOf = (name, seed) =>
    ["Single", "Return", "Weekly"]
      .slice(0, 2 + (seed % 2))
      .map((ticket, at) => ({ ticket, fare: `£${name.length + seed + 4 * at}.${name.length}0` }));
  const firsts = { first: ["Ferry", "Bus", "Tram"], last: ["Bus", "Ferry"] };
  for (const [kind, render] of Object.entries(kinds))
    test.each(Object.entries(firsts))(`${kind}, labelled when %s`, (_, first) => {
      const [train, ...tests] = [first, ["Tram", "Ferry", "Bus"], ["Ferry", "Tram"], ["Bus", "Tram", "Ferry"]].map(
        (names, seed) => [
          page(each(names, (name) => render(name, faresOf(name, seed)))),
          { fares: faresOf("Ferry", seed) },
        ],
      );
      expectToLearn({ train: [train], tests });
    });
});

describe("a complete list that has an element to itself", () => {
  const pie = [
    { heading: "Pastry", items: ["200 g flour", "100 g butter"] },
    { heading: "Filling", items: ["900 g apples", "50 g sugar"] },
  ];
  const stew = [
    { heading: "Stew", items: ["800 g beef", "300 g onions", "20 g salt"] },
    { heading: "Dumplings", items: ["150 g suet"] },
    { heading: "To serve", items: ["10 g parsley", "400 g bread"] },
  ];
  const table = (groups, id = "") => {
    const rows = ({ heading, items }) =>
      `<tr><th>${heading}</th></tr>${each(items, (item) => `<tr><td>${item}</td></tr>`)}`;
    return `<table${id && ` id="${id}"`}>${each(groups, rows)}</table>`;
  };
  const tools = [{ heading: "Tools", items: ["1 dish", "1 knife"] }];
  const layouts = {
    "a copy in other units": (groups) =>
      `<div class="tab active">${table(groups)}</div><div class="tab">${table(groups).replaceAll(" g ", " oz ")}</div>`,
    "a like list of another name": (groups) => table(groups, "amounts") + table(tools, "tools"),
  };

  test.each(Object.entries(layouts))("is not refused for %s", (_, render) => {
    const [train, other] = [pie, stew].map((groups) => [page(`<main>${render(groups)}</main>`), { groups }]);
    expectToLearn({ train: [train], tests: [other], blind: true });
  });

  test("is refused if that is only the first row of a grid", () => {
    const row = (names) => `<div class="row">${each(names, (name) => `<p class="tree">${name}</p>`)}</div>`;
    const html = page(`<main>${row(["Oak", "Elm", "Yew"])}${row(["Ash", "Fir"])}</main>`);
    const examples = [{ page: html, data: { trees: ["Oak", "Elm", "Yew"] } }];
    expect(() => learn({ bias: defaultBias(), examples })).toThrow(/2 more like them after them/);
  });
});

test("the last record ends before a heading that outranks its own", () => {
  const list = (items) => `<ul>${each(items, (item) => `<li>${item}</li>`)}</ul>`;
  const [train, other] = [
    [
      { heading: "Pastry", items: ["200 g flour", "100 g butter"] },
      { heading: "Filling", items: ["900 g apples", "50 g sugar"] },
    ],
    [
      { heading: "Stew", items: ["800 g beef", "300 g onions"] },
      { heading: "Dumplings", items: ["150 g suet", "250 g flour"] },
    ],
  ].map((groups, at) => {
    const body = each(groups, ({ heading, items }) => `<h3>${heading}</h3>${list(items)}`);
    const tools = at === 0 ? "" : `<h2>Tools</h2>${list(["1 large pot", "1 ladle"])}`;
    return [page(`<main><h2>Ingredients</h2>${body}${tools}</main>`), { groups }];
  });
  expectToLearn({ train: [train], tests: [other], blind: true });
});
