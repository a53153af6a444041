import fc from "fast-check";
import { expect, test } from "vitest";
import { linearPattern } from "../src/text/pattern.ts";

const characters = [
  "a",
  "b",
  ".",
  "\\d",
  "\\W",
  "[ab]",
  "[^a]",
  "[\\]\\\\]",
  "[]",
  "\\p{Lu}",
  "\\P{L}",
  "\\x61",
  "\\u0062",
];
const astral = ["😀", "\\u{1F600}", "\\uD83D\\uDE00"];
const count = fc.constantFrom("", "", "*", "+", "?", "*?", "{2}", "{0}", "{1,}", "{0,2}", "{2,3}?");
const { pattern } = fc.letrec<{ pattern: string; part: string }>((tie) => ({
  pattern: fc
    .array(fc.array(tie("part"), { maxLength: 3 }), { minLength: 1, maxLength: 2 })
    .map((ways) => ways.map((way) => way.join("")).join("|")),
  part: fc.oneof(
    { maxDepth: 2 },
    fc.tuple(fc.constantFrom(...characters, ...astral, "/", "\\(", "\n"), count).map((all) => all.join("")),
    fc.constantFrom("^", "$", "\\b"),
    fc.tuple(fc.constantFrom("(", "(?:"), tie("pattern"), fc.constant(")"), count).map((all) => all.join("")),
  ),
}));
const text = fc.string({ unit: fc.constantFrom(..."aab1É \n]/(😀"), maxLength: 6 });

test("a pattern matches what RegExp matches", () => {
  const agrees = fc.property(pattern, fc.array(text, { minLength: 10 }), fc.boolean(), (inner, texts, isWhole) => {
    const source = isWhole ? `^(?<all>${inner})$` : inner;
    const native = new RegExp(source, "u");
    expect(texts.map(linearPattern(source))).toEqual(texts.map((own) => native.test(own)));
  });
  fc.assert(agrees, { seed: 1, numRuns: 1500 });
});

test.each(["^(a+)+$", "^(a|a)*$", "a*a*a*a*a*a*b", "^(a?){40}a{40}$"])("%s, which hangs RegExp, ends", (source) => {
  expect(linearPattern(source)(`${"a".repeat(20_000)}!`)).toBe(false);
});

test.each(["(a)\\1", "(?<x>a)\\k<x>", "a(?=b)", "(?<!a)b", "(a{99}){99}", "(?:){999999999}", "a".repeat(1001), "("])(
  "pattern %# is refused",
  (source) => expect(() => linearPattern(source)).toThrow(SyntaxError),
);
