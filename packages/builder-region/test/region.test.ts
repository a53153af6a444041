import { readFileSync } from "node:fs";
import { region } from "@wrapsmith/builder-region";
import { checkBuilder } from "@wrapsmith/testkit";
import { describe, expect, test } from "vitest";
import { learn, load, measureAccuracy, repair, suggest } from "wrapsmith";
import { article, asText, between, ends, paragraphs, sentence, sentences, site, taught } from "./pages.ts";

const [first, next, third] = [sentences(0, 4), sentences(10, 3), sentences(20, 3)];

describe("an article that is labelled by its ends", () => {
  const read = taught(article(paragraphs(first)), ends(first));

  test("has a rule with none of its words", () => {
    expect(read.wrapper.explain()[0].description).toContain("the text in `div.story`, without what is not content");
    expect(read(article(paragraphs(next)))).toBe(asText(next));
  });

  test.each([
    [
      "opens with a quotation",
      `<blockquote><p>Never again</p></blockquote>${paragraphs(next)}`,
      ["Never again", ...next],
    ],
    [
      "opens with a framed quotation",
      `<figure class="pull"><blockquote>Never again<footer>A pilot</footer></blockquote></figure>${paragraphs(next)}`,
      ["Never again", "A pilot", ...next],
    ],
    ["opens with a styled paragraph", `<p class="drop">It rained.</p>${paragraphs(next)}`, ["It rained.", ...next]],
    [
      "ends with a list",
      `${paragraphs(next)}<div class="facts"><ul><li class="k">Rope<li class="k">Tar</ul></div>`,
      [...next, "Rope\nTar"],
    ],
    ["sits in one more div", `<div class="inner">${paragraphs(next)}</div>`, next],
    [
      "is half in one more div",
      `${paragraphs(next)}<div class="more-text">${paragraphs(third)}</div>`,
      [...next, ...third],
    ],
    [
      "has a subheading",
      between(next, '<header><h2 id="share-prices">Share prices</h2></header>'),
      next.toSpliced(1, 0, "Share prices"),
    ],
    ["has a table", between(next, '<table><tr><td class="date">May<td>4</table>'), next.toSpliced(1, 0, "May\t4")],
    [
      "has a note",
      between(next, '<div class="note"><p>Bring a coat.</p></div>'),
      next.toSpliced(1, 0, "Bring a coat."),
    ],
    [
      "has short paragraphs",
      between(next, '<p>No<p>See <a href="/t">the timetable</a>.'),
      next.toSpliced(1, 0, "No", "See the timetable."),
    ],
    [
      "has a link among its items",
      between(next, '<ul><li>Bring a rope<li><a href="/t">Tides</a></ul>'),
      next.toSpliced(1, 0, "Bring a rope\nTides"),
    ],
    ["has a styled subheading", between(next, '<h2 class="big">Later</h2>'), next.toSpliced(1, 0, "Later")],
    ["has verse", between(next, '<p class="verse">Row and row</p>'), next.toSpliced(1, 0, "Row and row")],
    [
      "has code",
      between(next, '<div class="lit"><pre><span class="comment">// go</span></pre></div>'),
      next.toSpliced(1, 0, "// go"),
    ],
    ["is one paragraph", paragraphs(["Closed today"]), ["Closed today"]],
    ["is bare text", next.join("<br><br>"), next],
    [
      "is in two containers",
      `${paragraphs(next)}</div><div class="ad">Buy rope.</div><div class="story">${paragraphs(third)}`,
      [...next, ...third],
    ],
  ])("is read whole when the next %s", (_, body, wanted) => expect(read(article(body))).toBe(asText(wanted)));

  test.each([
    ["an advert", `<div class="ad-slot"><p>${sentence(90)}</p></div>`],
    ["an advert's notice", '<div class="x7">Advertisement</div>'],
    ["a share bar", '<div class="share"><a href="/f">Post it</a> <a href="/m">Mail it</a></div>'],
    [
      "a box of links",
      '<div class="x8"><h3>Also today</h3><ul><li><a href="/1">Quay floods</a><li><a href="/2">Mill sold</a></ul></div>',
    ],
    ["a line that leads to another article", '<p><b>Read more:</b> <a href="/3">Who owns the mill?</a></p>'],
    ["an aside", `<aside><p>${sentence(91)}</p></aside>`],
    ["an appeal", `<div class="newsletter"><p>${sentence(92)}</p><input><button>Join</button></div>`],
    ["a caption", '<figure><img src="/q.jpg"><figcaption>The quay at dawn.</figcaption></figure>'],
  ])("leaves out %s by its looks", (_, part) => {
    const texts = [...next, ...third];
    expect(read(article(between(texts, part)))).toBe(asText(texts));
    expect(read.wrapper.extract(article(paragraphs(texts) + part))).toEqual({
      data: { body: asText(texts) },
      warnings: [],
    });
  });

  test("is absent from a page with no article", () => {
    expect(read(site(`<article><h1>Pictures</h1><p class="byline">By a reporter</p></article>`))).toBeNull();
  });

  test("is found by its looks after a redesign, with a warning", () => {
    const comments = `<section id="comments">${paragraphs(sentences(30, 8))}</section>`;
    const { data, warnings } = read.wrapper.extract(
      `<main class="shell"><div class="bar"></div><h1 class="headline">News</h1><section class="copy">${paragraphs(next)}</section>${comments}</main>`,
    );
    expect(data.body).toBe(asText(next));
    expect(warnings).toContainEqual(expect.objectContaining({ field: "body", kind: "backup" }));
  });

  test("keeps its paragraphs where JSON-LD has the same text without them", () => {
    const declared = (texts) =>
      `<script type="application/ld+json">${JSON.stringify({ "@type": "Article", articleBody: texts.join(" ") })}</script>${site(`<div class="x1">${paragraphs(texts)}</div>`)}`;
    expect(taught(declared(first), ends(first), [declared(third)])(declared(next))).toBe(asText(next));
  });

  test("is not taken from a box that shares its container's class", () => {
    const page = (name, texts) =>
      site(
        `<div class="rich-text">${paragraphs(["Open daily."])}</div><main><h1>News</h1><div class="${name}">${paragraphs(texts)}</div></main>`,
      );
    const labelled = page("rich-text", first).replace(/<div class="rich-text">.*?<\/div>/, "");
    const other = page("plain", next);
    expect(taught(labelled, ends(first), [other])(other)).toBe(asText(next));
  });

  test("is absent where only the page's other prose is left", () => {
    const page = (texts, letters) =>
      site(
        `<main><h1>Rope</h1>${texts.length > 0 ? `<div class="about">${paragraphs(texts)}</div>` : ""}<div class="letters">${paragraphs(letters)}</div></main>`,
      );
    const others = [page([], sentences(40, 3)), page([], sentences(50, 3)), page(next, sentences(60, 2))];
    const examples = [{ page: page(first, sentences(30, 2)), data: { "body:text": ends(first) } }];
    const { wrapper } = learn({ bias: [region()], examples, unlabelled: others });
    expect(others.map((other) => wrapper.extract(other).data.body)).toEqual([null, null, asText(next)]);
  });

  test("may lack its last full stop", () => {
    const lax = taught(article(paragraphs(first)), { ...ends(first), $to: ends(first).$to.slice(0, -1) });
    expect(lax(article(paragraphs(next)))).toBe(asText(next));
  });

  test("may start after a dateline", () => {
    const dated = (town, texts) =>
      article(paragraphs(texts.with(0, `<span class="place">${town} -</span> ${texts[0]}`)));
    expect(taught(dated("Ely", first), ends(first))(dated("St Ives", next))).toBe(asText(next));
  });
});

