import { columnsIn, PageTree, placeInGrid } from "@wrapsmith/html";
import { expect, test } from "vitest";

const page = new PageTree(
  "<table><tr><td rowspan=2>a<td colspan=2>b<td><b>c</b><tr><td hidden>d<td>e<th>f<td><table><tr><td>g</table></table><p>h",
);
const textNode = (text) =>
  Array.from({ length: page.size }).findIndex((_, node) => page.isText(node) && page.text(node) === text);

test("a node's column counts the cells that span rows and columns before it", () => {
  const columns = [..."abcdefgh"].map((text) => placeInGrid(page, textNode(text))?.column);
  expect(columns).toEqual([0, 1, 3, undefined, 1, undefined, 0, undefined]);
});

test("a row's own cells take their colspans, hidden or not", () => {
  expect(page.named("tr").map((row) => columnsIn(page, row))).toEqual([4, 4, 1]);
});
