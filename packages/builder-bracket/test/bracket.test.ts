import { bracket } from "@wrapsmith/builder-bracket";
import { parsePage } from "@wrapsmith/core";
import { readRule } from "@wrapsmith/core/builder";
import { expect, test } from "vitest";

const rule = (data) =>
  readRule({ builder: "bracket", package: "@wrapsmith/builder-bracket", version: 1, ...data }, [bracket()]);

test.each([
  [{ left: "(", right: ")" }, "a (b) c (d e) (f", ["b", "d e"]],
  [{ left: "(", right: ")", nth: -1 }, "a (b) c (d e)", ["d e"]],
  [{ left: "(", right: ")" }, "a (b\nc)", []],
  [{ left: "(", right: ")", multiline: true }, "a (b\nc)", ["b c"]],
  [{ left: ", ", right: "\n", lastLeft: true }, "Mill Lane, Ely, Cambs", ["Cambs"]],
  [{ left: "\n", right: ",", lastRight: true }, "Mill Lane, Ely, Cambs", ["Mill Lane, Ely"]],
  [{ left: "\n", right: " (", rightOptional: true }, "Salt (1974)\nNight Ferry", ["Salt", "Night Ferry"]],
  [{ left: ", ", leftOptional: true, right: ", ", rightOptional: true }, "a, b c, d", ["a", "b c", "d"]],
  [{ left: "in ", right: " " }, "within reach, in two parts", ["two"]],
  [{ left: "(", right: ", ", lastLeft: true }, "Crown (The) (Ely (North), UK)", ["Ely (North)"]],
  [{ left: "Note: " }, "Note: one\ntwo", ["one two"]],
  [{ shape: "number" }, "from -1,200.50 to 3, row A-4", ["-1,200.50", "3", "4"]],
  [{ shape: "$9" }, "$20 or $1,204.50.", ["$20", "$1,204.50"]],
  [{ left: ") ", shape: "9-9" }, "(310) 555-0101, (800) none", ["555-0101"]],
  [{ left: "\t", right: "\t" }, "1   Garden Fork   £21", ["Garden Fork"]],
])("%j in %j", (data, text, wanted) => {
  expect(
    rule(data)
      .execute(parsePage(text).root)
      .map((span) => span.text),
  ).toEqual(wanted);
});

const context = { many: false, labelled: [], unlabelled: [], rejects: () => false };
const examplesIn = (...pairs) =>
  pairs.map(([text, value]) => {
    const scope = parsePage(text).root;
    return { scope, value: scope.slice(text.indexOf(value), text.indexOf(value) + value.length) };
  });

test("the LGG is what the contexts have in common, and REFINE lengthens one side", () => {
  const examples = examplesIn(
    ["Cook in (Reno). Early start", "Reno"],
    ["Clerk in (Tulsa). Early start", "Tulsa"],
    ["Porter at (Hilo). Nights", "Hilo"],
  );
  const lgg = bracket().lgg(examples, context);
  expect(lgg.toJSON()).toMatchObject({ left: " (", right: "). " });
  expect(
    bracket()
      .refine(lgg, examples, context)
      .map((narrower) => narrower.toJSON().left),
  ).toContain("in (");
});

test("a shape is never a pattern of the user's", () => {
  expect(
    rule({ shape: "(9+)+$" })
      .execute(parsePage("(1+)+$ and 11111").root)
      .map((span) => span.text),
  ).toEqual(["(1+)+$"]);
  expect(() => rule({ right: ")" })).toThrow(/needs a left string or a shape/);
});
