import { parsePage } from "@wrapsmith/core";
import { compareSpans, splitWords } from "@wrapsmith/core/builder";
import fc from "fast-check";
import { expect, test } from "vitest";

test.each([
  ["<p>a&nbsp;&amp;\n b</p>", "a & b"],
  ["<p>in<b>line</b></p><p>next<br>line", "inline\nnext\nline"],
  ["<table><td>1<td>2</table>", "1\n2"],
  ['<p>0<!-- x -->0<span style="DISPLAY: none">9</span><script>go()</script><i hidden>8</i>7<style>p{}</style>', "007"],
  ["<pre>a   b\n  c d</pre>", "a\tb\nc d"],
  ["<p>e\u0301</p>", "\u00e9"],
  ["From: <kim@example.com>\r\n\r\nAT&amp;T", "From: <kim@example.com>\nAT&amp;T"],
  ['\ufeff{"note": "<b>bold</b>"}', '{"note": "<b>bold</b>"}'],
])("%j reads as %j", (source, layout) => {
  expect(parsePage(source).root.layout).toBe(layout);
});

test("a hidden part has its own text", () => {
  const page = parsePage("<p>shown</p><div hidden>tab <i hidden>deeper</i>text</div>");
  expect(page.span(page.named("div")[0]).text).toBe("tab text");
});

test("attribute values are spans, and an address keeps its spaces", () => {
  const page = parsePage('<A HREF=" /a  b.pdf?x=1&amp;copy=2 " Title="two\n lines" alt="">x</A>');
  const [link] = page.named("a");
  expect(["href", "title", "alt"].map((name) => page.attributeSpan(link, name)?.text)).toEqual([
    "/a  b.pdf?x=1&copy=2",
    "two lines",
    undefined,
  ]);
  expect(page.span(link).contains(page.attributeSpan(link, "href").slice(0, 2))).toBe(true);
});

test("words are cut in every script", () => {
  expect(splitWords("Größe 12,5 価格は¥9").map(({ text }) => text)).toEqual([
    "Größe",
    "12",
    ",",
    "5",
    "価",
    "格",
    "は",
    "¥",
    "9",
  ]);
});

const piece = fc.constantFrom(
  "<div>",
  "</div>",
  "<b>",
  "</b>",
  "<br>",
  "<pre>",
  "<i hidden>",
  "</i>",
  "oak",
  " ",
  "a b",
  "&amp;",
  "\n",
  "<!---->",
);
const soup = fc.array(piece, { minLength: 60, maxLength: 300 }).map((pieces) => `<p>${pieces.join("")}`);

test("a slice has the sliced text, and knows its offsets", () => {
  const property = fc.property(soup, fc.nat(200), fc.nat(30), (source, start, length) => {
    const { root } = parsePage(source);
    const part = root.slice(start, start + length);
    expect(part?.layout ?? "").toBe(root.layout.slice(start, start + length).trim());
    if (!part) return;
    expect(root.layout.slice(...root.offsetsOf(part))).toBe(part.layout);
    expect(root.contains(part) && compareSpans(root, part) < 0).toBe(true);
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
});

test("an element reads the same alone as after all the others", () => {
  const property = fc.property(soup, (source) => {
    const worn = parsePage(source);
    const describe = (span) => [span.layout, span.trimmed.key, span.textNodes, span.slice(1, 4)?.key];
    for (const node of worn.named("div"))
      expect(describe(worn.span(node))).toEqual(describe(parsePage(source).span(node)));
  });
  fc.assert(property, { seed: 7, numRuns: 60 });
});
