import { landmark } from "@wrapsmith/builder-landmark";
import { parsePage } from "@wrapsmith/core";
import { readRule, sturdiest } from "@wrapsmith/core/builder";
import { describe, expect, test } from "vitest";

/** Pages mark their values as «value». A page with "…" is an open-ended list. */
function lesson(marked, { many = false, unlabelled = [] } = {}) {
  const examples = [];
  const open = new Set();
  const labelled = marked.map((source) => {
    const scope = parsePage(source.replace(/[«»…]/g, "")).root;
    const text = parsePage(source.replace("…", "")).root.text;
    for (const [count, match] of [...text.matchAll(/«(.*?)»/g)].entries()) {
      const start = match.index - 2 * count;
      examples.push({ scope, value: scope.slice(start, start + match[1].length) });
    }
    if (source.includes("…")) open.add(scope);
    return scope;
  });
  const rejects = (scope, span) => {
    const values = examples.filter((example) => example.scope === scope).map(({ value }) => value);
    return !values.some((value) => value.coincides(span)) && !(open.has(scope) && values.at(-1).precedes(span));
  };
  return [examples, { many, labelled, unlabelled: unlabelled.map((source) => parsePage(source).root), rejects }];
}

const best = (taught) => sturdiest([...landmark().generalize(...taught), landmark().lgg(...taught)], 1)[0];
const run = (predicate, source) => predicate.execute(parsePage(source).root).map((span) => span.text);
const rule = (data, builder = landmark()) =>
  readRule({ builder: "landmark", package: "@wrapsmith/builder-landmark", version: 1, ...data }, [builder]);

describe("a single value", () => {
  test.each([
    [
      "after a caption",
      ["<p>Name: <b>«Ox»</b><p>Town: <b>Ely</b>"],
      "<p>Town: <b>Rye</b><p>Name: <b>Red Hen</b>",
      ["Red Hen"],
    ],
    ["in plain text", ["Ref 7\nTo: «Ann Lee»\nCc: Bo"], "Ref 8\nCc: Al\nTo: Cy\nEnd", ["Cy"]],
    ["at the scope's start", ["«Ann», 4", "«Bo Li», 5"], "Cy D, 6", ["Cy D"]],
    ["at the scope's end", ["4; «Ann»", "5; «Bo Li»"], "6; Cy D E", ["Cy D E"]],
    ["before differing signs", ["(1) «55-01», x", "(2) «55-02». y"], "(3) 66-03. z, w", ["66-03"]],
    [
      "past data that varies",
      ["<p>a <b>x</b><p>Head chef of 3 years <b>«Al»</b>", "<p><b>y</b><p>Head cook <b>«Bo»</b>"],
      "<p><b>z</b><p>Head of it all, <b>Cy</b>",
      ["Cy"],
    ],
    ["not from an empty cell", ["<table><tr><td>Age:<td>«4»<tr><td>x"], "<table><tr><td>Age:<td><tr><td>x", []],
    ["not across lines", ["<p>By: «Al», ed<p>x"], "<p>By: Bo<p>x, y", []],
    ["not where it is labelled absent", ["<p>Sale <b>«4»</b>", "<p>Stock <b>9</b>"], "<p>Left <b>2</b>", []],
  ])("%s", (_, marked, page, expected) => {
    expect(run(best(lesson(marked)), page)).toEqual(expected);
  });

  const spellings = ["<p>a <u>«1»</u> <i>x</i>", "<p>7 b c [«2 3»] d", "<p><u>«four»</u>", "<p>e, f [«g»]"];

  test("two spellings make a disjunction, which REFINE takes apart", () => {
    const [examples, context] = lesson(spellings);
    const predicate = landmark().lgg(examples, context);
    expect(predicate.toJSON().start).toHaveLength(2);
    expect(["<p>z y <u>k</u>", "<p>9 [l m]"].flatMap((page) => run(predicate, page))).toEqual(["k", "l m"]);
    const covered = landmark()
      .refine(predicate, examples, context)
      .map((narrower) => examples.map(({ scope, value }) => Number(narrower.test(scope, value))).join(""));
    expect(covered).toEqual(expect.arrayContaining(["1010", "0101"]));
  });

  test("a neighbour that other pages lack is taken for data", () => {
    const page = (name, price) => `<p><b>Offer</b><p>${name} <b>${price}</b>`;
    const fragility = (other) => {
      const taught = lesson([page("Kettle", "«9»")], { unlabelled: [page(other, 4), page(other, 5)] });
      const offers = [landmark().lgg(...taught), ...landmark().generalize(...taught)];
      return Math.min(...offers.filter((offer) => offer.describe().includes("Kettle")).map((offer) => offer.fragility));
    };
    expect(fragility("Kettle")).toBeLessThan(1.2);
    expect(fragility("Toaster")).toBeGreaterThan(3);
  });

  test("generalisations rest on words and on tags", () => {
    const taught = lesson(["<p>Name: <b>«Ox»</b>"]);
    const offers = [landmark().lgg(...taught), ...landmark().generalize(...taught)];
    expect(new Set(offers.map(({ traits }) => traits.family))).toEqual(new Set(["caption", "tokens"]));
  });

  test("the LGG is the rule that demands most of a page, and not the sturdiest", () => {
    const taught = lesson(["<p>Name: <b>«Ox»</b><p>Town: <b>Ely</b>"]);
    const lgg = landmark().lgg(...taught);
    const moved = "<p>Town: <b>Rye</b><p>Name: <b>Red Hen</b>";
    expect(run(lgg, "<p>Name: <b>Elk</b><p>Town: <b>Rye</b>")).toEqual(["Elk"]);
    expect([run(lgg, moved), run(best(taught), moved)]).toEqual([[], ["Red Hen"]]);
  });

  test("part of a word is outside the language", () => {
    expect(landmark().lgg(...lesson(["<p>«app»le"]))).toBeUndefined();
  });
});

