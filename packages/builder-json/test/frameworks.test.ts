import { isUtf8 } from "node:buffer";
import { execFileSync } from "node:child_process";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import nuxtDevalue from "@nuxt/devalue";
import { learn, load, parsePage } from "@wrapsmith/core";
import * as devalue from "devalue";
import * as devalue5 from "devalue-5";
import fc from "fast-check";
import { encode } from "turbo-stream-2";
import { describe, expect, test } from "vitest";
import { json, jsonValues } from "../src/index.ts";

const bias = [json()];
const script = (code) => `<script>${code}</script>`;
const quoted = (piece) => JSON.stringify(piece).replaceAll("<", "\\u003c");
const halves = (stream) => [stream.slice(0, stream.length >> 1), stream.slice(stream.length >> 1)];
const nuxtData = (table) => `<script type="application/json" id="__NUXT_DATA__">${table}</script>`;
const enqueued = (context, stream) =>
  halves(stream)
    .map((piece) => script(`window.${context}.streamController.enqueue(${quoted(piece)});`))
    .join("");
const pushed = (rows) =>
  halves(rows)
    .map((piece) => script(`self.__next_f.push([1,${quoted(piece)}])`))
    .join("");
const svelteKit = (code) =>
  script(`{ __sveltekit_1x = { base: new URL(".", location).pathname.slice(0, -1) };
    Promise.all([import("./start.js"), import("./app.js")]).then(([kit, app]) => {
      kit.start(app, element, { node_ids: [0, 2], data: [null,${code}], form: null }); }); }`);

/** Each framework's page for some data, through its real serialiser. */
const FRAMEWORKS = Object.entries({
  Remix: async (data) => enqueued("__remixContext", await text(encode({ data }))),
  "React Router": async (data) => enqueued("__reactRouterContext", await text(encode({ data }))),
  "React Router's data requests": (data) => text(encode({ data })),
  "Nuxt 2": (data) => script(`window.__NUXT__=${nuxtDevalue({ data })};`),
  "Nuxt 3": (data) => nuxtData(devalue5.stringify({ data })),
  "Nuxt's data requests": (data) => devalue5.stringify({ data, prerenderedAt: undefined }),
  "SvelteKit's data requests": (data) =>
    `{"type":"data","nodes":[null,{"type":"data","data":${devalue5.stringify(data)}}]}`,
  "devalue 6's tables": (data) => nuxtData(devalue.stringify({ data })),
  SvelteKit: (data) => svelteKit(devalue5.uneval({ data })),
  "devalue 6's code": (data) => svelteKit(devalue.uneval({ data })),
});

const values = (html) => jsonValues(parsePage(html)).map((span) => `${span.inset.role}=${span.layout}`);
const dataIn = (html) => values(html).flatMap((line) => /(?:^|\.)data\.(?!data\.)(.*)/s.exec(line)?.[1] ?? []);
const bare = (members) => Object.assign(Object.create(null), members);
const run = (rule, html) =>
  json()
    .read(rule)
    .execute(parsePage(html).root)
    .map((span) => span.text);

function transfer(page, data, otherPage) {
  const { wrapper } = learn({ bias, examples: [{ page, data }] });
  return load(JSON.parse(JSON.stringify(wrapper)), bias).extract(otherPage).data;
}

