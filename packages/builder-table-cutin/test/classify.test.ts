import { expect, test } from "vitest";
import { fitTables } from "../../../scripts/fit/tables.js";
import { featuresOf } from "../src/classify/features.ts";
import { WEIGHTS } from "../src/classify/weights.ts";
import { isDataTable } from "../src/index.ts";
import { modelOf, table } from "./support.ts";

test("the shipped weights are what the script trains", () => {
  expect(fitTables().all).toEqual(WEIGHTS);
});

const link = (text) => `<a href="/">${text}</a>`;

test.each([
  ["records under headings", ["!Item|!Price", "Pot|$9", "Pan|$7"], true],
  ["records with no headings", ["Pot|3|$9", "Pan|4|$7", "Lid|1|$2"], true],
  ["captions and values", ["!Colour|Red", "!Mass|2 kg", "!Depth|4 cm"], true],
  ["a menu", [["Home", "Shop", "Help"].map(link).join("|")], false],
  ["a search form", ["Words|<input>", "Sort|<select></select>"], false],
  [
    "a frame around other tables",
    [`${table(link("Home"), link("Help"))}|${table("Welcome")}`, "[colspan=2]Bye"],
    false,
  ],
])("classifies %s", (_, lines, expected) => {
  const model = modelOf(...lines);
  expect(featuresOf(model).filter((name) => !(name in WEIGHTS))).toEqual([]);
  expect(isDataTable(model)).toBe(expected);
});
