import { parsePage } from "@wrapsmith/core";
import { htmlConversion, markdownConversion, textConversion } from "@wrapsmith/markdown";
import { describe, expect, test } from "vitest";

const writer = (conversion) => (page) => conversion.read().convert({ span: parsePage(`<body>${page}`).root }).value;
const [text, markdown, html] = [textConversion, markdownConversion, htmlConversion].map(writer);

test.each(["&nbsp;", "&#xfeff;", "&#x2003;", "&nbsp;&#1; "])("a script after %s is no address", (space) => {
  const page = `<p><a href="${space}javascript:go()">Go</a><img src="${space}javascript:go()">`;
  expect([html(page), markdown(page)]).toEqual(["<p>Go</p>", "Go"]);
});

describe("tables", () => {
  test.each([
    ["<pre>a\n\n&lt;img onerror=go()&gt;</pre>", "`a`<br><br>`<img onerror=go()>`", "a <img onerror=go()>"],
    ["<ul><li>Rope<li>Tar</ul>", "Rope<br>Tar", "Rope Tar"],
    ["<p>12</p><p>50</p>", "12<br>50", "12 50"],
    ["<code>a\\|&lt;b></code>", "<code>a\\\\\\|\\<b></code>", "a\\|<b>"],
  ])("%j stays in its cell", (cell, inMarkdown, inText) => {
    const page = `<table><tr><th>A<th>B<tr><td>${cell}<td>end</table>`;
    expect(markdown(page)).toBe(`| A | B |\n| - | - |\n| ${inMarkdown} | end |`);
    expect(text(page)).toBe(`A\tB\n${inText}\tend`);
  });

  test("one that only frames code gives the code", () => {
    const page = (gutter) => `<table><tr><td ${gutter}><pre>1\n2</pre><td><pre>go()\n\nstop()</pre></table><p>Done`;
    expect(markdown(page("hidden"))).toBe("```\ngo()\n\nstop()\n```\n\nDone");
    expect(markdown(page(""))).toMatch(/`go\(\)`<br><br>`stop\(\)` \|\n\nDone$|stop\(\)\n```\n\nDone$/);
  });

  test("the caption is first, the foot last, and each cell in its column", () => {
    const page = `<table><caption>Tides</caption><thead><tr><th>Day<th>Time<th>Height<tfoot><tr><td colspan=2>Mean<td>4
      <tbody><tr><td rowspan=2>Mon<td>6<td>3<tr><td>18<td>5</table>`;
    expect(text(page)).toBe("Tides\nDay\tTime\tHeight\nMon\t6\t3\n\t18\t5\nMean\t\t4");
    expect(markdown(page)).toBe(
      "Tides\n\n| Day | Time | Height |\n| - | - | - |\n| Mon | 6 | 3 |\n| | 18 | 5 |\n| Mean | | 4 |",
    );
    expect(html(page)).toMatch(/<caption>Tides.*<thead>.*<tbody>.*<tfoot>/);
  });

  test("one wide row does not pad thousands of others", () => {
    const page = `<table><tr>${"<td>a".repeat(2000)}${"<tr><td>b".repeat(2000)}</table>`;
    expect(markdown(page).length).toBeLessThan(page.length);
  });
});

describe("lists", () => {
  test("keep their first number", () => {
    expect(markdown('<ol start="1066"><li>Rope<li>Tar</ol>')).toBe("1066. Rope\n1067. Tar");
    expect(markdown('<ul><li>Then<ol start=" 3"><li>Rope</ol></ul>')).toBe("- Then\n\n  3. Rope");
  });

  test("keep numbers that jump or count down", () => {
    expect(markdown("<ol><li>Rope<li value=7>Tar<li>Oars</ol>")).toBe("1. Rope\n\n7) Tar\n8) Oars");
    expect(markdown("<ol reversed><li>Rope<li>Tar</ol>")).toBe("2. Rope\n\n1) Tar");
  });

  test("keep their ticks", () => {
    const page = "<ul><li><input type=checkbox checked> Rope<li><p><label><input type=checkbox>Tar</label></ul>";
    expect(text(page)).toBe("[x] Rope\n[ ] Tar");
    expect(markdown(page)).toBe("- [x] Rope\n\n- [ ] Tar");
    expect(html(page)).toContain('<li><input type="checkbox" checked disabled>Rope</li>');
  });

  test("a sublist beside its item belongs to it", () => {
    expect(markdown("<ol><li>Rope</li><ul><li>Hemp</li></ul><li>Tar</li></ol>")).toBe("1. Rope\n   - Hemp\n2. Tar");
  });
});

test.each([
  '<pre class="language-js">a\nb</pre>',
  '<div class="language-js"><div><pre><code>a\nb</code></pre></div></div>',
  '<pre><code data-lang="js"><div>a<br></div><div>b</div></code></pre>',
])("%j keeps its language", (page) => {
  expect(markdown(page)).toBe("```js\na\nb\n```");
  expect(html(page)).toMatch(/^<pre><code class="language-js">a\nb\n?<\/code><\/pre>$/);
});

test.each([
  '<div style="white-space: pre-wrap">',
  '<div class="whitespace-pre-line">',
  "<style>main .post { white-space: pre-wrap } .other { white-space: normal }</style><main><div class=post>",
])("%s keeps its line breaks", (start) => {
  expect(text(`${start}One\n<b>two</b>\n\nThree <span style="white-space:normal">and\nfour</span>`)).toBe(
    "One\ntwo\n\nThree and four",
  );
});

test.each([
  "<noscript><img src=/q.jpg></noscript>",
  '<img src="data:image/gif;base64,R0lG"><noscript><img src=/q.jpg></noscript>',
  "<noscript><img src=/q.jpg></noscript><img src=/blank.gif>",
  "<img data-src=/q.jpg><noscript><img src=/q-small.jpg></noscript>",
  "<img src=/q.jpg><noscript><img src=/q.jpg></noscript>",
  '<picture><source srcset="/q.jpg 1x, /q2.jpg 2x"><img src=/blank.gif></picture>',
  "<picture><source srcset=/q.webp><img src=/q.jpg></picture><noscript><img src=/t.gif width=1 height=1></noscript>",
])("%s is one image", (page) => expect(markdown(`<p>See ${page}`)).toBe("See ![](/q.jpg)"));

test("text has a quotation's marks, an emoji that is an image, and the end of a styled block", () => {
  const page = '<span style="display: block">Ann</span><q>Ahoy</q> <img src=a.png alt="🙂"><img src=b.png alt="1">';
  expect(text(page)).toBe('Ann\n\n"Ahoy" 🙂');
});

test("emphasis is written as a tag only where its signs might not be read", () => {
  expect(markdown("<p><b>Note:</b> un<i>tar</i>red, <b>Note:</b>this")).toBe(
    "**Note:** un*tar*red, <strong>Note:</strong>this",
  );
});
