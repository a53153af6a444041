import { bracket } from "@wrapsmith/builder-bracket";
import { tagpath } from "@wrapsmith/builder-tagpath";
import {
  and,
  compose,
  definePredicate,
  firstConsistent,
  LearnError,
  learn,
  load,
  parsePage,
  weighEvidence,
} from "@wrapsmith/core";
import { defaultBias } from "@wrapsmith/preset";
import { describe, expect, test } from "vitest";

const learnFrom = (page, data, options = {}) => learn({ bias: defaultBias(), examples: [{ page, data }], ...options });
const buildersOf = ({ wrapper }) => wrapper.explain()[0].builders;

describe("the bias", () => {
  const priced = (price) => `<p>Price: <b>${price}</b> each</p>`;

  test.each([
    ["the default ranking", weighEvidence],
    ["the paper's ranking", firstConsistent],
  ])("decides which rule wins under %s", (_, ranking) => {
    const winner = (...bias) =>
      buildersOf(learnFrom(priced("$9"), { price: "$9" }, { bias, ranking, unlabelled: [priced("$14")] }));
    expect(winner(tagpath(), bracket())).toEqual(["tagpath"]);
    expect(winner(bracket(), tagpath())).toEqual(["bracket"]);
  });

  test("gives way to clear evidence", () => {
    const unlabelled = ["<div>Price: $14 each</div>", "<h2>Price: $3 each</h2>"];
    const learned = learnFrom(priced("$9"), { price: "$9" }, { bias: [tagpath(), bracket()], unlabelled });
    expect(buildersOf(learned)).toEqual(["bracket"]);
  });

  test("leaves the choice to the user's own ranking", () => {
    const ranking = (pool) => pool.toReversed();
    expect(buildersOf(learnFrom(priced("$9"), { price: "$9" }, { bias: [tagpath(), bracket()], ranking }))).toEqual([
      "bracket",
    ]);
  });
});

/** Runs of capital letters. It gives only LGG and REFINE. */
function capitals() {
  const identity = { name: "capitals", package: "capitals-builder", version: 1 };
  const predicate = (length) =>
    definePredicate(identity, {
      data: { length },
      execute: (scope) =>
        [...scope.text.matchAll(/\b[A-Z]{2,}\b/g)]
          .filter(([word]) => !length || word.length === length)
          .map(({ index, 0: word }) => scope.slice(index, index + word.length)),
      describe: () => `a word of ${length ?? "several"} capitals`,
    });
  const lengths = (examples) => [...new Set(examples.map(({ value }) => value.text.length))];
  return {
    ...identity,
    lgg: (examples) =>
      examples.every(({ value }) => /^[A-Z]{2,}$/.test(value.text))
        ? predicate(lengths(examples).length === 1 ? lengths(examples)[0] : undefined)
        : undefined,
    refine: (_, examples) => (lengths(examples).length > 1 ? lengths(examples).map(predicate) : []),
    read: ({ length }) => predicate(length),
  };
}

describe("the FOIL-like step", () => {
  test("learns a disjunction that no single LGG covers", () => {
    const html = (a, b) => `<h2>${a}</h2><p>filler</p><ul><li>other</li></ul><table><tr><td>${b}</td></tr></table>`;
    const { wrapper } = learnFrom(html("Oak", "Elm"), { trees: ["Oak", "Elm"] }, { bias: [tagpath()] });
    expect(wrapper.toJSON().fields[0].rule.or).toHaveLength(2);
    expect(wrapper.extract(html("Yew", "Ash")).data).toEqual({ trees: ["Yew", "Ash"] });
  });

  test("takes its features from REFINE where the LGG is too general", () => {
    const { wrapper } = learnFrom(
      "UK and NATO but not the BBC, then EU and OPEC",
      { codes: ["UK", "NATO", "EU", "OPEC"] },
      { bias: [capitals()] },
    );
    expect(wrapper.extract("FIFA, not CNN, and UN").data).toEqual({ codes: ["FIFA", "UN"] });
  });

  test("joins two builders' rules where neither excludes the negatives alone", () => {
    const html = "<p><b>LHR</b> <b>gate</b> <i>TBA</i> <b>JFK</b> <b>late</b> <i>ETA</i> <b>today</b> <b>OSL</b></p>";
    const { wrapper } = learnFrom(
      html,
      { ports: ["LHR", "JFK", "OSL"] },
      { bias: [capitals(), { ...tagpath(), generalize: undefined }] },
    );
    expect(wrapper.extract("<p><i>NEW</i> <b>soon</b> <b>CDG</b></p>").data).toEqual({ ports: ["CDG"] });
  });
});

