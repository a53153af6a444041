import { parsePage } from "@wrapsmith/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { json, jsonValues } from "../src/index.ts";

const values = (html) => jsonValues(parsePage(html)).map((span) => `${span.inset.role}=${span.layout}`);
const script = (code) => `<script>${code}</script>`;
const linked = (text) => `<script type="application/ld+json">${text}</script>`;
const pushed = (piece) => script(`self.__next_f.push([1,${JSON.stringify(piece)}])`);

describe("where JSON is found", () => {
  test.each([
    ["JSON-LD", linked('{"@graph":[{"@type":"Book","name":"Emma"}]}'), ["Book.@type=Book", "Book.name=Emma"]],
    [
      "a data script",
      '<script id="data" type="application/json">{"a":[1,true,null]}</script>',
      ["data.a=1", "data.a=true"],
    ],
    ["an assignment", script('window.__STATE__ = {"a":{"b":"x"}};start();'), ["__STATE__.a.b=x"]],
    ["an assignment by key", script('window["state"] = {"a":"x"}'), ["state.a=x"]],
    [
      "a call",
      script("dataLayer.push({event: 'view', price: -1.50,})"),
      ["dataLayer.push.event=view", "dataLayer.push.price=-1.50"],
    ],
    ["JSON.parse", script(String.raw`var s = JSON.parse('{\x22a\x22:\x22it\'s\x22}')`), ["s.a=it's"]],
    ["JSON.parse in a literal", script(String.raw`s = {a: JSON.parse("{\"b\":1}"), c: 2}`), ["s.a.b=1", "s.c=2"]],
    ["a function's body", script("$(function () { if (x) { var item = {a: 1}; } })"), ["item.a=1"]],
    ["a string of JSON", script(String.raw`s = {"a":"{\"b\":\"x\"}"}`), ["s.a.b=x"]],
    ["an attribute", '<div data-item="{&quot;a&quot;:&quot;x&quot;}"></div>', ["data-item.a=x"]],
    ["a page", '[{"a":"<b>x</b>"},{"a":"y"}]', ["a=x", "a=y"]],
    [
      "a flattened table",
      '<script id="__NUXT_DATA__" type="application/json">[["Reactive",1],{"a":2,"b":3,"self":1},"x",[2,4],7]</script>',
      ["__NUXT_DATA__.a=x", "__NUXT_DATA__.b=x", "__NUXT_DATA__.b=7"],
    ],
    ["no template", '<script type="text/template"><p>({a: 1})</p></script>', []],
  ])("%s", (_, html, expected) => expect(values(html)).toEqual(expected));

  test("what only running the script could tell is left out", () => {
    const code =
      // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the page's code
      "s = {a: f(1, 2), b: 'x' + y, c: /[\"}]/, /* d: 1, */ e: `${z}`, f() { return 1 }, g: 2 * 3, h: 'kept'}";
    expect(values(script(code))).toEqual(["s.h=kept"]);
  });

  test("a stream gives the same values wherever it is cut", () => {
    const stream = '1:I[5,[]]\n2:T9,é\n😀 a3:["$","p",null,{"cost":"$$5","no":"$undefined","text":"$2"}]\n';
    const pieces = [...stream];
    for (let cut = 1; cut < pieces.length; cut++) {
      const html = pushed(pieces.slice(0, cut).join("")) + pushed(pieces.slice(cut).join(""));
      expect(values(html)).toEqual(["=é\n😀 a", "=p", "cost=$5"]);
    }
  });
});