describe("what is left out is learned", () => {
  const offer = (n) => `<div class="k9"><h4>Our pick</h4><p>${sentence(n)}</p></div>`;

  test("from $not, as a kind of part", () => {
    const [page, other] = [article(between(first, offer(50))), article(between(next, offer(51)))];
    expect(taught(page, ends(first))(other)).toContain(sentence(51));
    expect(taught(page, ends(first, { $not: "Our pick" }))(other)).toBe(asText(next));
  });

  test("from $not, by a lead-in or within a line", () => {
    const body = (texts, n) =>
      between(texts.with(0, `${texts[0]}<sup>[${n}]</sup>`), `<p>Paid notice: ${sentence(n)}</p>`);
    const label = ends(first, { $not: ["Paid notice:", "[50]"] });
    expect(taught(article(body(first, 50)), label)(article(body(next, 51)))).toBe(asText(next));
  });

  test("from a label that is typed in full without it", () => {
    const caption = (text) => `<figure><figcaption>${text}</figcaption></figure>`;
    const read = taught(
      article(between(first, offer(50) + caption("At dawn."))),
      asText(first.toSpliced(1, 0, "At dawn.")),
    );
    expect(read(article(between(next, caption("At dusk.") + offer(51))))).toBe(
      asText(next.toSpliced(1, 0, "At dusk.")),
    );
  });

  test("from what repeats between pages, but for subheadings", () => {
    const body = (texts) =>
      article(between(texts, "<p>We rely on readers like you to stay afloat.</p><h2>What next</h2>"));
    expect(taught(body(first), ends(first), [body(third)])(body(next))).toBe(asText(next.toSpliced(1, 0, "What next")));
  });

  test("and pictures stay, though one stands before the first words", () => {
    const picture = (name) => `<div class="photo"><img src="/${name}.jpg" alt="${name}"><p>Drawn by ${name}</p></div>`;
    const read = taught(article(picture("Ann") + paragraphs(first)), ends(first), [], "body:markdown");
    const advert = '<div class="ad"><img src="/rope.jpg"></div>';
    expect(read(article(between(next, picture("Bo") + advert)))).toBe(asText(next.toSpliced(1, 0, "![Bo](/Bo.jpg)")));
  });

  test("and not from a second copy of the page", () => {
    const page = article(paragraphs(first));
    expect(taught(page, ends(first), [article(paragraphs(first), "Updated")])(page)).toBe(asText(first));
  });

  test("from the ends, where the text has no container of its own", () => {
    const flat = (author, texts, replies) =>
      site(
        `<main><h1>News</h1><p><i>${author}</i></p>${paragraphs(texts)}<h2>Your letters</h2>${paragraphs(replies)}</main>`,
      );
    expect(taught(flat("Ann", first, sentences(40, 2)), ends(first))(flat("Bo Li", next, sentences(44, 3)))).toBe(
      asText(next),
    );
  });

  test("and a $not that is not on the page is an error", () => {
    expect(() => taught(article(paragraphs(first)), ends(first, { $not: "Our pick" }))).toThrow(
      '"Our pick" is not on the page',
    );
  });
});

