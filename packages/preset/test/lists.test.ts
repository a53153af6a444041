import { describe, test } from "vitest";
import { each, expectToLearn, page } from "./scenario.ts";

const tools = (...rows) => rows.map(([name, price]) => ({ name, price }));
const FEW = tools(["Rake", "£12"], ["Hoe", "£9"], ["Spade", "£15"], ["Trowel", "£4"], ["Garden Fork", "£21"]);
const MORE = tools(
  ["Shears", "£18"],
  ["Twine", "£2"],
  ["Twine", "£2"],
  ["Dibber", "£3"],
  ["Sieve", "£7"],
  ["Axe", "£30"],
);
const GAPPY = tools(["Saw", "£11"], ["Mallet", null], ["Level", "£8"], ["Chisel", null]);
const card = ({ name, price }) =>
  `<div class="card"><h3>${name}</h3>${price ? `<span class="price">${price}</span>` : ""}</div>`;

/** Each case is a template and the lists of its pages. The first three items of the first page are labelled. */
const cases = {
  "cards with missing fields, a list of one and a list of none": [
    (items) => `<div class="grid">${each(items, card)}</div>`,
    [FEW, GAPPY, MORE.slice(0, 1), []],
  ],
  "cards in rows of two": [
    (items) =>
      each(
        items,
        (item, at) =>
          `${at % 2 ? "" : '<div class="row">'}${card(item)}${at % 2 || at === items.length - 1 ? "</div>" : ""}`,
      ),
    [FEW, MORE],
  ],
  "rows with a pager at the end": [
    (items) =>
      `<table>${each(items, ({ name, price }) => `<tr><td><a href="#">${name}</a><td>${price}`)}<tr><td colspan="2"><a href="#">More results</a></table>`,
    [FEW, MORE],
  ],
  "rows with headings, an empty cell and a total": [
    (items) =>
      `<table><tr><th>Tool<th>Price<th>Aisle${each(items, ({ name, price }) => `<tr><td>${name}<td>${price ?? ""}<td>B2`)}<tfoot><tr><td>Total<td>£99<td></table>`,
    [FEW, GAPPY],
  ],
  "the first items are highlighted": [
    (items) =>
      `<ul class="found">${each(items, ({ name, price }, at) => (at < 3 ? `<li class="hit featured"><a href="#"><b>${name}</b></a> <i>${price}</i>` : `<li class="hit"><a href="#">${name}</a> <i>${price}</i>`))}</ul>`,
    [FEW, MORE],
  ],
  "a list that runs on in a second table": [
    (items) =>
      each(
        [items.slice(0, 3), items.slice(3)],
        (part, at) =>
          `<h2>Shelf ${at + 1}</h2><table>${each(part, ({ name, price }) => `<tr><td>${name}<td>${price}`)}</table>`,
      ),
    [FEW, MORE],
  ],
  "records of two rows": [
    (items) =>
      `<table>${each(items, ({ name, price }) => `<tr class="head"><td><a href="#">${name}</a><tr><td class="more">${price ? `<span>${price} each</span> | ` : ""}in stock`)}</table>`,
    [FEW, GAPPY],
  ],
  "terms and definitions": [
    (items) => `<dl>${each(items, ({ name, price }) => `<dt>${name}${price ? `<dd>${price}` : ""}`)}</dl>`,
    [FEW, GAPPY],
  ],
  "lines of text": [(items) => `<p>${each(items, ({ name, price }) => `${name} - ${price}<br>`)}</p>`, [FEW, MORE]],
  "columns in preformatted text": [
    (items) => `<pre>\n${each(items, ({ name, price }) => `${name.padEnd(16)}${price}`)}\n</pre>`,
    [FEW, MORE],
  ],
  "unclosed tags": [
    (items) =>
      `<div><table>${each(items, ({ name, price }) => `<tr><td><font size=2>${name}</div><td><b>${price}`)}</table></div>`,
    [FEW, MORE],
  ],
  "a second copy for small screens": [
    (items) => each(["wide", "narrow"], (size) => `<div class="${size}"><div>${each(items, card)}</div></div>`),
    [FEW, MORE],
  ],
  "fields in the attributes of an element with no text": [
    (items) =>
      `<div class="wall">${each(items, ({ name, price }) => `<img alt="${name}" data-price="${price}">`)}</div>`,
    [FEW, MORE],
  ],
  "an array in a script": [
    (items) => `<script>window.state = ${JSON.stringify({ user: { name: "guest" }, hits: items })};</script>`,
    [FEW, GAPPY],
  ],
  "equal values before the first field's link": [
    (items) => `<p>${each(items, ({ name, price }) => `<i>${price}</i> <a href="#">${name}</a><br>`)}</p>`,
    [tools(["Peg", "£1"], ["Pin", "£1"], ["Tack", "£1"], ["Nail", "£1"], ["Screw", "£2"]), MORE],
  ],
};

