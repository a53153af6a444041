import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { buildTree } from "../src/build-tree.ts";
import { TEXT_NODE } from "../src/tags.ts";
import { DOCUMENT, TEXT } from "../src/tree.ts";
import { oracleOutline, outline } from "./tree-outline.ts";

const words = (text) => text.trim().split(/\s+/);
const soup = (piece) => fc.array(piece, { maxLength: 50, size: "max" }).map((pieces) => pieces.join(""));
const bodyOf = (source) => outline(source).replace(/^html\(head\(\) body\((.*)\)\)$/s, "$1");

function tagSoup(names, endNames = names) {
  const name = fc.constantFrom(...words(names));
  const piece = fc.oneof(
    { weight: 8, arbitrary: name.map((tag) => `<${tag}>`) },
    { weight: 1, arbitrary: name.map((tag) => `<${tag.toUpperCase()}/>`) },
    { weight: 1, arbitrary: fc.tuple(name, fc.nat(2)).map(([tag, id]) => `<${tag} id=${id}>`) },
    { weight: 5, arbitrary: fc.constantFrom(...words(endNames)).map((tag) => `</${tag}>`) },
    { weight: 3, arbitrary: fc.nat(99).map((number) => `t${number}`) },
    { weight: 1, arbitrary: fc.constantFrom("\n", "<!--c-->", "&amp;") },
  );
  return fc.tuple(fc.constantFrom("", "<!doctype html>"), soup(piece)).map((parts) => parts.join(""));
}

function expectOracleTree(source) {
  expect(outline(source, { noscript: false })).toBe(oracleOutline(source));
}

describe("the tree equals parse5's", () => {
  const common = "div p b i a font span li ul";
  const table = `${common} table tr td th caption col colgroup form input select option`;
  test.each([
    ["blocks and lists", tagSoup(`${common} ol dl dd dt h1 h2 pre button object br hr form body html head x-y`)],
    ["formatting", tagSoup("a b i em nobr font p div table td")],
    // Stray end tags of sections are left out: see "where parse5 departs from the standard".
    ["tables", tagSoup(`${table} tbody thead tfoot`, table)],
    ["forms", tagSoup("form select option optgroup input button hr div p b ruby rt rb rtc image")],
    ["the head and raw text", tagSoup("html head body meta title style script template textarea xmp p b div")],
    [
      "SVG and MathML",
      tagSoup(`${common} svg math g desc foreignObject mi title style table td`, `${common} svg math g`),
    ],
  ])("on generated %s", (_, pages) => {
    fc.assert(fc.property(pages, expectOracleTree), { seed: 1, numRuns: 600 });
  });

  test.each([
    "",
    "a < b <3 </ c> <",
    "<p>cut off</p ",
    "<p>cut off<br /",
    "<p>cut <a href='off",
    "<a href=x title = 'y' hidden href=z>1</a >2",
    "<p>1</body></html><p>2",
    "x<body class=a><html lang=en><body class=b id=c>",
    "<head></head> <title>t</title> <p>x",
    "<pre>\r\n1</pre><textarea>\n\n<b></textarea><plaintext></plaintext>",
    "<script><!-- document.write('<script></script>') --></script>after",
    "<script><!--></script>after",
    "<script src='x'/><p>hidden</SCRIPT >shown",
    "<![CDATA[1>2]]>3<svg><![CDATA[4>5]]></svg><![CDATA[6>7",
    "<![CDATA[1>2",
    "<svg><![CDATA[1>2",
    "<svg><title/><style/><a>1</a><font color=red>2",
    "<math><annotation-xml encoding='text/html'><p>1</p></annotation-xml><annotation-xml><svg><desc><p>2",
    "<table><input type=HIDDEN><input><form><tr><td>1</form></table>",
    "<template><td>1<td>2</template><template><tr>x<td>3</template>",
    "<frameset><frame src=a><frameset><frame></frameset><noframes><p>x</noframes></frameset>y",
    '<!DOCTYPE HTML PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN"><p><table>',
    '<!DOCTYPE HTML PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN" "loose.dtd"><p><table>',
    '<!DOCTYPE HTML PUBLIC "-//IETF//DTD HTML 2.0//EN"><p><table>',
    "<head><noscript><img src=x></noscript><title>t</title></head><p>x",
    "<p>1<noscript><div><table><td><b><form><iframe/></noscript>2<form>3",
    "<table><td><noscript></td></table><!--</noscript>1<td>2",
  ])("on %j", expectOracleTree);
});

describe("where parse5 departs from the standard", () => {
  test.each([
    ["<table><tr></thead><th>", "table(tbody(tr(th())))"],
    ["<table><template><tr><table>", "table(template(tr()))"],
  ])("%j follows the standard", (source, expected) => {
    expect(bodyOf(source)).toBe(expected);
  });
});