describe("a list", () => {
  test.each([
    ["of tagged items", ["<p><i>«a»</i> x <i>«b»</i>"], "<p><i>c</i><i>d e</i> y <i>f</i>", ["c", "d e", "f"]],
    ["with separators", ["<p>x, y<p>Tags: «a», «b c», «d»<p>u, v"], "<p>z<p>Tags: e f, g<p>w, x", ["e f", "g"]],
    [
      "between other lists",
      ["<ul><li>x</ul><h2>Parts:</h2><ul><li>«a»<li>«b»</ul><ul><li>y</ul>"],
      "<ul><li>x<li>z</ul><h2>Parts:</h2><ul><li>c<li>d<li>e</ul><ul><li>y</ul>",
      ["c", "d", "e"],
    ],
    ["that is open-ended", ["- «a» 1\n- «b» 2…\n- c 3\n"], "- d 4\n- e 5\n- f 6\n- g 7\n", ["d", "e", "f", "g"]],
    ["from one item", ["<p>x («1») y"], "<p>(2) z (3)", ["2", "3"]],
    ["with an empty item", ["<p><i>«a»</i> x <i>«b»</i>"], "<p><i>c</i> y <i></i> z <i>f</i>", ["c", "f"]],
  ])("%s", (_, marked, page, expected) => {
    expect(run(best(lesson(marked, { many: true })), page)).toEqual(expected);
  });

  test.each([
    "<ul><li>«ant» red<li>«bee» tan<li>cat ash<li>dog jet</ul>",
    "<ul><li>«ant» red<li>bee tan<li>cat ash</ul>",
    "<ul><li>«ant» red<li>bee tan</ul>",
  ])("is never cut off by a count: %s", (marked) => {
    const taught = lesson([marked], { many: true });
    const offers = [landmark().lgg(...taught), ...landmark().generalize(...taught)];
    for (const offer of offers) expect(offer.execute(taught[1].labelled[0]).length).toBeGreaterThan(taught[0].length);
  });
});

describe("the data form", () => {
  test("has the three moves", () => {
    const start = [[{ skipTo: "Tel" }, { nextLandmark: ":" }, { skipUntil: "{Number}" }]];
    const phone = rule({ start, end: [[{ nextLandmark: "{Number} - {Number}" }]] });
    expect(run(phone, "1-2 Tel: no. 55-01-9")).toEqual(["55-01"]);
    expect(run(phone, "Tel no. 55-01")).toEqual([]);
    expect(phone.toJSON().start).toEqual(start);
  });

  test("an iteration that does not move still ends", () => {
    expect(run(rule({ start: [[]], next: [[]], end: [[]] }), "a b c")).toEqual([]);
  });

  test.each([[[]], [[[{}]]], [[[{ skipTo: "" }]]], [[[{ skipTo: "a", skipUntil: "b" }]]], [[[{ jump: "a" }]]]])(
    "refuses the start %j",
    (start) => expect(() => rule({ start, end: [[]] })).toThrow(/damaged \(start/),
  );
});

describe("a custom wildcard", () => {
  const wildcards = { Weekday: (text) => /^(Mon|Tues|Fri)day$/.test(text) };

  test("is learned, and named when it is missing", () => {
    const taught = lesson(["Shut Monday «noon» ok", "We Are Open Friday «late» ok", "So it Is Tuesday «early» ok"]);
    const data = landmark({ wildcards })
      .lgg(...taught)
      .toJSON();
    expect(run(rule(data, landmark({ wildcards })), "A b C d E Friday dawn ok")).toEqual(["dawn"]);
    expect(() => rule(data)).toThrow('needs the wildcard "Weekday"');
  });

  test("needs a fresh, plain name and a function", () => {
    expect(() => landmark({ wildcards: { Number: () => true } })).toThrow("built in");
    expect(() => landmark({ wildcards: { "a b": () => true } })).toThrow("letters");
    expect(() => landmark({ wildcards: { Day: /day/ } })).toThrow("function");
  });
});