describe.each(Object.entries(cases))("%s", (_, [render, lists]) => {
  const tests = lists.map((items) => [page(render(items)), { items }]);
  const train = [[tests[0][0], { items: [...lists[0].slice(0, 3), "..."] }]];
  test("with unlabelled pages", () => void expectToLearn({ train, tests }));
  test("with none", () => void expectToLearn({ train, tests, blind: true }));
});

test("one item is enough", () => {
  const shop = (items) => page(`<div class="grid">${each(items, card)}</div>`);
  expectToLearn({
    train: [[shop(FEW), { items: [FEW[0], "..."] }]],
    tests: [[shop(MORE), { items: MORE }]],
    blind: true,
  });
});

test("items from the middle of a list", () => {
  const shop = (items) => page(`<div class="grid">${each(items, card)}</div>`);
  expectToLearn({
    train: [[shop(FEW), { items: ["...", FEW[1], "...", FEW[4]] }]],
    tests: [[shop(MORE), { items: MORE }]],
  });
});

test("a list of text stays under its heading", () => {
  const guide = (needs, steps) =>
    page(
      `<article><h2>You need</h2><ul>${each(needs, (need) => `<li>${need}`)}</ul><h2>Steps</h2><ul>${each(steps, (step) => `<li>${step}`)}</ul></article>`,
    );
  expectToLearn({
    train: [
      [
        guide(["2 planks", "8 nails", "Wood glue", "1 hinge"], ["Cut to size", "Glue"]),
        { needs: ["2 planks", "8 nails", "Wood glue", "..."] },
      ],
    ],
    tests: [[guide(["1 log", "String"], ["Drill holes", "Hang it up", "Wait"]), { needs: ["1 log", "String"] }]],
  });
});

test("a list of text that commas divide", () => {
  const post = (tags) => [page(`<p class="tags">Tags: ${tags.join(", ")}</p>`), { tags }];
  expectToLearn({
    train: [post(["soil", "raised beds", "spring"])],
    tests: [post(["frost"]), post(["seeds", "pots", "cold frames", "mulch"])],
  });
});

test("a cut leaves no bracket open, even if few records show it", () => {
  const items = Array.from({ length: 90 }, (_, at) => ({
    town: ["Ely", "Bath", "Hay on Wye"][at % 3],
    inn: at === 41 ? "Crown (The)" : `Inn ${"ABCDEFGHIJ"[at % 10]}${at}`,
  }));
  const html = page(
    `<ul class="inns">${each(items, ({ inn, town }) => `<li><a href="#">${inn}</a> (${town}, UK)`)}</ul>`,
  );
  expectToLearn({ train: [[html, { items: [...items.slice(0, 3), "..."] }]], tests: [[html, { items }]] });
});