describe("combinators", () => {
  const flight = (code) => `<p>Our BIG sale</p><div class="to">Flying to ${code} today</div>`;

  test("a builder of one's own composes with ours, and loads from its parts", () => {
    const { wrapper } = learnFrom(flight("OSL"), { to: "OSL" }, { bias: [compose(tagpath(), capitals())] });
    expect(load(JSON.parse(JSON.stringify(wrapper)), [capitals(), tagpath()]).extract(flight("CDG")).data).toEqual({
      to: "CDG",
    });
  });

  test("they nest", () => {
    const learned = learnFrom(flight("OSL"), { to: "OSL" }, { bias: [compose(tagpath(), and(capitals(), bracket()))] });
    expect(buildersOf(learned)).toEqual(["tagpath", "capitals", "bracket"]);
    expect(learned.wrapper.extract(flight("CDG")).data).toEqual({ to: "CDG" });
  });

  test("compose takes one's own way to split an example", () => {
    const html = (code) => `<p>BIG</p><section><div><span>to ${code}</span></div></section>`;
    const section = ({ value: { page } }) => page.span(page.named("section")[0]);
    const { wrapper } = learnFrom(html("OSL"), { to: "OSL" }, { bias: [compose(tagpath(), capitals(), section)] });
    expect(wrapper.toJSON().fields[0].rule.compose[0].steps.at(-1).tag).toBe("section");
  });
});

