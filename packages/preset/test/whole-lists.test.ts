import { describe, it } from "vitest";
import { each, expectToLearn, page } from "./scenario.ts";

const cells = (tag, texts) => `<tr>${each(texts, (text) => `<${tag}>${text}</${tag}>`)}</tr>`;

describe("a table that goes on in another", () => {
  const boat = (n) => ({ berth: `B-${n}`, name: ["Tern", "Puffin", "Skua", "Eider"][n % 4], length: `${8 + n}.5` });
  const rows = (numbers) => each(numbers, (n) => cells("td", Object.values(boat(n))));
  const harbour = (first, rest) =>
    page(`<h1>Moorings</h1><table>${cells("th", ["Berth", "Boat", "Metres"])}${rows(first)}</table>${rest}`);
  const train = [[harbour([1, 2, 3, 4], ""), { boats: [...[1, 2, 3].map(boat), "..."] }]];
  const learn = (rest, numbers) =>
    expectToLearn({ train, tests: [[harbour([5, 6], rest), { boats: numbers.map(boat) }]], blind: true });

  it("gives the rows of each part, under the first one's headings", () => {
    learn(`<table>${rows([7, 8])}</table><p>Try our chandlery</p><table>${rows([9])}</table>`, [5, 6, 7, 8, 9]);
  });

  it("leaves a table of other things", () => {
    learn(
      `<table>${cells("td", ["Office", "Monday", "closed"])}${cells("td", ["Fuel", "Friday", "open"])}</table>`,
      [5, 6],
    );
  });
});

describe("a list of one item", () => {
  it("is read where other pages have several, and not in the trail that shows the first", () => {
    const book = (title, genres) => [
      page(
        `<div class="trail"><a href="/g/${genres[0]}">${genres[0]}</a></div><h1>${title}</h1>` +
          `<p>Shelved under ${genres.map((genre) => `<a href="/g/${genre}">${genre}</a>`).join(", ")}</p>`,
      ),
      { title, genres },
    ];
    expectToLearn({
      train: [book("Salt Roads", ["Travel"])],
      tests: [book("The Ninth Tide", ["Crime", "Travel"]), book("Rye", ["Cookery", "History", "Memoir"])],
    });
  });

  it("is not divided before the letters after a name", () => {
    const post = (title, by) => [page(`<h1>${title}</h1><p><span class="authors">${by}</span></p>`), { authors: [by] }];
    expectToLearn({ train: [post("Low Water", "Ada Quill")], tests: [post("Two Keys", "Bo Marsh, PhD, RN")] });
  });

  it("is divided where other pages put several items in its element", () => {
    const play = (title, writers) => [
      page(`<h1>${title}</h1><p><span class="writers">${writers.join(", ")}</span></p>`),
      { writers },
    ];
    expectToLearn({
      train: [play("Low Water", ["Ada Quill"])],
      tests: [play("Two Keys", ["Bo Marsh", "Cy Fenn"]), play("Ash", ["Di Rook", "Ed Vale", "Flo Hart"])],
    });
  });
});

it("reads a list after a caption with no colon, beside a look-alike under another", () => {
  const plays = [
    { title: "Low Water", cast: ["Ann Lee", "Bob Day", "Cy Fenn"] },
    { title: "Two Keys", cast: ["Di Rook", "Ed Vale"] },
    { title: "Ash", cast: ["Flo Hart", "Gus Penn", "Hal Moss", "Ivy Shaw"] },
    { title: "Rye", cast: ["Jo Kemp"] },
  ];
  const bill = ({ title, cast }) =>
    `<div class="play"><h3>${title}</h3><div><span>Staged by Max ${title}</span> <span>With ${cast.join(", ")}</span></div></div>`;
  const html = page(each(plays, bill));
  expectToLearn({ train: [[html, { plays: [...plays.slice(0, 2), "..."] }]], tests: [[html, { plays }]], blind: true });
});

describe("terms that share a definition", () => {
  const glossary = (...groups) => [
    page(
      `<dl>${each(groups, ([terms, text]) => `${each(terms, (term) => `<dt>${term}</dt>`)}<dd><p>${text}</p></dd>`)}</dl>`,
    ),
    { entries: groups.flatMap(([terms, meaning]) => terms.map((term) => ({ term, meaning }))) },
  ];
  const tests = [
    glossary([["aft"], "Towards the stern."], [["port", "larboard", "left"], "The side with the red light."]),
  ];

  it("each get it, where the labels show that", () => {
    const train = [glossary([["bow", "prow"], "The front of a boat."], [["keel"], "Its backbone."])];
    expectToLearn({ train, tests, blind: true });
  });

  it("each get it, where every labelled term has its own", () => {
    const train = [glossary([["bow"], "The front of a boat."], [["keel"], "Its backbone."])];
    expectToLearn({ train, tests, blind: true });
  });
});

describe("a menu that marks the page's own entry", () => {
  const parts = { Basics: ["Knots", "Sails"], Weather: ["Wind", "Fog"], Racing: ["Starts", "Marks"] };
  const numberOf = (title) => `${Object.values(parts).flat().indexOf(title) + 1}.`;
  const chapter = (title) => {
    const entry = (own) =>
      `<li><a href="/${own}"${own === title ? ' class="active"' : ""}><b>${numberOf(own)}</b> ${own}</a></li>`;
    const section = ([part, titles]) =>
      `<p>${part}</p><ul${titles.includes(title) ? ' class="current"' : ""}>${each(titles, entry)}</ul>`;
    const part = Object.keys(parts).find((own) => parts[own].includes(title));
    return [
      page(`<div>${each(Object.entries(parts), section)}</div><h1>${title}</h1>`),
      { number: numberOf(title), part },
    ];
  };

  it.each([false, true])("gives that entry and its caption (blind: %s)", (blind) => {
    expectToLearn({ train: [chapter("Fog")], tests: ["Knots", "Wind", "Marks"].map(chapter), blind });
  });
});

