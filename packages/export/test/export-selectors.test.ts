import { cssRule } from "@wrapsmith/builder-css";
import { tagpath } from "@wrapsmith/builder-tagpath";
import { learn, load, Wrapper } from "@wrapsmith/core";
import { readRule } from "@wrapsmith/core/builder";
import { exportSelectors } from "@wrapsmith/export";
import { defaultBias } from "@wrapsmith/preset";
import fc from "fast-check";
import { expect } from "vitest";
import { withChromium } from "./browser.ts";

const { test, select } = withChromium();

const path = (...tags) => ({ builder: "tagpath", steps: tags.map((tag) => (tag.tag ? tag : { tag })) });
const field = (name, kind, rule, fields?) => ({ name, kind, rule, fields });
const wrapperOf = (...fields) => load({ format: "wrapsmith", version: 1, fields }, defaultBias());

async function expectSame(wrapper, html, languages = ["css", "xpath"]) {
  const { data } = wrapper.extract(html);
  for (const language of languages) {
    const selectors = exportSelectors(wrapper, language);
    expect(selectors.filter(({ reason }) => reason)).toEqual([]);
    expect(await select(html, selectors, language), JSON.stringify(selectors)).toEqual(data);
  }
  return data;
}

const guide = (name, ...cities) => `<!doctype html><title>Guide</title><h1>${name}</h1><ul class="branches">
  ${cities.map((city) => `<li><a href="/in/${city}">${city}</a> <b>1-${city}</b> <b></b> <b>2-${city}</b>`).join("")}
  </ul><ul><li><a href="/about">About</a></ul>`;
const soup = (name, ...cities) => `<H1><FONT>${name}</H1><TABLE CLASS=branches>
  ${cities.map((city) => `<TR><TD><FONT><A HREF=/in/${city}>${city}</A></DIV><TD><B>1-${city}</B><P><B>2-${city}</B>`).join("")}
  </TABLE><P><A HREF=/about>About`;

test.for([guide, soup])("a learned wrapper's selectors give its values on another page (%#)", async (site) => {
  const branch = (city) => ({ city, link: `/in/${city}`, phones: [`1-${city}`, `2-${city}`] });
  const data = { name: "Blue Wok", branches: ["Venice", "Malibu"].map(branch) };
  const { wrapper } = learn({ bias: [tagpath()], examples: [{ page: site("Blue Wok", "Venice", "Malibu"), data }] });
  expect(await expectSame(wrapper, site("Zeytin", "Ojai", "Napa", "Lodi"))).toEqual({
    name: "Zeytin",
    branches: ["Ojai", "Napa", "Lodi"].map(branch),
  });
});

test("odd tags, classes and values stay text", async () => {
  const odd = ["1st", "-2", "-", "w-1/2", "a:b", "a.b", "x,p", `it's`, `"'`, "\\", "*/", "]|//p[", "é😀", "\u0001"];
  const values = [...odd, "two\nlines", "') or ('1"];
  const quoted = (text) => `"${text.replaceAll('"', "&quot;")}"`;
  const html = `<!doctype html><p>decoy</p><o:p @click="go">office</o:p><svg><text>drawn</text></svg>
    ${values.map((text, index) => `<p class=${quoted(text)} data-x=${quoted(text)}>${index}</p>`).join("")}`;
  const conditions = [
    ...odd.map((name) => ({ class: name })),
    ...values.flatMap((text) =>
      ["equals", "startsWith", "endsWith"].map((key) => ({ attribute: "data-x", [key]: text })),
    ),
  ];
  const rules = [
    ...conditions.map((condition) => path({ tag: "p", where: [condition] })),
    path({ tag: "o:p", where: [{ attribute: "@click" }] }),
    path("svg", "text"),
  ];
  const data = await expectSame(wrapperOf(...rules.map((rule, index) => field(`f${index}`, "list", rule))), html);
  expect(Object.values(data)).not.toContainEqual([]);
});

test("random paths and their combinations select the same in random tag soup", async () => {
  const tag = fc.constantFrom("div", "div", "span", "p");
  const name = fc.constantFrom("x", "y");
  const condition = fc.oneof(
    ...["class", "notClass"].map((key) => fc.record({ [key]: name })),
    ...["after", "has", "lacks"].map((key) => fc.record({ [key]: tag })),
    fc.record({ after: tag, marked: fc.record({ class: name }) }),
    fc.record({ nth: fc.constantFrom(1, 2, -1, -2) }),
  );
  const steps = (minLength, maxLength) =>
    fc.array(fc.record({ tag, where: fc.array(condition, { maxLength: 1 }) }), { minLength, maxLength });
  const simple = fc.record({
    builder: fc.constant("tagpath"),
    steps: steps(1, 2),
    within: fc.oneof(steps(0, 0), steps(1, 2)),
    notWithin: fc.oneof(steps(0, 0), steps(0, 1)),
    rooted: fc.constantFrom(false, false, true),
    take: fc.constantFrom(undefined, undefined, { attribute: "id" }),
  });
  const joined = ["or", "and", "compose"].map((key) => fc.record({ [key]: fc.tuple(simple, simple) }));
  const rules = fc.sample(fc.oneof(simple, simple, ...joined), { seed: 7, numRuns: 400 });
  const piece = fc.oneof(
    fc.tuple(tag, name).map(([own, className]) => `<${own} class=${className} id=#>`),
    tag.map((own) => `</${own}>`),
    fc.constantFrom(" # ", " # ", "<b>", "</b>", "<li>"),
  );
  const pages = fc.sample(fc.array(piece, { minLength: 150, maxLength: 200 }), { seed: 7, numRuns: 3 });

  for (const language of ["css", "xpath"]) {
    const all = rules.map((rule, index) => field(`f${index}`, "list", rule));
    const inRecords = (fields) => field("records", "records", path({ tag: "div", where: [{ class: "x" }] }), fields);
    const offered = exportSelectors(wrapperOf(...all, inRecords(all)), language).filter(({ selector }) => selector);
    const kept = (prefix) => all.filter(({ name }) => offered.some((entry) => entry.field === prefix + name));
    const wrapper = wrapperOf(...kept(""), inRecords(kept("records.")));
    const found = new Set();
    for (const pieces of pages) {
      const html = `<!doctype html>${pieces.map((own, index) => own.replace("#", `n${index}`)).join("")}`;
      const { records } = await expectSame(wrapper, html, [language]);
      for (const [key, values] of records.flatMap(Object.entries)) if (values.length > 0) found.add(key);
    }
    expect(found.size).toBeGreaterThan(40);
  }
});