describe("labels", () => {
  const prices = (old, now) => `<p class="was">${old}</p><p class="now">${now}</p>`;

  test.each([
    [1, "5"],
    [2, "7"],
  ])("$nth %i chooses an occurrence", ($nth, wanted) => {
    const { wrapper } = learnFrom(prices(9, 9), { price: { $text: "9", $nth } });
    expect(wrapper.extract(prices(5, 7)).data.price).toBe(wanted);
  });

  test("$not rejects a value", () => {
    const examples = [
      { page: prices(9, 9), data: { price: "9" } },
      { page: prices(4, 6), data: { price: { $not: "4" } } },
    ];
    expect(learn({ bias: defaultBias(), examples }).wrapper.extract(prices(5, 7)).data.price).toBe("7");
  });

  test("$not in a list of records rejects the record with that text", () => {
    const html =
      '<ul><li class="hit"><b>Oak</b><li class="hit"><b>Elm</b><li class="hit advert"><b>Buy now</b><li class="hit"><b>Yew</b></ul>';
    const { wrapper } = learnFrom(html, { items: [{ name: "Oak" }, { $not: "Buy now" }, "..."] });
    expect(wrapper.extract(html).data.items).toEqual([{ name: "Oak" }, { name: "Elm" }, { name: "Yew" }]);
  });

  test("$from and $to give a long value by its ends", () => {
    const { wrapper } = learnFrom("<h1>Tale</h1><div id=story><p>Once there was a mill.<p>It ground no more.</div>", {
      story: { $from: "Once there", $to: "no more." },
    });
    expect(wrapper.extract("<h1>Yarn</h1><div id=story><p>A ship.<p>A storm.</div>").data.story).toBe(
      "A ship. A storm.",
    );
  });

  test("$text writes a literal ...", () => {
    const html = "<ul><li>...</li><li>go</li></ul>";
    expect(learnFrom(html, { words: [{ $text: "..." }, "go"] }).wrapper.extract(html).data.words).toEqual([
      "...",
      "go",
    ]);
  });

  test("white space and normal form do not matter", () => {
    const html = "<h1>Cafe\u0301&nbsp;\n du <b>Po</b>rt</h1>";
    expect(learnFrom(html, { name: " Caf\u00e9 du  Port" }).wrapper.extract(html).data.name).toBe("Caf\u00e9 du Port");
  });

  test("a field that is absent everywhere stays empty, with a notice", () => {
    const { wrapper, notices } = learnFrom("<h1>Oak</h1>", { name: "Oak", note: null, tags: [] });
    expect(notices.map(({ field }) => field)).toEqual(["note", "tags"]);
    expect(wrapper.extract("<h1>Elm</h1>").data).toEqual({ name: "Elm", note: null, tags: [] });
  });

  test("__proto__ is an ordinary name", () => {
    const { wrapper } = learnFrom("<h1>Oak</h1><p>tall</p>", JSON.parse('{"__proto__": "Oak", "constructor": "tall"}'));
    expect(JSON.stringify(wrapper.extract("<h1>Elm</h1><p>wide</p>").data)).toBe(
      '{"__proto__":"Elm","constructor":"wide"}',
    );
  });

  test("the order of examples and of unlabelled pages changes only the order of the fields", () => {
    const pages = ["Oak", "Elm", "Yew", "Ash"].map((name, at) =>
      parsePage(`<title>${name}</title><h1>${name}</h1><p>Age: ${at + 3}0 years</p>`),
    );
    const examples = [
      { page: pages[0], data: { name: "Oak", age: "30" } },
      { page: pages[1], data: { age: "40", name: "Elm" } },
    ];
    const file = (own, unlabelled) => learn({ bias: defaultBias(), examples: own, unlabelled }).wrapper.toJSON();
    const reversed = file(examples.toReversed(), pages.slice(2).reverse());
    expect({ ...reversed, fields: reversed.fields.toReversed() }).toEqual(file(examples, pages.slice(2)));
  });

  test("a pinned rule is used, if it gives the labelled values", () => {
    const pin = (name) => ({
      price: {
        builder: "tagpath",
        package: "@wrapsmith/builder-tagpath",
        version: 1,
        steps: [{ tag: "p", where: [{ class: name }] }],
      },
    });
    expect(
      learnFrom(prices(9, 9), { price: "9" }, { rules: pin("now") }).wrapper.extract(prices(5, 7)).data.price,
    ).toBe("7");
    expect(() => learnFrom(prices(9, 8), { price: "9" }, { rules: pin("now") })).toThrow(/pinned/);
  });
});

