import { region } from "@wrapsmith/builder-region";
import { describe, expect, test } from "vitest";
import { learn, load, measureAccuracy } from "wrapsmith";
import { article, asText, between, ends, paragraphs, sentence, sentences, site, taught } from "./pages.ts";

const [first, next, third] = [sentences(0, 4), sentences(10, 3), sentences(20, 3)];
const caption = (text) => `<figure><img src="/q.jpg"><figcaption>${text}</figcaption></figure>`;

describe("a manual", () => {
  const manual = (body, title = "<h1>Knots</h1>") => site(`<div class="manual">${title}${body}</div>`);
  const links = (name) => `<a href="/src#${name}">[source]</a><a href="#${name}">¶</a>`;
  const entry = (name, text) =>
    `<dl><dt class="sig" id="rope.${name}"><b>${name}</b>(rope) → <a href="/bool">bool</a>${links(name)}</dt><dd><p>${text}</p></dd></dl>`;
  const entries = (texts, names) => `<p>${texts[0]}</p>${names.map((name, at) => entry(name, texts[at + 1])).join("")}`;
  const labelled = manual(entries(first, ["tie", "coil", "splice"]));
  const read = taught(labelled, ends(first));

  test("keeps its signatures with their types, and not the links that each has", () => {
    expect(read(manual(entries(next, ["share", "comment"]))).split(/\n+/)).toEqual([
      next[0],
      "share(rope) → bool",
      next[1],
      "comment(rope) → bool",
      next[2],
    ]);
  });

  test("knows such a link from the site's pages, where a page has only one", () => {
    const page = (texts, name) => manual(entries(texts, [name]));
    const lone = taught(page(first, "tie"), ends(first.slice(0, 2)), [page(third, "coil")]);
    expect(lone(page(next, "whip"))).not.toContain("[source]");
  });

  test("keeps those links where the label does", () => {
    const kept = taught(labelled, ends(first, { $keep: "[source]" }));
    expect(kept(manual(entries(next, ["whip", "seize"])))).toMatch(/bool\[source\]\n.*bool\[source\]\n/s);
  });

  test.each([
    ["a box of links", '<div class="seealso"><p>See also</p><p><a href="/k">Knots that hold under load</a></p></div>'],
    ["a type", '<p>Type: <a href="/t">TwistedRopeOfThreeStrands</a></p>'],
    ["a caption", '<p class="caption">The bowline</p>'],
    ["a declaration", '<div class="member-signature">public class Rope</div>'],
    ["a table's title", "<table><caption>Loads</caption><tr><td>4</table>"],
  ])("keeps %s, even on a page with no code", (_, part) => {
    for (const words of part.match(/(?<=>)[^<]+/g)) expect(read(manual(between(next, part)))).toContain(words.trim());
  });

  test("keeps a section whose id is made of its title", () => {
    const section = (title, texts) =>
      `<section id="${title.toLowerCase()}"><h2>${title}</h2>${paragraphs(texts)}</section>`;
    expect(read(manual(section("Ropes", next) + section("Cookies", [third[0]])))).toContain(third[0]);
  });

  test("keeps the titles and column names that all its pages have", () => {
    const usual = '<div class="note"><p>Note</p><p>NOTE</p></div><table><tr><th><p>Column type</p><tr><td>4</table>';
    const page = (texts) => manual(between(texts, usual.replace("NOTE", sentence(texts[0].length + texts.length))));
    expect(taught(page(first), ends(first), [page(third)])(page(next))).toMatch(/Note\n.*Column type/s);
  });

  test("loses its title at any level, and no subheading", () => {
    const heading = (level, text) =>
      `<div class="head"><h${level} class="title" id="${text}">${text}</h${level}></div>`;
    const titled = taught(manual(paragraphs(first), heading(2, "Knots")), ends(first));
    for (const level of [1, 2, 3])
      expect(titled(manual(heading(2, "Uses") + paragraphs(next), heading(level, "Bends")))).toBe(
        asText(["Uses", ...next]),
      );
  });

  test("is read from pages whose sections are of another level", () => {
    const page = (level, texts) =>
      `<div class="up"><a href="/">Up</a></div><div class="level-${level}"><h2>Knots</h2>${paragraphs(texts)}<pre>tie()</pre>${paragraphs(texts.map((text) => `Again: ${text}`))}</div>`;
    const label = { ...ends(first), $to: `Again: ${first.at(-1)}` };
    const levelled = taught(page("one", first), label, [page("one", third), page("two", sentences(30, 3))]);
    expect(levelled(page("three", next))).toBe(asText([...next, "tie()", ...next.map((text) => `Again: ${text}`)]));
  });

  test("runs on to the last of the sections that close alike", () => {
    const page = (texts) =>
      manual(
        paragraphs([sentence(texts.length)]) +
          texts.map((text) => `<div class="entry"><p>${text}</p><p>Since: 2.30</p></div>`).join(""),
      );
    const whole = taught(page(first), { ...ends([sentence(4)]), $to: "Since: 2.30" });
    expect(whole(page(next))).toBe(asText([sentence(3), ...next.flatMap((text) => [text, "Since: 2.30"])]));
  });
});

test("a numbered caption stays, as the text refers to it", () => {
  const read = taught(article(paragraphs(first)), ends(first));
  expect(read(article(between(next, caption("Figure 2: The quay"))))).toContain("Figure 2: The quay");
});

