// What extraction works out in a quick way, against the plain way.
import fc from "fast-check";
import { expect, test } from "vitest";
import { areMarkedUpAlike, childTags, PageTree, tagAndClasses } from "../src/index.ts";

const SCRAPS = "<p>|<p class=a>|</p>|<a>|</a>|<b class=a>|</b>|<svg>|</svg>|<x-y>|<table>|<td>|<br>|text| ".split("|");
const pages = fc
  .sample(fc.array(fc.constantFrom(...SCRAPS), { maxLength: 24, size: "max" }), { seed: 1, numRuns: 200 })
  .map((scraps) => new PageTree(`<body>${scraps.join("")}`));
const elementsOf = (page) => [...Array(page.size).keys()].filter((node) => node > 0 && !page.isText(node));

test("elements are found by name, in SVG too, and each knows the one before it", () => {
  for (const page of pages) {
    const elements = elementsOf(page);
    for (const name of ["a", "p", "x-y", "x-z", "#text"])
      expect(page.named(name), page.source).toEqual(elements.filter((node) => page.name(node) === name));
    const before = (node) => page.children(page.parent(node)).findLast((own) => own < node) ?? -1;
    expect(
      elements.map((node) => page.previous(node)),
      page.source,
    ).toEqual(elements.map(before));
  }
});

test("elements that are marked up alike have the same marks", () => {
  const marksOf = (page, node) => tagAndClasses(page, node) + childTags(page, node, true);
  const alike = pages.flatMap((page) =>
    elementsOf(page).flatMap((a, _, all) =>
      all.filter((b) => a !== b && areMarkedUpAlike(page, a, b)).map((b) => [marksOf(page, a), marksOf(page, b)]),
    ),
  );
  expect(alike.filter(([marks]) => marks.includes(">")).length).toBeGreaterThan(10);
  expect(alike.filter(([a, b]) => a !== b)).toEqual([]);
});
