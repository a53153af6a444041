// Pages that the judge must get right, for each kind of fault. judge.test.ts checks them, and `npm run fit` takes them as
// lessons, since real sites show most of these faults too seldom to weigh them.
//
// A site has the `examples` and `unlabelled` pages that it is learned from, and its `tests`. A test is a name, a page,
// the data that it gives, and its warnings as "field kind: some words of the message". `guesses` names the fields
// for which a backup's value is a guess, so that `repair` must stay unsure of it.

const page = (body, head = "") =>
  `<!doctype html><html><head><title>Corner Shop</title>${head}</head><body>` +
  `<header class="top"><a class="logo" href="/">Start</a><nav class="menu"><a class="link" href="/about">About</a></nav></header>` +
  `<main class="content">${body}</main><footer class="bottom"><p class="legal">Terms apply</p></footer></body></html>`;
const each = (items, render) => items.map(render).join("\n");
const renamed = (html) => html.replace(/class="([\w-]+)"/g, (_, name) => `class="x${[...name].reverse().join("")}"`);
const partly = (items) => [...items.slice(0, 3), "..."];
const declared = (data) =>
  `<script type="application/ld+json">${JSON.stringify({ "@type": "Product", ...data })}</script>`;

const NAMES = ["Copper Kettle", "Bread Knife", "Linen Apron", "Stone Mortar", "Oak Tray"];
const TOWNS = ["Leeds", "Porto", "Ghent", "Lyon", "Turin"];
const MAKERS = ["Harlow and Sons", "Northfield Steel", "Weaver Street", "Quarry Works", "Dockside"];
const PRICES = ["$31.50", "$12.00", "$18.25", "$24.00", "$1,204.00"];
const PRODUCTS = NAMES.map((name, at) => ({ name, maker: MAKERS[at], price: PRICES[at] }));

function shop(seen) {
  const product = ({ name, maker, price }) =>
    page(
      `<h1>${name}</h1>${maker ? `<p class="maker">${maker}</p>` : ""}<p class="note">Ships within a week</p>` +
        `<div class="offer"><b>Price:</b> <span class="price">${price}</span></div>`,
    );
  const [first, , , , last] = PRODUCTS;
  const [bare, unpriced] = [
    { ...last, maker: null },
    { ...last, price: "Call us" },
  ];
  return {
    examples: [[product(first), first]],
    unlabelled: PRODUCTS.slice(1, seen).map(product),
    guesses: ["maker"],
    tests: [
      ["a usual page", product(last), last],
      ["an absent value stays null", product(bare), bare, "maker missing: was on"],
      [
        "a value that nothing points to in new markup",
        `<html><body><h1>${last.name}</h1><table><tr><td>Kitchen Goods</td><td>${last.maker}</td></tr></table><b>Price:</b> <span>${last.price}</span></body></html>`,
        bare,
        "maker missing: was on",
        "price backup: $1,204.00",
      ],
      ["a value of another shape", product(unpriced), unpriced, "price unlike: not shaped like"],
      [
        "a second price",
        product(last).replace('<span class="price">', "$&$$15.00</span> $&"),
        { ...last, price: "$15.00" },
        'price doubt: Another is "$1,204.00"',
      ],
      ["renamed classes", renamed(product(last)), last, "maker backup: found nothing", "price backup: $1,204.00"],
    ],
  };
}

function court() {
  const cases = "Abbot Bexley Cole Dunn Eames Frost Gale Hart Innes Joyce"
    .split(" ")
    .map((party, at) => ({ docket: `24-10${at}7`, name: `State v. ${party}`, url: `/files/${party}.pdf` }));
  const row = ({ docket, name, url }) =>
    `<li class="case">${docket ? `<span class="docket">${docket}</span> ` : ""}<a class="party" href="${url}">${name}</a></li>`;
  const list = (all) => page(`<h1>Opinions</h1><ul class="cases">${each(all, row)}</ul>`);
  const [sealed, unnumbered] = ["sealed", null].map((docket) => cases.with(4, { ...cases[4], docket }));
  return {
    examples: [[list(cases.slice(0, 6)), { cases: partly(cases) }]],
    tests: [
      ["a usual page", list(cases.slice(5)), { cases: cases.slice(5) }],
      ["a longer list", list(cases), { cases }],
      ["a shorter one", list(cases.slice(7)), { cases: cases.slice(7) }],
      ["one odd value among many", list(sealed), { cases: sealed }, 'cases.docket unlike: "sealed"'],
      ["one record that lacks a value", list(unnumbered), { cases: unnumbered }, "cases.docket missing: 1 of 10"],
      [
        "renamed classes",
        renamed(list(cases.slice(4))),
        { cases: cases.slice(4) },
        "cases backup: 6 records",
        "cases.docket backup: 24-1047",
        "cases.name backup: Eames",
        "cases.url backup: Eames",
      ],
    ],
  };
}

