import { describe, test } from "vitest";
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
