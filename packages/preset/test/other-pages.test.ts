// Several rules fit the labelled page, and other pages of the same site tell them apart.
import { describe, test } from "vitest";
import { each, expectToLearn, page } from "./scenario.ts";

const NAMES = ["Kettle", "Knife", "Apron", "Mortar", "Tray", "Jug", "Skillet"];
const partly = (items) => ({ items: [...items.slice(0, 3), "..."] });

describe.each(["data:image/gif;base64,R0lGOD", "/i/blank.gif"])("images that wait behind %s", (standIn) => {
  const items = NAMES.map((name) => ({ name, image: `/i/${name}.jpg` }));
  const gallery = (loaded) =>
    page(
      each(items, ({ name, image }, at) => {
        const source = at < loaded ? `src="${image}"` : `src="${standIn}" data-src="${image}"`;
        return `<div class="card"><img ${source}><h2>${name}</h2></div>`;
      }),
    );

  test.each([0, 2, 4])("give their own addresses, with %i loaded at once", (loaded) => {
    const tests = [loaded, 1].map((own) => [gallery(own), { items }]);
    expectToLearn({ train: [[gallery(loaded), partly(items)]], tests, blind: true });
  });
});

test("a record's address is its title's, since its thumbnail may be missing", () => {
  const items = NAMES.map((name) => ({ name, url: `/p/${name}` }));
  const hits = (bare) =>
    page(
      each(items, ({ name, url }, at) => {
        const thumbnail = at === bare ? "" : `<a class="thumb" href="${url}"><img src="/i/${at}.jpg"></a>`;
        return `<div class="hit">${thumbnail}<h3><a href="${url}">${name}</a></h3></div>`;
      }),
    );
  expectToLearn({ train: [[hits(), partly(items)]], tests: [[hits(4), { items }]], blind: true });
});

test("a field is not its whole record, though the record shows nothing else", () => {
  const items = NAMES.map((name) => ({ name, image: `/i/${name}.jpg` }));
  const cards = (badge) =>
    page(each(items, ({ name, image }) => `<div class="card"><img src="${image}"><h2>${name}</h2>${badge}</div>`));
  expectToLearn({ train: [[cards(""), partly(items)]], tests: [[cards("<i>New</i>"), { items }]], blind: true });
});

test("a text of one paragraph may have two", () => {
  const about = (...lines) => [
    page(`<h1>Kettle</h1><div class="description">${each(lines, (line) => `<p>${line}</p>`)}</div>`),
    { text: lines.join(" ") },
  ];
  expectToLearn({ train: [about("It boils fast.")], tests: [about("It cuts well.", "Keep it dry.")], blind: true });
});