/** The labelled page has look-alikes that its labels leave out, so the rule is a narrow one. */
function restOfPage() {
  const items = NAMES.map((name, at) => ({ name, price: PRICES[at] }));
  const card = ({ name, price }, kind = "card") => `<div class="${kind}"><h3>${name}</h3><b>${price}</b></div>`;
  const cards = (name, all) => `<div class="${name}">${each(all, (item) => card(item))}</div>`;
  const related = `<div><div>${card({ name: "Tin Mug", price: "$4.00" })}${card({ name: "Egg Cup", price: "$2.50" })}</div></div>`;
  const [first, rest] = [items.slice(0, 3), items.slice(3)];
  return {
    examples: [[page(related + cards("stock", first) + related), { items: first }]],
    tests: [
      ["what the labels left out", page(cards("stock", first) + related), { items: first }],
      [
        "an advert",
        page(`${cards("stock", first)}<div class="side">${card(rest[0], "card sponsored")}</div>`),
        { items: first },
      ],
      [
        "more records",
        page(cards("stock", first) + cards("more", rest)),
        { items: first },
        "items skipped: Stone Mortar",
      ],
      [
        "one before the list",
        page(cards("top", rest.slice(1)) + cards("stock", first) + related),
        { items: first },
        "items skipped: Oak Tray",
      ],
    ],
  };
}

function captions() {
  const fact = (caption, value) => page(`<h1>Jug</h1><p><b>${caption}:</b> <span class="value">${value}</span></p>`);
  const test = (caption, town) => [caption, fact(caption, town), { town }, `town unlike: ${caption.toLowerCase()}`];
  return {
    examples: [
      [fact("Origin", TOWNS[0]), { town: TOWNS[0] }],
      [fact("Origin", TOWNS[1]), { town: TOWNS[1] }],
    ],
    unlabelled: TOWNS.slice(2, 4).map((town) => fact("Origin", town)),
    tests: [
      ["the usual one", fact("Origin", "Turin"), { town: "Turin" }],
      test("Destination", "Turin"),
      test("Seller", "Bath"),
    ],
  };
}

function newMarkup() {
  const entry = (name) =>
    page(`<p><span>New, 1</span></p><p><span>2024</span> <span class="name">${name}</span> <span>In stock</span></p>`);
  const rebuilt = (name) =>
    `<section class="shell"><aside class="side"><ul class="picks"><li class="pick"><span class="name">${name}</span></ul></aside></section>`;
  const test = (name) => [name, rebuilt(name), { name }, `name unconfirmed: ${name}`];
  return {
    examples: [[entry(NAMES[0]), { name: NAMES[0] }]],
    unlabelled: NAMES.slice(1, 3).map(entry),
    tests: NAMES.slice(3).map(test),
  };
}

function redesign() {
  const story = (title, shared = title) =>
    `<html><head><title>${title} - Quay Post</title><meta property="og:title" content="${shared}">` +
    `<script type="application/ld+json">{"@type":"WebPage","name":"${title} - Quay Post"}</script></head>` +
    `<body><div class="top"><div class="left"><p class="story">Read all about it.</p><p class="more">More</p></div></div></body></html>`;
  const test = (name, title, shared, ...warnings) => [
    name,
    story(title, shared).replace(
      /<div .*<\/div>/,
      '<main class="new"><section class="text"><div class="line">Read on.</div></section></main>',
    ),
    { title },
    ...warnings,
  ];
  return {
    examples: [[story("Fog stops the ferry"), { title: "Fog stops the ferry" }]],
    tests: [
      test(
        "a title that has gained the site's name",
        "Bridge opens",
        "Bridge opens - Quay Post",
        "title backup: outvoted",
      ),
      test("one with a dash of its own", "Bridge opens - at last", undefined, "title disagreement: Bridge opens"),
    ],
  };
}

