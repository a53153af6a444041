import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { learn, load, measureAccuracy, WrapsmithError } from "wrapsmith";

const rss = (...items) =>
  `<?xml version="1.0"?><rss><channel><title>Log</title>${items.map((item, at) => `<item><title>Day ${at}</title>\n${item}</item>`).join("\n")}</channel></rss>`;
const atom = (entries, attributes = "") =>
  `<feed xmlns="http://www.w3.org/2005/Atom" ${attributes}><title>Log</title>${entries.map((entry) => `<entry>${entry}</entry>`).join("")}</feed>`;
const described = (html) => `<description><![CDATA[${html}]]></description>`;
const escaped = (html) => html.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** Learns one field of each record, and gives the function that reads it from a page. */
function learnEach(page, key, labels) {
  const examples = [{ page, data: { items: labels.map((label) => ({ [key]: label })) } }];
  const { wrapper } = learn({ examples });
  expect(measureAccuracy(wrapper, examples).mistakes).toEqual([]);
  return (other) => wrapper.extract(other).data.items.map((item) => item[key.split(":")[0]]);
}

describe("RSS", () => {
  const page = rss(
    described("<p>Fog <b>all</b> day.</p><p>Ann&#8217;s ferry waits.</p>"),
    described("<p>Sun at last.</p>"),
  );
  const later = rss(
    `<category>Weather</category><dc:creator>Desk</dc:creator>${described("<p>A <b>gale</b>.</p><p>Stay in.</p>")}`,
    described("Salt &amp; Bo&#8217;s List<String>"),
  );

  test.each([
    ["its tags", [{ $from: "<p>Fog", $to: "waits.</p>" }, "<p>Sun at last.</p>"]],
    [
      "its first and last words",
      [
        { $from: "Fog all", $to: "Ann’s ferry waits" },
        { $from: "Sun", $to: "last." },
      ],
    ],
    ["all its words", ["Fog all day. Ann’s ferry waits.", "Sun at last."]],
  ])("a body is learned from %s, and has nothing else of its item", (_, labels) => {
    expect(learnEach(page, "body:markdown", labels)(later)).toEqual([
      "A **gale**.\n\nStay in.",
      "Salt & Bo’s List\\<String>",
    ]);
  });

  test("bodies may start and end in the same words", () => {
    const letters = rss(...["Fog.", "Sun."].map((news) => described(`<p>Dear all,</p><p>${news}</p><p>Ann</p>`)));
    const label = { $from: "Dear all", $to: "Ann" };
    expect(learnEach(letters, "body:text", [label, label])(later)[0]).toBe("A gale.\n\nStay in.");
  });

  test("a description with no tags is decoded, however its label is typed", () => {
    for (const label of ["Rope & tar", "Rope &amp; tar"]) {
      const read = learnEach(rss(described("Rope &amp; tar"), described("Oars")), "note", [label, "Oars"]);
      expect(read(rss(described("More [&#8230;]"), described("<p>Kept</p>")))).toEqual(["More […]", "<p>Kept</p>"]);
    }
  });

  test("a saved rule that takes the whole item leaves out its category and author", () => {
    const saved = JSON.parse(readFileSync(new URL("released/feed/wrapper.json", import.meta.url), "utf8"));
    expect(load(saved).extract(later).data.items[0].body).toBe("A gale.\n\nStay in.");
  });

  test("a feed that is cut anywhere is refused", () => {
    const read = learnEach(page, "title", ["Day 0", "Day 1"]);
    for (let end = later.indexOf("<channel>"); end < later.length; end += 7)
      expect(() => read(later.slice(0, end))).toThrow(WrapsmithError);
    expect(() => read(later.slice(0, later.indexOf("Stay")))).toThrow("cut short: it ends inside <description>");
  });
});

describe("Atom", () => {
  test("a title of the type html is decoded, and one of the type text is not", () => {
    const read = learnEach(atom(['<title type="html">Neap</title>', '<title type="html">Ebb</title>']), "title", [
      "Neap",
      "Ebb",
    ]);
    const source = "<em>Rope</em> &amp; tar";
    const titles = ['type="html"', 'type="text"', ""].map((type) => `<title ${type}>${escaped(source)}</title>`);
    expect(read(atom(titles))).toEqual(["Rope & tar", source, source]);
  });

  test("a body is read as its type says, with links that follow xml:base", () => {
    const content = (attributes, body) => `<title>Tide</title><content ${attributes}>${body}</content>`;
    const page = atom(["<p>Fog all day.</p>", "<p>Sun.</p>"].map((body) => content('type="html"', escaped(body))));
    const entries = [
      content('type="html" xml:base="2024/"', escaped('<a href="quay">Quay</a>')),
      content('type="html"', escaped("&lt;b&gt;one&lt;/b&gt; &amp;amp; two")),
      content('type="text"', escaped("<b>one</b> &amp; two")),
      content('type="xhtml"', '<div><p>See <img src="q.jpg"/></p><p>&lt;b>it&lt;/b></p></div>'),
    ];
    expect(
      learnEach(page, "body:html", ["Fog all day.", "Sun."])(atom(entries, 'xml:base="https://log.example/a/"')),
    ).toEqual([
      '<p><a href="https://log.example/a/2024/quay">Quay</a></p>',
      "<p>&lt;b>one&lt;/b> &amp;amp; two</p>",
      "<p>&lt;b>one&lt;/b> &amp;amp; two</p>",
      '<p>See <img src="https://log.example/a/q.jpg"></p>\n<p>&lt;b>it&lt;/b></p>',
    ]);
  });

  test.each(['rel="alternate"', ""])("a link with no rel is the alternate one (%s)", (rel) => {
    const entries = [
      `<link rel="edit" href="e/1"/><link ${rel} href="1"/>`,
      `<link ${rel} href="2"/><link rel="edit" href="e/2"/>`,
    ];
    const titled = (own) => own.map((entry) => `<title>Tide</title>${entry}`);
    const read = learnEach(atom(titled(entries), 'xml:base="https://log.example/"'), "link", [
      "https://log.example/1",
      "https://log.example/2",
    ]);
    const later = ['<link rel="replies" href="r"/><link xml:base="b/" href="3"/>', '<link rel="alternate" href="4"/>'];
    expect(read(atom(titled(later), 'xml:base="https://new.example/"'))).toEqual([
      "https://new.example/b/3",
      "https://new.example/4",
    ]);
  });
});
