import { tokensOf } from "@wrapsmith/builder-landmark";
import { parsePage, Span } from "@wrapsmith/core";
import { describe, expect, test } from "vitest";

const spell = (span) => {
  const tokens = tokensOf(span);
  return Array.from({ length: tokens.length }, (_, index) => tokens.text(index)).join(" ");
};
const first = (html, name) => {
  const page = parsePage(html);
  return page.span(page.named(name)[0]);
};

describe("tokens", () => {
  test.each([
    ["<p>Tel: <b class=x>555-01</b><br>x</p>", "<p> Tel : <b> 555 - 01 </b> <br> x </p>"],
    ["<p>a<script>b</script><i hidden>c</i><!-- d -->&amp;</p>", "<p> a & </p>"],
    ["<p>東京 2km</p>", "<p> 東 京 2 km </p>"],
    ["<p hidden>a\nb</p>", "<p> a b </p>"],
  ])("of %s", (html, expected) => expect(spell(first(html, "p"))).toBe(expected));

  test("plain and preformatted text have line breaks", () => {
    expect(spell(parsePage("a  b\r\n\r\nc\n").root)).toBe("a b \n c \n");
    expect(spell(first("<pre>a<b>b</b>\nc</pre>", "pre"))).toBe("<pre> a <b> b </b> \n c </pre>");
  });

  test("a stretch has the tags that lie in it", () => {
    const scope = first("<div><b>one two</b><i>three four</i></div>", "div");
    expect(spell(scope.slice(4, 12))).toBe("two </b> <i> three");
    expect(spell(new Span(scope.page, scope.first + 2, scope.last, 4))).toBe("two </b> <i> three four </i>");
  });

  test("an inset has the tokens of its text", () => {
    const { page, first: node } = first('<a href="/item/42?x">y</a>', "a");
    const href = page.attributeSpan(node, "href");
    expect(spell(href)).toBe("/ item / 42 ? x");
    expect(spell(href.slice(6, 9))).toBe("42 ?");
    expect(tokensOf(href).span(3, 4).coincides(href.slice(6, 8))).toBe(true);
    expect(tokensOf(href).rangeOf(href.slice(6, 8))).toEqual([3, 4]);
    expect(tokensOf(page.root).rangeOf(href)).toBeUndefined();
  });

  test("every range of text goes to a span and back", () => {
    const scope = first("<div>a, <b>b c</b><p>d<img></p><u hidden>x</u>e</div>", "div");
    const tokens = tokensOf(scope);
    const shown = Array.from({ length: tokens.length }, (_, index) => index).filter((index) => tokens.isShown(index));
    expect(shown).toHaveLength(6);
    for (const from of shown) {
      for (const last of shown.filter((index) => index >= from)) {
        expect(tokens.rangeOf(tokens.span(from, last + 1))).toEqual([from, last + 1]);
      }
    }
    expect(tokens.span(0, 99).text).toBe(scope.text);
    expect(tokens.span(0, 1)).toBeUndefined();
  });

  test("hidden text and part of a word have no range", () => {
    const scope = first("<p>apple <i hidden>pie</i></p>", "p");
    expect(tokensOf(scope).rangeOf(scope.slice(0, 3))).toBeUndefined();
    expect(tokensOf(scope).rangeOf(scope.slice(2, 5))).toBeUndefined();
    expect(tokensOf(scope).rangeOf(scope.page.span(scope.page.named("i")[0]))).toBeUndefined();
  });

  test("indexOf searches from any place, in any order", () => {
    const tokens = tokensOf(parsePage("a b a b a").root);
    expect([3, 0, 5, 1].map((from) => tokens.indexOf("a", from))).toEqual([4, 0, -1, 2]);
    expect(tokens.indexOf("z")).toBe(-1);
  });

  test("long text and deep nesting lose no token", () => {
    expect(tokensOf(parsePage("word 12\n".repeat(5000)).root).length).toBe(15000);
    expect(tokensOf(first(`${"<span>".repeat(20000)}x`, "span")).length).toBe(40001);
  });
});
