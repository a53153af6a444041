import { PageTree, readElement } from "@wrapsmith/html";
import { expect, test } from "vitest";

const read = (source) => readElement(new PageTree(source), 0).text.replaceAll("\n", " | ");
const NONE = 'style="display:none"';

test.each([
  ['<p>one</p><div hidden="until-found">two</div>'],
  ['<div role="tabpanel">one</div><div role="tabpanel" hidden>two</div>'],
  [`<div class="tab-pane active">one</div><div class="tab-pane" ${NONE}>two</div>`],
  ['<button aria-controls="a">one</button><hr><div id="a" hidden>two</div>'],
  ['<a href="#a">one</a><div id="a" hidden>two</div>'],
  ['<h3><button aria-expanded="false">one</button></h3><div hidden>two</div>'],
  ['<p>one</p><p class="wow fadeInUp" style="visibility:hidden">two</p>'],
  ['<p>one</p><p data-aos="zoom-in" style="visibility:hidden">two</p>'],
  ['<div class="tab-pane">one</div><div class="tab-pane" id="tab-errors" hidden>two</div>'],
  ['<p>one</p><div role="tabpanel" id="templates" hidden>two</div>'],
  ['<h3><a href="#search">one</a></h3><div id="search" hidden>two</div>'],
  [`<p>one</p><div class="spoiler-body" ${NONE}>two</div>`],
  [`<button @click="open = !open">one</button><div ${NONE}>two</div>`],
  [`<p onclick="toggleNext(this)">one</p><p ${NONE}>two</p>`],
])("a click or a scroll would show the rest of %s", (source) => {
  expect(read(source)).toBe("one | two");
});

test("the answer under a question is read", () => {
  expect(read(`<dl><dt>Is there a bar? <i>+</i><dd ${NONE}>Yes<dt>Fare<dd ${NONE}>$3</dl>`)).toBe(
    "Is there a bar? + | Yes | Fare",
  );
});

test("what is behind a button for more is read", () => {
  expect(read(`<p>one <span ${NONE}>two</span></p><button>Read more</button>`)).toBe("one two | Read more");
  const rows = "<table><tr><td>1<tr hidden><td>2<tr hidden><td>3</table><p><a href=#>Show 2 more</a>";
  expect(read(rows)).toBe("1 | 2 | 3 | Show 2 more");
});

test.each([
  ["<p>one</p><p hidden>two</p>"],
  ['<p>one</p><p class="fade-in" hidden>two</p>'],
  ['<button aria-controls="a">one</button><ul id="a" role="menu" hidden><li>two</ul>'],
  ['<button data-bs-target="#a">one</button><div id="a" class="modal" hidden>two</div>'],
  ['<button aria-expanded="false">one</button><p class="field-error" hidden>two</p>'],
  ['<p>one <s class="old-price" hidden>two</s> <button>Show more</button>'],
  ['<p>one <span hidden>two</span> <a href="/story">Read more</a>'],
  ['<button onclick="addToBasket()">one</button><p hidden>two</p>'],
  ['<button aria-controls="error">one</button><p id="error" hidden>two</p>'],
  ["<ul><li>one<li hidden>{{ two }}</ul><button>Show more</button>"],
  [
    "<p>The ferry leaves at one on weekdays…</p><p hidden>The ferry leaves at one on weekdays, or two.</p><button>More</button>",
  ],
])("nothing speaks for the hidden part of %s", (source) => {
  expect(read(source)).toContain("one");
  expect(read(source)).not.toContain("two");
});

