import { PageTree } from "@wrapsmith/html";
import { expect, test } from "vitest";

const xml = (declarations, body) => new PageTree(`<?xml version="1.0"?><!DOCTYPE r [${declarations}]>${body}`);
const textOf = (page) => page.text(page.named("r")[0] + 1);

test("a page's own entities are read in text and attributes, but not in CDATA", () => {
  const page = xml(`<!ENTITY co 'Oak "&amp;" Elm'><!ENTITY ltd "&co; Ltd">`, '<r by="&co;">&ltd; <![CDATA[&co;]]></r>');
  expect([page.attribute(page.named("r")[0], "by"), textOf(page)]).toEqual(['Oak "&" Elm', 'Oak "&" Elm Ltd &co;']);
});

test("an external entity stays as it is written", () => {
  expect(textOf(xml('<!ENTITY out SYSTEM "other.xml">', "<r>&out;</r>"))).toBe("&out;");
});

test("nested entities grow only so far", () => {
  const levels = Array.from({ length: 12 }, (_, at) => `<!ENTITY e${at + 1} "${`&e${at};`.repeat(10)}">`);
  expect(xml(`<!ENTITY e0 "ha">${levels.join("")}`, "<r>&e12;</r>").source.length).toBeLessThan(1_010_000);
});
