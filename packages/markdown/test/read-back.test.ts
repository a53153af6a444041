import { parsePage } from "@wrapsmith/core";
import { htmlConversion, markdownConversion, textConversion } from "@wrapsmith/markdown";
import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { parse } from "parse5";
import { expect, test } from "vitest";

// Generated HTML goes to each form. markdown-it reads the Markdown back, and parse5 the HTML.

const parser = new MarkdownIt({ html: true });
parser.validateLink = () => true;
const write = (conversion, html) =>
  conversion.read().convert({ span: parsePage(`<!doctype html><body>${html}`).root }).value ?? "";
const RUNS = { seed: 21, numRuns: 200 };

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
const SIGNS = String.raw`* ** _ ~ ~~ ${"`"} ${"```"} | \ \| # - + 1. 2) > = [ ] ( ) ! : . , & &amp; <b> </td> <!-- [x] [a](javascript:go) www.a.example é 字`;
const word = fc.constantFrom("rope", "tar", "12", "50", "<img src=x onerror=go()>", ...SIGNS.split(" "));
const gap = fc.constantFrom("", "", " ", " ", "\n", "\n\n", "\u00a0");
const words = fc
  .array(fc.tuple(gap, word, gap), { minLength: 1, maxLength: 3 })
  .map((all) => escaped(all.flat().join("")));
const address = fc
  .tuple(
    fc.constantFrom("", "", " ", "\u00a0", "\ufeff", "\u2003", "\u0001", "\u00a0\u0001\u00a0"),
    fc.constantFrom(
      "/a",
      "https://a.example/(b|c",
      "a b>",
      "javascript:go()",
      "java\tscript:go()",
      "javascript&colon;go",
      "data:text/html,x",
    ),
  )
  .map((parts) => escaped(parts.join("")));

const some = (part, maxLength = 3) => fc.array(part, { minLength: 1, maxLength }).map((all) => all.join(""));
const inside = (tags, content) =>
  fc.tuple(fc.constantFrom(...tags), content).map(([tag, own]) => `<${tag}>${own}</${tag.split(" ")[0]}>`);

function inline(depth) {
  const image = fc.tuple(address, words).map(([src, alt]) => `<img src="${src}" alt="${alt}">`);
  if (depth === 0) return some(fc.oneof(words, words, words, image, fc.constant("<br>")), 2);
  const inner = inline(depth - 1);
  const link = fc
    .tuple(address, words, inner)
    .map(([href, title, own]) => `<a href="${href}" title="${title}">${own}</a>`);
  return some(fc.oneof(words, link, inside("b i s u code kbd span small sub".split(" "), inner), inner));
}

function blocks(depth) {
  const line = inline(2);
  const leaf = fc.oneof(line, inside(["p", "h2", "h4", "pre", "pre class=language-js"], line), fc.constant("<hr>"));
  if (depth === 0) return some(leaf, 2);
  const inner = blocks(depth - 1);
  const list = inside(
    ["ul", "ol", "ol start=7"],
    some(fc.oneof(inside(["li"], inner), inside(["li"], line), inside(["ul"], inside(["li"], line)))),
  );
  const terms = inside(["dl"], some(inside(["dt", "dd"], inner)));
  const around = inside(["div", "blockquote", "figure", "b", "a href=/a", "h3", "li", "pre"], inner);
  return some(fc.oneof(leaf, list, terms, around, table(inner)), 2);
}

function table(content) {
  const rows = some(inside(["tr"], some(inside(["td", "th", "td rowspan=2", "td colspan=2"], content), 2)), 2);
  return inside(
    ["table"],
    fc.tuple(fc.oneof(fc.constant(""), inside(["caption"], content)), rows).map((parts) => parts.join("")),
  );
}

const INLINE = new Set("a b code del em i img input kbd s small span strong sub u".split(" "));
const ALLOWED = new Set([
  ...INLINE,
  ..."html head body blockquote br caption dd dl dt figure h2 h3 h4 hr li ol p pre table tbody td th thead tr ul".split(
    " ",
  ),
]);
const ATTRIBUTES = new Set("href title src alt start class colspan rowspan".split(" "));

const treeOf = (html) => parse(`<!doctype html><body>${html}`);
const elementsOf = (node) =>
  (node.childNodes ?? []).flatMap((child) => (child.tagName ? [child, ...elementsOf(child)] : []));
function shown(node) {
  const own = node.value ?? (node.childNodes ?? []).map(shown).join("");
  return node.tagName && !INLINE.has(node.tagName) ? ` ${own} ` : own;
}
const wordsIn = (text) => text.match(/\S+/g) ?? [];
const wordsOf = (html) => wordsIn(shown(treeOf(html)));

function expectHarmless(html) {
  for (const { tagName, attrs } of elementsOf(treeOf(html))) {
    expect(ALLOWED).toContain(tagName);
    for (const { name, value } of attrs) {
      expect(ATTRIBUTES).toContain(name);
      if (name === "href" || name === "src") expect(new URL(value.trim(), "https://a.example").protocol).toBe("https:");
    }
  }
}

test("each form has the page's words in their order, and no element or address that is not on our list", () => {
  fc.assert(
    fc.property(blocks(2), (page) => {
      const [markdown, html, text] = [markdownConversion, htmlConversion, textConversion].map((form) =>
        write(form, page),
      );
      expect(wordsIn(text)).toEqual(wordsOf(page));
      for (const readBack of [html, parser.render(markdown)]) {
        expect(wordsOf(readBack), markdown).toEqual(wordsOf(page));
        expectHarmless(readBack);
      }
    }),
    RUNS,
  );
});

test("a table's cells stay in their rows and columns, whatever is in them", () => {
  const cell = fc.record({ content: blocks(1), isTall: fc.boolean() });
  const grid = fc.array(fc.array(cell, { minLength: 3, maxLength: 3 }), { minLength: 2, maxLength: 3 });
  fc.assert(
    fc.property(grid, (rows) => {
      const isCovered = (row, column) => row === 1 && rows[0][column].isTall;
      const markup = rows.map((cells, row) =>
        cells.map(({ content, isTall }, column) =>
          isCovered(row, column) ? "" : `<td${row === 0 && isTall ? " rowspan=2" : ""}>${content}</td>`,
        ),
      );
      const page = `<table><tr><th>No<th>A<th>B<th>C${markup.map((cells, row) => `<tr><td>${row}</td>${cells.join("")}`).join("")}</table>`;
      const expected = [
        ["No", "A", "B", "C"],
        ...rows.map((cells, row) => [
          String(row),
          ...cells.map(({ content }, column) => (isCovered(row, column) ? "" : wordsOf(content).join(" "))),
        ]),
      ];
      const readBack = elementsOf(treeOf(parser.render(write(markdownConversion, page))));
      const cellsOf = (row) =>
        row.childNodes.filter(({ tagName }) => tagName).map((own) => wordsIn(shown(own)).join(" "));
      expect(readBack.filter(({ tagName }) => tagName === "tr").map(cellsOf)).toEqual(expected);
      expect(
        write(textConversion, page)
          .split("\n")
          .map((row) => row.split("\t")),
      ).toEqual(expected);
    }),
    { ...RUNS, numRuns: RUNS.numRuns / 5 },
  );
});