function subheadings() {
  const needs = (extra = "") =>
    page(`<ul class="needs"><li>Two planks<li>Some nails${extra}<li>Wood glue<li>One hinge</ul>`);
  const data = (item) => ({ needs: ["Two planks", "Some nails", item, "Wood glue", "One hinge"] });
  return {
    examples: [[needs(), { needs: ["Two planks", "Some nails", "..."] }]],
    tests: [
      ["one more item", needs("<li>A saw"), data("A saw")],
      ["with a class", needs('<li class="part">For the lid'), data("For the lid"), "needs unlike: subheading"],
      ["in bold", needs("<li><b>For the lid</b>"), data("For the lid"), "needs unlike: subheading"],
      ["with a colon", needs("<li>For the lid:"), data("For the lid:"), "needs unlike: subheading"],
    ],
  };
}

function notices() {
  const list = (...items) => page(`<ul class="results">${each(items, (item) => `<li>${item}</li>`)}</ul>`);
  const test = (items, ...warnings) => [items.join(), list(...items), { items }, ...warnings];
  return {
    examples: [[list(...NAMES), { items: partly(NAMES) }]],
    tests: [
      ...["No results found", "Sorry, no products match your search.", "No kettles available", "Keine Treffer"].map(
        (notice) => test([notice], "items doubt: may be a notice"),
      ),
      ...[["No Stone Unturned"], ["No Data Left Behind"], ["No results found", "Oak Tray"]].map((items) => test(items)),
    ],
  };
}

function twoPlaces(isSeen) {
  const trip = (from, to) => page(`<p class="trip"><span class="a">${from}</span> – <span class="b">${to}</span></p>`);
  return {
    examples: [[trip("Ely", "Ely"), { town: "Ely" }]],
    unlabelled: isSeen ? [trip("Bath", "York"), trip("Hull", "Rye")] : [],
    tests: [
      ["they agree", trip("Wells", "Wells"), { town: "Wells" }],
      ["they differ", trip("Bath", "York"), { town: "Bath" }, 'town doubt: "Bath", but "York"'],
      ["they differ a little", trip("Bath", "Bath Spa"), { town: "Bath" }, 'town doubt: "Bath", but "Bath Spa"'],
      ["they differ again", trip("Hull", "Rye"), { town: "Hull" }, 'town doubt: "Hull", but "Rye"'],
    ],
  };
}

function shownAndDeclared(isAlways) {
  const offer = (name, shown, given = shown) =>
    page(`<h1>${name}</h1><p class="price">$${shown}</p>`, declared({ name, offers: { price: given } }));
  return {
    examples: [[offer("Copper Kettle", "20.00"), { name: "Copper Kettle", price: 20 }]],
    unlabelled: isAlways
      ? []
      : [
          offer("Jug", "7.00"),
          offer("Mug", "4.50"),
          offer("Pan", "31.00"),
          offer("Wok", "18.00").replace(/<script.*script>/, ""),
        ],
    tests: [
      ["the cents differ", offer("Oak Tray", "9.50", "9.99"), { name: "Oak Tray", price: 9.5 }, "price doubt: 9.99"],
      ["they agree", offer("Oak Tray", "12.00"), { name: "Oak Tray", price: 12 }],
      ["the price differs", offer("Oak Tray", "9.50", "12.00"), { name: "Oak Tray", price: 9.5 }, "price doubt: 12.00"],
    ],
  };
}

function oldPrices() {
  const offer = (html) => page(`<div class="buy">${html}<button>Add</button></div>`);
  const plain = (price) => offer(`<span class="price">$${price}</span>`);
  const sale = (name, html) => [name, offer(html), { price: 30 }, "price doubt: $30.00"];
  return {
    examples: [[plain("20.00"), { price: 20 }]],
    unlabelled: [plain("12.00"), plain("18.50")],
    tests: [
      ["a usual page", plain("7.25"), { price: 7.25 }],
      sale("with no other", '<span class="price price--was">$30.00</span>'),
    ],
  };
}

function byPlace() {
  const job = (...facts) => page(`<ul class="facts">${each(facts, (fact) => `<li>${fact}</li>`)}</ul>`);
  return {
    examples: [[job("Acme", "Leeds", "Full time"), { firm: "Acme" }]],
    unlabelled: [job("Ironworks", "Hull", "Contract"), job("York", "Part time")],
    tests: [
      ["a usual page", job("Bluewok", "Bath", "Full time"), { firm: "Bluewok" }],
      ["a sibling is missing", job("York", "Part time"), { firm: "York" }, 'firm doubt: "York"'],
    ],
  };
}