describe("groups", () => {
  const groups = (...own) => own.map(([title, ...parts]) => ({ title, parts }));
  const FRAME = groups(["Frame", "4 posts", "8 rails"], ["Roof", "2 sheets", "1 ridge", "20 screws"]);
  const DOOR = groups([null, "1 plan"], ["Door", "6 boards", "2 hinges"], ["Latch", "1 bolt"]);

  test.each([
    [
      "in elements",
      ({ title, parts }) =>
        `<section class="kit">${title ? `<h4>${title}</h4>` : ""}<ul>${each(parts, (part) => `<li>${part}`)}</ul></section>`,
    ],
    [
      "under headings",
      ({ title, parts }) => `${title ? `<h4>${title}</h4>` : ""}<ul>${each(parts, (part) => `<li>${part}`)}</ul>`,
    ],
    [
      "between headings in one list",
      ({ title, parts }) => `${title ? `<h4>${title}</h4>` : ""}${each(parts, (part) => `<p>${part}</p>`)}`,
    ],
  ])("%s, where the first may have no title", (_, render) => {
    const [frame, door] = [FRAME, DOOR].map((items) => [
      page(`<div class="parts">${each(items, render)}</div>`),
      { items },
    ]);
    expectToLearn({ train: [frame], tests: [door] });
    expectToLearn({ train: [door], tests: [frame] });
  });

  test("three deep, in running text", () => {
    const clinic = (sites) => [
      page(
        `<p>Clinics:<br>${each(sites, ({ town, slots }) => `<i>${town}</i> ${slots.map(({ day, time }) => `[${day}] ${time}`).join("; ")}.<br>`)}<hr>`,
      ),
      { sites },
    ];
    const site = (town, ...slots) => ({
      town,
      slots: slots.map((slot) => ({ day: slot.slice(0, 3), time: slot.slice(4) })),
    });
    expectToLearn({
      train: [
        clinic([
          site("Ely", "Mon 09:00", "Thu 14:30"),
          site("Wells", "Tue 10:15"),
          site("Ripon", "Wed 08:45", "Fri 16:00"),
        ]),
      ],
      tests: [clinic([site("St Ives", "Sat 11:00"), site("Bude", "Mon 07:30", "Tue 12:00", "Sun 18:20")])],
    });
  });

  test("a heading above several records is a field of each", () => {
    const diary = (days) => [
      page(
        `<main>${each(days, ([day, ...events]) => `<h3>${day}</h3>${each(events, (what) => `<div class="event"><b>${what}</b></div>`)}`)}</main>`,
      ),
      { items: days.flatMap(([day, ...events]) => events.map((what) => ({ day, what }))) },
    ];
    expectToLearn({
      train: [
        diary([
          ["1 May", "Fair", "Dance"],
          ["2 May", "Market"],
        ]),
      ],
      tests: [
        diary([
          ["9 June", "Regatta"],
          ["12 June", "Quiz", "Choir", "Film"],
        ]),
      ],
    });
  });
});

test.each([
  ["cards", (items) => `<div class="grid">${each(items, card)}</div>`],
  ["rows", (items) => `<table id="stock">${each(items, ({ name, price }) => `<tr><td>${name}<td>${price}`)}</table>`],
  [
    "items",
    (items) => `<ul class="stock">${each(items, ({ name, price }) => `<li><b>${name}</b> <i>${price}</i>`)}</ul>`,
  ],
])("a page with only one of its %s teaches a list", (_, render) => {
  const [one, many] = [FEW.slice(0, 1), MORE].map((items) => [page(render(items)), { items }]);
  expectToLearn({ train: [one], tests: [many], blind: true });
});

test("where a row may lack a cell, the later ones are counted from its end", () => {
  const row = ({ name, note, low, high }) =>
    `<tr><td>${name}${note ? `<td>${note}` : ""}<td>${low}<td>${high}<td>today<td>open<td>-`;
  const board = (...rows) => {
    const items = rows.map(([name, note, low, high]) => ({ name, note, low, high }));
    return [
      page(`<table>${each(items, row)}</table>`),
      { items: items.map(({ name, low, high }) => ({ name, low, high })) },
    ];
  };
  expectToLearn({
    train: [board(["Oats", "12", "31", "35"], ["Rye", null, "40", "44"], ["Flax", "7", "18", "19"])],
    tests: [board(["Peas", null, "22", "28"], ["Corn", "90", "51", "53"])],
  });
});

test.each([
  [
    "a column",
    (items) => `<table><tr><th>Tool<th>Maker${each(items, ({ name }) => `<tr><td>${name}<td>Fern`)}</table>`,
  ],
  ["terms", (items) => `<dl>${each(items, ({ name }) => `<dt>${name}<dd>Sturdy`)}</dl>`],
])("one item from the middle of %s finds its own kind", (_, render) => {
  const html = page(render(FEW));
  expectToLearn({
    train: [[html, { names: ["...", "Hoe", "..."] }]],
    tests: [[html, { names: FEW.map(({ name }) => name) }]],
  });
});

test.each([
  ["lines", ({ code, name, price }) => `${code ? `[${code}] ` : ""}${name} - ${price}<br>`],
  [
    "runs of siblings",
    ({ code, name, price }) => `${code ? `<small>${code}</small>` : ""}<h4>${name}</h4><p>${price}</p>`,
  ],
])("%s whose first field is optional", (_, render) => {
  const [few, more] = [FEW, MORE].map((own) =>
    own.map((tool, at) => ({ code: at % 3 === 1 ? null : `K${at}`, ...tool })),
  );
  const shop = (items) => page(`<div class="stock">${each(items, render)}</div>`);
  expectToLearn({
    train: [[shop(few), { items: [...few.slice(0, 3), "..."] }]],
    tests: [[shop(more), { items: more }]],
  });
});

