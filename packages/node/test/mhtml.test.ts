import { parsePage } from "@wrapsmith/core";
import { readPage } from "@wrapsmith/node";
import { expect, test } from "vitest";
import { test as browserTest, withTabs } from "../../core/test/chromium.ts";

const newTab = withTabs();
const textOf = async (file: string) =>
  parsePage((await readPage({ kind: "bytes", name: "a.mhtml", bytes: Buffer.from(file) })).page).root.text;

const PAGE = `<!doctype html><title>Kettle</title>
<style>.été, .was { display: none } .tip::after { content: "<\\/style> no" }</style>
<style>@media print { h1 { display: none } }</style>
<h1>Café</h1><p><s class="was">$12</s> $9 <i class="été">no</i><i class="tip"></i></p>
<x-card><template shadowrootmode="open">Made by <slot></slot></template><b>Ann</b></x-card>`;

browserTest.each(["utf-8", "windows-1252"])(
  "a page in %s that Chromium saved has the text of the page itself",
  async (charset) => {
    const tab = await newTab();
    const body = Buffer.from(PAGE, charset === "utf-8" ? "utf8" : "latin1");
    await tab.route("**", (route) => route.fulfill({ contentType: `text/html; charset=${charset}`, body }));
    await tab.goto("http://shop.test/kettle");
    const { data } = await (await tab.context().newCDPSession(tab)).send("Page.captureSnapshot");
    expect(data).toContain("cid:css-");
    expect([await textOf(data), parsePage(PAGE).root.text]).toEqual(Array(2).fill("Café $9 Made by Ann"));
  },
);

test.each([
  ['; start="<main@a>"', "page"],
  ['; start="main@a"', "page"],
  ['; start="<gone@a>"', "frame"],
  ["", "frame"],
])("with %j, the part that is read is the %s", async (start, text) => {
  const part = (id, body) => `--b\nContent-Type: text/html\nContent-ID: <${id}@a>\n\n<p>${body}\n`;
  const head = `MIME-Version: 1.0\nContent-Type: multipart/related; boundary=b${start}\n\n`;
  expect(await textOf(`${head}${part("side", "frame")}${part("main", "page")}--b--\n`)).toBe(text);
});