test.each([
  ["<ruby>海<rp>(</rp><rt>うみ</rt><rp>)</rp></ruby>へ", "海へ"],
  ['Tides<sup><a href="#n1">1</a>, <a href="#n2">2</a></sup> turn', "Tides turn"],
  ['Tides<sup>[<a href="/page#n">note 1</a>]</sup> turn', "Tides turn"],
  ['Tides<a href="#n1"><sup>†</sup></a> turn<a role="doc-noteref" href="#n2">[2]</a>', "Tides turn"],
  ['Twice a day. <a href="#r1">↩︎</a>', "Twice a day."],
  [
    '4 m<sup>2</sup>, step <a href="#s3">3</a>, x<sup><a href="#n">n</a></sup>, 5<sup><a href="/six">6</a></sup>',
    "4 m2, step 3, xn, 56",
  ],
  ['<a href="#cite_ref-1">^</a> Twice a day. <a href="#top">↑</a>', "Twice a day."],
  ['Type <a href="#xor"><code>^</code></a> or <a href="#keys">↑</a>', "Type ^ or ↑"],
  ['[<a role="doc-backlink" href="#id1">1</a>] Twice a day.', "[1] Twice a day."],
  ['<pre><span class="lineno">1 </span>a\n<span style="user-select: none">2</span>b</pre>', "a | b"],
  ['<table><tr><td class="linenos"><pre>1\n2</pre><td><div><pre>a\nb</pre></div></table>', "a | b"],
  ['<pre class="line-numbers"><code>42</code></pre><p>Bus <b class="line-number">7</b>', "42 | Bus 7"],
  ['<pre><span style="user-select:none">$ </span>ls</pre>', "$ ls"],
  ["<svg><metadata>made with</metadata><text>one</text></svg> <meter>2 of 5</meter><progress>3%</progress>", "one"],
])("%s reads as %j", (source, text) => {
  expect(read(source)).toBe(text);
});

/** Each number, letter and operator becomes a token. */
const math = (short) =>
  `<math>${short.replace(/<[^>]*>|(\d+)|([a-z])|(\S)/g, (all, number, letter, sign) =>
    number ? `<mn>${all}</mn>` : letter ? `<mi>${all}</mi>` : sign ? `<mo>${all}</mo>` : all,
  )}</math>`;

test.each([
  ["<mfrac>1 2</mfrac>", "1/2"],
  ["3<mfrac>1 2</mfrac>x", "3 1/2 x"],
  ["<mfrac><mrow>a+b</mrow><mrow>2c</mrow></mfrac>", "(a+b)/(2c)"],
  ["<mfrac><mfrac>1 2</mfrac>3</mfrac>", "(1/2)/3"],
  ["<msup>\n 10\n 3\n</msup>", "10³"],
  ["<msup>10<mrow>-3</mrow></msup>", "10⁻³"],
  ["<msup>e<mrow>ix</mrow></msup>", "e^(ix)"],
  ["<msup><mfrac>1 2</mfrac>n</msup>", "(1/2)^n"],
  ["<msubsup>x 1 2</msubsup><msup>f′</msup>", "x₁²f′"],
  ["<msqrt>2</msqrt>+<msqrt>a+b</msqrt>+<mroot>8 3</mroot>", "√2+√(a+b)+8^(1/3)"],
  ["<mtable><mtr><mtd>1</mtd><mtd>2</mtd></mtr><mtr><mtd>3</mtd><mtd>4</mtd></mtr></mtable>", "1, 2; 3, 4"],
  ["<mfenced>1 2</mfenced><mfrac></mfrac><msup>2</msup>", "(1, 2)2"],
  ["<mmultiscripts>C<none></none>2<mprescripts></mprescripts>6<none></none></mmultiscripts>", "C²₆"],
  ["<semantics><mrow>a=b</mrow><annotation>a=b</annotation></semantics>", "a=b"],
])("the formula %s reads as %j", (short, text) => {
  expect(read(math(short))).toBe(text);
});

test.each(["", NONE, 'style="position:absolute;clip:rect(1px,1px,1px,1px)"'])(
  "a formula with a copy for the eye is read once: %s",
  (style) => {
    const formula = `<span ${style}>${math("<msup>x 2</msup>")}</span><span aria-hidden="true">x2</span>`;
    expect(read(`<p>So <span>${formula}</span> grows</p>`)).toBe("So x² grows");
  },
);

test.each([
  ['<script type="math/tex">a<b</script>'],
  ['<span class="MathJax_Preview"></span><script type="math/tex; mode=display">a<b</script>'],
  ['<span class="MathJax_Preview">a&lt;b</span><script type="math/tex">a<b</script>'],
  ['<span class="MathJax">a&lt;b</span><script type="math/tex" id="MathJax-Element-1">a<b</script>'],
])("a formula in TeX is read once: %s", (formula) => {
  expect(read(`<p>So ${formula} holds<script>draw()</script></p>`)).toBe("So a<b holds");
});
