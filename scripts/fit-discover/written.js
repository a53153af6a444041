// Made-up sites of kinds that the corpus lacks: homes, shops, jobs and forums as they are built today. Each is a task
// like the corpus's, with every value labelled that a person would keep, and comes in three manners of naming classes.
import { OWN } from "../fit/train.js";

const MANNERS = {
  named: (name) => name,
  hashed: (name) => `css-${[...name].reduce((hash, own) => (31 * hash + own.charCodeAt(0)) % 99_991, 7).toString(36)}x`,
  utility: (name) => `mt-${name.length} flex gap-${name.charCodeAt(0) % 7}`,
};

const words = (text) => text.split(", ");
const TOWNS = words("Harwick, Eastmoor, Little Penn, Saltby, Corrin Bay, Upper Dale, Wrenfield");
const STREETS = words("Alder Row, Mill Lane, Quay Street, The Larches, Station Approach, Tanner's Close, Beacon Road");
const PEOPLE = words("Ines Varga, Tom Okafor, Mei Lindqvist, Pia Novak, Sam Adeyemi, Ruth Kaplan, Omar Haddad");
const FIRMS = words("Tessel, Okapi Labs, Nordvik, Brightwater, Kiln & Co, Fennimore");
const GOODS = words(
  "Copper kettle, Cast iron pan, Walnut board, Linen apron, Stoneware bowl, Bread knife, Enamel jug, Pepper mill, Tea towel set",
);
const ROLES = words("Data engineer, Night nurse, Pastry chef, Site manager, Payroll clerk, Test pilot, Head gardener");
const SENTENCES = [
  "It has been looked after with care for many years, and everything that matters was renewed not long ago.",
  "Those who have seen it speak first of the light, and then of how well the whole thing has been thought through.",
  "There is more room than one expects, and nothing here was done in a hurry or on the cheap.",
  "We are glad to answer questions on any working day, and can usually arrange a visit within the week.",
  "Few come up in a year, so an early word with us is the surest way not to be disappointed.",
];

const pick = (items, at) => items[at % items.length];
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const each = (items, write) => items.map(write).join("\n");
const prose = (at) => `${pick(SENTENCES, at)} ${pick(SENTENCES, 2 * at + 1)} Ask for number ${at + 40}.`;

function framed(c, title, content, head = "") {
  const menu = each(words("Home, Browse, Saved, Guides, Help, Sign in"), (own) => `<li><a href="/${own}">${own}</a>`);
  return `<html lang="en"><head><title>${title} | Example</title>${head}</head><body>
    <header class="${c("top")}"><ul>${menu}</ul><span class="${c("basket")}">£0.00</span></header>
    <div class="${c("page")}">${content}</div>
    <footer><p>Example is made up. Every word of this footer is the same on each page.</p></footer></body></html>`;
}

const FACT_MARKUP = [
  (_, facts) => `<dl>${each(facts, ([key, value]) => `<div><dt>${key}</dt><dd>${value}</dd></div>`)}</dl>`,
  (_, facts) => `<table>${each(facts, ([key, value]) => `<tr><td>${key}</td><td>${value}</td></tr>`)}</table>`,
  (_, facts) => `<ul>${each(facts, ([key, value]) => `<li><b>${key}:</b> ${value}</li>`)}</ul>`,
  (c, facts) =>
    each(
      facts,
      ([key, value]) => `<div class="${c("fact")}"><div class="${c("k")}">${key}</div><div>${value}</div></div>`,
    ),
];
const factsIn = (c, manner, facts) =>
  `<div class="${c("facts")}">${pick(FACT_MARKUP, manner)(c, Object.entries(facts))}</div>`;

/** Each thing has what its card shows, and the facts of its own page. */
const THINGS = {
  home: (at) => ({
    card: {
      title: `${3 + 7 * at} ${pick(STREETS, at)}, ${pick(TOWNS, 3 * at)}`,
      price: `£${210 + 35 * at},000`,
      beds: `${1 + (at % 4)} beds`,
      agent: pick(FIRMS, at),
    },
    facts: {
      Type: pick(words("Flat, Terraced house, Cottage"), at),
      "Floor area": `${58 + 9 * at} m²`,
      Tenure: pick(words("Freehold, Leasehold"), at),
      Built: `${1902 + 11 * at}`,
    },
  }),
  product: (at) => ({
    card: {
      title: `${pick(GOODS, at)} No ${at + 2}`,
      price: `£${14 + 6 * at}.${pick([95, 49, 25], at)}`,
      brand: pick(FIRMS, at),
    },
    facts: {
      "Item no.": `KX${4410 + 37 * at}`,
      Material: pick(words("Steel, Oak, Linen"), at),
      Weight: `${300 + 45 * at} g`,
    },
  }),
  job: (at) => ({
    card: {
      title: `${pick(words("Senior, Junior, Lead"), at)} ${pick(ROLES, at).toLowerCase()}`,
      company: pick(FIRMS, at),
      town: pick(TOWNS, 2 * at),
      date: `${2 + at} March 2025`,
    },
    facts: {
      Salary: `£${28 + 3 * at},000 a year`,
      Hours: pick(words("Full time, Part time"), at),
      Reference: `J-${7100 + 13 * at}`,
    },
  }),
};

const recordOf = (kind, at) => ({
  ...THINGS[kind](at).card,
  url: `/${kind}/${1000 + at}`,
  image: `/img/${kind}-${at}.jpg`,
});

