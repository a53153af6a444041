import { parsePage } from "@wrapsmith/core";
import { expect, test } from "vitest";
import { test as browserTest, withTabs } from "./chromium.ts";

const newTab = withTabs();
const styled = (css, body = '<p class="a b" id="c" data-state="shut now">one <i>two</i></p><p>three</p>') =>
  `<!doctype html><style>${css}</style><main>${body}</main>`;
const shadow = (inside, outside = "") =>
  `<x-card><template shadowrootmode="open">${inside}</template>${outside}</x-card>`;

const PAGES = [
  ...[
    ".a { display: none }",
    "/* a; b {} */ #c, h1 { DISPLAY : None }",
    "main > p + p { visibility: hidden }",
    ".a ~ p, .b i { display: none }",
    "main > i { display: none }",
    "main * { visibility: hidden }",
    "[data-state~=shut] { display: none }",
    '[data-state^="open"] { display: none }',
    "p:not(.a, .z) { display: none }",
    "p:first-child i { display: none }",
    ".a:hover, .a::before, .a:after { display: none }",
    ".a { display: none } .a:hover { display: block }",
    ".a { display: none } .b { display: block }",
    ".b { display: block } .a { display: none }",
    "#c { display: block } .a { display: none }",
    ".a { display: none !important } #c { display: block }",
    ":where(#c) { display: none } p { display: block }",
    "p { display: none } p:nth-child(n) { display: block }",
    ".a { display: none; &.b { display: block } }",
    ".a { display: none; display: flex }",
    "@layer low { #c { display: none } } p { display: block }",
    "@layer low, high; @layer high { p { display: none } } @layer low { #c { display: block } }",
    "@media print { .a { display: none } }",
    "@media not print { .a { display: none } }",
    "@media (max-width: 600px) { .a { display: none } }",
    "@media only screen and (min-width: 48em) { .a { display: none } }",
    ".a { display: none } @media (width >= 768px) { .a { display: block } }",
    ".a { display: none } @supports (display: grid) { .a { display: grid } }",
    "@keyframes p { from { visibility: hidden } }",
    '.z::after { content: "} .a { display: none }" }',
    ".z { color: ; } } .z {} .a { display: none",
    ".a { position: absolute; clip: rect(1px, 1px, 1px, 1px) }",
    ".a { clip: rect(0 0 0 0) }",
    ".a { clip-path: inset(50%) }",
    ".a { position: absolute; left: -9999px }",
    ".a { position: absolute; left: -9999px } .b { position: static }",
    ".a { position: absolute; width: 1px; height: 1px; overflow: hidden }",
  ].map((css) => styled(css)),
  styled(".md\\:gone { display: none }", '<p class="md:gone">one</p>two'),
  styled("p { display: none }", '<p style="display: block">one</p><p>two</p>'),
  styled("", '<p>one <i style="position:absolute;left:-10000px">two</i></p>'),
  '<style media="print">p { display: none }</style><p>one</p>',
  "<noscript><style>p { display: none }</style></noscript><template><style>p { display: none }</style></template><p>one",
  "<p>one</p><dialog>two</dialog><dialog open>three</dialog><div popover>four</div>",
  "<p>one <video>two</video><audio controls>three</audio><canvas>four</canvas></p>",
  shadow("one <slot>unused</slot> three", "two"),
  shadow('<p><slot name="b"></slot></p><p><slot name="z">two</slot></p>', '<i>unused</i><i slot="b">one</i>'),
  shadow(`one ${shadow("two <slot></slot> four", "<slot></slot>")}`, "three"),
  `<style>i { display: none }</style>${shadow("<style>b { display: none }</style><i>one</i> <b>no</b> <slot></slot>", "<b>two</b> <i>no</i>")}`,
];

