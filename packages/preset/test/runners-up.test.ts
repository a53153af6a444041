import { learn } from "@wrapsmith/core";
import { expect, test } from "vitest";
import { defaultBias } from "../src/index.ts";

test("no runner-up reads like the rule or like another", () => {
  const page =
    '<h1>Kettle</h1><p>Price: <span class="price">$9</span></p><table><tr><th>Weight<td>2 kg<tr><th>Colour<td>Red</table>';
  const { fields } = learn({ bias: defaultBias(), examples: [{ page, data: { price: "$9", weight: "2 kg" } }] });
  const wordings = fields.map((field) => new Set([field, ...field.runnersUp].map(({ description }) => description)));
  expect(wordings.map(({ size }) => size)).toEqual([9, 9]);
});
