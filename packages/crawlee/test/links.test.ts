import { parsePage } from "@wrapsmith/core";
import { describe, expect, test } from "vitest";
import { entriesOf, routeTo, splitFields } from "../src/link-field.ts";
import { baseOf, Scope } from "../src/scope.ts";

describe("scope", () => {
  test.each([
    ["http://a.test/", "/b#part", "http://a.test/b"],
    ["http://a.test/", "HTTP://A.test:80/B", "http://a.test/B"],
    ["http://a.test/", "https://a.test/b", "https://a.test/b"],
    ["http://a.test/", "//me:pw@a.test/b", "http://a.test/b"],
    ["https://a.test/", "http://a.test/b", "https://a.test/b"],
  ])("from %s, %s leads to %s", (start, link, href) => {
    const scope = new Scope(start, {});
    const url = scope.resolve(link, start);
    expect(url.href).toBe(href);
    expect(scope.isStartingHost(url)).toBe(true);
  });

  test.each([
    ["http://a.test/", "http://a.test:81/", "not the starting host"],
    ["http://a.test/", "http://www.a.test/", "not the starting host"],
    ["http://a.test/", "http://a.test@b.test/", "not the starting host"],
    ["https://a.test:8443/", "http://a.test:8443/", "not the starting host"],
    ["http://a.test/", "file:///notes.txt", "not an http(s) address"],
    ["http://a.test/", "javascript:next()", "not an http(s) address"],
    ["http://a.test/", "http://", "not a valid address"],
  ])("from %s, %s is refused", (start, link, reason) => {
    expect(new Scope(start, {}).resolve(link, start)).toContain(reason);
  });

  test("an allowed host is in scope, and is not the starting host", () => {
    const scope = new Scope("http://a.test/", { allowHosts: ["B.test:443"] });
    const url = scope.resolve("https://b.test/", "http://a.test/");
    expect([url.href, scope.isStartingHost(url)]).toEqual(["https://b.test/", false]);
    expect(() => new Scope("http://a.test/", { allowHosts: ["*.b.test"] })).toThrow("is not a host");
  });

  test.each([
    ["", "http://a.test/x/y"],
    ['<base target="_top"><base href="../z/"><base href="/no/">', "http://a.test/z/"],
    ['<base href="javascript:0">', "http://a.test/x/y"],
  ])("the base of %s", (head, base) => {
    expect(baseOf(parsePage(`<html>${head}<p>Text`), "http://a.test/x/y")).toBe(base);
  });
});

describe("entries", () => {
  const field = (name, kind = "text", fields = []) => ({ name, kind, fields, rule: {} });
  const fields = [
    field("title"),
    field("groups", "records", [field("name"), field("items", "records", [field("id"), field("links", "list")])]),
  ];

  test("keep the fields of every level, with one entry for each link", () => {
    const items = [
      { id: "1", links: ["a", "b"] },
      { id: "2", links: [] },
    ];
    const list = { title: "T", groups: { name: "G" } };
    expect(
      entriesOf({ title: "T", groups: [{ name: "G", items }] }, routeTo(fields, "groups.items.links")).map(
        ({ holders, ...entry }) => entry,
      ),
    ).toEqual([
      { link: "a", item: { id: "1", links: "a" }, list },
      { link: "b", item: { id: "1", links: "b" }, list },
      { link: null, item: { id: "2", links: null }, list },
    ]);
    expect(splitFields(fields, routeTo(fields, "groups.items.links"))).toEqual({
      list: [field("title"), field("groups", "record", [field("name")])],
      item: [field("id"), field("links")],
    });
  });

  test("take __proto__ as a name", () => {
    const route = routeTo([field("__proto__", "records", [field("__proto__")])], "__proto__.__proto__");
    const entries = entriesOf(JSON.parse('{"__proto__":[{"__proto__":"a"}]}'), route);
    expect(JSON.stringify(entries)).toBe(
      '[{"link":"a","item":{"__proto__":"a"},"list":{},"holders":[{"__proto__":"a"}]}]',
    );
  });

  test("need a field of text", () => {
    expect(() => routeTo(fields, "groups")).toThrow("It has title, groups.name, groups.items.id, groups.items.links.");
  });
});