/** Every third price is reduced. */
const oldPrice = (price, at) => (price && at % 3 === 1 ? `£9${price.slice(1)}` : undefined);

function valuesIn(c, values, at) {
  const old = (price) =>
    oldPrice(price, at) ? `<s class="${c("price")}">${oldPrice(price, at)}</s> <b>${price}</b>` : price;
  return each(
    Object.entries(values),
    ([name, own]) => `<div class="${c(name)}">${name === "price" ? old(own) : own}</div>`,
  );
}

const cardsIn = (c, records) =>
  `<div class="${c("grid")}">${each(
    records,
    ({ title, url, image, ...rest }, at) => `<div class="${c("card")}"><a href="${url}"><img src="${image}"></a>
      <h3><a href="${url}">${title}</a></h3>${valuesIn(c, rest, at)}<button>Save</button></div>`,
  )}</div>`;

function detailPage(c, manner, kind, at) {
  const { card, facts } = THINGS[kind](at);
  const { title, ...rest } = card;
  const body = times(1 + (manner % 2), (own) => prose(at + 3 * own));
  const others = times(4 + 3 * (manner % 3), (own) => recordOf(kind, 5 + 2 * at + own));
  const heading = pick(
    ["<h2>You may also like</h2>", "<h2>In the same range</h2>", `<div class="${c("lead")}">More</div>`],
    manner,
  );
  const content = `<section><h1>${title}</h1><img class="${c("photo")}" src="/img/${kind}-${at}.jpg">${valuesIn(c, rest, at)}
    ${factsIn(c, manner, facts)}<div class="${c("description")}">${each(body, (own) => `<p>${own}</p>`)}</div></section>
    <section>${heading}${cardsIn(c, others)}</section>`;
  return { html: framed(c, title, content), data: { ...card, ...facts, body, image: `/img/${kind}-${at}.jpg` } };
}

function listPage(c, manner, kind, count, from) {
  const items = times(count, (at) => recordOf(kind, from + at));
  const choice = (name, at) =>
    pick(
      [
        `<li><a href="?filter=${name}">${name}</a> <span>(${at + 1})</span></li>`,
        `<li class="${c("option")}"><input type="checkbox"><span>${name}</span><span>${at + 2}</span></li>`,
        `<li><a href="/browse/${name}/"><span>${name}</span> <small>${at + 1}</small></a></li>`,
      ],
      manner,
    );
  const choices = each(
    Object.entries({ Price: words("Under £50, Under £100, Over £100"), Area: TOWNS, From: FIRMS, By: PEOPLE }),
    ([name, all]) => {
      return `<div class="${c("group")}"><h4>${name}</h4><ul>${each(all.slice(from % 2), choice)}</ul></div>`;
    },
  );
  const labelled = items.map((own, at) => ({ ...own, old: oldPrice(own.price, at) }));
  const title = pick(TOWNS, from);
  const content = `<h1>${title}</h1>${manner % 2 ? `<p>${prose(from)}</p>` : ""}<div class="${c("side")}">${choices}</div>`;
  return { html: framed(c, title, content + cardsIn(c, items)), data: { items: labelled } };
}

/** A record's values stand in a row of like elements, and its chips in another. */
function boardPage(c, from) {
  const skills = words("go, sql, aws, ts, rust, java, css, figma, excel");
  const items = times(7, (at) => {
    const { title, url, company, town } = recordOf("job", from + at);
    const salary = at % 4 === 2 ? undefined : `€${40 + at}k – €${60 + 2 * at}k`;
    return { title, url, company, town, ...(salary && { salary }), skills: skills.slice(at, at + 1 + (at % 3)) };
  });
  const row = (name, values) => values.map((own) => `<span class="${c(name)}">${own}</span>`).join("");
  const job = ({ title, url, skills: own, ...rest }) =>
    `<li><a href="${url}"><h3>${title}</h3></a>${row("meta", Object.values(rest))}<div>${row("chip", own)}</div></li>`;
  return { html: framed(c, "Jobs", `<h1>Jobs</h1><ul>${each(items, job)}</ul>`), data: { items } };
}

function threadPage(c, from) {
  const items = times(5, (at) => ({
    author: pick(PEOPLE, from + 3 * at),
    url: `/posts/${900 + 10 * from + at}`,
    date: `${from + at + 3} May 2025`,
    body: times(1 + ((from + at) % 3), (own) => pick(SENTENCES, from + at + own)).join(" "),
  }));
  const post = ({ author, url, date, body }) => `<article class="${c("post")}"><b class="${c("author")}">${author}</b>
    <a href="${url}"><time>${date}</time></a><div class="${c("message")}">${body}</div><button>Reply</button></article>`;
  const title = `How do I mend a ${pick(GOODS, from).toLowerCase()}?`;
  return { html: framed(c, title, `<h1>${title}</h1><div>${each(items, post)}</div>`), data: { items } };
}

export function writtenTasks() {
  const sites = Object.values(MANNERS).flatMap((c, style) => [
    ...Object.keys(THINGS).flatMap((kind, at) => [
      times(3, (page) => detailPage(c, style + at, kind, page)),
      times(2, (page) => listPage(c, style + 2 * at, kind, pick([2, 3, 9], style + at), 7 * page)),
    ]),
    times(2, (page) => boardPage(c, 7 * page)),
    times(2, (page) => threadPage(c, page)),
  ]);
  return sites.map((pages, at) => ({ id: `${OWN}/${at}`, suite: OWN, pages }));
}
