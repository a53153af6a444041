import { expect, test } from "vitest";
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
