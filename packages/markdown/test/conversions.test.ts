import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parsePage } from "@wrapsmith/core";
import { htmlConversion, markdownConversion, textConversion } from "@wrapsmith/markdown";
import { describe, expect, test } from "vitest";
import { exportJsonSchema, exportTypes, learn } from "wrapsmith";

const convert = (conversion, span) => conversion.read().convert({ span }).value;
const writer = (conversion) => (html, url) => convert(conversion, parsePage(`<body>${html}`, url).root);
const [text, markdown, html] = [textConversion, markdownConversion, htmlConversion].map(writer);
const ADDRESS = "https://news.example/2024/quay.html";

const RICH = `<h2>Tides</h2>
  <p>See <a href="../table">the <b>table</b> </a>first.<br>Then <code>go()</code>.</p>
  <ol start="3"><li>Rope<ul><li>Hemp</li></ul></li><li>Tar</li></ol>
  <img src="blank.gif" data-src="/quay.jpg" alt="The quay">
  <pre class="language-js"><code>if (a &lt; b) {\n    go();\n\n}</code></pre>
  <table><tr><th>Day<th>Time<th>Height<tr><td>Mon<td><td>4 | 5</table>`;

describe(":text", () => {
  test("keeps paragraphs, lines, items, rows and code", () => {
    expect(text(RICH)).toBe(
      "Tides\n\nSee the table first.\nThen go().\n\nRope\nHemp\nTar\n\nif (a < b) {\n    go();\n\n}\n\nDay\tTime\tHeight\nMon\t\t4 | 5",
    );
  });

  test("finds the paragraphs of bare text, of divs and of a plain page", () => {
    expect(text("One<br> <br><br>Two<div>Three</div><span><div>Four</div></span><p>&nbsp;</p>")).toBe(
      "One\n\nTwo\n\nThree\n\nFour",
    );
    expect(text("<font>One<br><br>Two</font>")).toBe("One\n\nTwo");
    expect(convert(textConversion, parsePage("One\r\nline\r\n\r\nTwo\r\n").root)).toBe("One\nline\n\nTwo");
  });
});

describe(":markdown", () => {
  test("keeps headings, lists, links, images, code and tables", () => {
    expect(markdown(RICH, ADDRESS).split("\n\n")).toEqual([
      "## Tides",
      "See [the **table**](https://news.example/table) first.\\\nThen `go()`.",
      "3. Rope\n   - Hemp\n4. Tar",
      "![The quay](https://news.example/quay.jpg)",
      "```js\nif (a < b) {\n    go();",
      "}\n```",
      "| Day | Time | Height |\n| - | - | - |\n| Mon | | 4 \\| 5 |",
    ]);
  });

  test("keeps a page's own signs as text", () => {
    expect(markdown("<p>*a* [b](c) &lt;script&gt;<p># d<p>1. e")).toBe(
      "\\*a\\* \\[b]\\(c) \\<script>\n\n\\# d\n\n1\\. e",
    );
  });

  test("puts a link around blocks inside them", () => {
    expect(markdown('<a href="/q"><h3>Quay</h3><p>Open</p></a>')).toBe("### [Quay](/q)\n\n[Open](/q)");
  });
});

describe(":html", () => {
  test("has only the text's own markup", () => {
    const page = `<div class="a" style="color:red"><p id="b" onclick="go()">One <span>&lt;two&gt;</span><script>go()</script></p>
      <style>p{}</style><iframe src="/x"></iframe><p hidden>Three</p><img src="/q.jpg" onerror="go()" alt='"'><img src="/t.gif" width=1 height=1></div>`;
    expect(html(page, ADDRESS)).toBe('<p>One &lt;two></p>\n<p><img src="https://news.example/q.jpg" alt="&quot;"></p>');
  });

  test.each(["javascript:go()", " JaVa&#9;Script:go()", "&#1;javascript:go()", "data:text/html,x", "vbscript:go"])(
    "drops the address %s, as Markdown does",
    (address) => {
      const page = `<p><a href="${address}">Go</a><img src="${address}">`;
      expect([html(page), html(page, ADDRESS), markdown(page)]).toEqual(["<p>Go</p>", "<p>Go</p>", "Go"]);
    },
  );

  test("leaves links relative only where no address is known", () => {
    expect(html('<a href="/q">Go</a>')).toBe('<p><a href="/q">Go</a></p>');
    expect(html('<base href="https://news.example/a/"><a href="q">Go</a>')).toBe(
      '<p><a href="https://news.example/a/q">Go</a></p>',
    );
  });
});

