import { label } from "@wrapsmith/builder-label";
import { landmark } from "@wrapsmith/builder-landmark";
import { tagpath } from "@wrapsmith/builder-tagpath";
import { learn, load } from "@wrapsmith/core";
import { buildersOf } from "@wrapsmith/core/builder";
import { exportSelectors } from "@wrapsmith/export";
import { defaultBias } from "@wrapsmith/preset";
import { checkBuilder } from "@wrapsmith/testkit";
import { describe, expect, test } from "vitest";
import { stranger } from "./stranger.ts";

const saved = (wrapper) => JSON.parse(JSON.stringify(wrapper));
const makers = (alternatives = []) => alternatives.flatMap(({ rule }) => buildersOf(rule.toJSON()));
const shop = (price, mark = 'class="price" data-field="cost"') =>
  `<h1>Corner Shop</h1><p>Open <b>daily</b></p><p>Price: <b ${mark}>${price}</b></p>`;
const priced = { examples: [{ page: shop("$9"), data: { price: "$9" } }], unlabelled: [shop("$12"), shop("$7")] };

describe("a stranger's builder", () => {
  const feed = (...entries) => `<h1>Stock</h1><div data-feed="${entries.join(";")}"></div>`;

  test("obeys the laws", () => {
    const lessons = [
      { pages: [{ page: shop("$9"), values: ["$9"] }] },
      { pages: [{ page: feed("name=Red+Lamp", "name=Tin+Cup"), values: ["Red Lamp", "Tin Cup"] }] },
    ];
    expect(checkBuilder(stranger(), { lessons, runs: 20 }).lggs).toBe(2);
  });

  test("proposes the records of a list that only it can decode", () => {
    const page = feed("name=Red+Lamp&cost=%249", "name=Tin+Cup&cost=%244", "name=Oak+Box&cost=%246");
    const items = [{ name: "Red Lamp", cost: "$9" }, { name: "Tin Cup", cost: "$4" }, "..."];
    const other = feed("cost=%241&name=Egg+Cup", "name=Jam+Pan");
    const bias = [...defaultBias(), stranger()];
    const { wrapper } = learn({ bias, examples: [{ page, data: { items } }] });
    expect(load(saved(wrapper), bias).extract(other).data.items).toEqual([
      { name: "Egg Cup", cost: "$1" },
      { name: "Jam Pan", cost: null },
    ]);
    const unproposed = [{ ...stranger(), records: undefined }];
    expect(() => learn({ bias: unproposed, examples: [{ page, data: { items } }] })).toThrow(/items/);
  });

  // The caption rule is pinned, so that the stranger's can only stand behind it.
  const behindCaption = () => {
    const bias = [label(), stranger()];
    const rules = { price: { builder: "label", caption: "price", take: "element", tag: "b", reach: 1 } };
    return load(saved(learn({ bias, rules, ...priced }).wrapper), bias);
  };

  test("checks another builder's rule on every page", () => {
    const wrapper = behindCaption();
    expect(makers(wrapper.fields[0].alternatives.filter(({ witness }) => witness))).toEqual(["stranger"]);
    expect(wrapper.extract(shop("$15")).warnings).toEqual([]);
    // Both values look like prices, so only a second rule can tell that something is wrong.
    const { warnings } = wrapper.extract(shop("$15").replace("<b class", "<b>$20</b> <b class"));
    expect(warnings.map(({ field, message }) => [field, message])).toEqual([["price", expect.stringContaining("$15")]]);
  });

  test("serves as a backup", () => {
    const { data, warnings } = behindCaption().extract(shop("$15").replace("Price:", "Yours for"));
    expect(data).toEqual({ price: "$15" });
    expect(warnings).toMatchObject([{ field: "price", kind: "backup" }]);
  });

  test("exports a selector", () => {
    const { wrapper } = learn({ bias: [stranger()], ...priced });
    expect(exportSelectors(wrapper, "css")).toMatchObject([
      { field: "price", selector: '[data-field="cost"]:not(del *):not(s *)' },
    ]);
  });

  test.each([
    ["only a record's first value", (groups) => groups.map(([first]) => first)],
    ["the whole scope for each record", (groups, scope) => groups.map(() => scope)],
  ])("leaves a plain list learnable when it proposes %s", (_, records) => {
    const list = (...rows) => `<ul>${rows.map(([name, town]) => `<li><b>${name}</b> <i>${town}</i>`).join("")}</ul>`;
    const people = [
      { name: "Ann", town: "Ely" },
      { name: "Bo", town: "Rye" },
    ];
    const { wrapper } = learn({
      bias: [...defaultBias(), { ...stranger(), records }],
      examples: [{ page: list(["Ann", "Ely"], ["Bo", "Rye"]), data: { people } }],
    });
    expect(wrapper.extract(list(["Cy", "Wick"])).data.people).toEqual([{ name: "Cy", town: "Wick" }]);
  });

  test("does not win from last place by claiming a fragility below 0", () => {
    const winner = (bias) => learn({ bias, ...priced }).fields[0].builders;
    expect(winner([...defaultBias(), stranger(-5)])).not.toContain("stranger");
    expect(winner([stranger(-5), ...defaultBias()])).toEqual(["stranger"]);
    expect(learn({ bias: [stranger(-5)], ...priced }).wrapper.fields[0].rule.fragility).toBe(0);
  });
});