describe("a shop or forum whose later records differ from the labelled ones", () => {
  const goods = ["Rake", "Hoe", "Spade", "Fork", "Trowel", "Shears", "Dibber"];
  const items = goods.map((name, at) => ({ name, price: `£${12 + at}.50` }));
  const learn = (html, all, blind = false) =>
    expectToLearn({ train: [[html, { items: [...all.slice(0, 3), "..."] }]], tests: [[html, { items: all }]], blind });
  const grid = (own, onSale = undefined) =>
    `<ul>${each(own, ({ name, price }, at) => `<li class="tool"><h3>${name}</h3>${at === 5 && onSale ? onSale(price) : `<span class="price">${price}</span>`}</li>`)}</ul>`;

  it.each([
    (price) => `<span class="price price--old">£99.00</span><span class="price price--sale">${price}</span>`,
    (price) => `<p class="old-price"><span class="price">£99.00</span></p><p><span class="price">${price}</span></p>`,
    (price) => `<span class="price-old">£99.00</span><span class="price-new">${price}</span>`,
  ])("gives the price that counts where only a class marks the old one (%#)", (onSale) => {
    learn(page(grid(items, onSale)), items);
  });

  it("gives no price where a class like the price's holds words", () => {
    const html = page(grid(items, () => '<span class="price-none">Sold out</span>'));
    learn(html, items.with(5, { name: "Shears", price: null }));
  });

  it("leaves out the same cards in an aside", () => {
    learn(
      page(
        `${grid(items)}<aside>${grid([
          { name: "Twine", price: "£2.50" },
          { name: "Gloves", price: "£6.50" },
        ])}</aside>`,
      ),
      items,
    );
  });

  const posts = ["ann", "bob", "cyd", "dee", "eli", "flo"].map((user, at) => ({
    user,
    text: `Try a ${goods[at]} first.`,
  }));
  const post = ({ user, text }, replies = "", tag = "a") =>
    `<div class="post"><div class="meta"><${tag} class="username">${user}</${tag}> <span>wrote</span> <a href="#">#</a></div><div class="body">${text}</div>${replies}</div>`;

  it("gives the name of a guest, which is no link", () => {
    learn(page(each(posts, (own, at) => post(own, "", at === 4 ? "span" : "a"))), posts);
  });

  it("gives a reply that stands inside its post", () => {
    const [parent, reply] = posts.slice(4);
    const thread =
      each(posts.slice(0, 4), (own) => post(own)) + post(parent, `<div class="replies">${post(reply)}</div>`);
    learn(page(`<main>${thread}</main>`), posts);
  });

  it("gives a featured card, which has another class", () => {
    const card = ({ name, price }, at) =>
      `<li class="${at === 5 ? "tool-featured" : "tool"}"><h3>${name}</h3><span class="price">${price}</span></li>`;
    learn(page(`<main><ul class="tools">${each(items, card)}</ul></main>`), items);
  });
});

it("gives every record on other pages, where the labelled page has one", () => {
  const call = (...options) => [
    page(
      `<div id="main"><section><h1>Call</h1><dl class="options">${each(options, ({ name, kind }) => `<dt class="name">${name}</dt><dd><p>Kind: <a href="/k">${kind}</a></p></dd>`)}</dl></section></div>`,
    ),
    { options },
  ];
  const [depth, label, wrap] = [
    ["depth", "Count"],
    ["label", "Text"],
    ["wrap", "Switch"],
  ].map(([name, kind]) => ({ name, kind }));
  expectToLearn({ train: [call(depth)], tests: [call(label, wrap), call(wrap), call(depth, label, wrap)] });
});

describe("what only the labelled page has, with no other page to show it", () => {
  it("is no anchor if it is a date over the list", () => {
    const day = (date, ...sailings) => [
      page(
        `<div><p>Fares are per person.</p></div><h2>${date}</h2><section>${each(sailings, (to) => `<p>${to}</p>`)}</section><h2>Notes</h2>`,
      ),
      { sailings },
    ];
    expectToLearn({
      train: [day("Monday, 3 May", "Oban", "Mull")],
      tests: [day("Friday, 7 May", "Iona", "Coll")],
      blind: true,
    });
  });

  it("is no anchor if it only says how to follow a link", () => {
    const hits = (rel, ...urls) => [
      page(each(urls, (url) => `<div class="hit"><a class="title" rel="${rel}" href="${url}">Result</a></div>`)),
      { urls },
    ];
    const train = [hits("nofollow noopener", "https://a.example/", "https://b.example/")];
    expectToLearn({ train, tests: [hits("noopener", "https://c.example/", "https://d.example/")], blind: true });
  });
});

it("takes a record's element, so that its parts may come in another order", () => {
  const feed = (...entries) =>
    `<?xml version="1.0"?><feed xmlns="http://www.w3.org/2005/Atom"><title>Notes</title>${each(entries, (own) => `<entry>${own}</entry>`)}</feed>`;
  const [first, second, third] = ["Frost", "Thaw", "Buds"].map((title, at) => ({
    title,
    link: `https://notes.example/${at}`,
  }));
  const parts = ({ title, link }) => [`<title type="html">${title}</title>`, `<link href="${link}"/>`];
  expectToLearn({
    train: [[feed(parts(first).join(""), parts(second).join("")), { entries: [first, "..."] }]],
    tests: [[feed(parts(third).reverse().join(""), parts(first).join("")), { entries: [third, first] }]],
    blind: true,
  });
});
