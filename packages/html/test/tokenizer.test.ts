import fc from "fast-check";
import { Tokenizer } from "htmlparser2";
import { expect, test, vi } from "vitest";
import { SearchingTokenizer } from "../src/tokenizer.ts";

function eventsOf(Class, chunks) {
  const events = [];
  const record =
    (_, name) =>
    (...args) =>
      void events.push([name, ...args]);
  const tokenizer = new Class({ decodeEntities: false }, new Proxy({}, { get: record }));
  for (const chunk of chunks) tokenizer.write(chunk);
  tokenizer.end();
  return events;
}

test("the searching tokenizer reports what htmlparser2's does", () => {
  const scrap = fc.constantFrom(..."<a |</a|<|>|/>|=|\"|'|<!--|-->|<!|<![CDATA[|]]>|<script>|text|é€| ".split("|"));
  const chunk = fc.array(scrap, { maxLength: 12 }).map((scraps) => scraps.join(""));
  const agree = (chunks) => {
    expect(eventsOf(SearchingTokenizer, chunks)).toEqual(eventsOf(Tokenizer, chunks));
  };
  fc.assert(fc.property(fc.array(chunk, { maxLength: 3 }), agree), { seed: 1, numRuns: 1000 });
});

test("htmlparser2 still calls the method that is replaced", () => {
  const search = vi.spyOn(SearchingTokenizer.prototype, "fastForwardTo");
  eventsOf(SearchingTokenizer, ['<a href="/menu">Menu</a>']);
  expect(search.mock.calls).toEqual([['"'.charCodeAt(0)], ["<".charCodeAt(0)]]);
  search.mockRestore();
});