function lookAlike() {
  const post = (byline, comments) => page(`<div class="byline">${byline}</div><div class="comments">${comments}</div>`);
  const writer = (name) => `<span class="writer">${name}</span>`;
  return {
    examples: [[post(writer("Night Desk"), ""), { writer: "Night Desk" }]],
    tests: [
      ["a usual page", post(writer("City Desk"), ""), { writer: "City Desk" }],
      ["in another part", post("", writer("Guest User")), { writer: "Guest User" }, "writer unlike: another part"],
    ],
  };
}

function homes() {
  const from = (number) =>
    ["Mill Lane", "High Street", "Oak Road"].map((street, at) => ({
      address: `${number + at} ${street}`,
      price: `£${number + at}5,000`,
    }));
  const list = (heading, all, badge = "", name = "results") =>
    `${heading}<ul class="${name}">${each(all, ({ address, price }, at) => `<li class="home">${at === 1 ? badge : ""}<a href="/${at}">${address}</a> <span class="price">${price}</span></li>`)}</ul>`;
  const sale = (number, ...more) => list("<h2>For sale</h2>", from(number), ...more);
  const data = { homes: from(50) };
  const many = [10, 20, 30, 40, 50, 60].flatMap(from);
  return {
    examples: [[page(sale(20)), { homes: from(20) }]],
    unlabelled: [page(sale(30)), page(sale(40))],
    tests: [
      ["a usual page", page(sale(50)), data],
      ["another heading", page(list("<h2>Sold this year</h2>", from(50))), data, "homes doubt: another heading"],
      ["a notice that it is empty", page("<h1>Homes</h1><p>No results found.</p>"), { homes: [] }],
      ["no such notice", page("<h1>Homes</h1><p>Try our map.</p>"), { homes: [] }, "homes missing: was on"],
      ["another part", page(sale(50, "", "suggested")), data, "homes unlike: another part"],
      [
        "a second list",
        page(sale(50) + list("<p>Sold nearby</p>", from(60))),
        { homes: [...from(50), ...from(60)] },
        "homes doubt: second list",
      ],
      [
        "six times as many",
        page(list("<h2>For sale</h2>", many)),
        { homes: many },
        "homes unlike: 18 records, but had at most 3",
      ],
      ["a badge", page(sale(50, '<span class="tag">Sponsored</span> ')), data, "homes doubt: advert"],
    ],
  };
}

/** The unlabelled pages have the second list too, which does not make it a usual one. */
function viewedLately() {
  const card = ({ name, price }) => `<div class="card"><h3>${name}</h3><span class="price">${price}</span></div>`;
  const row = (items) => `<div class="row">${each(items, (item) => `<div class="col">${card(item)}</div>`)}</div>`;
  const shop = (items, seen) => page(`<h1>Shop</h1>${row(items)}${seen ? `<h2>Recently viewed</h2>${row(seen)}` : ""}`);
  const all = PRODUCTS.map(({ name, price }) => ({ name, price }));
  const [some, rest] = [all.slice(0, 3), all.slice(3)];
  return {
    examples: [[shop(all), { items: partly(all) }]],
    unlabelled: [shop(some, rest), shop(all.slice(1), some.slice(0, 2)), shop(some.toReversed(), rest)],
    tests: [
      ["one list", shop(some), { items: some }],
      ["two", shop(some, rest), { items: all }, "items doubt: second list"],
    ],
  };
}

function sublists() {
  const kit = (items) => page(`<ul class="kit">${each(items, (item) => `<li>${item}</li>`)}</ul>`);
  const parts = [NAMES[0], `Knives <ul><li>${NAMES[1]}</li></ul>`];
  return {
    examples: [[kit(NAMES), { parts: NAMES }]],
    tests: [
      ["a list in an item", kit(parts), { parts: [NAMES[0], `Knives ${NAMES[1]}`] }, "parts doubt: has a list in it"],
    ],
  };
}

function twoPrices(frame, ...others) {
  const offer = (...prices) =>
    frame(
      `<ul>${each(prices, ([amount, kind = "price"]) => `<li><span>Price:</span> <b class="${kind}">${amount}</b></li>`)}</ul>`,
    );
  const sale = offer(["$25", "sale"], ["$30"]);
  return {
    examples: [[offer(["$9"]), { price: "$9" }]],
    unlabelled: [sale, ...others.map((amount) => offer([amount]))],
    tests: [
      ["one", offer(["$7"]), { price: "$7" }],
      ["two", sale, { price: "$30" }, 'price doubt: "$30", but "$25"'],
    ],
  };
}

