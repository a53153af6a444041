import { tokensOf } from "@wrapsmith/builder-landmark";
import { learn, parsePage } from "@wrapsmith/core";
import { definePredicate } from "@wrapsmith/core/builder";
import { SAMPLE_SIZE } from "@wrapsmith/core/tools";
import { repair } from "@wrapsmith/health";
import { defaultBias } from "@wrapsmith/preset";
import { afterEach, describe, expect, test, vi } from "vitest";
import { each, page } from "./scenario.ts";

const item = (index) => ({ name: `Lamp ${index}`, price: `£${10 + (index % 90)}` });
const items = (count, from = 0) => Array.from({ length: count }, (_, index) => item(from + index));
const table = (rows) =>
  page(
    `<table><tr><th>Name</th><th>Price</th></tr>${each(rows, ({ name, price }) => `<tr><td>${name}</td><td>${price}</td></tr>`)}</table>`,
  );

/** The default bias, and how often its builders have been asked about a whole page. */
function countingBias() {
  const asked = [];
  const bias = defaultBias().map((builder) => ({
    ...builder,
    lgg(examples, context) {
      if (examples[0].scope.isPage) asked.push(builder.name);
      return builder.lgg(examples, context);
    },
  }));
  return { bias, asked };
}

describe("a gap in a list", () => {
  const CARDS = {
    "like cards": ({ name, price }) => `<div class="card"><h2>${name}</h2><span class="price">${price}</span></div>`,
    "striped cards": ({ name, price }, index) =>
      `<div class="card ${index % 2 ? "even" : "odd"}"><h2>${name}</h2><span class="price">${price}</span></div>`,
    "lines of text": ({ name, price }) => `${name}: ${price}<br>`,
  };
  const learnFrom = (render, labels) => {
    const html = page(`<main>${each(items(8), render)}</main>`);
    const { wrapper } = learn({ bias: defaultBias(), examples: [{ page: html, data: { lamps: [...labels, "..."] } }] });
    return wrapper.extract(html).data.lamps;
  };

  test.each(Object.entries(CARDS))("items 1 and 3 of %s are refused", (_, render) => {
    const refusal = /1 more like them after item 1 \(8 in all\), such as "Lamp 1.*put "\.\.\." there/;
    expect(() => learnFrom(render, [item(0), item(2)])).toThrow(refusal);
    expect(() => learnFrom(render, ["Lamp 0", "Lamp 2"])).toThrow(refusal);
    expect(learnFrom(render, [item(0), "...", item(2)])).toEqual(items(8));
  });

  test("a third item shows that every other one is meant", () => {
    expect(learnFrom(CARDS["striped cards"], [0, 2, 4].map(item))).toEqual([0, 2, 4, 6].map(item));
  });

  test("an item that the page marks as different may be left out", () => {
    const render = ({ name }, index) => `<p class="${index % 3 === 1 ? "advert" : "lamp"}">${name}</p>`;
    expect(learnFrom(render, ["Lamp 0", "Lamp 2"])).toEqual([0, 2, 3, 5, 6].map((index) => item(index).name));
  });

  test('refusing a long list that lacks its "..." asks no more of the builders than learning it', () => {
    const html = table(items(500));
    const [learning, refusing] = [countingBias(), countingBias()];
    learn({ bias: learning.bias, examples: [{ page: html, data: { lamps: [...items(3), "..."] } }] });
    expect(() => learn({ bias: refusing.bias, examples: [{ page: html, data: { lamps: items(3) } }] })).toThrow(
      /497 more like them after them/,
    );
    expect(refusing.asked.length).toBeLessThanOrEqual(2 * learning.asked.length);
  });
});