describe("bad examples", () => {
  const list = "<ul><li>Oak<li>Elm<li>Yew<li>Ash<li>Fir</ul>";
  const rows = `<table>${["Oak 3", "Elm 4", "Yew 5", "Ash 6"].map((row, at) => `<tr class="${at % 2 ? "even" : "odd"}"><td>${row.replace(" ", "<td>")}`).join("")}</table>`;

  test.each([
    [
      "<h1>Blue Wok</h1><p>Open late</p>",
      { name: "Blue Wock" },
      /"name".*"Blue Wock" is not on the page.*nearest text there is "Blue Wok"/,
    ],
    ['<html lang="en"><h1>Wok</h1>', { name: "Zeytin" }, /is not on the page example 1\.$/],
    ["<h1>Blue Wok</h1>", { name: "Blue Wo" }, /only inside "Blue Wok"/],
    ["<p>$18.50</p>", { price: "8.50" }, /only inside "\$18.50"/],
    ["<p>$1,299.50</p>", { "price:number": "1,299.5" }, /only inside "1,299.50"/],
    ["<p>Mar 14, 2021</p>", { "on:date": "14/03/2021" }, /write it as 2021-03-14\./],
    ["<p>Mar 14, 2021</p>", { "on:date": "2021/03/14" }, /write it as 2021-03-14\./],
    [list, { trees: ["Oak", "Elm"] }, /"trees".*3 more.*end it with "\.\.\."/],
    [list, { trees: ["Oak"] }, /4 more.*end it with "\.\.\."/],
    [list, { trees: ["Yew", "Ash", "..."] }, /2 more.*start it with "\.\.\."/],
    ["<p>Tags: oak, elm, yew, ash, fir</p>", { trees: ["oak", "elm"] }, /more.*end it with "\.\.\."/],
    [
      rows,
      {
        trees: [
          { name: "Oak", age: "3" },
          { name: "Elm", age: "4" },
        ],
      },
      /2 more.*end it with "\.\.\."/,
    ],
    [rows, { trees: [{ name: "Oak", age: "3" }] }, /3 more.*end it with "\.\.\."/],
    [
      '<ul><li><b>Ely</b> Phone: <a href="#">555-01</a> <a href="#">555-02</a><li><b>Bath</b> Phone: <a href="#">555-03</a></ul>',
      { sites: [{ town: "Ely", phones: ["555-01"] }, "..."] },
      /"sites.phones".*1 more.*end it with/,
    ],
    [list, { trees: ["Elm", "Oak", "..."] }, /not on the page in that order/],
    [list, { tree: { $text: "Oak", $nth: 2 } }, /occurs once/],
    [list, { tree: { $txt: "Oak" } }, /"tree".*"\$txt"/],
    [list, { tree: "" }, /"tree" is empty/],
    [list, { trees: ["Oak", { name: "Elm" }] }, /shapes differ.*"trees"/],
    [list, ["Oak"], /must be an object/],
    [list, JSON.parse(`${'{"a":'.repeat(40)}"Oak"${"}".repeat(40)}`), /nested more than 32/],
  ])("%#: %s", (page, data, message) => {
    expect(() => learnFrom(page, data)).toThrow(message);
  });

  test("two examples of one page must agree", () => {
    const examples = [
      { page: list, name: "a.html", data: { tree: "Oak" } },
      { page: list, name: "b.html", data: { tree: "Elm" } },
    ];
    expect(() => learn({ bias: defaultBias(), examples })).toThrow(/contradict.*"tree".*a\.html.*b\.html/);
  });

  test.each([
    ["Kettle", "Brill", /"Kettle" is the `h1`.*"Toaster", but the label is "Brill"|"Brill" is the `p.maker`/],
    ["$9", null, /"\$9" is .*"\$14", but the label rules it out/],
  ])("examples of like pages must agree: %s and %s", (one, other, message) => {
    const page = (name, price, maker) =>
      `<nav><a href="/">Start</a></nav><h1>${name}</h1><p>Price: <b>${price}</b></p><p class="maker">${maker}</p>`;
    const examples = [
      { page: page("Kettle", "$9", "Acme"), data: { x: one } },
      { page: page("Toaster", "$14", "Brill"), data: { x: other } },
    ];
    for (const unlabelled of [[], [page("Mixer", "$30", "Cobb")]]) {
      expect(() => learn({ bias: defaultBias(), examples, unlabelled })).toThrow(message);
    }
  });

  test("one bad field throws, or with `partial` leaves the others", () => {
    const data = { name: "Oak", age: "300" };
    expect(() => learnFrom("<h1>Oak</h1>", data)).toThrow(LearnError);
    const { wrapper, failures } = learnFrom("<h1>Oak</h1>", data, { partial: true });
    expect(failures.map(({ field }) => field)).toEqual(["age"]);
    expect(wrapper.extract("<h1>Elm</h1>")).toMatchObject({
      data: { name: "Elm", age: null },
      warnings: [{ field: "age" }],
    });
  });

  test("learning stops at its time limit", () => {
    expect(() => learnFrom(list, { tree: "Oak" }, { timeLimitSeconds: -1 })).toThrow(/longer than the limit/);
  });
});
