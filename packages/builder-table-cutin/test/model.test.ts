import { parsePage } from "@wrapsmith/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cellAt, tableAt } from "../src/index.ts";
import { modelOf, table } from "./support.ts";

const slots = ({ page, rows, width }) =>
  rows.map((row) =>
    Array.from({ length: width }, (_, column) => {
      const cell = cellAt(row, column);
      return cell ? page.span(cell.node).text : "-";
    }).join(""),
  );
const roles = (...lines) => modelOf(...lines).rows.map(({ role }) => role);

describe("the grid", () => {
  test.each([
    ["spans", ["[rowspan=2]a|[colspan=2]b", "c|d"], ["abb", "acd"]],
    ["rowspan=0 to the end of its group", ["[rowspan=0]a|b", "c", "<tbody>", "d|e"], ["ab", "ac", "de"]],
    ["a huge colspan", ["[colspan=99999999]a", "b|c"], ["aa", "bc"]],
    ["spans that are no numbers", ["[colspan=x rowspan=-1]a|[colspan=0]b", "c|d"], ["ab", "cd"]],
    ["a cell that is not displayed", ['a|[style="display:none"]x|b', "c|d"], ["ab", "cd"]],
    ["a nested table", [`a|${table("b", "c")}`, "d|e"], ["ab c", "de"]],
  ])("places %s", (_, lines, expected) => expect(slots(modelOf(...lines))).toEqual(expected));

  test("agrees with filling in every slot", () => {
    const size = fc.integer({ min: 1, max: 3 });
    const tables = fc.array(fc.array(fc.tuple(size, size), { minLength: 1, maxLength: 4 }), {
      minLength: 1,
      maxLength: 6,
    });
    fc.assert(
      fc.property(tables, (rows) => {
        const taken = new Set();
        const expected = rows.map((cells, y) => {
          let x = 0;
          return cells.map(([height, width]) => {
            while (taken.has(`${x},${y}`)) x++;
            for (let slot = 0; slot < height * width; slot++)
              taken.add(`${x + (slot % width)},${y + Math.floor(slot / width)}`);
            return x;
          });
        });
        const model = modelOf(...rows.map((cells) => cells.map(([h, w]) => `[rowspan=${h} colspan=${w}]x`).join("|")));
        expect(model.rows.map(({ cells }) => cells.map(({ column }) => column))).toEqual(expected);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test("carries one cell down 10,000 rows", () => {
    const { rows } = modelOf("[rowspan=0]a|b", ...Array(10_000).fill("c"));
    expect(cellAt(rows[10_000], 0)).toBe(rows[0].cells[0]);
  });

  test("is refused where every row adds a cell that never ends", () => {
    expect(modelOf(...Array(10_000).fill("[rowspan=0]a")).rows).toEqual([]);
  });
});

describe("roles", () => {
  test.each([
    ["th", ["!A|!B", "1|2"], "heading data"],
    ["thead", ["<thead>", "A|B", "<tbody>", "x|y"], "heading data"],
    ["bold td, repeated", ["<b>A</b>|<b>B</b>", "x|y", "A|B", "z|w"], "heading data heading data"],
    ["plain td over numbers", ["Item|Size|Price", "Pot|3|$9", "Pan|4|$7"], "heading data data"],
    ["a highlighted first record", ["<b>Pot</b>|<b>No. 3</b>", "Pan|No. 4"], "data data"],
    ["a sideways table", ["!Colour|Red", "!Load|", "!Mass|2 kg"], "data data data"],
    ["a subtotal in th", ["!A|!B", "x|1", "!Sum|!1", "y|2"], "heading data data data"],
    ["cut-ins and notes", ["![colspan=2]May", "x|1", "[colspan=2]More", "|"], "cut-in data note blank"],
    ["plain cut-ins", ["[colspan=2]May", "x|1", "[colspan=2]June", "y|2"], "cut-in data cut-in data"],
    ["a summary under each row", ["x|1", "[colspan=2]Good", "y|2", "[colspan=2]Bad"], "data note data note"],
  ])("of %s", (_, lines, expected) => expect(roles(...lines).join(" ")).toBe(expected));
});

describe("column headings", () => {
  const over = (model, column) =>
    model.rows
      .at(-1)
      .headings?.over(column)
      .map(({ text }) => text);

  test("have levels, and no sort arrows", () => {
    const model = modelOf("![rowspan=2]Stop ▲|![colspan=2]Buses", "!In|!Out <i>Sort ascending</i>", "a|1|2");
    expect([0, 1, 2].map((column) => over(model, column))).toEqual([["Stop"], ["Buses", "In"], ["Buses", "Out"]]);
  });

  test("come from a table of headings just above", () => {
    const after = (between) => {
      const page = parsePage(table("!A|!B") + between + table("x|y"));
      return over(tableAt(page, page.named("table")[1]), 1);
    };
    expect(after("")).toEqual(["B"]);
    expect(after("<p>Something else</p>")).toBeUndefined();
  });
});
