// What other pages put beside the data, though the labelled one has none of it.
import { describe, expect, it } from "vitest";
import { each, expectToLearn, page } from "./scenario.ts";

describe.each([false, true])("blind: %s", (blind) => {
  const learn = (first, ...tests) => expectToLearn({ train: [first], tests, blind });
  const card = (name) =>
    `<div class="card"><h2><a href="/${name.length}">${name}</a></h2><b class="maker">Dockside</b></div>`;
  const related = (heading) => `<section><h2>${heading}</h2><div>${each(["Tin Mug", "Egg Cup"], card)}</div></section>`;

  it("takes no absent value from a related block", () => {
    const product = (name, maker, more = "") => [
      page(`<h1>${name}</h1>${maker ? `<b class="maker">${maker}</b>` : ""}${more}`),
      { name, maker },
    ];
    learn(product("Kettle", "Harlow"), product("Apron", "Weaver"), product("Tray", null, related("Related products")));
  });

  it("takes no suggestions for results", () => {
    const results = (names, more = "") => [
      page(`<h1>Search</h1><div>${each(names, card)}</div>${more}`),
      { items: names.map((name) => ({ name })) },
    ];
    learn(
      results(["Oak Tray", "Bread Knife", "Stone Mortar"]),
      results(["Clay Pot"], related("You might also like…")),
      results([], related("Ähnliche Artikel")),
      results(["Similar triangles", "Related", "Ash Shelf"]),
    );
  });

  it("reads on after a related block, and reads one that is labelled", () => {
    const post = (title, steps, links) => [
      page(
        `<h1>${title}</h1><h3>Related posts</h3><ul>${each(links, (own) => `<li><a class="also" href="/">${own}</a></li>`)}</ul>` +
          `<div><ol>${each(steps, (own) => `<li class="step">${own}</li>`)}</ol></div>`,
      ),
      { steps, links },
    ];
    learn(post("Soup", ["Chop it", "Boil it"], ["Stew", "Broth"]), post("Tea", ["Steep it", "Pour it"], ["Chai"]));
  });

  it.each([
    ['Recruiter <span class="badge bg-info">New</span>', "Recruiter"],
    ['<span class="live-tag">Live</span> Head of <em>Growth</em>', "Head of Growth"],
    ['Using <code>trace</code><a class="anchor" href="#using">¶</a>', "Using trace"],
    ['<span class="badge">Cook</span>', "Cook"],
    ['Night <span class="badge">and</span> Day', "Night and Day"],
  ])("reads %s as %s", (shown, title) => {
    learn([page("<h1>Data Analyst</h1>"), { title: "Data Analyst" }], [page(`<h1>${shown}</h1>`), { title }]);
  });

  it("keeps a badge that the label has, and all of a heading beside a permalink", () => {
    const job = (name) => [page(`<h1>${name} <span class="badge">Remote</span></h1>`), { title: `${name} Remote` }];
    learn(job("Data Analyst"), job("Recruiter"));
    const topic = (shown, title) => [page(`<h2>${shown}<a href="#top">¶</a></h2>`), { title }];
    learn(topic("Spiders", "Spiders"), topic("Leaks in <code>trace</code> files", "Leaks in trace files"));
  });

  it("keeps a badge that is data", () => {
    const part = (name, stock) => [
      page(`<h1>${name}</h1><p class="stock">${stock}</p>`),
      { name: name.replace(/<.*?>/g, ""), stock: stock.replace(/<.*?>/g, "") },
    ];
    learn(
      part("Garden hose", "Ships today"),
      part('Cable <span class="badge">2 m</span>', '<span class="badge">Sold out</span> until May'),
    );
  });

  it("follows a caption when a row is put before it", () => {
    const row = (caption, value) => `<dl><dt>${caption}</dt><dd>${value}</dd></dl>`;
    const officers = (...all) => [
      page(
        each(
          all,
          ([name, appointed, left]) =>
            `<div class="officer"><h3>${name}</h3>${row("Role", "Director")}${left ? row("Resigned on", left) : ""}${row("Appointed on", appointed)}</div>`,
        ),
      ),
      { officers: all.map(([name, appointed]) => ({ name, appointed })) },
    ];
    learn(
      officers(["First Clerk", "4 May 2019"], ["Second Clerk", "9 June 2020"]),
      officers(["Third Clerk", "1 April 2018", "2 March 2022"], ["Fourth Clerk", "7 July 2021"]),
    );
  });

  it("makes no group of a section that has none of the items", () => {
    const dish = (name) => `<div class="dish"><h4>${name}</h4></div>`;
    const menu = (...groups) => [
      page(
        `<div>${each(groups, ([name, ...dishes]) => `<h2>${name}</h2>${each(dishes, dish)}`)}<h2>Allergies</h2><p>Please ask.</p></div>`,
      ),
      { groups: groups.map(([name, ...dishes]) => ({ name, dishes })) },
    ];
    learn(
      menu(["Starters", "Roast leeks", "Smoked trout"], ["Mains", "Braised lamb", "Grilled duck"]),
      menu(["Sides", "Pickled beets"], ["Desserts", "Baked pears", "Rye cake"], ["Drinks", "Mint tea"]),
    );
  });

  it("keeps a lead story", () => {
    const story = (title, at, isLead) =>
      isLead
        ? `<article class="story story--lead"><img src="/a.jpg"><div><h2><a href="/${at}">${title}</a></h2><time>May ${at + 1}</time></div></article>`
        : `<article class="story"><h3><a href="/${at}">${title}</a></h3><time>May ${at + 1}</time></article>`;
    const front = (titles, hasLead) => [
      page(`<div>${titles.map((title, at) => story(title, at, hasLead && at === 0)).join("")}</div>`),
      { items: titles.map((title, at) => ({ title, date: `May ${at + 1}` })) },
    ];
    learn(front(["Night trains", "Old maps", "Heat pumps"]), front(["Open data", "Tiny gardens", "Solar roofs"], true));
  });

  it("takes no rule from a class that spells the value", () => {
    const film = (title, age) => [
      page(`<h1>${title}</h1><p>Rated <span class="rating rating-${age}"><span>${age}</span></span></p>`),
      { age },
    ];
    learn(film("Low Tide", "15"), film("High Noon", "18"));
  });
});