describe("in records", () => {
  const post = (who, body, wrap) =>
    `<div class="post"><b class="who">${who}</b>${wrap(body)}<div class="k2"><a href="/r">Reply</a></div></div>`;
  const thread = (posts, wrap) => site(`<h1>Thread</h1>${posts.map(([who, body]) => post(who, body, wrap)).join("")}`);
  const signature = '<div class="signature">Fair winds to all who sail, and a dry bunk.</div>';
  const later = [
    ["cy", `<blockquote>${sentence(1)}</blockquote><p>Quite so.</p>${signature}`, asText([sentence(1), "Quite so."])],
    ["di", `<p>+1</p>${signature}`, "+1"],
    ["ed", '<p><a href="/map">the map</a></p>', "the map"],
    ["flo", `${paragraphs(next)}<ol><li>Rope<li>Tar</ol>`, asText([...next, "Rope\nTar"])],
  ];

  test.each([
    ["with a container", (body) => `<div class="message">${body}</div>`],
    ["with none", (body) => body],
  ])("a post is read whole, %s", (_, wrap) => {
    const page = thread(
      [
        ["ann", paragraphs(first) + signature],
        ["bo", paragraphs(third)],
      ],
      wrap,
    );
    const posts = [
      { who: "ann", "body:text": ends(first) },
      { who: "bo", "body:text": ends(third) },
    ];
    const { wrapper } = learn({ examples: [{ page, data: { posts } }] });
    expect(wrapper.extract(thread(later, wrap)).data.posts).toEqual(later.map(([who, , body]) => ({ who, body })));
  });

  test("posts of one paragraph teach those of several", () => {
    const wrap = (body) => `<div class="message">${body}</div>`;
    const page = thread(
      [
        ["ann", "<p>Is it open?</p>"],
        ["bo", "<p>Not yet.</p>"],
      ],
      wrap,
    );
    const posts = [
      { who: "ann", "body:text": "Is it open?" },
      { who: "bo", "body:text": "Not yet." },
    ];
    const { wrapper } = learn({ examples: [{ page, data: { posts } }] });
    expect(wrapper.extract(thread(later, wrap)).data.posts.map(({ body }) => body)).toEqual(
      later.map(([, , body]) => body),
    );
  });

  test("a list may be of whole texts", () => {
    const wrap = (body) => `<div class="message">${body}</div>`;
    const page = thread(
      [
        ["ann", paragraphs(first) + signature],
        ["bo", paragraphs(third)],
      ],
      wrap,
    );
    expect(taught(page, [ends(first), ends(third)])(thread(later, wrap))).toEqual(later.map(([, , body]) => body));
  });
});