describe("sloppy JSON", () => {
  test.each([
    ["a raw line break", '{"a":"x\n y"}', ["a=x\ny"]],
    ["CDATA", '//<![CDATA[\n{"a":"x"}\n//]]>', ["a=x"]],
    ["CDATA on one line", '/*<![CDATA[*/{"a":"x"}/*]]>*/', ["a=x"]],
    ["a comment around it", '<!-- {"a":"x"} -->', ["a=x"]],
    ["trailing commas", '{"a":["x",],};', ["a=x"]],
    ["missing commas", '{"a":"x" "b":[{"c":1} {"c":2}]}', ["a=x", "b.c=1", "b.c=2"]],
    ["entities for quotes", "{&quot;a&quot;:&quot;x&quot;}", ["a=x"]],
    ["two objects", '{"a":"x"}{"a":"y"}', ["a=x", "a=y"]],
    ["an end that is cut off", '{"a":"x","b":"half a val', ["a=x"]],
    ["quotes that are not escaped", '{"a":"the "best" one","b":"x"}', ['a=the "best" one', "b=x"]],
    ["an inch sign that is not escaped", '{"a":"12" shelf","b":"x"}', ['a=12" shelf', "b=x"]],
    ["a key with no value", '{"a":"x","b":,"c":"y"}', ["a=x", "c=y"]],
    ["a bare key", '{"a":"x",b:"y"}', ["a=x", "b=y"]],
    ["a comment", '{"a":"x", // why\n"b":"y" /* so */}', ["a=x", "b=y"]],
  ])("%s", (_, text, expected) => expect(values(linked(text))).toEqual(expected));

  describe.each([
    'Plays "ding", "dong" and more.',
    'Plays "ding", "dong", "dang"',
    '"Quiet", they said',
    'The "Classic"',
    'Fits 12", 14" and 16"',
    'Width: 12", colour: red, depth: 4"',
    'A 12" "deep" pan',
    'He said "wait...',
    'Press "start": it hums',
    'Size [12"] or {14"} only',
    'Screen 15" + stand',
    'Marked "new", "sale": both gone',
  ])("pasted unescaped, %s", (prose) => {
    test.each([0, 2])("is one value, with an indent of %i", (indent) => {
      const text = JSON.stringify({ a: "@", b: { c: "@" }, d: ["@", "y", "@"], e: 1 }, null, indent);
      const expected = [`a=${prose}`, `b.c=${prose}`, `d=${prose}`, "d=y", `d=${prose}`, "e=1"];
      expect(values(linked(text.replaceAll("@", prose)))).toEqual(expected);
    });
  });

  test("markup that is pasted unescaped is one value", () => {
    const text = '{"a":"<a href="//example.org/" class="x y" title="">See</a> <img src="/a.png"/>it","b":"x"}';
    expect(values(linked(text))).toEqual(["a=See it", "b=x"]);
  });

  test("the lenient reader agrees with JSON.parse", () => {
    const key = fc.stringMatching(/^[a-z_]{1,4}$/);
    fc.assert(
      fc.property(fc.dictionary(key, fc.jsonValue({ maxDepth: 3 })), (data) => {
        const text = JSON.stringify({ data }).replaceAll("<", "\\u003c");
        expect(values(script(`s = ${text.slice(0, -1)},}`))).toEqual(values(script(`s = ${text}`)));
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe("a value's text", () => {
  test.each([
    ["Salt &amp; pepper", "Salt & pepper"],
    ["It&amp;#39;s  hot", "It's hot"],
    ["<p>One <b>two</b></p><p>three</p>", "One two\nthree"],
    ["&lt;p&gt;One &amp;amp; two&lt;/p&gt;", "One & two"],
    ["List<String> if a <b", "List<String> if a <b"],
    ["https://example.org/?a=1&copy=2", "https://example.org/?a=1&copy=2"],
  ])("%s", (value, text) => expect(values(JSON.stringify({ a: value }))).toEqual([`a=${text}`]));

  test("numbers keep their spelling, and keys their order", () => {
    expect(values('{"a":19.90,"b":12345678901234567890,"c":1e3}')).toEqual([
      "a=19.90",
      "b=12345678901234567890",
      "c=1e3",
    ]);
    expect(values('{"9":"x","1":"y","__proto__":"z"}')).toEqual(["*=x", "*=y", "__proto__=z"]);
  });
});

describe("locate", () => {
  const page = parsePage(
    '<p data-a=\'{"b":"Red  wine"}\'></p><script>s = {c: "red wine", d: ["Red wine, dry"]}</script>',
  );
  const located = (scope) =>
    json()
      .locate("Redwine", scope)
      .map((span) => span.text);

  test("gives the whole values that hold the text", () =>
    expect(located(page.root)).toEqual(["Red wine", "Red wine, dry"]));
  test("keeps to its scope", () => expect(located(page.span(page.named("p")[0]))).toEqual(["Red wine"]));
});

test.each([
  ["nested arrays", `s = ${"[".repeat(100_000)}1${"]".repeat(100_000)}`],
  ["nested objects", `s = ${'{"a":1,"b":'.repeat(100_000)}1${"}".repeat(100_000)}`],
  ["unclosed objects", `s = ${'({"a":'.repeat(100_000)}`],
  ["stray closers", "}])".repeat(100_000)],
  ["nested functions", `s = ${"(function(a){return ".repeat(50_000)}`],
  ["functions that are not called", "s = function(a){return {b:a}};".repeat(20_000)],
  ["nested Maps", `s = {a: ${"new Map([[1,".repeat(50_000)}`],
  ["a long chain of calls", `s = (function(a){a${".add(1)".repeat(50_000)};return [a]}(new Set))`],
  ["unescaped quotes", `{"a":"${'", "x '.repeat(100_000)}`],
  ["blank lines after a quote", `{"a":["x"${"\n".repeat(200_000)}y`],
  ["slashes", "=/[".repeat(20_000)],
  ["a long string of escapes", `s = {a: '${"\\'".repeat(500_000)}'}`],
])("%s do not stop the next script from being read", (_, code) => {
  expect(values(script(code) + script("t = {a: 1}")).at(-1)).toBe("t.a=1");
});
