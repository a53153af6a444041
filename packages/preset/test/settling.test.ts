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
