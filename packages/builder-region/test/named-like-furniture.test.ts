import { expect, test } from "vitest";
import { article, asText, between, ends, paragraphs, sentences, taught } from "./pages.ts";

const [first, next] = [sentences(0, 4), sentences(10, 3)];
const read = taught(article(paragraphs(first)), ends(first));
const around = (...lines) => asText([next[0], ...lines, ...next.slice(1)]);
const [ASKED, SAID] = ["May I bring a bike?", "Bikes go on the lower deck."];

test.each([
  `<h3><button aria-expanded="false">${ASKED}</button></h3><div hidden>${SAID}</div>`,
  `<div class="accordion-item"><h2 class="accordion-header"><button class="accordion-button">${ASKED}</button></h2><div class="accordion-collapse" hidden>${SAID}</div></div>`,
  `<div class="card"><div class="card-header"><button aria-expanded="true">${ASKED}</button></div><div>${SAID}</div></div>`,
  `<button class="spoiler-button">${ASKED}</button><div class="spoiler-content" hidden>${SAID}</div>`,
  `<section><header><h2>${ASKED}</h2><p>${SAID}</p></header></section>`,
  `<aside class="box box--warning"><p>${ASKED}</p><p>${SAID}</p></aside>`,
  `<aside role="doc-footnote"><p>${ASKED}</p><p>${SAID}</p></aside>`,
  `<figure><blockquote>${ASKED}</blockquote><figcaption>${SAID}</figcaption></figure>`,
  `<figure><table><tr><td>${ASKED}</table><figcaption>${SAID}</figcaption></figure>`,
  `<div><span class="comment">${ASKED}</span></div><div>${SAID}</div>`,
])("an article keeps all of %s", (part) => {
  expect(read(article(between(next, part)))).toBe(around(ASKED, SAID));
});

test.each([
  "<div><button>Save this story</button></div>",
  '<button aria-expanded="false">Options</button><ul role="menu" hidden><li>Print</ul>',
  `<aside class="newsletter-note"><p>${SAID}</p></aside>`,
  `<div class="comment"><p>${SAID}</p></div>`,
  `<figure><img src="/deck.jpg"><figcaption>${SAID}</figcaption></figure>`,
])("an article leaves out %s", (part) => {
  expect(read(article(between(next, part)))).toBe(around());
});

test("a formula in a script stays text in HTML", () => {
  const html = taught(article(paragraphs(first)), ends(first), [], "body:html");
  const formula = '<p>So <script type="math/tex">a<b></script> holds.</p>';
  expect(html(article(between(next, formula)))).toMatch(/<p>So a&(?:lt|#x3C);b(?:>|&gt;) holds.<\/p>/);
});
