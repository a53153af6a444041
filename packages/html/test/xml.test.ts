import { expect, test } from "vitest";
import { PageTree } from "../src/index.ts";

function outline(page: PageTree, node: number): string {
  if (page.isText(node)) return JSON.stringify(page.decodedText(node));
  const content = [];
  for (let child = node + 1; child <= page.last(node); child = page.last(child) + 1) content.push(outline(page, child));
  return `${page.name(node)}${[...page.attributes(node)].map((own) => `[${own.join("=")}]`).join("")}(${content.join(" ")})`;
}

test.each([
  [`<dc:É a="1>2" b='&lt;'/><_x>y</ _x >z`, 'dc:é[a=1>2][b=<]() _x("y") "z"'],
  ["a<!-- <b> -->c<?pi <d> ?>e<!ENTITY f>g", '"a" "c" "e" "g"'],
  ["1 &amp; <![CDATA[<b>&amp;]]]> 2", '"1 & <b>&amp;] 2"'],
  ["1 < 2 <> 3", '"1 < 2 <> 3"'],
  ["<a><b>1</c>2</a>3", 'a(b("1" "2")) "3"'],
  ["1<![CDATA[cut off", '"1cut off"'],
  ["1<a href='cut off", '"1"'],
  ["1<!-- cut off", '"1"'],
])("XML: %s", (content, expected) => {
  expect(outline(new PageTree(`<?xml version="1.0"?><rss>${content}`), 1)).toBe(`rss(${expected})`);
});