test.each([false, true])("a list that is absent does not take the next one (blind: %s)", (blind) => {
  const review = (likes, ...gripes) => [
    page(
      `<main>${likes.length ? `<h2>Likes</h2><ul>${each(likes, (like) => `<li>${like}`)}</ul>` : ""}<h2>Gripes</h2><ul>${each(gripes, (gripe) => `<li>${gripe}`)}</ul></main>`,
    ),
    { likes },
  ];
  expectToLearn({
    train: [review(["Big", "Cheap", "Strong"], "Heavy")],
    tests: [review(["Light"], "Thin"), review([], "Loud", "Slow")],
    blind,
  });
});

test("items of one word do not teach that a space divides them", () => {
  const film = (kinds) => [page(`<p class="kinds">Kinds: ${kinds.join(", ")}</p>`), { kinds }];
  expectToLearn({ train: [film(["Drama", "Crime"])], tests: [film(["Science Fiction", "Comedy"]), film(["War"])] });
});

describe("one group and one of its items", () => {
  const SHEDS = [
    { shed: "North", tools: FEW.slice(0, 1) },
    { shed: "East", tools: FEW.slice(1, 4) },
    { shed: "South", tools: MORE.slice(3) },
  ].map(({ shed, tools }) => ({ shed, tools: tools.map(({ name }) => ({ name })) }));
  const link = ({ name }) => `<a href="/${name}">${name}</a>`;
  const layouts = {
    lists: ({ shed, tools }) => `<h2>${shed}</h2><ul>${each(tools, (tool) => `<li>${link(tool)} (in stock)`)}</ul>`,
    siblings: ({ shed, tools }) =>
      `<hr><center><h2>${link({ name: shed })}</h2></center>${each(tools, (tool) => `<blockquote>${link(tool)}</blockquote><p>Ask for the ${tool.name} <a href="/${shed}#1">[map]</a></p>`)}`,
  };

  test.each(Object.entries(layouts))("give a record for each heading over %s", (_, render) => {
    const html = page(each(SHEDS, render));
    expectToLearn({
      train: [[html, { sheds: ["...", { shed: "North", tools: ["...", { name: "Rake" }, "..."] }, "..."] }]],
      tests: [[html, { sheds: SHEDS }]],
    });
  });

  test("give a record for each list when no heading is labelled", () => {
    const html = page(each(SHEDS, layouts.lists));
    expectToLearn({
      train: [[html, { sheds: ["...", { tools: ["...", "Hoe", "..."] }, "..."] }]],
      tests: [[html, { sheds: SHEDS.map(({ tools }) => ({ tools: tools.map(({ name }) => name) })) }]],
    });
  });
});

test("a record's single value stays an item of its list where it stands among them", () => {
  const kits = [FEW.slice(0, 3), MORE.slice(3)].map((own) => own.map(({ name }) => name));
  const html = page(each(kits, (names) => `<ul class="kit">${each(names, (name) => `<li>${name}`)}</ul>`));
  expectToLearn({
    train: [[html, { kits: [{ lead: "Rake", names: ["...", "Hoe", "..."] }, "..."] }]],
    tests: [[html, { kits: kits.map((names) => ({ lead: names[0], names })) }]],
  });
});

test("records with a name each stay apart when all their lists have one item", () => {
  const items = FEW.map(({ name, price }) => ({ name, prices: [price] }));
  const html = page(`<div class="grid">${each(FEW, card)}</div>`);
  expectToLearn({
    train: [[html, { items: ["...", { name: "Rake", prices: ["...", "£12", "..."] }, "..."] }]],
    tests: [[html, { items }]],
  });
});

describe("a rejected item may be all that the dots stood for", () => {
  const authors = ["Ann Lee", "Bo Park", "Cy Diaz", "Di Wu"];
  const books = ["Tides", "Moss", "Salt", "Reeds"].map((title, at) =>
    page(`<div class="about"><h1>${title}</h1><div class="by"><a>${authors[at]}</a> (<a class="all">See all</a>)</div>
      <div class="form">Paperback, ${at + 2}00 pages</div><div class="press">Elm Press</div></div>`),
  );
  const [marked, rejected] = [["...", "Ann Lee", "..."], { $not: "See all" }];
  test.for([
    ["on the labelled page", [[...marked, rejected]]],
    ["on another page", [marked, ["...", rejected]]],
  ])("%s", ([, lists]) => {
    expectToLearn({
      train: lists.map((list, at) => [books[at], { authors: list }]),
      tests: books.map((html, at) => [html, { authors: [authors[at]] }]),
    });
  });
});
