import { label } from "@wrapsmith/builder-label";
import { learn } from "@wrapsmith/core";
import { expect, test } from "vitest";

const learnValue = (page, value, unlabelled = []) =>
  learn({ bias: [label()], examples: [{ page, data: { value } }], unlabelled }).wrapper;

// The training page, its label, a new page and the value there.
test.each([
  ["<p>Price: £4<br>Size: L</p>", "£4", "<div><p>Size: S</p><p>PRICE: £11</p></div>", "£11"],
  ["<p><b>Maker</b>: Fern &amp; Co<br>x</p>", "Fern & Co", "<p>y<br><b>Maker</b>: <i>Moss</i> Ltd</p>", "Moss Ltd"],
  ["<p><b>Desk:</b> Door<br><b>Room:</b> Loft</p>", "Door", "<p><b>Desk:</b><br><b>Room:</b> Hall</p>", null],
  ["<dl><dt>Maker<dd>Fern<dt>Size<dd>L</dl>", "Fern", "<dl><dt>Size<dd>S<dt>Maker<dd>Moss</dl>", "Moss"],
  ["<dl><dt>Maker<dd>Fern<dt>Size<dd>L</dl>", "Fern", "<dl><dt>Maker<dd><dt>Size<dd>S</dl>", null],
  [
    "<table><tr><td>Depth:<td>4<tr><td>Cable:<td>2</table>",
    "4",
    "<table><tr><td>Depth:<td><tr><td>Cable:<td>2</table>",
    null,
  ],
  [
    '<p>Manual: <a href="/a.pdf">open</a></p>',
    "/a.pdf",
    '<a href="/">x</a><p>Manual: <a href="/b.pdf">open</a></p>',
    "/b.pdf",
  ],
  ['<a href="/2">2</a> <a href="/next">Next »</a>', "/next", '<a href="/on">next</a> <a href="/9">9</a>', "/on"],
  [
    "<h2>Needs</h2><ul><li>a<li>b</ul><h2>Steps</h2><ul><li>c</ul>",
    ["a", "b"],
    "<h2>Steps</h2><ul><li>x</ul><h2>Needs</h2><h3>Lid</h3><ul><li>y</ul><ul><li>z</ul>",
    ["y", "z"],
  ],
])("%s", (training, value, page, wanted) => {
  expect(learnValue(training, value).extract(page).data.value).toEqual(wanted);
});

test("text that differs between pages is no caption", () => {
  const page = (before, value) => `<div><span>${before}</span> <b>${value}</b></div>`;
  expect(() => learnValue(page("Rake", "£4"), "£4", [page("Hoe", "£9")])).toThrow(/no rule/);
  expect(learnValue(page("Now", "£4"), "£4", [page("Now", "£9")]).explain()[0].description).toContain('caption "now"');
});
