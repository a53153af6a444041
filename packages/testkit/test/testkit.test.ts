import { definePredicate } from "@wrapsmith/core";
import { compareSpans } from "@wrapsmith/core/builder";
import { checkBuilder } from "@wrapsmith/testkit";
import { expect, test } from "vitest";

const identity = { name: "tags", package: "tags", version: 1 };

/** A lawful builder of rules "the text of elements with one of these names", with parts to swap for faulty ones. */
function tags({ alter = (predicate) => predicate, ...faults } = {}) {
  const make = (names) =>
    alter(
      definePredicate(identity, {
        data: { names },
        describe: () => `a ${names.join(" or ")}`,
        execute: (scope) =>
          names
            .flatMap((name) => scope.page.namedIn(name, scope))
            .sort((a, b) => a - b)
            .map((node) => scope.page.span(node))
            .filter((span) => span.text !== ""),
      }),
    );
  const count = (predicate, examples) =>
    examples.filter(({ scope, value }) => predicate.execute(scope).some((span) => span.coincides(value))).length;
  const namesOf = (examples) => [...new Set(examples.map(({ value }) => value.page.name(value.holder)))];
  const builder = {
    ...identity,
    lgg(examples) {
      const predicate = make(namesOf(examples));
      return count(predicate, examples) === examples.length ? predicate : undefined;
    },
    refine: (_, examples) =>
      namesOf(examples)
        .map((name) => make([name]))
        .filter((narrower) => count(narrower, examples) < examples.length),
    read: (rule) => make(rule.names),
  };
  for (const [method, fault] of Object.entries(faults)) builder[method] = (...args) => fault(make, ...args);
  return builder;
}

test("a lawful builder passes, the same way each time", () => {
  const tally = checkBuilder(tags());
  expect(tally.lggs).toBeGreaterThan(20);
  expect(tally.refinements).toBeGreaterThan(0);
  expect(checkBuilder(tags())).toEqual(tally);
  expect(checkBuilder(tags(), { seed: 2 })).not.toEqual(tally);
});

const executing = (change) => ({
  alter(predicate) {
    const execute = (scope) => change(predicate.execute(scope), scope);
    return { ...predicate, execute, test: (scope, value) => execute(scope).some((span) => span.coincides(value)) };
  },
});

test.each([
  ["an LGG that misses an example", { lgg: (make) => make(["b"]) }, /cover their examples.\nThe LGG/],
  ["a generalisation that misses one", { generalize: (make) => [make(["b"])] }, /A generalisation does not/],
  ["a test that always holds", { alter: (p) => ({ ...p, test: () => true }) }, /test says true/],
  ["a test that never holds", { alter: (p) => ({ ...p, test: () => false }) }, /test says false/],
  ["spans out of order", executing((found) => found.toReversed()), /page order.*\nIt gives/],
  [
    "a blank value",
    executing((found, scope) =>
      [...scope.page.namedIn("br", scope).map((node) => scope.page.span(node)), ...found].sort(compareSpans),
    ),
    /a span with no text/,
  ],
  ["a refinement that covers all", { refine: (_, predicate) => [predicate] }, /covers 1 of 1 examples/],
  ["a refinement that covers none", { refine: (make) => [make(["blink"])] }, /covers 0 of/],
  ["a data form that changes", { read: (make, rule) => make([...rule.names, "x"]) }, /Read back, it is saved as/],
  ["a data form that is refused", { read: (_, rule) => rule.none.at(0) }, /cannot be read back/],
  [
    "a data form that leaves something out",
    { read: (make, rule) => ({ ...make(rule.names), execute: () => [] }) },
    /and \[\] when read back/,
  ],
  [
    "an LGG that is wider than its generalisation",
    {
      lgg: (make) => make(["b", "span"]),
      generalize: (make) => [make(["span"])],
    },
    /no more general than its generalisations.\n.*all that a span does, and "Sale" too/,
    { runs: 0, lessons: [{ pages: [{ page: "<b>Sale</b> <span>9</span>", values: ["9"] }], many: true }] },
  ],
  [
    "traits that are lost on loading",
    { read: (make, rule) => ({ ...make(rule.names), traits: { ...make(rule.names).traits, cheap: true } }) },
    /saved and loaded.\nIt has the traits .*"cheap":false.*"cheap":true/,
  ],
  [
    "a fragility that is not saved",
    { lgg: (make) => ({ ...make(["span"]), fragility: 3 }) },
    /the fragility 3, and 1 when read back/,
    { runs: 0, lessons: [{ pages: [{ page: "<span>9</span>", values: ["9"] }] }] },
  ],
  [
    "a rule that cannot be refined once it is loaded",
    {
      lgg: (make) => ({ ...make(["b", "i"]), tags: ["b", "i"] }),
      refine: (make, predicate) => predicate.tags?.map((name) => make([name])) ?? [],
    },
    /It has 2 refinements, and when read back 0/,
    { runs: 0, lessons: [{ pages: [{ page: "<b>1</b> <i>2</i>", values: ["1", "2"] }] }] },
  ],
  ["a builder that throws", { lgg: (_, examples) => examples[9].value }, /does not throw.\nTypeError/],
  ["a builder that never learns", { lgg: () => undefined }, /gave no LGG/],
])("catches %s", (_, faults, message, options = {}) =>
  expect(() => checkBuilder(tags(faults), options)).toThrow(message),
);

test("the error shows a shrunk lesson that fails again", () => {
  const faulty = tags({ lgg: (make) => make(["blink"]) });
  let message = "";
  try {
    checkBuilder(faulty);
  } catch (error) {
    message = error.message;
  }
  const lesson = JSON.parse(message.split("`lessons`:")[1]);
  expect(lesson.pages).toHaveLength(1);
  expect(lesson.pages[0].values.flat()).toHaveLength(1);
  expect(() => checkBuilder(faulty, { lessons: [lesson], runs: 0 })).toThrow(message);
});

test("one's own pages are checked", () => {
  const page = "<ul><li><q>a</q> <q>b</q><li>none<li><kbd>a</kbd></ul>";
  const lessons = [{ pages: [{ page, values: [["a", "b"], [], "a"] }], records: "li" }];
  expect(checkBuilder(tags(), { lessons, runs: 0 })).toEqual({
    lessons: 1,
    lggs: 1,
    generalisations: 0,
    refinements: 2,
  });
  expect(() => checkBuilder(tags(), { lessons: [{ pages: [{ page, values: ["z"] }] }] })).toThrow('labels "z"');
});
