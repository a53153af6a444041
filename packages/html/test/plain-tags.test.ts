import fc from "fast-check";
import { Tokenizer } from "htmlparser2";
import { afterEach, expect, test, vi } from "vitest";
import { buildTree } from "../src/build-tree.ts";
import * as plainTags from "../src/plain-tags.ts";

afterEach(() => vi.restoreAllMocks());

const SCRAPS = "<a|<p |<pre|</a|</p>|<|>|/>|/|=|b=c|\"|'|<!--|-->|<!|<![CDATA[|]]>|<script>|<svg>|text|é€| |\n";

function treeOf(source) {
  const { tag, table, ...rest } = buildTree(source);
  return { names: Array.from(tag, (own) => table.names[own]), ...rest };
}

test("plain tags give the tree that htmlparser2's tokenizer gives", () => {
  const page = fc.array(fc.constantFrom(...SCRAPS.split("|")), { maxLength: 20, size: "max" });
  const pages = fc.sample(page, { seed: 1, numRuns: 2000 }).map((scraps) => scraps.join(""));
  const trees = pages.map((source) => treeOf(source));
  const noTag = vi.spyOn(plainTags, "endOfTagName").mockReturnValue(-1);
  for (const [index, source] of pages.entries()) expect(trees[index], source).toEqual(treeOf(source));
  expect(noTag).toHaveBeenCalled();
});

test("the tokenizer reads only what is not plain", () => {
  const write = vi.spyOn(Tokenizer.prototype, "write");
  buildTree('<a href="/menu" class=on hidden>Menu</a><br/><!-- end --><p>Bye');
  expect(write.mock.calls).toEqual([["<!-- end --><p>Bye"]]);
});
