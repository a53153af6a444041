import { learn } from "@wrapsmith/core";
import { defaultBias } from "@wrapsmith/preset";
import { describe, expect, test } from "vitest";
import { each, expectToLearn, page } from "./scenario.ts";

test("records go on under the next heading, though the labelled ones are all under the first", () => {
  const rulings = (from, count) =>
    Array.from({ length: count }, (_, at) => ({ docket: `No. 24-${from + at}`, url: `/ruling/${from + at}` }));
  const listed = (all) => each(all, ({ docket, url }) => `<h3>Appeal</h3><p><a href="${url}">${docket}</a></p>`);
  const court = (all) =>
    page(
      `<main><p><a href="/help">Help</a></p><h2>Latest</h2>${listed(all.slice(0, 4))}<h2>Earlier</h2>${listed(all.slice(4))}</main>`,
    );
  const [first, ...others] = [rulings(100, 9), rulings(200, 11), rulings(300, 7)];
  expectToLearn({
    train: [[court(first), { rulings: [...first.slice(0, 3), "..."] }]],
    tests: others.map((all) => [court(all), { rulings: all }]),
  });
});

test("a list is known by the heading that it has on every page, whatever wraps it", () => {
  const list = (items) => `<ul>${each(items, (item) => `<li>${item}</li>`)}</ul>`;
  const recipe = (wrap, items) =>
    page(
      `<div class="card">${list(["Author: Ann Lee", "Serves: four"])}<h3>You need</h3>${wrap(list(items))}` +
        `<h3>Notes</h3>${list(["Keeps for a week"])}</div>`,
    );
  const [soup, pie, stew] = [
    ["2 leeks", "1 onion", "3 cups of stock", "1 bay leaf"],
    ["4 apples", "2 cups of flour", "1 egg"],
    ["1 kg of beef", "3 carrots"],
  ];
  const [older, newer] = [
    recipe((own) => `<div>${own}</div>`, soup),
    recipe((own) => `<div><div>${own}</div></div>`, pie),
  ];
  expectToLearn({
    train: [
      [older, { items: ["...", soup[1], "..."] }],
      [newer, { items: ["...", pie[1], "..."] }],
    ],
    tests: [
      [older, { items: soup }],
      [newer, { items: pie }],
      [recipe((own) => `<section>${own}</section>`, stew), { items: stew }],
    ],
    blind: true,
  });
});

test("a table that has shrunk to one row still gives its record", () => {
  const parcels = (count) =>
    Array.from({ length: count }, (_, at) => ({ file: `tool-${count}.${at}`, about: `Cuts ${at + 2} ways` }));
  const index = (all) =>
    page(
      `<table>${each(all, ({ file, about }) => `<tr bgcolor="#eee"><td>${file}</td><td>${about}</td><td>Free</td></tr>`)}</table>`,
    );
  expectToLearn({
    train: [[index(parcels(12)), { parcels: [...parcels(12).slice(0, 3), "..."] }]],
    tests: [9, 14, 1, 20, 11, 8].map((count) => [index(parcels(count)), { parcels: parcels(count) }]),
  });
});

test("an address is read from its link, where the one on show is cut short", () => {
  const hits = (paths) =>
    paths.map((path) => ({ title: `About ${path.slice(0, 5)}`, url: `https://example.org/${path}` }));
  const shown = (url) => (url.length > 36 ? `${url.slice(0, 33)}...` : url);
  const results = (all) =>
    page(
      each(
        all,
        ({ title, url }) =>
          `<div class="hit"><h2><a href="${url}">${title}</a></h2><cite class="from">${shown(url)}</cite></div>`,
      ),
    );
  const [short, long] = [
    hits(["kites", "boats", "tents"]),
    hits(["stoves", "lamps/for-a-long-winter", "ropes/and-their-knots"]),
  ];
  expectToLearn({ train: [[results(short), { hits: short }]], tests: [[results(long), { hits: long }]] });
});

test("paragraphs behind “read more” are part of the text if one is labelled, also after a redesign", () => {
  const story = (topic) =>
    ["first", "second", "third", "fourth", "fifth"].map(
      (nth) => `This is the ${nth} paragraph about ${topic}, and it runs on for long enough to be read as prose.`,
    );
  const paragraphs = (all) => each(all, (text) => `<p>${text}</p>`);
  const article = (all) =>
    page(
      `<div class="masthead"><span class="logo">Gazette</span></div><h1 class="headline">News</h1><div class="byline">Staff</div><div class="story">${paragraphs(all.slice(0, 2))}<div class="rest" hidden>${paragraphs(all.slice(2))}</div></div>`,
    );
  const wrapper = expectToLearn({
    train: [[article(story("bees")), { body: [...story("bees").slice(0, 3), "..."] }]],
    tests: [[article(story("owls")), { body: story("owls") }]],
  });
  const redesigned = `<main class="a"><h1 class="b">News</h1><section class="c">${paragraphs(story("eels"))}</section></main>`;
  expect(wrapper.extract(redesigned).data.body).toEqual(story("eels"));
});