test("XPath finds a caption's value, and not the next row's where it is empty", async () => {
  const rule = { builder: "label", caption: "chef's name", take: "element", tag: "td", reach: 2 };
  const wrapper = wrapperOf(field("chef", "text", rule));
  const page = (chef) => `<table><tr><td>Town<td>Ojai<tr><td><b>Chef's Name:</b><td>${chef}<tr><td>Seats<td>40</table>`;
  expect(await expectSame(wrapper, page("<i>Mei</i> Lin"), ["xpath"])).toEqual({ chef: "Mei Lin" });
  expect(await expectSame(wrapper, page("&nbsp;"), ["xpath"])).toEqual({ chef: null });
});

test("XPath follows a table's headings, and gives nothing where cells are merged", async () => {
  const cell = (more) => ({ builder: "table-cutin", take: "cell", ...more });
  const wrapper = wrapperOf(
    field("seats", "text", cell({ rowHeading: "Seats" })),
    field("dishes", "records", path("tr"), [
      field("price", "text", cell({ columnHeading: ["Unit price"] })),
      field("link", "text", cell({ columnHeading: ["Dish"], path: ["a"], attribute: "href" })),
    ]),
  );
  const facts = "<table><tr><th>Town<td>Ojai<tr><th>SEATS:<td>40</table>";
  for (const table of [
    "<thead><tr><th>Dish<th>Unit&nbsp;Price ▲<tbody><tr><td><a href=/soup>Soup</a><td>$4",
    "<tr><th>Unit price<th>Size<th>Dish<tr><td>$4<td><a href=/sizes>L</a><td><a href=/soup>Soup</a>",
  ]) {
    const data = await expectSame(wrapper, `<table>${table}</table>${facts}`, ["xpath"]);
    expect(data).toEqual({ seats: "40", dishes: [{ price: "$4", link: "/soup" }] });
  }
  const merged = "<table><tr><th>Dish<th>Unit price<th>Size<tr><td rowspan=2>Soup<td>$4<td>S<tr><td>$6<td>L</table>";
  expect((await select(merged, exportSelectors(wrapper, "xpath"), "xpath")).dishes).toEqual([]);
});

test("a pinned selector means what it means in a browser", async () => {
  const html = `<!doctype html><main><div class=r id=a><p>1<p lang=en>2<div><p>3</div></div>
    <div class=r id=b><b>4</b><p>5<template><p>6</template></div></main>`;
  const selectors = [
    ...["p", "main p", "div p", ":scope > p", ":scope div", "P:last-child", "p:nth-of-type(2n)", "b ~ p, [lang=EN]"],
    ...["p:only-of-type", ":nth-last-child(2)", "div:has(div p)", "div:has(> b)", "p:not(:scope > *)", ":scope"],
  ];
  const fields = selectors.map((selector) => field(selector, "list", cssRule(selector, { attribute: "id" })));
  const texts = selectors.slice(0, -1).map((selector) => field(`text ${selector}`, "list", cssRule(selector)));
  const wrapper = wrapperOf(...fields, field("records", "records", cssRule(".r"), [...fields, ...texts]));
  const spaced = html.replaceAll("<", " <").trim();
  expect((await expectSame(wrapper, spaced, ["css"])).records).toHaveLength(2);
});

test("fields with no selector are named, and a backup's is marked", () => {
  const cut = { ...path("p"), take: { line: 1 } };
  const { fields } = wrapperOf(
    field("cut", "text", cut),
    field("empty", "text", undefined),
    field("aligned", "text", path({ tag: "p", where: [{ attribute: "align", equals: "left" }] })),
    field("contains", "text", cssRule("p:contains(x)")),
    field("runs", "records", { runs: path("dt") }, [field("term", "text", path("dt"))]),
  );
  const backups = [cut, path("h1")].map((rule) => ({ rule: readRule(rule, defaultBias()), odds: 1, isBackup: true }));
  const wrapper = new Wrapper([
    ...fields,
    ...[fields[0], fields[4]].map((own) => ({ ...own, name: "saved", alternatives: backups })),
  ]);
  expect(exportSelectors(wrapper, "css")).toMatchObject([
    { field: "cut", selector: null, reason: 'CSS cannot say "the first line in the `p`"' },
    { field: "empty", selector: null, reason: "it has no rule" },
    { field: "aligned", selector: null },
    { field: "contains", selector: null },
    { field: "runs", selector: null },
    { field: "runs.term", selector: null, reason: 'the records of "runs" have none' },
    { field: "saved", selector: "h1", backup: true },
    { field: "saved", kind: "records", selector: null },
    { field: "saved.term", selector: null },
  ]);
});
