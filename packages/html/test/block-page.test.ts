import { expect, test } from "vitest";
import { PageTree } from "../src/page-tree.ts";
import { isNotice } from "../src/site/block-page.ts";

test.each([
  ["Oops! Something went wrong", true],
  ["The page you requested does not exist", true],
  ["The page you are looking for doesn't exist", true],
  ["Sorry, this page isn’t available", true],
  ["How I knew that something went wrong at sea", false],
  ["Why my landing page is not available in Spain", false],
])("whether %j is a bare notice", (heading, expected) => {
  expect(isNotice(new PageTree(`<h1>${heading}</h1>`))).toBe(expected);
});
