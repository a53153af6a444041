import { format } from "@wrapsmith/builder-format";
import { parsePage } from "@wrapsmith/core";
import { readRule } from "@wrapsmith/core/builder";
import { describe, expect, test } from "vitest";

const context = { many: true, labelled: [], unlabelled: [], rejects: () => false };
const rule = (look, more) =>
  readRule({ builder: "format", package: "@wrapsmith/builder-format", version: 1, look, ...more }, [format()]);
const run = (predicate, html) => predicate.execute(parsePage(html).root).map((span) => span.text);
const examplesIn = (html, ...texts) => {
  const scope = parsePage(html).root;
  return texts.map((text) => ({
    scope,
    value: scope.slice(scope.text.indexOf(text), scope.text.indexOf(text) + text.length),
  }));
};

describe("a look, however it is spelt", () => {
  test.each([
    [{ bold: true }, '<b>a</b> x <strong>b</strong> x <i style="FONT-WEIGHT: 700 !important">c</i> x'],
    [{ bold: true }, '<b>a <span style="font-weight:normal">x</span> <i>b</i></b><h4>c</h4>'],
    [{ italic: true }, '<em>a</em> x <span style="font: italic 9px/2 serif">b</span> x <cite>c</cite>'],
    [{ size: 24 }, '<h2>a</h2><font size="+2">b</font> x <font size=1><span style="font-size:18pt">c</span></font>'],
    [{ size: 32 }, '<h1>a</h1><h1><small>x</small> b</h1><p style="font-size:1rem"><i style="font-size:200%">c</i>'],
    [
      { color: "#ff0000" },
      '<font color=FF0000>a</font> x <i style="color:red">b</i> x <b style="color:rgb(255, 0, 0)">c</b>',
    ],
    [
      { background: "#ffff00" },
      '<mark>a</mark> x <i style="background:#ff0 none">b</i><table><tr bgcolor=yellow><td>c</table>',
    ],
    [{ font: "monospace" }, "<code>a</code> x <font face='Monospace, x'>b</font><pre>c</pre>"],
    [
      { strike: true },
      '<del>a</del> x <s><i style="text-decoration:none">b</i></s> x <i style="text-decoration:line-through">c</i>',
    ],
    [{ underline: true }, '<u>a</u> <u style="text-decoration:none">x</u> <ins>b</ins> x <u>c</u>'],
    [{ link: true, position: "baseline" }, "<a href=/>a<sup>x</sup></a> <a href>b</a> <a name=n>x</a> <a href=/>c</a>"],
    [{ bold: true }, "<pre>x <b>a\nb</b>\n<b hidden>x</b><b> c </b></pre>"],
  ])("%j in %s", (look, html) => expect(run(rule(look), html)).toEqual(["a", "b", "c"]));
});

test("a run goes on across tags, and across lines only if an example did", () => {
  const html = "<p><b>one</b> <strong>t<i>wo</i></strong><br><b>three</b> x";
  expect(run(format().lgg(examplesIn("<p>x <b>a <i>b</i></b>", "a b"), context), html)).toEqual(["one two", "three"]);
  expect(run(format().lgg(examplesIn("<p>x <b>a<br><i>b</i></b>", "a b"), context), html)).toEqual(["one two three"]);
});

test("a run is cut where its scope is", () => {
  const scope = parsePage("<p><b>one two</b> x <b>three four</b>").root.slice(4, 15);
  expect(
    rule({ bold: true })
      .execute(scope)
      .map((span) => span.text),
  ).toEqual(["two", "three"]);
});

test("the LGG keeps every shared aspect, and generalisations drop some", () => {
  const examples = examplesIn("<p><b><i>A</i></b>, <b>x</b>, <i>y</i>, <i><b>B</b></i>", "A", "B");
  const html = "<p><strong><em>C</em></strong>, <b>x</b>, <u><b><i>D</i></b></u>";
  const lgg = format().lgg(examples, context);
  expect(lgg.describe()).toBe("the text that is bold and italic and otherwise plain");
  expect(run(lgg, html)).toEqual(["C"]);
  const wider = format()
    .generalize(examples, context)
    .find((offer) => offer.describe().endsWith("is bold and italic"));
  expect(run(wider, html)).toEqual(["C", "D"]);
  expect(wider.fragility).toBeLessThan(lgg.fragility);
});

test("REFINE adds an aspect that the examples differ in", () => {
  const examples = examplesIn("<p><b>A</b>, <b><i>B</i></b>", "A", "B");
  const narrower = format().refine(format().lgg(examples, context), examples, context);
  expect(narrower.map((predicate) => predicate.execute(examples[0].scope).map((span) => span.text))).toEqual([
    ["A"],
    ["B"],
  ]);
});

test("part of a run, and plain text pages, are outside the language", () => {
  expect(format().lgg(examplesIn("<p><b>A x</b>", "A"), context)).toBeUndefined();
  expect(format().lgg(examplesIn("A", "A"), context)).toBeUndefined();
});

test("deep nesting needs no recursion", () => {
  expect(run(rule({ bold: true }), `<b>${"<span>".repeat(20000)}a`)).toEqual(["a"]);
});

test("a damaged rule is refused", () => {
  expect(() => rule({ bold: "yes" })).toThrow(/damaged \(look.bold/);
  expect(() => rule({ blink: true })).toThrow(/damaged/);
});
