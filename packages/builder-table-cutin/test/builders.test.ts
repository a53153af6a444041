import { parsePage, Span } from "@wrapsmith/core";
import { readRule } from "@wrapsmith/core/builder";
import { describe, expect, test } from "vitest";
import { cutin, grid } from "../src/index.ts";
import { best, contextOf, find, link, pageOf, proposed, row, table, texts } from "./support.ts";

const inRow = (page, index, text) => ({ scope: row(page, index), value: find(page, text) });
const onPage = (page, values) => values.map((value) => ({ scope: page.root, value }));

describe("grid", () => {
  const stock = pageOf("!Item|!Unit price|!Sheet", 'Pot|$9|<a href="/p">pdf</a>', 'Pan|$7|<a href="/q">pdf</a>');

  test("follows a heading that moves and changes case", () => {
    const rule = best(grid(), [inRow(stock, 1, "$9")]);
    expect(rule.describe()).toBe('the cell under the heading "Unit price"');
    expect(rule.traits.family).toBe("heading");
    expect(texts(rule, row(pageOf("!UNIT<br>PRICE ▼|!Item", "$4|Lid"), 1))).toEqual(["$4"]);
  });

  test("gives nothing for an empty cell, a missing column, a merged neighbour or a heading row", () => {
    const rule = best(grid(), [inRow(stock, 1, "$9")]);
    const page = pageOf("!Item|!Unit price|!Sheet", "Lid|&nbsp;|x", "[colspan=2]Cup|y", "Jug|$1|z");
    expect([0, 1, 2].flatMap((index) => texts(rule, row(page, index)))).toEqual([]);
    expect(texts(rule, new Span(page, row(page, 1).first, row(page, 3).last))).toEqual([]);
    expect(texts(rule, row(pageOf("!Item|!Size", "Lid|4"), 1))).toEqual([]);
  });

  test("reaches a cell that spans down from an earlier row", () => {
    const page = pageOf("!Item|!Unit price", "[rowspan=2]Lid|$1", "$2");
    expect(texts(best(grid(), [inRow(stock, 1, "Pot")]), row(page, 2))).toEqual(["Lid"]);
    expect(texts(best(grid(), [inRow(page, 2, "Lid")]), row(stock, 2))).toEqual(["Pan"]);
  });

  test("takes an attribute or a line inside the cell", () => {
    const href = best(grid(), [{ scope: row(stock, 1), value: link(stock, "/p") }]);
    expect(texts(href, row(stock, 2))).toEqual(["/q"]);
    const page = pageOf("!Day|!Low<br>High", "Mon|11<br>19", "Tue|<br>21", "Wed|n/a");
    const high = best(grid(), [inRow(page, 1, "19")]);
    expect([2, 3].map((index) => texts(high, row(page, index)))).toEqual([["21"], []]);
  });

  test("keeps a line's number when the one before is empty", () => {
    const page = pageOf("!Day|!Hours", "Mon|8<br>12<br>17", "Tue|9<br><br>18");
    const [second, third] = ["12", "17"].map((text) => best(grid(), [inRow(page, 1, text)]));
    expect([texts(second, row(page, 2)), texts(third, row(page, 2))]).toEqual([[], ["18"]]);
  });

  test("leaves out rows with one filled cell where the labels do", () => {
    const page = pageOf("!Day|!Item|!Price", "May||", "3|Pot|$9", "4|Pan|");
    const rule = best(grid(), onPage(page, [row(page, 2), row(page, 3)]), { many: true });
    expect(texts(rule, page.root)).toEqual(["3 Pot $9", "4 Pan"]);
  });

  test("takes the first line of a stacked column, though the example has no second", () => {
    const page = pageOf("!Low<br>High|!Rain<br>Snow", "11<br>19|none", "1<br>3|4 mm<br>2 cm");
    expect(texts(best(grid(), [inRow(page, 1, "none")]), row(page, 2))).toEqual(["4 mm"]);
    const wrapped = pageOf("!Day|!Full<br>name", "1|Pot", "2|Big<br>pan");
    expect(texts(best(grid(), [inRow(wrapped, 1, "Pot")]), row(wrapped, 2))).toEqual(["Big pan"]);
  });

  test("has no rule for a field of a record that lies inside one cell", () => {
    const examples = [{ scope: stock.span(stock.named("a")[0]), value: link(stock, "/p") }];
    expect(proposed(grid(), examples, contextOf(examples))).toEqual([]);
  });

  test("tells equal headings apart by the level above", () => {
    const page = pageOf("![colspan=2]Home|![colspan=2]Away", "!Won|!Lost|!Won|!Lost", "1|2|3|4", "5|6|7|8");
    expect(texts(best(grid(), [inRow(page, 2, "3")]), row(page, 3))).toEqual(["7"]);
  });

  test("finds a value by its row heading", () => {
    const page = pageOf("!Depth|4 cm", "!Height|9 cm");
    const rule = best(grid(), onPage(page, [find(page, "9 cm")]));
    expect(texts(rule, pageOf("!Height:|2 cm", "!Depth|3 cm").root)).toEqual(["2 cm"]);
    expect(texts(rule, pageOf("!Width|2 cm", "!Depth|3 cm").root)).toEqual([]);
  });

  test("takes a whole column, without its total", () => {
    const rule = best(grid(), onPage(stock, [find(stock, "$9"), find(stock, "$7")]), { many: true });
    const page = pageOf("!Item|!Unit price", "Lid|$1", "Cup|", "Jug|$2", "<b>All</b>|<b>$3</b>");
    expect(texts(rule, page.root)).toEqual(["$1", "$2"]);
  });

  test("takes the rows of every table with most of the headings", () => {
    const rule = best(grid(), onPage(stock, [row(stock, 1), row(stock, 2)]), { many: true });
    const page = parsePage(
      table("!Sheet|!Item|!Cost", "a|Lid|1", "![colspan=3]Sale", "!Sheet|!Item|!Cost", "b|Cup|2", "<tfoot>", "x|y|3") +
        table("!Item|!Shop", "Lid|Leeds") +
        table("!Item|!Unit price|!Sheet", "Jug|4|c"),
    );
    expect(texts(rule, page.root)).toEqual(["a Lid 1", "b Cup 2", "Jug 4 c"]);
  });

  test("goes by column number where there are no headings", () => {
    const page = pageOf("Pot|3|$9", "Pan|4|$7", "[colspan=2]Lid|$1", "Cup|2|$5");
    const rule = best(grid(), [inRow(page, 0, "$9")]);
    expect([rule.traits.family, rule.fragility, texts(rule, row(page, 2))]).toEqual(["grid", 0.9, ["$1"]]);
  });
});