it("finds names that are no links", () => {
  const name = (own) => (own.endsWith("Team") ? `<span>${own}</span>` : `<a href="/${own.length}">${own}</a>`);
  const paper = (title, ...authors) => [
    page(`<h1>${title}</h1><div class="authors">${authors.map(name).join(", ")}</div>`),
    { authors },
  ];
  expectToLearn({
    train: [paper("On Tides", "North Lab", "South Lab")],
    tests: [paper("On Wind", "Field Team", "East Lab", "West Lab"), paper("On Rain", "Hill Lab", "Survey Team")],
  });
  const post = (by) =>
    `<div class="post"><p class="by">${by === "Guest" ? '<span class="user">Guest</span>' : `<a class="user" href="/u">${by}</a>`}</p>` +
    `<div class="reply"><p><span class="user">Support</span></p></div></div>`;
  const thread = (...all) => [page(each(all, post)), { posts: all.map((by) => ({ by })) }];
  expectToLearn({ train: [thread("quietfox", "heron", "zed")], tests: [thread("ferris", "Guest", "lola", "Guest")] });
});

it.each([false, true])("leaves an absent field empty, and takes no other field's text (blind: %s)", (blind) => {
  const hit = ([title, snippet], at) =>
    `<li class="hit"><h3>${title}</h3>${snippet ? `<p>${snippet}</p>` : ""}<p class="small">Updated May ${at + 11}</p></li>`;
  const hits = (...all) => [
    page(`<ol>${all.map(hit).join("")}</ol>`),
    { hits: all.map(([title, snippet = null], at) => ({ title, snippet, updated: `May ${at + 11}` })) },
  ];
  expectToLearn({
    train: [hits(["Bus passes", "How to apply for one."], ["Parking", "Where permits are valid."])],
    tests: [
      hits(
        ["Bins", "When they are emptied."],
        ["Votes"],
        ["Parks", "Which are open late."],
        ["Dogs", "Where they may run."],
      ),
    ],
    blind,
  });
});

it("keeps records to the heading that their field is named after", () => {
  const table = (rows) =>
    `<table><tr><th>Name</th><th>Type</th></tr>${each(rows, (name) => `<tr><td>${name}</td><td>${name.length % 2 ? "text" : "number"}</td></tr>`)}</table>`;
  const call = (title, ...names) => [
    page(`<h1>${title}</h1><h2>Parameters</h2>${table(names)}<h2>Response</h2>${table(["ok", "took"])}<h2>Notes</h2>`),
    { params: names.map((name) => ({ name, type: name.length % 2 ? "text" : "number" })) },
  ];
  const [html, { params }] = call("createUser", "id", "email", "role");
  const wrapper = expectToLearn({
    train: [[html, { params: [...params.slice(0, 2), "..."] }]],
    tests: [
      call("listOrders", "limit", "cursor"),
      call("deleteFile", "force"),
      call("sendMail", "to", "subject", "body"),
    ],
  });
  expect(wrapper.extract(html).data).toEqual({ params });
});

it("finds an item that has the links' class and is no link", () => {
  const slot = (time) =>
    time.startsWith("16") ? `<span class="slot full">${time}</span>` : `<a class="slot" href="/b">${time}</a>`;
  const film = (title, ...times) => [page(`<h1>${title}</h1><div>${each(times, slot)}</div>`), { times }];
  expectToLearn({
    train: [film("Low Tide", "18:00", "20:15")],
    tests: [film("High Noon", "16:45", "19:00", "21:30"), film("Old Maps", "17:30", "20:00")],
  });
});

it("keeps a list to the block that its field is named after", () => {
  const block = (name, all) =>
    `<div class="block ${name}"><ol>${each(all, (own) => `<li><a class="link" href="/p">${own}</a></li>`)}</ol></div>`;
  const product = (name, accessories, offers) => [
    page(`<h1>${name}</h1>${block("accessories", accessories)}${offers ? block("upsell", offers) : ""}`),
    { accessories },
  ];
  expectToLearn({
    train: [product("Kettle", ["Spare Filter", "Long Cable"])],
    tests: [
      product("Grinder", ["Fine Brush", "Bean Jar"], ["Oak Tray", "Tin Mug"]),
      product("Toaster", ["Crumb Tray", "Bun Rack"], ["Egg Cup"]),
    ],
  });
});

it("does not take in what other pages put beside a value", () => {
  const offer = (name, price, more = "") => [
    page(`<h1>${name}</h1><div class="price"><span class="current-value">${price}</span>${more}</div>`),
    { price },
  ];
  expectToLearn({
    train: [offer("Kettle", "31,50 €")],
    tests: [offer("Apron", "18,25 €", '<span class="discount">Save 20%</span>'), offer("Tray", "12,00 €")],
  });
});

it("takes no unit from the words after a link", () => {
  const repo = (name, stars, more) => [
    page(`<h1>${name}</h1><div><a class="stars" href="/s">${stars}</a>${more} Updated today</div>`),
    { stars },
  ];
  expectToLearn({
    train: [repo("kettle", 768, '<a href="/f">3 forks</a>')],
    tests: [repo("tray", 41, "")],
    blind: true,
  });
});