function totals() {
  const table = (rows) =>
    page(
      `<table><tr><th>Player</th><th>Games</th><th>Goals</th></tr>${each(rows, (row) => `<tr>${each(row.split(","), (cell) => `<td>${cell}</td>`)}</tr>`)}</table>`,
    );
  const data = (rows) => ({ rows: rows.map((row) => ({ player: row.split(",")[0], goals: row.split(",")[2] })) });
  const reds = ["Ann Lee,12,9", "Bo Chan,11,7", "Cy Diaz,14,6", "Di Fox,10,3"];
  const blues = ["Jo Lim,16,11", "Kit Moss,12,6", "Lu Nash,6,5", "Mo Orr,10,2"];
  const test = (name, rows) => [name, table(rows), data(rows), "rows doubt: as a total does"];
  return {
    examples: [[table(reds), data(reds)]],
    tests: [
      ["none", table(blues), data(blues)],
      test("first", ["Whole Squad,44,24", ...blues]),
      test("in the middle", blues.toSpliced(2, 0, "Subtotal,28,17")),
      test("that does not add up", [...blues, "Average,11,6"]),
    ],
  };
}

function cells() {
  const table = (last = "") =>
    page(
      `<table>${each(NAMES, (name, at) => `<tr><td>${name}<td>${TOWNS[at]}<td>${TOWNS.at(-1 - at)}<td>open`)}${last}</table>`,
    );
  const items = NAMES.map((name, at) => ({ name, from: TOWNS[at] }));
  const data = { items: [...items, { name: "Clay Pot", from: "Cork" }] };
  return {
    examples: [[table(), { items: partly(items) }]],
    tests: [
      ["a wide cell", table("<tr><td>Clay Pot<td>Cork<td colspan=2>open"), data],
      ["a cell less", table("<tr><td>Clay Pot<td>Cork<td>open"), data, "items unlike: 3 cells, not 4"],
    ],
  };
}

/** The price has gone into a table, and the shipping cost stands where it stood. */
function movedPrice() {
  const before = ({ name, price }) => page(`<h1>${name}</h1><p><span class="price">${price}</span></p>`);
  const { maker, ...data } = PRODUCTS[0];
  const after = renamed(
    page(`<h1>Oak Tray</h1><p><span class="post">$4.95</span></p><table><tr><td>$9.00</td></tr></table>`),
  );
  return {
    examples: [[before(data), data]],
    unlabelled: PRODUCTS.slice(1, 4).map(before),
    guesses: ["price"],
    tests: [["a backup that goes by position", after, { name: "Oak Tray", price: "$4.95" }, "price backup: $4.95"]],
  };
}

function strays() {
  const paper = (title, by, dates = "") =>
    page(
      `<h1>${title}</h1><div class="authors">${by}</div><p class="dates">${dates}<span>Published <time>4 May</time></span></p>`,
    );
  const links = (names) => names.map((name) => `<a href="/${name.length}">${name}</a>`).join(", ");
  const data = { title: "On Tides", authors: MAKERS.slice(1, 3), published: "4 May" };
  const by = links(data.authors);
  return {
    examples: [[paper(data.title, by), data]],
    tests: [
      ["a usual page", paper("On Wind", by), { ...data, title: "On Wind" }],
      ["a name that is no link", paper(data.title, `${by}, Field Team`), data, 'authors skipped: "Field Team"'],
      [
        "a word in an element of its own",
        paper('On Wind <span class="state">Draft</span>', by),
        { ...data, title: "On Wind Draft" },
        'title doubt: "Draft" in an element of its own',
      ],
    ],
  };
}

function overlappingFields() {
  const hit = ({ name, maker }, at) =>
    `<li class="hit"><h3>${name}</h3>${maker ? `<p>${maker}</p>` : ""}<p><i>Seen</i> ${at + 11} days ago</p></li>`;
  const hits = (all) => [
    page(`<ol>${all.map(hit).join("")}</ol>`),
    {
      hits: all.map(({ name, maker }, at) => ({
        name,
        maker: maker ?? `Seen ${at + 11} days ago`,
        seen: `${at + 11} days ago`,
      })),
    },
  ];
  const bare = PRODUCTS.with(1, { name: "Tin Mug" });
  return {
    examples: [hits(PRODUCTS.slice(0, 3))],
    tests: [
      ["a usual page", ...hits(PRODUCTS.slice(2))],
      ["a record that lacks a field", ...hits(bare), "hits.maker doubt: another field's value too"],
    ],
  };
}

