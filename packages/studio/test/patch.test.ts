import fc from "fast-check";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { patch } from "../src/file/patch.ts";
import { syntaxOf } from "../src/file/syntax.ts";

const [json, yaml] = [syntaxOf("examples.json"), syntaxOf("examples.yaml")];
const patched = (syntax, text: string, after: unknown) => patch(syntax, text, syntax.parse(text), after);

const text = fc.constantFrom("a", "b", "...", "007", "null", 'x, "y" // z', "- b: #c", "two\nlines\n");
const name = fc.constantFrom("name", "price:number", "two words", "$nth", "null", "7");
const { record, value } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, text, fc.constant(null), fc.array(tie("value"), { maxLength: 4 }), tie("record")),
  record: fc.dictionary(name, tie("value"), { noNullPrototype: true, maxKeys: 4 }),
}));

/** Sets, removes, adds or renames something at the end of a random way into `data`. */
const edit = fc.record({ way: fc.array(fc.nat(), { minLength: 1, maxLength: 4 }), kind: fc.nat(3), name, value });
function edited(data, change) {
  const [step, ...way] = change.way;
  const entries = Object.entries(data);
  const at = step % (entries.length || 1);
  const [key, inner] = entries[at] ?? [change.name, null];
  const free = Object.hasOwn(data, change.name) ? `${change.name}${step}` : change.name;
  if (way.length > 0 && inner && typeof inner === "object") entries[at] = [key, edited(inner, { ...change, way })];
  else if (change.kind === 0) entries[at] = [key, change.value];
  else if (change.kind === 1) entries.splice(at, 1);
  else if (change.kind === 2) entries[at] = [free, inner];
  else entries.splice(Array.isArray(data) ? at : entries.length, 0, [free, change.value]);
  return Array.isArray(data) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

const LAYOUTS = {
  "JSON with tabs": [json, "//", (file) => JSON.stringify(file, null, "\t")],
  "JSON with last commas": [json, "//", (file) => JSON.stringify(file, null, 3).replace(/(?<=[^[{,])\n/g, ",\n")],
  "JSON, partly on one line": [json, "//", (file) => JSON.stringify(file, null, 2).replace(/\n {11,}/g, " ")],
  YAML: [yaml, "#", (file) => stringify(file, { aliasDuplicateObjects: false })],
  "YAML with wide, flat lists": [
    yaml,
    "#",
    (file) => stringify(file, { aliasDuplicateObjects: false, indent: 4, indentSeq: false }),
  ],
  "YAML in brackets": [
    yaml,
    "#",
    (file) =>
      stringify(file, {
        aliasDuplicateObjects: false,
        collectionStyle: "flow",
        lineWidth: 50,
        defaultStringType: "QUOTE_DOUBLE",
        doubleQuotedAsJSON: true,
      }),
  ],
};

test.for(Object.entries(LAYOUTS))(
  "random edits of %s keep every comment and all other lines",
  ([, [syntax, sign, write]]) => {
    const fileOf = (data) => ({
      examples: [
        { page: "a.html", data: { title: "First" } },
        { page: "b.html", data },
        { page: "c.html", data: { title: ["Last", "..."] } },
      ],
    });
    const remarks = fc.array(fc.nat(3), { minLength: 1 });
    const edits = fc.array(fc.array(edit, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 4 });
    const property = fc.property(
      record,
      edits,
      remarks,
      fc.constantFrom("\n", "\r\n", "\r"),
      fc.boolean(),
      (first, steps, remarks, end, isEnded) => {
        const lines = write(fileOf(first))
          .trimEnd()
          .split("\n")
          .flatMap((line, index) => {
            const remark = /^ *(two|lines)$/.test(line) ? 0 : remarks[index % remarks.length];
            const comment = `${sign} note ${index}.`;
            return [[line], [`${line}  ${comment}`], [(/^\s*/.exec(line)[0] || " ") + comment, line], [line]][remark];
          });
        const lineWith = (part) => lines.findLastIndex((line) => line.includes(part));
        const head = lines.slice(0, lineWith("b.html")).join(end) + end;
        const tail = lines.slice(lineWith("c.html")).join(end) + (isEnded ? end : "");
        let [written, data] = [lines.join(end) + (isEnded ? end : ""), first];
        const comments = written.match(/note \d+\./g)?.sort();
        for (const step of steps) {
          data = step.reduce(edited, data);
          written = patched(syntax, written, fileOf(data));
          expect(JSON.stringify(syntax.parse(written))).toBe(JSON.stringify(fileOf(data)));
          expect(written.match(/note \d+\./g)?.sort()).toEqual(comments);
          expect(written.replaceAll(end, "")).not.toMatch(/[\r\n]/);
          if (lineWith("b.html") > lineWith("a.html")) expect(written.slice(0, head.length)).toBe(head);
          if (lineWith("c.html") > lineWith("b.html")) expect(written.slice(-tail.length)).toBe(tail);
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 60 });
  },
);

test("JSON on one line stays on one line, however often it is edited", () => {
  const property = fc.property(fc.array(edit, { maxLength: 20 }), (edits) => {
    let [written, data] = ['{"examples":[{"page":"a.html","data":{"a":"b"}}]}', { a: "b" }];
    for (const change of edits) {
      data = edited(data, change);
      const file = { examples: [{ page: "a.html", data }] };
      written = patched(json, written, file);
      expect(written).toHaveLength(JSON.stringify(file).length);
      expect(JSON.stringify(JSON.parse(written))).toBe(JSON.stringify(file));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test.for([
  ["a value is replaced", "a: x  # one\nb: y\n", "a: null  # one\nb: y\n"],
  ["a value becomes a list", "a: x # one\n", 'a: # one\n  - "..."\n  - "x"\n'],
  ["a list becomes a value", "a:\n  # one\n  - x # two\n  - ...\nb: y\n", 'a: "x" # two\n  # one\nb: y\n'],
  ["a list is completed", "a:\n- ...\n- x # one\n- ...\n# two\n- z\n", 'a:\n- "w"\n- x # one\n- "y"\n# two\n- z\n'],
  ["a field goes", "a: x\n# one\nb: y\nc: z\n", "a: x\n# one\nc: z\n"],
  ["a record's first field goes", "a:\n  - b: x\n    c: y # one\n", "a:\n  - c: y # one\n"],
  ["two keys are renamed", "a: x # one\na.b: y # two\n", "c: x # one\nc.b: y # two\n"],
  ["a list in brackets grows", "a: [x, z] # one\n", 'a: [x, "y", z] # one\n'],
  ["a field after a long text goes", "a: |\n  x\nb:\n  - y\n  # one\nc: z\n", "a: |\n  x\n# one\nc: z\n"],
  [
    "an example goes as the next changes",
    "- page: a\n  data: {}\n# one\n- page: b\n  data: {x: y}\n",
    "# one\n- page: b\n  data: {z: y}\n",
  ],
])("in YAML, comments stay in place when %s", ([, before, after]) => {
  expect(patched(yaml, before, parse(after))).toBe(after);
});

test.for([
  ["a field is added", '{\n  "a": "x" // one\n}', '{\n  "a": "x", // one\n  "b": "y"\n}'],
  ["the last field goes", '{\n  "a": "x", // one\n  /* two */\n  "b": "y"\n}', '{\n  "a": "x" // one\n  /* two */\n}'],
  ["a list becomes a value", '{\n  "a": [\n    "x" // one\n  ] // two\n}', '{\n  // one\n  "a": "x" // two\n}'],
  ["a record is added", '[\n  { "a": "x" } // one\n]', '[\n  { "a": "x" }, // one\n  { "a": "y" }\n]'],
  ["there was nothing else", "// one", '// one\n{\n  "a": "x"\n}\n'],
])("in JSON, comments stay in place when %s", ([, before, after]) => {
  expect(patched(json, before, json.parse(after))).toBe(after);
});