/** The words that Chromium draws where a pointer can reach them, in the order of their lines. */
function wordsDrawn() {
  const words = [];
  const visit = (root) => {
    const walker = document.createTreeWalker(root);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      if (node.shadowRoot) visit(node.shadowRoot);
      if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) continue;
      const range = document.createRange();
      range.selectNode(node);
      const { x, y, width, height } = range.getBoundingClientRect();
      const hit = root.elementFromPoint(x + width / 2, y + height / 2);
      const isHit =
        hit && (hit === node.parentElement || !node.parentElement || node.assignedSlot || hit === root.host);
      if (width > 0 && (isHit || node.parentElement?.localName === "slot"))
        words.push({ x, y, text: node.data.trim() });
    }
  };
  visit(document);
  return words.sort((a, b) => a.y - b.y || a.x - b.x).map(({ text }) => text);
}

browserTest(
  "a page's text is what Chromium draws",
  async () => {
    const tab = await newTab({ offline: true, viewport: { width: 1280, height: 720 } });
    for (const source of PAGES) {
      await tab.setContent(source);
      expect.soft(parsePage(source).root.text, source).toBe((await tab.evaluate(wordsDrawn)).join(" "));
    }
  },
  120_000,
);

test.each([
  [
    "a usual name for screen readers' text",
    '<p>one<i class="x-visually-hidden">two</i><i class="sr-only">2</i>',
    "one",
  ],
  ["such text that a wider window shows", '<p>one <i class="sr-only md:not-sr-only">two</i>', "one two"],
  [
    "a page that waits for a script",
    "<style>body, [v-cloak], .no-js p { display: none }</style><body class=no-js><p v-cloak>one",
    "one",
  ],
  ["a streamed part", '<p>one</p><div hidden id="S:1a">two</div>', "one\ntwo"],
  ["search", "one<search>two</search>three", "one\ntwo\nthree"],
])("%s", (_, source, layout) => {
  expect(parsePage(source).root.layout).toBe(layout);
});

test("what one rule hides at every depth has its whole text", () => {
  const page = parsePage(styled("main * { visibility: hidden }"));
  expect([page.root.text, page.span(page.named("p")[0]).text]).toEqual(["", "one two"]);
});

test("styles that would take too long to match hide nothing", () => {
  const page = parsePage(styled(`h1 ${"div ".repeat(20)} { display: none }`, `${"<div>".repeat(300)}one`));
  expect(page.root.text).toBe("one");
});

const XML = '<?xml version="1.0"?>';
const FEEDS = [
  `${XML}<feed><title>a &amp; <![CDATA[<b> &amp; ]]]]><![CDATA[>]]></title><link href="/?a&amp;b"/><desc hidden="">c</desc></feed>`,
  `${XML}<?sheet x?><!-- note --><!DOCTYPE list [<!ELEMENT list ANY>]><list xmlns:n="n"><n:item><table><p>&#233;</p></table></n:item></list>`,
  "<urlset><url><loc>/a</loc></url><url/><url><loc>/b</loc></url></urlset>",
  `${XML}<html xmlns="http://www.w3.org/1999/xhtml"><head><title/><script src="a"/></head><body><div/><a id="a"/><textarea/><p>a<![CDATA[ <&amp;> ]]>&lt;</p></body></html>`,
];

browserTest(
  "XML has the tree that Chromium gives it",
  async () => {
    const tab = await newTab({ offline: true });
    for (const source of FEEDS) {
      const page = parsePage(source);
      const outline = (node) => {
        const children = page.children(node);
        return [page.name(node), children.length > 0 ? children.map(outline) : page.span(node).text];
      };
      const expected = await tab.evaluate((xml) => {
        const outline = (own) => [
          own.tagName,
          own.children.length > 0 ? [...own.children].map(outline) : own.textContent,
        ];
        return outline(new DOMParser().parseFromString(xml, "text/xml").documentElement);
      }, source);
      expect(outline(1)).toEqual(expected);
    }
  },
  120_000,
);

test.each([
  [`${XML}<a><title>one</title><b>t<em>w</em>o</b></a>`, "one\ntwo"],
  [`${XML}<a><b>one<c></b></z><b>/?x&copy=2&nbsp;</b><b><![CDATA[cut]]></b></a>`, "one\n/?x&copy=2\ncut"],
  [`${XML}<!DOCTYPE html><title>no</title><table><tr><td>one<td>two`, "one\ntwo"],
])("%j reads as %j", (source, layout) => {
  expect(parsePage(source).root.layout).toBe(layout);
});