test("of two declared titles, the one that the next page shows wins", () => {
  const story = (heading, social, summary) =>
    page(heading, `<meta property="og:title" content="${social}"><meta name="twitter:title" content="${summary}">`);
  const [tide, ferry] = ["High tide on Friday", "The ferry is back at last"];
  expectToLearn({
    train: [[story(`<h1>${tide}</h1>`, tide, tide), { title: tide }]],
    tests: [[story(`<div class="banner">${ferry}</div>`, "The ferry is running", ferry), { title: ferry }]],
  });
});

describe("a shop's results", () => {
  const TOOLS = [
    ["Saw", "Drill", "Plane", "Hammer", "Chisel"],
    ["Awl", "File", "Mallet", "Rasp"],
    ["Level", "Square", "Clamp", "Punch"],
    ["Brace", "Adze", "Gouge"],
  ];
  const toolOf = (name) => ({ name, price: `$${name.length}.00` });
  const card = (name) => `<li class="card"><h3>${name}</h3><span class="price">$${name.length}.00</span></li>`;
  const grid = (names) => `<ul class="grid">${each(names, card)}</ul>`;

  const shops = (itemOf) =>
    TOOLS.map((names, at) => {
      const seen =
        at % 3 === 0 ? "" : `<div class="recent"><h2>Recently viewed</h2>${grid(TOOLS[0].slice(at, 3))}</div>`;
      const tools = at === 0 ? [...names.slice(0, 3).map(itemOf), "..."] : names.map(itemOf);
      return [page(`<h1>Page ${at}</h1><div class="results">${grid(names)}</div>${seen}`), { tools }];
    });

  test("end before the cards that only other pages have under another heading, and name those", () => {
    const [first, ...tests] = shops(toolOf);
    const wrapper = expectToLearn({ train: [first], tests });
    expect(wrapper.extract(tests[0][0]).warnings).toMatchObject([{ kind: "skipped" }]);
  });

  test("keep such cards, with a warning, where only their names are labelled", () => {
    const [[html, data], ...others] = shops((name) => name);
    const unlabelled = others.map(([own]) => own);
    const { wrapper } = learn({ bias: defaultBias(), examples: [{ page: html, data }], unlabelled });
    expect(wrapper.extract(unlabelled[0])).toMatchObject({
      data: { tools: [...TOOLS[1], "Drill", "Plane"] },
      warnings: [{ message: expect.stringContaining('"Drill" is in a second list') }],
    });
  });
});

test("a list that shows its first rows again keeps the new rows after them", () => {
  const rows = Array.from({ length: 40 }, (_, at) => ({ docket: `24-${100 + at}`, party: `Mill ${at} v. Forge` }));
  const block = (own) =>
    `<div><div class="day">${each(own, ({ docket, party }) => `<p><b>${docket}</b> <i>${party}</i></p>`)}</div></div>`;
  const shown = [rows.slice(0, 4), rows.slice(0, 4), rows.slice(4, 20), rows.slice(20)];
  const html = page(shown.map(block).join(""));
  const { wrapper } = learn({
    bias: defaultBias(),
    examples: [{ page: html, data: { rows: [...rows.slice(0, 3), "..."] } }],
  });
  expect(wrapper.extract(html).data.rows).toEqual(expect.arrayContaining(rows));
});

test("a subheading at the top of the labelled list does not cost other lists their first item", () => {
  const recipe = (items, heading = "") =>
    page(
      `<ul class="needs">${heading && `<li><strong>${heading}</strong></li>`}${each(items, (own) => `<li>${own}</li>`)}</ul>`,
    );
  const lists = [
    ["2 leeks", "1 onion", "3 cups of stock", "1 bay leaf"],
    ["4 apples", "2 cups of flour", "1 egg"],
    ["1 kg of beef", "3 carrots", "2 cloves of garlic"],
  ];
  expectToLearn({
    train: [[recipe(lists[0], "The soup"), { needs: [...lists[0].slice(0, 3), "..."] }]],
    tests: lists.slice(1).map((needs) => [recipe(needs), { needs }]),
  });
});

test("of a list that is both shown and declared, the shown words are given where the two differ", () => {
  const recipe = (needs, declared = needs) => [
    page(
      `<h1>Dish of ${needs.length}</h1><ul class="ingredients">${each(needs, (own) => `<li>${own}</li>`)}</ul>`,
      `<script type="application/ld+json">${JSON.stringify({ "@type": "Recipe", recipeIngredient: declared })}</script>`,
    ),
    { ingredients: needs },
  ];
  expectToLearn({
    train: [recipe(["2 leeks", "1 onion", "3 cups of stock", "1 bay leaf"])],
    tests: [recipe(["4 apples", "2 cups of flour, sifted", "1 egg"], ["4 apples", "2 cup flour", "1 egg"])],
  });
});
