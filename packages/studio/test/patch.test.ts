import fc from "fast-check";
import { expect, test } from "vitest";
import { changesBetween } from "../src/file/changes.ts";
import { syntaxOf } from "../src/file/syntax.ts";

const text = fc.constantFrom("a", "...", "007", "null", 'x, "y" // z', "- b: #c");
const { record } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, text, fc.constant(null), fc.array(tie("value"), { maxLength: 4 }), tie("record")),
  record: fc.dictionary(fc.constantFrom("name", "price", "two words", "$nth"), tie("value"), { noNullPrototype: true }),
}));

test.for(["json", "yaml"])("a %s file that is patched again and again says what it was last given", (ending) => {
  const syntax = syntaxOf(`examples.${ending}`);
  const property = fc.property(fc.array(record, { maxLength: 4 }), (versions) => {
    let [written, before] = ["", {}];
    for (const data of versions) {
      const after = { examples: [{ page: "a.html", data }] };
      [written, before] = [syntax.patch(written, changesBetween(before, after)), after];
      expect(JSON.stringify(ending === "json" ? JSON.parse(written) : syntax.parse(written))).toBe(
        JSON.stringify(after),
      );
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.for([
  ["json", '{\n  "a": "1", // one\n  "b": [ // two\n    "x", // three\n    "z"\n  ], // four\n  "c": "3"\n}\n'],
  ["yaml", 'a: "1" # one\nb:\n  # two\n  - x # three\n  - z\n# four\nd: "4"\nc: "3"\n'],
])("comments in %s outlast a rename, an insertion and a removal beside them", ([ending, typed]) => {
  const syntax = syntaxOf(`examples.${ending}`);
  const { c: _, ...shorter } = syntax.parse(typed);
  const longer = { ...shorter, b: ["x", "y", "z"] };
  const renamed = JSON.parse(JSON.stringify(longer).replace('"b"', '"e"'));
  const patched = [shorter, longer, renamed].reduce(
    (written, next) => syntax.patch(written, changesBetween(syntax.parse(written), next)),
    typed,
  );
  expect(syntax.parse(patched)).toEqual(renamed);
  for (const comment of ["one", "two", "three", "four"]) expect(patched).toContain(` ${comment}\n`);
});
