import { readExamplesFile } from "@wrapsmith/node";
import { expect, test } from "vitest";
import { project } from "../../wrapsmith/test/helpers.ts";

const read = (name: string, content: string | Buffer) => readExamplesFile(project({ [name]: content }).path(name));
const dataOf = async (name: string, content: string) => (await read(name, content)).examples[0]?.data;

const clean = { examples: [{ page: "a b.html", data: { name: "Café, Bar", code: "007", closed: null } }] };
const csv = 'page,name,code,closed\na b.html,"Café, Bar",007,\n';

test.each([
  ["e.json", `\ufeff${JSON.stringify(clean, null, 2).replaceAll("\n", "\r\n")}`],
  ["e.json", `// Labels\n${JSON.stringify(clean).replace("null", "null,")}`],
  ["e.yml", "examples:\r\n- page: a b.html\r\n  data:\r\n    name: Café, Bar\r\n    code: 007\r\n    closed:\r\n"],
  ["e.CSV", csv],
  ["e.csv", Buffer.from(`\ufeff${csv}`, "utf16le")],
  ["e.csv", "sep=;\r\nMy labels;;;\r\n\r\nPage; name ;code;closed;\r\n;;;\r\na b.html;Café, Bar;007\r\n"],
  ["e.tsv", "name\tcode\tclosed\tpage\nCafé, Bar\t007\t\ta b.html"],
])("%s as people save it, case %#", async (name, content) => {
  expect(await read(name, content)).toEqual(clean);
});

test("YAML that was copied with no-break spaces reads as it looks", async () => {
  const text = "examples:\n  - page: a.html\n    data:\n      price:number: 1.50\n      tags:\n        - red";
  expect(await read("e.yaml", text.replaceAll(" ", "\u00a0"))).toEqual(await read("e.yaml", text));
});

test("YAML reads labels as text, but not $nth or rules", async () => {
  const file = await read(
    "e.yaml",
    `examples:
      - page: a.html
        data: { "price:number": 1.50, open: no, gone: null, tags: [{ $text: 1e3, $nth: 2 }, ...] }
rules:
  open: { builder: x, version: 1 }`,
  );
  expect(file.examples[0]?.data).toEqual({
    "price:number": "1.50",
    open: "no",
    gone: null,
    tags: [{ $text: "1e3", $nth: 2 }, "..."],
  });
  expect(file.rules).toEqual({ open: { builder: "x", version: 1 } });
});

test.each([
  [
    "page,name,url\na,Mug,/1\na,Cup,\na,...",
    { items: [{ name: "Mug", url: "/1" }, { name: "Cup", url: null }, "..."] },
  ],
  [
    "page,shop,items.price:number\na,Wok,1.50\n,,2\n…",
    { shop: "Wok", items: [{ "price:number": "1.50" }, { "price:number": "2" }, "..."] },
  ],
  ["page,shop,tags[]\na,Wok,red\na,Wok\u00a0,big\na,Wok,...", { shop: "Wok", tags: ["red", "big", "..."] }],
  [
    'page,b.city,b.phones[]\na,Rome,1\na,Rome,2\na,Oslo,"3\n4"\na,Bern,',
    {
      b: [
        { city: "Rome", phones: ["1", "2"] },
        { city: "Oslo", phones: ["3", "4"] },
        { city: "Bern", phones: [] },
      ],
    },
  ],
  ["page,x.name,y.name\na,1,\na,,2\na,3,", { x: [{ name: "1" }, { name: "3" }], y: [{ name: "2" }] }],
  ["$page,page,__proto__\na,2,'=x", JSON.parse('{ "page": "2", "__proto__": "=x" }')],
])("CSV rows fold into records: %j", async (text, data) => {
  expect(await dataOf("e.csv", text)).toEqual(data);
});

test.each([
  ["e.json", '{\n"examples": [\n{ "page": "a" "data": {} }]}', /e\.json: .*Line 3: comma expected/],
  ["e.json", '{ "examples": [{ "page": "a" }] }', /"examples\[0\]\.data" is missing/],
  ["e.json", '{ "examples": [{ "page": "a", "data": {} }], "unlabeled": [] }', /"unlabeled" is not known/],
  ["e.json", '{ "examples": [{ "page": "a", "url": "/a", "data": {} }] }', /"examples\[0\]\.url" must be a whole URL/],
  ["e.json", "[]", /no "examples"/],
  ["e.json", " ", /empty/],
  ["e.yaml", "examples:\n- page: a\n  data:\n    title: Wok: the book", /not valid YAML.*line 4.*Put quotes/],
  ["e.csv", "page,name\n", /header but no row/],
  ["e.csv", "file,name\na,Mug", /"page" column/],
  ["e.csv", "Labels\npage,price\na,1,299", /Line 3: "299" is in a column with no name/],
  ["e.csv", "page,shop,items.name\na,Wok,Mug\na,Pan,Cup", /Line 3: "shop" is "Pan" here and "Wok" above/],
  ["e.csv", Buffer.from(csv, "latin1"), /Line 2 is not UTF-8/],
])("%s is refused with its cause, case %#", async (name, content, message) => {
  await expect(read(name, content)).rejects.toThrow(message);
});