function twoLayouts() {
  const inTable = (maker) =>
    page(`<table class="facts"><tr><th>Maker</th><td><b class="by">${maker}</b></td></tr></table>`);
  const inLine = (maker) => page(`<p class="byline"><b class="by">${maker}</b></p><p>In stock</p>`);
  const inReview = (name) => page(`<blockquote class="review"><footer><b class="by">${name}</b></footer></blockquote>`);
  return {
    examples: [
      [inTable(MAKERS[0]), { maker: MAKERS[0] }],
      [inLine(MAKERS[1]), { maker: MAKERS[1] }],
    ],
    unlabelled: [inReview("Ann Vale")],
    tests: [
      ["the first", inTable(MAKERS[2]), { maker: MAKERS[2] }],
      ["the second", inLine(MAKERS[3]), { maker: MAKERS[3] }],
      ["a third", inReview("Ann Vale"), { maker: "Ann Vale" }, "maker doubt: none of the 2 places"],
    ],
  };
}

function sometimesAbsent() {
  const offer = ({ name, maker }) =>
    page(`<h1>${name}</h1><p class="note">In stock</p>${maker ? `<p class="maker">${maker}</p>` : ""}`);
  const [first, ...others] = PRODUCTS.map(({ name, maker }, at) => ({ name, maker: at % 2 === 0 ? maker : null }));
  return {
    examples: [[offer(first), first]],
    unlabelled: others.map(offer),
    tests: others.map((data) => [data.name, offer(data), data]),
  };
}

function listSometimesAbsent() {
  const film = ({ name, towns }) =>
    page(
      `<h1>${name}</h1>${towns.length > 0 ? `<ul class="towns">${each(towns, (town) => `<li>${town}</li>`)}</ul>` : ""}`,
    );
  const [first, ...others] = NAMES.map((name, at) => ({ name, towns: at % 2 === 0 ? TOWNS.slice(at / 2) : [] }));
  return {
    examples: [[film(first), first]],
    unlabelled: others.map(film),
    tests: others.map((data) => [data.name, film(data), data]),
  };
}

function varyingHeading() {
  const data = (from) => ({ items: PRODUCTS.slice(from).map(({ name, price }) => ({ name, price })) });
  const card = ({ name, price }) => `<li class="card"><a href="/">${name}</a> <b class="price">${price}</b></li>`;
  const shelf = (heading, from) => page(`<h2>${heading}</h2><ul class="stock">${each(data(from).items, card)}</ul>`);
  return {
    examples: [[shelf("Kitchen", 0), data(0)]],
    unlabelled: [shelf("Kitchen", 1), shelf("Gifts", 2)],
    tests: [["a third", shelf("Offers", 1), data(1)]],
  };
}

export const SITES = {
  "a shop learned from one page": shop(1),
  "a shop learned from four pages": shop(4),
  "a list of cases": court(),
  "the rest of the page": restOfPage(),
  "a caption": captions(),
  "a value that nothing bears out in new markup": newMarkup(),
  "a price that has moved": movedPrice(),
  "a field in two layouts": twoLayouts(),
  "a field that some pages lack": sometimesAbsent(),
  "a list that some pages lack": listSometimesAbsent(),
  "a heading that was seen to vary": varyingHeading(),
  "a redesign": redesign(),
  "a subheading among items": subheadings(),
  "a list's only item": notices(),
  "two places that agreed on every page": twoPlaces(false),
  "two places that were seen to differ": twoPlaces(true),
  "what is shown and what is declared": shownAndDeclared(true),
  "the same, where some pages declare nothing": shownAndDeclared(false),
  "an old price": oldPrices(),
  "a value that only its place tells from its siblings": byPlace(),
  "a look-alike of an absent value": lookAlike(),
  "records in other surroundings": homes(),
  "a second list on most pages": viewedLately(),
  "a list of lists": sublists(),
  "two prices under one caption": twoPrices(page, "$4"),
  "the same on a bare page": twoPrices((body) => `<h1>Kettle</h1>${body}`, "$4", "$2"),
  "names and titles that differ a little": strays(),
  "two fields that only their order tells apart": overlappingFields(),
  "a row of totals": totals(),
  "a row with other cells": cells(),
};