describe("a post", () => {
  const thread = (bodies) =>
    site(
      bodies
        .map((body, at) => `<div class="post"><b class="who">user${at}</b><div class="message">${body}</div></div>`)
        .join(""),
    );
  const posts = [first, third].map((texts, at) => ({ who: `user${at}`, "body:text": ends(texts) }));
  const { wrapper } = learn({ examples: [{ page: thread([first, third].map(paragraphs)), data: { posts } }] });

  test.each([
    ["a line that is only a link", '<div><a href="/g">A guide to mooring in a gale</a></div>', "A guide to mooring"],
    ["a link with a lead-in", '<p>Related: <a href="/g">Who owns the tide mill</a></p>', "Related: Who owns"],
    [
      "whom it quotes",
      '<aside class="quote"><header><a href="/p">Harbour master said:</a></header><blockquote>No</blockquote></aside>',
      "master said:",
    ],
    ["a picture's caption", caption("My boat"), "My boat"],
  ])("keeps %s", (_, part, words) => {
    expect(wrapper.extract(thread([between(next, part)])).data.posts[0].body).toContain(words);
  });

  test("tells what it leaves out, under the field's dotted name", () => {
    const page = thread([`${paragraphs(next)}<div class="signature">Fair winds</div>`]);
    expect(wrapper.leftOut(page)).toMatchObject([{ field: "posts.body", text: "Fair winds", isBetween: false }]);
  });
});

describe("$keep", () => {
  const appeal = "<p>We rely on readers like you to stay afloat.</p>";
  const page = (texts, words) =>
    article(between(texts, `${caption(words)}${appeal}<div class="ad">Buy ${words.slice(1)}</div>`));
  const [labelled, others] = [page(first, "At dawn."), [page(third, "At noon.")]];

  test.each([
    ["its kind of part", "At dawn.", ["Dusk"]],
    ["a text that the site repeats", ["readers like you"], ["We rely on readers like you to stay afloat."]],
  ])("keeps %s, and nothing else", (_, $keep, kept) => {
    const { wrapper } = taught(labelled, ends(first, { $keep }), others);
    const saved = load(JSON.parse(JSON.stringify(wrapper)));
    expect(saved.extract(page(next, "Dusk")).data.body).toBe(asText(next.toSpliced(1, 0, ...kept)));
  });

  test("is a mistake in a wrapper that leaves the part out", () => {
    const examples = [{ page: labelled, data: { "body:text": ends(first, { $keep: "At dawn." }) } }];
    expect(measureAccuracy(taught(labelled, ends(first)).wrapper, examples).mistakes).toHaveLength(1);
    expect(measureAccuracy(learn({ examples }).wrapper, examples).mistakes).toEqual([]);
  });

  test.each([
    [ends(first, { $keep: "About us" }), "does not stand between its $from and $to"],
    [ends(first, { $keep: "readers", $not: "readers like you" }), "is in its $not too"],
    [{ $text: "At dawn.", $keep: "dawn" }, "goes only with $from and $to"],
    [ends(first, { $keep: 4 }), "must be text"],
  ])("is refused where it cannot be meant: %j", (label, message) => {
    expect(() => taught(labelled, label)).toThrow(message);
  });

  test("has what it could name listed, with the reasons", () => {
    const { wrapper } = taught(
      article(between(first, '<div class="k9">Our pick</div>') + appeal + paragraphs(next)),
      ends([...first, ...next], { $not: "Our pick" }),
      others,
    );
    const parts = wrapper.leftOut(
      article(between(third, `${caption("Dusk")}${appeal}<div class="ad">Tar</div><div class="k9">Rope</div>`)),
    );
    expect(parts.map(({ kind, reason, isBetween }) => [kind, reason, isBetween])).toEqual([
      ["figure", "looks", true],
      ["p", "repeated", true],
      ["div.ad", "declared", true],
      ["div.k9", "label", true],
    ]);
  });
});

describe("a text that loses much to its looks", () => {
  const { wrapper } = taught(article(paragraphs(first)), ends(first));
  const gallery = article(between(next, third.map(caption).join("")));

  test("has a warning", () => {
    expect(wrapper.extract(gallery).warnings).toMatchObject([
      { kind: "skipped", field: "body", message: expect.stringMatching(/^\d+% of its text/) },
    ]);
  });

  test("has none for one caption, nor for what the page calls adverts", () => {
    for (const part of [caption(third[0]), `<div class="ad">${paragraphs(third)}</div>`])
      expect(wrapper.extract(article(between(next, part))).warnings).toEqual([]);
  });

  test("has none once a label has left that kind out", () => {
    const settled = taught(article(between(first, caption("At dawn."))), ends(first, { $not: "At dawn." }));
    expect(settled.wrapper.extract(gallery).warnings).toEqual([]);
  });
});

test("a saved rule that knew an h1 as a title reads as it did", () => {
  const file = JSON.parse(JSON.stringify(taught(article(paragraphs(first)), ends(first)).wrapper));
  const page = article(`<h1>Fog</h1>${between(next, "<h2>Later</h2>")}`);
  for (const saved of [{ leading: ["title"] }, { omitLooks: ["title"] }]) {
    const fields = [{ ...file.fields[0], rule: { ...file.fields[0].rule, version: 1, ...saved } }];
    expect(load({ ...file, fields }).extract(page).data.body).toBe(asText(next.toSpliced(1, 0, "Later")));
  }
});

test("a box that a list of paragraphs skips is left out by the label, and not by a guess", () => {
  const labelled = article(between(first, caption("At dawn.")));
  const { wrapper } = learn({ bias: [region()], examples: [{ page: labelled, data: { body: first } }] });
  const parts = wrapper.leftOut(article(between(next, third.map(caption).join(""))));
  expect(new Set(parts.map(({ reason }) => reason))).toEqual(new Set(["label"]));
});
