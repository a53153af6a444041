import { parsePage } from "@wrapsmith/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { test as browserTest, withTabs } from "./chromium.ts";

const newTab = withTabs();
const oneOf = (list) => fc.constantFrom(...list.split("|"));
const joined = (part, separator, maxLength, minLength = 0) =>
  fc.array(part, { minLength, maxLength }).map((parts) => parts.join(separator));

/** What is understood, so that the text is just what Chromium draws. */
const KNOWN = {
  selectors:
    ".a|.b|.c|#x|div|section|.a.b|.a .b|.b > .c|.a + div|.a, #x|:is(.b, #x)|:where(.a)|div:not(.c)|[hidden]|.a:hover",
  nested: "&.b|& .c|.a|> .b|.c &|&:not(.a)|.b, > .c",
  atRules:
    "@media (width >= 48rem)|@media (max-width: 600px)|@media print|@layer p|@layer q|@layer p.q|@layer|@media screen",
  declarations:
    "display:none|display:none|display:block|display:flex|DISPLAY : NONE|/* display:none; */color:red|all:initial",
};
/** With what is not, which may keep more text than Chromium draws. */
const ANY = {
  selectors: `${KNOWN.selectors}|*|div:nth-child(odd)|:has(#x)|:not(:has(.b))|.a, :nonsense|.b, ::-moz-focus-inner|:empty`,
  nested: `${KNOWN.nested}|&:nth-of-type(2)|+ &`,
  atRules: `${KNOWN.atRules}|@supports (display:grid)|@supports (no:such)|@media (hover)|@container (width > 0)|@scope (.a)`,
  declarations: `${KNOWN.declarations}|visibility:hidden|visibility:visible|visibility:inherit|display:var(--no)|display:nonsense|display:revert-layer|all:unset`,
};

function pagesOf(words) {
  const declaration = fc.tuple(oneOf(words.declarations), oneOf("|||!important")).map((parts) => `${parts.join(" ")};`);
  const block = (prelude, item) =>
    fc.tuple(prelude, joined(item, " ", 3, 1)).map(([head, body]) => `${head} { ${body} }`);
  const [selector, nested, atRule] = [words.selectors, words.nested, words.atRules].map(oneOf);
  const inner = fc.oneof(declaration, declaration, declaration, block(nested, declaration), block(atRule, declaration));
  const rule = block(selector, inner);
  const top = fc.oneof(rule, rule, block(atRule, fc.oneof(rule, block(atRule, rule))), fc.constant("@layer q, p;"));
  const sheets = joined(
    joined(top, "\n", 4, 1).map((css) => `<style>${css}</style>`),
    "",
    2,
    1,
  );
  const attributes = fc
    .tuple(
      fc.subarray(["a", "b", "c"]),
      oneOf("||||id=x|hidden"),
      fc.oneof(fc.constant(""), fc.constant(""), joined(declaration, "", 2)),
    )
    .map(([classes, more, style]) => `class="${classes.join(" ")}" ${more} style="${style}"`);
  const element = (content) =>
    fc
      .tuple(oneOf("div|section"), attributes, content)
      .map(([tag, own, inside]) => `<${tag} ${own}>WORD ${inside}</${tag}>`);
  const body = joined(element(joined(element(joined(element(fc.constant("")), "", 1)), "", 2)), "", 3, 2);
  return fc.tuple(sheets, body).map(([head, content]) => {
    let count = 0;
    return `<!doctype html>${head}<body>${content.replaceAll("WORD", () => `w${count++}`)}`;
  });
}

function wordsDrawnIn(sources) {
  return sources.map((source) => {
    const [, head, body] = /(<style>.*)<body>(.*)/s.exec(source);
    [document.head.innerHTML, document.body.innerHTML] = [head, body];
    const isDrawn = (own) => own.checkVisibility({ visibilityProperty: true });
    return [...document.body.querySelectorAll("*")].filter(isDrawn).map((own) => own.firstChild.data.trim());
  });
}

async function compared(words, seed) {
  const sources = fc.sample(pagesOf(words), { seed, numRuns: 600 });
  const tab = await newTab({ offline: true, viewport: { width: 1280, height: 720 } });
  await tab.setContent("<!doctype html>");
  const drawn = await tab.evaluate(wordsDrawnIn, sources);
  return sources.map((source, at) => ({
    source,
    drawn: drawn[at],
    read: parsePage(source).root.text.match(/w\d+/g) ?? [],
  }));
}

browserTest("with seeded styles that are understood, the text is what Chromium draws", async () => {
  for (const { source, drawn, read } of await compared(KNOWN, 1)) expect(read, source).toEqual(drawn);
});

browserTest("with any seeded styles, no text that Chromium draws is lost", async () => {
  for (const { source, drawn, read } of await compared(ANY, 2))
    expect(read, source).toEqual(expect.arrayContaining(drawn));
});

const CLIPPED = "position: absolute; clip: rect(0, 0, 0, 0)";

test.each([
  ["", 'class="mobile-sr-only"', true],
  ["", 'class="not-visually-hidden"', true],
  [`@media (max-width: 600px) { .visually-hidden { ${CLIPPED} } }`, 'class="visually-hidden"', true],
  [".wide { position: static }", 'class="sr-only wide"', true],
  [`.sr-only { ${CLIPPED} } @media (min-width: 768px) { .wide { clip: auto } }`, 'class="sr-only wide"', true],
  [".a { visibility: hidden; animation: show 1s forwards }", 'class="a"', true],
  [".a { position: absolute } .b { left: -9999px }", 'class="a b"', false],
  [".sr-only { width: 1px; height: 1px }", 'class="sr-only"', false],
  [".sr-only:focus { position: static }", 'class="sr-only"', false],
  [String.raw`.md\:gone { @media (width >= 48rem) { display: none } }`, 'class="md:gone"', false],
])("under %j, an element with %s is shown: %s", (css, attributes, isShown) => {
  expect(parsePage(`<style>${css}</style><p ${attributes}>one</p>`).root.text).toBe(isShown ? "one" : "");
});

test("a rule for a shadow root's host does not show what is hidden in it", () => {
  const root = "<style>:host { display: block }</style><p>one</p><p hidden>two</p>";
  expect(parsePage(`<x-card><template shadowrootmode="open">${root}</template></x-card>`).root.text).toBe("one");
});