describe("a noscript", () => {
  test("has elements as its content", () => {
    expect(outline("<head><noscript><img src=x></noscript><title>t</title>")).toBe(
      'html(head(noscript(img[src=x]()) title("t")) body())',
    );
    expect(bodyOf("<p>1<noscript><p><b>2</noscript>3")).toBe('p("1" noscript(p(b("2"))) "3")');
  });

  test("with no end tag leaves the page alone", () => {
    expect(outline("<noscript><title>t</title><p>x")).toBe('html(head(noscript() title("t")) body(p("x")))');
  });
});

test("a byte-order mark is not text", () => {
  expect(bodyOf("\uFEFF<!doctype html><p><table>")).toBe("p() table()");
});

test("text that the tokenizer gives in pieces is one node", () => {
  expect(buildTree("a < b << c").tag.filter((tag) => tag === TEXT_NODE)).toHaveLength(1);
});

test("a clone shares its model's attributes", () => {
  const { tag, table, from, to } = buildTree("<p><b id=1>x<p>y");
  const name = Array.from(tag, (own) => table.names[own]);
  const [model, clone] = [name.indexOf("b"), name.lastIndexOf("b")];
  expect(clone).toBeGreaterThan(model);
  expect([from[clone], to[clone]]).toEqual([from[model], to[model]]);
});

test("a tree is untouched by the next page's", () => {
  const tree = buildTree("<p id=a>x");
  const copy = structuredClone(tree);
  buildTree("<table class=long><td>y</td>z");
  expect(tree).toEqual(copy);
});

/** The first way in which a tree breaks its contract. */
function faultIn({ size, tag, table, parent, last, from, to, attributes }, source) {
  const name = Array.from(tag, (own) => table.names[own]);
  if (name[0] !== DOCUMENT || parent[0] !== -1 || last[0] !== size - 1) return "document";
  if (name[1] !== "html" || last[1] !== size - 1) return "root";
  const path = [0];
  for (let node = 1; node < size; node++) {
    while (last[path.at(-1)] < node) path.pop();
    if (parent[node] !== path.at(-1)) return `parent of ${node}`;
    if (last[node] < node || last[node] > last[parent[node]]) return `subtree of ${node}`;
    path.push(node);
    const [start, end] = [from[node], to[node]];
    if (name[node] === TEXT) {
      if (last[node] !== node || start < 0 || start >= end || end > source.length) return `text ${node}`;
    } else if (start < 0 || start > end || end > attributes.length || start % 4 || end % 4) return `element ${node}`;
  }
  for (let at = 0; at < attributes.length; at += 4) {
    const [nameStart, nameEnd, start, end] = attributes.subarray(at, at + 4);
    if (!(nameStart >= 0 && nameStart < nameEnd && nameEnd <= start && start <= end && end <= source.length)) {
      return `attribute ${at}`;
    }
  }
  return undefined;
}

test("garbage gives a well-formed tree", () => {
  const name = fc.constantFrom(
    ...words(`a b nobr p div li table tbody tr td col colgroup caption select option form template noscript svg math
      desc mi script title head body html frameset object pre constructor`),
  );
  const scraps = words(`< </ > /> = " ' <!-- --> <! <? <![CDATA[ ]]> <!doctype & x é \0 \ud800`);
  const piece = fc.oneof(
    { weight: 4, arbitrary: name.map((tag) => `<${tag}>`) },
    { weight: 2, arbitrary: name.map((tag) => `</${tag}>`) },
    { weight: 1, arbitrary: name.map((tag) => `<${tag} `) },
    { weight: 3, arbitrary: fc.constantFrom(...scraps, " ", "\n") },
  );
  const isWellFormed = (source) => {
    expect(faultIn(buildTree(source), source)).toBeUndefined();
  };
  fc.assert(fc.property(soup(piece), isWellFormed), { seed: 1, numRuns: 4000 });
});

describe("100,000 of", () => {
  const COUNT = 100_000;
  const many = (piece) => Array.from({ length: COUNT }, (_, index) => piece.replace("#", index)).join("");
  test.each([
    ["unclosed blocks", () => many("<div>x")],
    ["unclosed formatting elements", () => many("<font id=#>x")],
    ["nested list items", () => many("<ul><li>x")],
    ["nested cells", () => many("<table><td>x")],
    ["fostered nodes", () => `<table>${many("<br>x")}`],
    ["stray end tags", () => many("<span>") + many("</i></li></h1></y#>x")],
    ["attributes", () => `<p><b ${many("a#=1 ")}>${many("<p>x")}`],
    ["paragraphs that reopen formatting", () => `<p>${many("<b id=#>")}${many("<p>x")}`],
    ["adoptions", () => `<b>${many("<div>")}${many("</b>x")}`],
    ["unclosed noscripts", () => many("<noscript>x")],
    ["unclosed CDATA sections", () => many("<![CDATA[>x")],
  ])("%s keep all text, in a tree of linear size", (_, page) => {
    const source = page();
    const tree = buildTree(source);
    expect(faultIn(tree, source)).toBeUndefined();
    expect(tree.tag.filter((tag) => tag === TEXT_NODE)).toHaveLength(COUNT);
    expect(tree.size).toBeLessThan(source.length);
  });
});
