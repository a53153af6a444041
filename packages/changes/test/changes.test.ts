import { expect, test } from "vitest";
import { changes } from "../src/index.ts";

const SITE = "https://shop.test/";
const item = (sku, price = 9, more = {}) => ({ name: `Item ${sku}`, sku, price, ...more });
const list = (number, items, next = null, warnings = []) => ({
  page: `${SITE}${number}`,
  data: { items, next },
  warnings,
});
const failed = (number) => ({ page: `${SITE}${number}`, error: "503" });
const brief = async (...given) => [...(await changes(...given))].map(({ change, key }) => `${change} ${key}`);

test("gives what was added, removed and changed, and nothing for order or for moves between pages", async () => {
  const before = [list(1, [item("a"), item("b", 12)], "2"), list(2, [item("c"), item("d")])];
  const after = [list(1, [item("c"), item("e")], "2"), list(2, [item("b")], "3"), list(3, [item("a")])];
  const found = await changes(before, after);
  expect(found.key).toEqual(["items.sku"]);
  expect([...found]).toMatchObject([
    { change: "added", key: "e", record: { "items.price": 9 } },
    { change: "changed", key: "b", fields: { "items.price": { from: 12, to: 9 } } },
    { change: "removed", key: "d" },
  ]);
});

test("a row number or a price is not taken for the key", async () => {
  const run = (...names) => [
    list(
      1,
      names.map((name, at) => ({ rank: at + 1, price: name.length, name })),
    ),
  ];
  expect((await changes(run("Mug", "Kettle", "Bowl"), run("Kettle", "Mug", "Dish"))).key).toEqual(["items.name"]);
});

test("several columns make the key where no one is unique", async () => {
  const run = (price) => [
    list(
      1,
      ["Hat", "Cap"].flatMap((name) => ["S", "M"].map((size) => ({ name, size, price }))),
    ),
  ];
  const found = await changes(run(1), run(2));
  expect(found.key).toEqual(["items.name", "items.size"]);
  expect([...found][0].key).toEqual(["Hat", "S"]);
});

test("the page is the key where a title changes, also in another day's folder", async () => {
  const run = (day, title) =>
    [title, "Mug"].map((own, at) => ({ page: `${day}/${at}.html`, data: { title: own, price: 9 } }));
  expect(await brief(run("monday", "Kettle"), run("tuesday", "Big kettle"))).toEqual(["changed 0.html"]);
});

test("records that share a key are paired by their values", async () => {
  const found = await changes([list(1, [item("a", 1), item("a", 2)])], [list(1, [item("a", 2), item("a", 3)])], {
    key: ["sku"],
  });
  expect(found.repeatedKeys).toBe(1);
  expect([...found].map(({ fields }) => fields)).toEqual([{ "items.price": { from: 1, to: 3 } }]);
});

const whole = [list(1, [item("a"), item("b")], "2"), list(2, [item("c")], "3"), list(3, [item("d")])];
test.each([
  ["a page that failed, and those after it", [whole[0], failed(2)], ["unknown c", "unknown d"]],
  [
    "a record that may have been pushed there",
    [list(1, [item("d"), item("a")], "2"), failed(2)],
    ["unknown b", "unknown c"],
  ],
  ["a crawl that stopped at a link", whole.slice(0, 2), ["unknown d"]],
  [
    "a run that says so",
    Object.assign([list(1, [item("a"), item("b")])], { isUnfinished: true }),
    ["unknown c", "unknown d"],
  ],
  [
    "a list that went with a warning",
    [...whole.slice(0, 2), list(3, [], null, [{ field: "items", message: "Gone." }])],
    ["unknown d"],
  ],
])("unknown, in either direction: %s", async (_, partial, expected) => {
  expect(await brief(whole, partial)).toEqual(expected);
  expect(await brief(partial, whole)).toEqual(expected);
});

test("a record is removed from a page that was read and became shorter, though another failed", async () => {
  expect(await brief(whole, [list(1, [item("a")], "2"), whole[1], failed(3)])).toEqual(["removed b", "unknown d"]);
});

test("an item whose detail page failed keeps what its list says", async () => {
  const joined = (sku, price, detail) => ({
    page: SITE + sku,
    from: SITE,
    data: { list: {}, item: item(sku, price), detail },
    ...(!detail && { error: "503" }),
  });
  const before = ["a", "b", "c"].map((sku) => joined(sku, 9, { id: `no. ${sku}` }));
  const after = [joined("a", 9, null), joined("b", 8, null)];
  expect(await brief(before, after)).toEqual(["unknown a", "changed b", "removed c"]);
  expect(await brief(before, after, { key: ["id"] })).toEqual(["unknown no. a", "unknown no. b", "removed no. c"]);
});

test("a change carries the warning about its own value", async () => {
  const warning = { kind: "shape", field: "items.price", message: "Odd." };
  const after = [list(1, [item("a", 1), item("b", 2)], null, [{ ...warning, records: [1] }])];
  const found = [...(await changes([list(1, [item("a"), item("b")])], after))];
  expect(found.map(({ warnings }) => warnings)).toEqual([undefined, [warning]]);
});

test("only and ignore choose fields, and a wrong name is refused", async () => {
  const runs = [
    [list(1, [item("a", 1), item("b", 1, { seen: 1 })])],
    [list(1, [item("a", 2), item("b", 1, { seen: 2 })])],
  ];
  expect(await brief(...runs, { only: ["price"] })).toEqual(["changed a"]);
  expect(await brief(...runs, { ignore: ["items.price"] })).toEqual(["changed b"]);
  await expect(changes(...runs, { key: ["cost"] })).rejects.toThrow('There is no field "cost". The fields are items');
});

test("a page's own field changes once, and is the record if the key is there", async () => {
  const run = (price) => [{ page: "a", data: { title: "Mug", price, reviews: [{ by: "Al" }, { by: "Bo" }] } }];
  expect(await brief(run(1), run(2))).toEqual(["changed a"]);
  expect(await brief(run(1), run(2), { key: ["title"] })).toEqual(["changed Mug"]);
});

test("a page's last collected result counts", async () => {
  const run = (...prices) => prices.map((price) => ({ id: `${price}`, page: "a", data: item("a", price) }));
  expect(await brief(run(10), run(10, 20, 10))).toEqual([]);
});

test("long runs are judged by a sample of their keys", async () => {
  const run = (shift) =>
    Array.from({ length: 12_000 }, (_, at) => ({
      page: `${at}`,
      data: { kind: at % 2 ? "odd one" : `k${at}`, name: `Item ${at + shift}` },
    }));
  const found = await changes(
    run(0),
    run(2).map((own, at) => ({ ...own, data: { ...own.data, kind: at % 2 ? "odd one" : `k${at + 2}` } })),
  );
  expect(found.key).toEqual(["name"]);
  expect([...found]).toHaveLength(4);
});