describe("large pages", () => {
  const padded = (html, padding) => `${html}<!--${padding}-->`;
  const lesson = (html) => [{ page: html, data: { lamps: [...items(3), "..."] } }];

  function sampled(labelled, unlabelled) {
    const seen = new Set();
    const ranking = (pool, evidence) => {
      for (const scope of evidence.unlabelled) seen.add(scope.page.source);
      return pool;
    };
    learn({ bias: defaultBias(), examples: lesson(labelled), unlabelled, ranking, rulesOnly: true });
    return unlabelled.flatMap((html, index) => (seen.has(html) ? [index] : []));
  }
  const pagesWith = (padding) => Array.from({ length: 9 }, (_, index) => padded(table(items(4, 10 + index)), padding));

  test.each([
    ["characters", " ".repeat(0.3 * SAMPLE_SIZE.characters)],
    ["pieces", ",".repeat(0.3 * SAMPLE_SIZE.pieces)],
  ])("unlabelled pages are sampled evenly by their %s, with the labelled page's", (_, padding) => {
    expect(sampled(table(items(5)), pagesWith(padding))).toEqual([0, 3, 6]);
    expect(sampled(padded(table(items(5)), padding), pagesWith(padding))).toEqual([0, 4]);
  });

  test("one huge unlabelled page does not crowd out the others", () => {
    const [first, ...others] = pagesWith("");
    const unlabelled = [padded(first, " ".repeat(SAMPLE_SIZE.characters)), ...others];
    expect(sampled(table(items(5)), unlabelled)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  });

  test("repair samples its pages by size too, and takes one however large", () => {
    const { wrapper } = learn({ bias: defaultBias(), examples: lesson(table(items(5))) });
    const padding = ",".repeat(0.4 * SAMPLE_SIZE.pieces);
    const from = (pages) => () => repair({ wrapper, bias: defaultBias(), pages });
    const [login, good] = ["<title>Sign in</title><h1>Sign in</h1>", table(items(4, 10))];
    // Two of the four fit, and an even sample of two has only the login pages.
    expect(from([login, good, login, good].map((html) => padded(html, padding)))).toThrow("no page to repair from");
    expect(from([padded(good, padding.repeat(3))])).not.toThrow();
  });

  test("the first good rule ends the search", () => {
    const { bias, asked } = countingBias();
    const { wrapper } = learn({ bias, examples: lesson(padded(table(items(9)), ",".repeat(500_000))) });
    expect(asked).not.toContain("landmark");
    expect(wrapper.extract(table(items(6, 20))).data).toEqual({ lamps: items(6, 20) });
  });

  test.each([
    ["elements and attributes", "<br a=1 b=2 c=3>".repeat(1_250_000)],
    ["lines", "a\n".repeat(5_000_000)],
    ["JSON members", `{${'"a":1,'.repeat(1_250_000)}"b":1}`],
    ["JSON values", `[${"1,".repeat(1_250_000)}1]`],
    ["JSON arrays", `[${"[[1]],".repeat(500_000)}1]`],
    ["reopened elements", `<p>${each(items(40), (_, at) => `<b id=${at}>`)}${"<p>a".repeat(3_000_000)}`],
  ])("a page of too many %s is refused", (_, source) => {
    expect(() => parsePage(source)).toThrow(/too many pieces .* the limit is 5000000/);
  });
});

describe("the time limit", () => {
  afterEach(() => vi.restoreAllMocks());
  const LIMIT = "Learning took longer than the limit of 120 s.";
  const html = table(items(5));
  const examples = [{ page: html, data: { lamps: ["Lamp 0", "Lamp 1", "..."] } }];

  /** Work that goes on for long after the limit has passed, unless it is stopped. */
  function overrun(step) {
    vi.spyOn(Date, "now").mockReturnValue(Date.now() + 121_000);
    for (let count = 0; count < 100_000; count++) step();
    throw new Error("Nothing stopped it.");
  }
  const slowBuilder = (step) => {
    const identity = { name: "slow", package: "slow", version: 1 };
    const execute = (scope) => overrun(() => step(scope));
    const rule = definePredicate(identity, { data: {}, execute, describe: () => "nothing" });
    return { ...identity, lgg: () => rule, read: () => rule };
  };

  test.each([
    ["elements", (scope) => scope.page.span(1)],
    ["text", (scope) => scope.slice(0, 3)],
    ["tokens", (scope) => tokensOf(scope).text(3)],
  ])("stops a rule that is busy with %s", (_, step) => {
    expect(() => learn({ bias: [slowBuilder(step)], examples })).toThrow(LIMIT);
  });

  test("stops a ranking, and leaves the page fit for use", () => {
    const parsed = parsePage(html);
    const ranking = () => overrun(() => parsed.root.slice(0, 3));
    const own = [{ ...examples[0], page: parsed }];
    expect(() => learn({ bias: defaultBias(), examples: own, ranking })).toThrow(LIMIT);
    expect(() => overrun(() => parsed.root.slice(0, 3))).toThrow("Nothing stopped it.");
    expect(learn({ bias: defaultBias(), examples: own }).wrapper.extract(parsed).data.lamps).toHaveLength(5);
  });
});