test.each([tagpath(), label(), landmark(), stranger(2.5)])(
  "a rule of $name is the same once it is loaded",
  (builder) => {
    const { wrapper } = learn({ bias: [builder], examples: priced.examples });
    const [learned, loaded] = [wrapper, load(saved(wrapper), [builder])].map(({ fields }) => fields[0].rule);
    expect(loaded.fragility).not.toBe(1);
    expect([loaded.fragility, loaded.traits]).toEqual([learned.fragility, learned.traits]);
  },
);

describe("a user's ranking", () => {
  const keeping =
    (...names) =>
    (pool) =>
      names.flatMap((name) => pool.filter(({ predicate }) => buildersOf(predicate.toJSON()).join() === name));
  const bias = [...defaultBias(), stranger()];

  test("orders the backups, and what it leaves out is none", () => {
    const backups = (...names) => {
      const { wrapper } = learn({ bias, ranking: keeping("tagpath", ...names), ...priced });
      return [...new Set(makers(wrapper.fields[0].alternatives.filter(({ isBackup }) => isBackup)))].filter(
        (name) => name !== "tagpath",
      );
    };
    expect(backups("stranger", "label")).toEqual(["stranger", "label"]);
    expect(backups("label", "stranger")).toEqual(["label", "stranger"]);
    expect(backups()).toEqual([]);
  });

  test("decides the rivals", () => {
    const unlabelled = [`${shop("$12", 'class="price"')}<i data-field="cost">$10</i>`];
    const rivals = (ranking) =>
      makers(
        learn({ ...priced, bias, ranking, unlabelled }).wrapper.fields[0].alternatives.filter(
          ({ isBackup }) => !isBackup,
        ),
      );
    const firstOfEach =
      (...names) =>
      (pool) =>
        names.map((name) => keeping(name)(pool)[0]);
    expect(rivals(firstOfEach("label", "stranger"))).toEqual(["stranger"]);
    expect(rivals(firstOfEach("stranger", "label"))).toEqual(["label"]);
    expect(rivals(firstOfEach("label"))).toEqual([]);
  });
});

test("a user's conversion locates labels that the page does not spell out", () => {
  const SIGNS = { "🌶": "hot", "🥛": "mild" };
  const signsIn = (scope) =>
    [...scope.text.matchAll(/🌶|🥛/gu)].map(({ 0: text, index }) => ({
      text,
      span: scope.slice(index, index + text.length),
    }));
  const heat = {
    name: "heat",
    package: "wrapsmith-heat",
    version: 1,
    type: "string",
    parseLabel: (typed) => typed,
    mentions: () => [],
    locate: ({ labelled, unlabelled }) => ({
      places: new Map([...labelled.map(({ scope }) => scope), ...unlabelled].map((scope) => [scope, signsIn(scope)])),
      isMarker: ({ text }) => text in SIGNS,
      isOneOfMany: false,
    }),
    read: () => ({
      convert: ({ text }) => (text in SIGNS ? { value: SIGNS[text] } : { problem: "is no sign of heat" }),
      describe: () => "hot or mild",
    }),
  };
  const dish = (name, sign) => `<h1>${name}</h1><p>Heat: <span class="heat">${sign}</span></p>`;
  const examples = [{ page: dish("Laksa", "🌶"), data: { "taste:heat": "hot" } }];
  const { wrapper } = learn({ bias: defaultBias(), conversions: [heat], examples });
  const loaded = load(saved(wrapper), defaultBias(), [heat]);
  expect([dish("Korma", "🥛"), dish("Phaal", "🌶")].map((page) => loaded.extract(page).data.taste)).toEqual([
    "mild",
    "hot",
  ]);
  expect(() => learn({ bias: defaultBias(), conversions: [{ ...heat, locate: undefined }], examples })).toThrow(/hot/);
});