test("a span's cuts and holes are kept", () => {
  const page = parsePage("<div><p>One <b>two</b></p><p>Advert</p><pre>three\n  four five</pre></div>");
  const span = page.root.without([page.named("p")[1]]);
  expect(convert(markdownConversion, span.slice(5, -" five".length + span.text.length))).toBe(
    "**wo**\n\n```\nthree\n  four\n```",
  );
});

test("wrapsmith has them by default, with their types", () => {
  const page = (note) => `<h1>Quay</h1><div class="note">${note}</div>`;
  const data = { "a:text": "Open now", "b:markdown": "Open now", "c:html": "Open now" };
  const { wrapper } = learn({ examples: [{ page: page("<p>Open <b>now</b></p>"), data }] });
  const found = wrapper.extract(page("<p>Shut</p><p><i>Sorry</i></p>")).data;
  expect(found).toEqual({ a: "Shut\n\nSorry", b: "Shut\n\n*Sorry*", c: "<p>Shut</p>\n<p><i>Sorry</i></p>" });
  expect(exportTypes(wrapper)).toContain("b: string | null");
  expect(exportJsonSchema(wrapper).properties.c.type).toEqual(["string", "null"]);
});

test("the libraries are loaded only by a field that needs them", () => {
  const program = `import { createRequire } from "node:module";
    import { learn } from "wrapsmith";
    const isLoaded = () => Object.keys(createRequire(import.meta.url).cache).some((path) => path.includes("mdast"));
    for (const key of ["a:text", "a:markdown"]) {
      learn({ examples: [{ page: "<p>Open now</p>", data: { [key]: "Open now" } }] });
      console.log(isLoaded());
    }`;
  const cwd = fileURLToPath(new URL("../../wrapsmith", import.meta.url));
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", program], { cwd, encoding: "utf8" })).toBe(
    "false\ntrue\n",
  );
});

test("an image leaves no space of its own in text", () => {
  expect(text('<p><img src="a.png"> Rope <img src="b.png"> and tar <img src="c.png"></p>')).toBe("Rope and tar");
});

test("HTML that a feed holds as text is read as HTML", () => {
  const feed = (...bodies) =>
    `<?xml version="1.0"?><rss><channel>${bodies.map((body) => `<item><description>${body}</description></item>`).join("")}</channel></rss>`;
  const page = feed("<![CDATA[<p>Fog all day.</p><p>No ferry.</p>]]>", "<![CDATA[<p>Sun at last.</p>]]>");
  const data = { "bodies:markdown": [{ $from: "<p>Fog", $to: "ferry.</p>" }, "<p>Sun at last.</p>"] };
  const { wrapper } = learn({ examples: [{ page, data }] });
  const next = feed(
    "&lt;p&gt;A &lt;b&gt;gale&lt;/b&gt;&lt;/p&gt;&lt;script&gt;go()&lt;/script&gt;&lt;p&gt;Stay in.&lt;/p&gt;",
    "<![CDATA[<pre>a\n  b</pre>]]>",
    "Calm",
  );
  expect(wrapper.extract(next).data.bodies).toEqual(["A **gale**\n\nStay in.", "```\na\n  b\n```", "Calm"]);
});

test("a text with no advert in it is in its usual place", () => {
  const article = (body) => `<article><h1>News</h1><div class="story">${body}</div></article>`;
  const page = article(
    '<p>The fog came in at dawn.</p><div class="ad">Advertisement</div><p>No ferry sails today.</p>',
  );
  const { wrapper } = learn({ examples: [{ page, data: { "body:text": { $from: "The fog", $to: "today." } } }] });
  expect(wrapper.extract(article("<p>The sun came out at noon.</p><p>All ferries sail again.</p>")).warnings).toEqual(
    [],
  );
});

test("raised digits do not join the number before them", () => {
  const source = "<p>H<sub>2</sub>O, <b>10<sup>-3</sup></b> g, $24<sup>95</sup> on the 1<sup>st</sup></p>";
  expect(text(source)).toBe("H2O, 10⁻³ g, $24⁹⁵ on the 1st");
  expect(markdown(source)).toBe("H<sub>2</sub>O, **10<sup>-3</sup>** g, $24<sup>95</sup> on the 1<sup>st</sup>");
});
