import { bracket } from "@wrapsmith/builder-bracket";
import { learn, load, parsePage, WrapsmithError } from "@wrapsmith/core";
import { defaultBias } from "@wrapsmith/preset";
import fc from "fast-check";
import { expect, test } from "vitest";

const bias = defaultBias();
const page = (
  name,
  age,
) => `<script type="application/ld+json">{"@type":"Thing","name":"${name}"}</script><h1>${name}</h1>
  <p>Age: ${age} years, <b><i>rare</i></b></p>
  <table><tr><th>Part<th>Use<tr><td>Bark<td>Tanning (old)<tr><td>Wood<td>Beams (new)</table>
  <dl><dt>Ely<dd>3<dt>Bath<dd>4</dl>`;
const data = {
  name: "Oak",
  age: "300",
  uses: [{ part: "Bark", use: "Tanning" }, "..."],
  sites: [{ town: "Ely", count: "3" }, "..."],
};
const { wrapper } = learn({ bias, examples: [{ page: page("Oak", 300), data }], unlabelled: [page("Yew", 900)] });
const saved = JSON.stringify(wrapper);

test("a wrapper that is saved and loaded gives the same data and the same bytes", () => {
  const loaded = load(JSON.parse(saved), bias.toReversed());
  expect(loaded.extract(page("Elm", 80))).toEqual(wrapper.extract(page("Elm", 80)));
  expect(JSON.stringify(loaded)).toBe(saved);
});

const withField = (field) => ({ format: "wrapsmith", version: 1, fields: [field] });
const nest = (wrap, depth) => Array.from({ length: depth }).reduce(wrap, {});

test.each([
  [{ ...JSON.parse(saved), version: 3 }, /newer format \(3\)/],
  [
    JSON.parse(saved.replace(/"version":1,"(?!fields)/g, '"version":9,"')),
    /newer format \(9\).*Upgrade @wrapsmith\/builder-/,
  ],
  [{ examples: [] }, /not a wrapper/],
  [withField({ name: "a", kind: "table" }), /damaged.*kind/],
  [withField({ name: "a", kind: "text", rule: { or: [] } }), /Field "a".*damaged/],
  [withField({ name: "a", kind: "text", rule: nest((inner) => ({ runs: inner }), 10_000) }), /nested more than 16/],
  [withField(nest((inner) => ({ name: "a", kind: "record", fields: [inner] }), 10_000)), /nested more than 32/],
])("a bad file is refused: %#", (file, message) => {
  expect(() => load(file, bias)).toThrow(message);
});

test("a missing builder's package is named", () => {
  expect(() => load(JSON.parse(saved), [bracket()])).toThrow(/Field "name".*Install @wrapsmith\/builder-json/);
});

test("a page past the limit is refused", () => {
  expect(() => parsePage("x".repeat(64 * 2 ** 20 + 1))).toThrow(/limit/);
});

test("a wrapper damaged at random is refused by name, or runs", () => {
  const places = (value, path = []) =>
    typeof value === "object" && value !== null
      ? Object.keys(value).flatMap((key) => [[...path, key], ...places(value[key], [...path, key])])
      : [];
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(undefined, -1, 1e9, "", "__proto__", "(a+)+$", "records", "text", "record"),
  );
  const edits = fc.array(fc.tuple(fc.constantFrom(...places(JSON.parse(saved))), junk), { minLength: 1, maxLength: 2 });
  const outcomes = { refused: 0, ran: 0 };
  const property = fc.property(edits, (changes) => {
    const file = JSON.parse(saved);
    for (const [path, value] of changes.toSorted(([a], [b]) => b.length - a.length)) {
      path.slice(0, -1).reduce((inner, key) => inner[key], file)[path.at(-1)] = value;
    }
    try {
      const loaded = load(JSON.parse(JSON.stringify(file)), bias);
      loaded.explain();
      loaded.extract(page("Elm", 80));
      loaded.extract("<p>Another kind of page</p>");
      outcomes.ran++;
    } catch (error) {
      if (!(error instanceof WrapsmithError)) throw error;
      outcomes.refused++;
    }
  });
  fc.assert(property, { seed: 11, numRuns: Number(process.env.FUZZ_RUNS ?? 1500) });
  expect(Math.min(outcomes.refused, outcomes.ran)).toBeGreaterThan(100);
});