describe.each(FRAMEWORKS)("%s", (_, pageOf) => {
  test("a rule holds when lists change length and values repeat", async () => {
    const first = { tags: ["a"], item: { sku: "K-1", price: 12, maker: { name: "Acme" } } };
    const maker = { name: "Bolt" };
    const item = { sku: "Bolt", price: 7.5, maker };
    const other = { tags: ["b", "price", "Bolt"], makers: [maker], last: item, item };
    const found = transfer(await pageOf(first), { sku: "K-1", price: "12", maker: "Acme" }, await pageOf(other));
    expect(found).toEqual({ sku: "Bolt", price: "7.5", maker: "Bolt" });
  });

  test("a value that is null is not read as its place in a table", async () => {
    const page = await pageOf({ note: "30 days to return it", item: { price: null } });
    for (const place of ["script", "turbo-stream", "page"]) {
      expect(run({ in: place, anywhere: true, path: ["price"] }, page)).toEqual([]);
    }
  });

  test("records that share an object are learned and read", async () => {
    const offers = (...names) => {
      const sellers = new Map(names.map((name) => [name, { name }]));
      return { items: names.map((name, place) => ({ sku: `${name[0]}-${place}`, seller: sellers.get(name) })) };
    };
    const flat = ({ items }) => ({ items: items.map(({ sku, seller }) => ({ sku, seller: seller.name })) });
    const [first, other] = [offers("Acme", "Acme", "Bolt"), offers("Cask", "Dune", "Cask", "Cask")];
    expect(transfer(await pageOf(first), flat(first), await pageOf(other))).toEqual(flat(other));
  });

  test.each([
    ["a Map", () => new Map(Object.entries({ k: "x", l: "y" })), ["k=x", "l=y"]],
    ["a Set", () => new Set(["x", "y"]), ["=x", "=y"]],
    ["an object with no prototype", () => bare({ k: "x", "l m": "y" }), ["k=x", "l m=y"]],
    ["a date", () => new Date("2024-03-05T10:00:00Z"), ["=2024-03-05T10:00:00.000Z"]],
    ["an array with holes", () => Object.assign([], { 1: "x", 900: "y" }), ["=x", "=y"]],
    ["values that are no text", () => [undefined, null, Number.NaN, -Infinity, /[/"]/g, -2, false], ["=-2", "=false"]],
  ])("%s, alone and shared", async (_, make, lines) => {
    const under = (key) => lines.map((line) => `${key}${line.startsWith("=") ? "" : "."}${line}`);
    const shared = make();
    expect(dataIn(await pageOf({ a: make(), z: "end" }))).toEqual([...under("a"), "z=end"]);
    expect(dataIn(await pageOf({ a: shared, b: shared }))).toEqual([...under("a"), ...under("b")]);
  });

  test("any data reads as its JSON does", async () => {
    const key = fc.stringMatching(/^[a-z_]{1,3}$/);
    const { tree } = fc.letrec((tie) => ({
      leaf: fc.oneof(fc.string(), fc.constantFrom("$1", "é😀", "</script>", "-5", null), fc.integer(), fc.boolean()),
      tree: fc.oneof({ maxDepth: 3 }, tie("leaf"), fc.array(tie("tree")), fc.dictionary(key, tie("tree"))),
    }));
    const check = async (one, two) => {
      const data = { one, both: [two, { one }, two] };
      expect(dataIn(await pageOf(data))).toEqual(dataIn(JSON.stringify({ data })));
    };
    await fc.assert(fc.asyncProperty(tree, tree, check), { seed: 1, numRuns: 40 });
  });

  test("a tangle of circles and copies stays small, and spares the rest", async () => {
    const nodes = Array.from({ length: 40 }, (_, id) => ({ id }));
    for (const node of nodes) node.links = [...nodes];
    const seller = { name: "Acme" };
    const page = await pageOf({ nodes, seller, item: { seller } });
    const found = dataIn(page);
    expect(found.length).toBeLessThan(4 * page.length);
    expect(found.at(-1)).toBe("item.seller.name=Acme");
  });
});

test.each(FRAMEWORKS.filter(([name]) => name.endsWith("requests")))("%s, saved indented", async (_, pageOf) => {
  const indented = JSON.stringify(JSON.parse(await pageOf({ sku: "K-1", price: 12 })), null, 2);
  expect(dataIn(indented)).toEqual(["sku=K-1", "price=12"]);
});

describe("turbo-stream", () => {
  test("promises are read where they were made", async () => {
    const seller = { name: "Acme" };
    const data = {
      seller,
      failed: Promise.reject(new Error("no")),
      again: Promise.resolve(seller),
      nothing: Promise.resolve(null),
      later: Promise.resolve({ stars: 4, more: Promise.resolve(["x"]), link: new URL("https://example.org/a") }),
    };
    expect(dataIn(enqueued("__reactRouterContext", await text(encode({ data }))))).toEqual([
      "seller.name=Acme",
      "again.name=Acme",
      "later.stars=4",
      "later.more=x",
      "later.link=https://example.org/a",
    ]);
  });

  test.each([
    '[["Z",0]]\n',
    '[["P",0]]\nP0:[["P",0]]\n',
    '[{"_1":9},"a"',
    '[{"_0":0,"_x":{}},["N",3],["M",0]]\n',
    `[${Array.from({ length: 50_000 }, (_, index) => `["Z",${index + 1}]`)}]\n`,
    `[${Array.from({ length: 5_000 }, (_, index) => `[${index + 1},${index + 1}]`)}]\n`,
  ])("a damaged or endless table gives nothing (%#)", (stream) => {
    expect(values(enqueued("__remixContext", stream))).toEqual([]);
  });
});

describe("devalue", () => {
  test("Nuxt's refs are opened", () => {
    const reducers = { Ref: (value) => value?.ref, EmptyRef: (value) => value?.empty };
    const data = { a: { ref: { b: "x" } }, stock: { empty: "0" }, unset: { empty: "_" } };
    expect(dataIn(nuxtData(devalue5.stringify({ data }, reducers)))).toEqual(["a.b=x", "stock=0"]);
  });

  test.each([
    ["minified", 'window.__NUXT__=function(e,t){return t.b=e,{data:{a:t,e,c:!0}}}("x",{})'],
    ["called outside its parentheses", 'window.__NUXT__=(function(e){return {data:{a:{b:e},e:e,c:true}};})("x");'],
    ["with a class of the site's", 's={data:{a:app.decode("Money", {b:"x"}),e:"x",c:!0}}'],
  ])("%s", (_, code) => expect(dataIn(script(code))).toEqual(["a.b=x", "e=x", "c=true"]));

  test("SvelteKit's promises are named by their numbers", () => {
    const settled = (id, data) => script(`__sveltekit_1x.resolve(${id}, () => ${devalue5.uneval([data])})`);
    const shared = { b: "y" };
    const html = settled(1, { a: "x" }) + settled(2, [shared, shared]);
    expect(values(html)).toEqual(["deferred.1.a=x", "deferred.2.b=y", "deferred.2.b=y"]);
    expect(run({ in: "script", name: "deferred.1", path: ["a"] }, html)).toEqual(["x"]);
  });

  test("code is not run, and changes nothing outside its own data", () => {
    const code = `s=(function(a){a.__proto__.hit=1;a.constructor.prototype.hit=1;Object.prototype.hit=1;
      globalThis.hit=1;return {b:a.hit,c:eval("1"),d:new Date(),e:"kept"}}({}))`;
    expect(values(script(code))).toEqual(["s.e=kept"]);
    expect([{}.hit, globalThis.hit]).toEqual([undefined, undefined]);
  });

  test("a long string is not copied without end", () => {
    const page = script(`s=(function(a){return [${"a,".repeat(20_000)}]}("${"x".repeat(20_000)}"))`);
    expect(values(page).join("").length).toBeLessThan(40 * page.length);
  });
});

describe("React's rows", () => {
  const rendered = execFileSync(
    process.execPath,
    ["--conditions=react-server", fileURLToPath(new URL("render-rows.mjs", import.meta.url))],
    { env: { NODE_ENV: "production" } },
  );
  const scenes = Object.entries(JSON.parse(rendered.toString()));
  const bytes = Object.fromEntries(scenes.map(([name, base64]) => [name, Buffer.from(base64, "base64")]));
  const rows = Object.fromEntries(scenes.map(([name]) => [name, bytes[name].toString()]));
  const offers = (...pairs) => ({ items: pairs.map(([sku, seller]) => ({ sku, seller })) });
  const distinct = offers(["a0", "Acme"], ["a1", "Bolt"]);
  const repeated = offers(["b0", "Cask"], ["b1", "$ Dune"], ["b2", "Cask"], ["b3", "$ Dune"]);

  test.each([
    ["bareDistinct", distinct, "bareRepeated", repeated],
    ["distinct", distinct, "repeated", repeated],
    ["repeated", repeated, "distinct", distinct],
    ["distinct", distinct, "passedTwice", repeated],
    ["distinct", distinct, "reordered", offers(["b3", "$ Dune"], ["b0", "Cask"])],
    ["distinct", distinct, "promised", offers(["b1", "$ Dune"])],
    ["distinct", distinct, "inASet", offers(["c0", "Acme"], ["c1", "Acme"])],
    ["distinct", distinct, "circle", offers(["d0", "Loop"], ["d1", "Loop"])],
  ])("from %s (%#)", (first, labels, other, expected) => {
    expect(rows[first] + rows[other]).toMatch(/"\$[\da-f]+:/);
    expect(transfer(pushed(rows[first]), labels, pushed(rows[other]))).toEqual(expected);
  });

  test("a typed array does not swallow the row after it", () => {
    expect(run({ in: "stream", anywhere: true, path: ["after"] }, pushed(rows.ascii))).toEqual(["Cask"]);
  });

  test.each([
    ["Next.js", (text) => `self.__next_f.push([1,${text}])`, (base64) => `self.__next_f.push([3,"${base64}"])`],
    [
      "rsc-html-stream",
      (text) => `(self.__FLIGHT_DATA||=[]).push(${text})`,
      (base64) => `(self.__FLIGHT_DATA||=[]).push(Uint8Array.from(atob("${base64}"), m => m.codePointAt(0)))`,
    ],
  ])("%s sends a piece that is no UTF-8 as base64", (_, asText, asBytes) => {
    const piece = (own) => script(isUtf8(own) ? asText(quoted(own.toString())) : asBytes(own.toString("base64")));
    for (let cut = 0; cut < bytes.binary.length; cut += 37) {
      const html = piece(bytes.binary.subarray(0, cut)) + piece(bytes.binary.subarray(cut));
      const found = ["before", "long", "after"].flatMap((key) =>
        run({ in: "stream", anywhere: true, path: [key] }, html),
      );
      expect(found).toEqual(["Größe 😀", "é".repeat(1100), "Café 字"]);
    }
  });

  test("a promised value stands where its promise does", () => {
    const plain = { stock: "3", isNew: "false", note: "Short", tags: ["x", "y"], sizes: ["S", "M"] };
    const awaited = {
      stock: "-12.5",
      isNew: "true",
      note: "Long. ".repeat(200).trim(),
      tags: ["p", "q"],
      sizes: ["L", "XL"],
    };
    expect(transfer(pushed(rows.plain), plain, pushed(rows.awaited))).toEqual(awaited);
    expect(transfer(pushed(rows.awaited), awaited, pushed(rows.plain))).toEqual(plain);
  });

  test("a list of values keeps the repeated ones", () => {
    const rule = { in: "stream", anywhere: true, path: ["items", "seller", "name"] };
    const flight = script(`(self.__FLIGHT_DATA||=[]).push(${quoted(rows.repeated)})`);
    for (const html of [pushed(rows.repeated), flight]) {
      expect(run(rule, html)).toEqual(["Cask", "$ Dune", "Cask", "$ Dune"]);
    }
  });

  test.each([
    '0:{"a":"$0:a","b":"$0:c:d","c":"$0:b:d"}\n',
    '0:{"a":"$0:__proto__:constructor:name","b":"$9:x","c":[],"d":"$0:c:length"}\n',
    Array.from({ length: 2_000 }, (_, id) => `${id}:[["$${id + 1}:0","$${id + 1}:0"]]\n`).join(""),
  ])("references that lead nowhere give nothing (%#)", (stream) => expect(values(pushed(stream))).toEqual([]));
});

test("version 1 rules that lead into a payload's bare literals still read them", async () => {
  const saved = { version: 1, in: "script" };
  const nuxt = script('window.__NUXT__=(function(a){a.item={sku:"K-1"};return {data:[{title:"Emma"}],state:a}}({}))');
  expect(run({ ...saved, name: "return", path: ["data", "title"] }, nuxt)).toEqual(["Emma"]);
  expect(run({ ...saved, name: "a.item", path: ["sku"] }, nuxt)).toEqual(["K-1"]);
  const remix = enqueued("__remixContext", `${await text(encode({ sku: "K-1" }))}${" ".repeat(40)}`);
  const rule = { ...saved, name: "__remixContext.streamController.enqueue", path: [{ index: 2 }] };
  expect(run(json().read(rule).toJSON(), remix)).toEqual(["K-1"]);
  const table = nuxtData(devalue5.stringify({ note: "return it", price: null }));
  expect(run({ ...saved, anywhere: true, path: ["price"] }, table)).toEqual([]);
});