describe("cutin", () => {
  const item = (name) => `<a href="/s/${name}">seeds</a>|<a href="/g/${name}">guide</a>`;
  const herbs = ["![colspan=4]Herbs", `[colspan=2]Dill|${item("dill")}`, `Bay|leaf|${item("bay")}`];
  const roots = ["![colspan=4]Roots", `Beet|red|${item("beet")}`];
  const garden = pageOf(...roots, ...herbs);
  const guides = onPage(garden, [link(garden, "/g/dill"), link(garden, "/g/bay")]);

  test("takes one column below a cut-in that moves", () => {
    const moved = pageOf(herbs[0], `Rue|blue|${item("rue")}`, ...roots);
    for (const rule of [
      best(cutin(), guides, { many: true }),
      cutin().lgg(guides, contextOf(guides, { many: true })),
    ]) {
      expect(rule.describe()).toContain('below the cut-in "Herbs"');
      expect(texts(rule, moved.root)).toEqual(["/g/rue"]);
    }
  });

  test("distrusts a cut-in that the labels do not call for", () => {
    expect(best(cutin(), guides, { many: true }).fragility).toBeLessThan(1);
    expect(best(cutin(), guides, { many: true, complete: false }).fragility).toBeGreaterThan(2.5);
  });

  test("ignores a count in the cut-in", () => {
    const page = pageOf("![colspan=2]Open (1)", "Pot|3", "![colspan=2]Shut (1)", "Pan|4");
    const rule = best(cutin(), onPage(page, [find(page, "Pot")]), { many: true });
    expect(texts(rule, pageOf("![colspan=2]Shut (7)", "a|1", "![colspan=2]Open (2)", "b|2").root)).toEqual(["b"]);
  });

  test("gives a record the cut-in above it", () => {
    const rule = best(cutin(), [inRow(garden, 1, "Roots")]);
    expect(texts(rule, row(garden, 4))).toEqual(["Herbs"]);
    expect(texts(rule, row(pageOf("a|1", ...roots), 0))).toEqual([]);
  });

  test("refines a column by cut-in", () => {
    const examples = [...onPage(garden, [link(garden, "/g/beet")]), ...guides];
    const context = contextOf(examples, { many: true });
    const narrower = grid().refine(grid().lgg(examples, context), examples, context);
    expect(narrower.map((rule) => texts(rule, garden.root))).toEqual([["/g/beet"], ["/g/dill", "/g/bay"]]);
  });

  test("every rule covers its examples, and either builder reads it", () => {
    const context = contextOf(guides, { many: true });
    const rules = [grid(), cutin()].flatMap((builder) => proposed(builder, guides, context));
    expect(rules.length).toBeGreaterThan(2);
    for (const rule of rules) {
      expect(guides.every(({ scope, value }) => rule.test(scope, value))).toBe(true);
      for (const reader of [grid(), cutin()]) {
        const copy = readRule(JSON.parse(JSON.stringify(rule)), [reader]);
        expect([copy.toJSON(), texts(copy, garden.root)]).toEqual([rule.toJSON(), texts(rule, garden.root)]);
      }
    }
  });

  test("refuses a misspelt condition", () => {
    const rule = { ...best(cutin(), guides, { many: true }).toJSON(), colum: 2 };
    expect(() => readRule(rule, [cutin()])).toThrow(/damaged \(colum/);
  });
});

test("a value outside any table has no rule", () => {
  const page = parsePage("<p>Pot</p>");
  const examples = onPage(page, [find(page, "Pot")]);
  expect([grid(), cutin()].flatMap((builder) => proposed(builder, examples, contextOf(examples)))).toEqual([]);
});