describe("a list of paragraphs", () => {
  const mixed = (texts) =>
    site(`<article><h1>News</h1><div class="deck">${texts[0]}</div><div class="byline">By a reporter</div>
      <section class="story">${paragraphs(texts.slice(1, 3))}<h2>Later</h2><div class="ad">Buy rope.</div>
      <ul><li>${texts[3]}</ul><blockquote>${texts[4]}</blockquote>${paragraphs(texts.slice(5))}</section></article>`);

  test.each([[[]], [[mixed(sentences(30, 7))]]])("may start with items of mixed kinds", (unlabelled) => {
    const read = taught(mixed(sentences(0, 8)), [...sentences(0, 3), "..."], unlabelled, "body");
    expect(read(mixed(sentences(10, 9)))).toEqual(sentences(10, 9));
  });
});

describe("a long field is kept alive as others are", () => {
  const advert = '<div class="k9"><p>Buy our rope today.</p></div>';
  const page = article(between(first, advert));
  const examples = [{ page, data: { "body:markdown": ends(first, { $not: "Buy our rope" }) } }];
  const { wrapper } = learn({ examples });

  test("it is saved and loaded", () => {
    expect(load(JSON.parse(JSON.stringify(wrapper))).extract(page).data.body).toBe(asText(first));
  });

  test("its labels check it, with their $not", () => {
    expect(measureAccuracy(wrapper, examples).mistakes).toEqual([]);
    const padded = learn({ examples: [{ page, data: { "body:markdown": ends(first) } }] }).wrapper;
    expect(measureAccuracy(padded, examples).mistakes).toHaveLength(1);
  });

  test("it is repaired, and stays Markdown", () => {
    const redesigned = (texts) =>
      `<main class="k1"><h1 class="k2">News</h1><section class="prose">${between(texts, '<h2>Later</h2><div class="ad">Buy tar.</div>')}</section></main>`;
    const mended = repair({ wrapper, pages: [redesigned(next), redesigned(third)] }).wrapper;
    expect(mended.explain()[0].description).toContain("`section.prose`");
    const texts = sentences(40, 4);
    expect(mended.extract(redesigned(texts))).toEqual({
      data: { body: asText(texts.toSpliced(1, 0, "## Later")) },
      warnings: [expect.objectContaining({ kind: "doubt", message: expect.stringContaining("unconfirmed") })],
    });
  });

  test("the label that is suggested for it can be learned from", () => {
    const changed = `<main class="k1"><section class="prose">${between(next, '<h2>Later</h2><div class="ad">Buy tar.</div>')}</section></main>`;
    const [{ data }] = suggest(wrapper, [changed]);
    expect(taught(changed, data.body)(changed)).toBe(asText(next.toSpliced(1, 0, "Later")));
  });
});

test("a page that is nested very deep is read", () => {
  const read = taught(article(paragraphs(first)), ends(first), [], "body:markdown");
  expect(read(article(`${"<div><blockquote>".repeat(5000)}${paragraphs(next)}`))).toContain(next[2]);
});

test("it obeys the laws", () => {
  const lessons = [
    { many: false, pages: [{ page: article(paragraphs(first)), values: [first.join(" ")] }] },
    { many: true, pages: [{ page: article(between(first, '<div class="ad">Buy rope.</div>')), values: first }] },
  ];
  expect(checkBuilder(region(), { lessons, runs: 50 }).lggs).toBeGreaterThanOrEqual(2);
});

test("the example site's article teaches the other", () => {
  const read = (path) => readFileSync(new URL(`../../../examples/${path}`, import.meta.url), "utf8");
  const [{ page, data }] = JSON.parse(read("article.json")).examples;
  const other = read("site/articles/noodles.html");
  const { body } = learn({ examples: [{ page: read(page), data }], unlabelled: [other] }).wrapper.extract(other).data;
  expect(body).toMatch(/^> The dough.*## What you need.*\| 8 \| 256 \|.*at once\.$/s);
  expect(body).not.toMatch(/Our pick|Read more/);
});
