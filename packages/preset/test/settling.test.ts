import { learn } from "@wrapsmith/core";
import { defaultBias } from "@wrapsmith/preset";
import { describe, expect, test } from "vitest";
import { each, expectToLearn, page } from "./scenario.ts";

const taught = (examples, unlabelled = []) =>
  learn({ bias: defaultBias(), examples: examples.map(([html, data]) => ({ page: html, data })), unlabelled }).wrapper;
const doubts = (wrapper, html) =>
  wrapper
    .extract(html)
    .warnings.flatMap(({ kind, field, message }) => (kind === "doubt" ? `${field}: ${message}` : []));

describe("a list's only item", () => {
  const playlist = (...songs) => page(`<ol class="songs">${each(songs, (song) => `<li>${song}</li>`)}</ol>`);
  const labelled = (...songs) => [playlist(...songs), { songs }];
  const first = labelled("Blue Moon", "Yellow River", "Hey Jude");

  test("is left out by its words once its page is labelled empty, and no other is", () => {
    const empty = [playlist("No results found"), { songs: [] }];
    expectToLearn({
      train: [first, empty],
      tests: [empty, labelled("Help", "Let It Be"), labelled("Imagine")],
      blind: true,
    });
  });

  test("that a label confirms does not vouch for a notice", () => {
    const wrapper = taught([first, labelled("No Love Yet")]);
    expect(doubts(wrapper, playlist("No Love Yet"))).toEqual([]);
    expect(doubts(wrapper, playlist("This playlist is empty"))).toEqual([expect.stringContaining("notice")]);
  });
});

describe("a row of totals", () => {
  const table = (...rows) =>
    page(
      `<table><tr><th>Player</th><th>Games</th><th>Goals</th></tr>${each(rows, (row) => `<tr>${each(row.split(","), (cell) => `<td>${cell}</td>`)}</tr>`)}</table>`,
    );
  const data = (rows) => ({ rows: rows.map((row) => ({ player: row.split(",")[0], goals: row.split(",")[2] })) });
  const reds = ["Ann Lee,12,9", "Bo Chan,11,7", "Cy Diaz,14,6", "Di Fox,10,3"];
  const blues = ["Jo Lim,16,11", "Kit Moss,12,6", "Lu Nash,6,5", "Mo Orr,10,2"];
  const first = [table(...reds), data(reds)];

  test.each([
    ["first", ["Whole Squad,44,24", ...blues]],
    ["in the middle", blues.toSpliced(2, 0, "Subtotal,28,17")],
    ["that does not add up", [...blues, "Average,11,6"]],
  ])("is in doubt: %s", (_, rows) => {
    expect(doubts(taught([first]), table(...rows))).toEqual([expect.stringContaining("as a total does")]);
  });

  test("is left out everywhere once a label leaves it out", () => {
    expectToLearn({
      train: [first, [table(...blues, "Whole Squad,44,24"), data(blues)]],
      tests: [first, [table(...reds, "Whole Squad,47,25"), data(reds)]],
      blind: true,
    });
  });

  test("stays in doubt after a label has confirmed a row that adds up by chance", () => {
    const lucky = ["Al Poe,9,3", "Bea Qi,8,2", "Cal Roe,7,1", "Dee Sun,11,6"];
    const wrapper = taught([first, [table(...lucky), data(lucky)]]);
    expect(doubts(wrapper, table(...blues, "Whole Squad,44,24"))).toHaveLength(1);
  });
});

describe("on a page that was held back", () => {
  test.each([
    '<span class="price price--was">$30.00</span> <span class="price price--now">$22.00</span>',
    '<span class="price"><s>$30.00</s></span> <strong>$22.00</strong>',
    '<span class="price" style="text-decoration: line-through">$30.00</span> <b>Now $22.00</b>',
  ])("an old price is in doubt: %s", (sale) => {
    const offer = (html) => page(`<div class="buy">${html}<button>Add</button></div>`);
    const plain = (price) => offer(`<span class="price">$${price}</span>`);
    const wrapper = taught([[plain("20.00"), { price: 20 }]], [plain("12.00"), plain("18.50")]);
    expect(doubts(wrapper, plain("7.25"))).toEqual([]);
    expect(doubts(wrapper, offer(sale))).toHaveLength(1);
  });

  test("a value that only its place tells from its siblings is in doubt when one is missing", () => {
    const job = (...facts) => page(`<ul class="facts">${each(facts, (fact) => `<li>${fact}</li>`)}</ul>`);
    const short = job("York", "Part time");
    const wrapper = taught(
      [[job("Acme", "Leeds", "Full time"), { firm: "Acme" }]],
      [job("Ironworks", "Hull", "Contract"), short],
    );
    expect(doubts(wrapper, job("Bluewok", "Bath", "Full time"))).toEqual([]);
    expect(doubts(wrapper, short)).toHaveLength(1);
  });

  describe("records", () => {
    const homes = (from) =>
      ["Mill Lane", "High Street", "Oak Road"].map((street, at) => ({
        address: `${from + at} ${street}`,
        price: `£${from + at}5,000`,
      }));
    const list = (heading, all, badge = "") =>
      `<h2>${heading}</h2><ul class="results">${each(all, ({ address, price }, at) => `<li class="home">${at === 1 ? badge : ""}<a href="/${at}">${address}</a> <span class="price">${price}</span></li>`)}</ul>`;
    const sale = (from, badge) => list("For sale", homes(from), badge);
    const wrapper = taught([[page(sale(20)), { homes: homes(20) }]], [page(sale(30)), page(sale(40))]);

    test("as usual are not in doubt", () => expect(doubts(wrapper, page(sale(50)))).toEqual([]));

    test.each([
      [list("You might also like", homes(50)), "another heading"],
      [sale(50) + list("", homes(60)).replace("<h2></h2>", "<p>Sold nearby</p>"), "second list"],
      [sale(50, '<span class="tag">Sponsored</span> '), "advert"],
    ])("are in doubt (%#)", (html, reason) => {
      expect(doubts(wrapper, page(html))).toEqual([expect.stringContaining(reason)]);
    });
  });
});
