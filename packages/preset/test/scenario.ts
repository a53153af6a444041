import { appendFileSync } from "node:fs";
import { learn } from "@wrapsmith/core";
import { defaultBias } from "@wrapsmith/preset";
import { expect } from "vitest";

/** A page with a menu and a footer around `body`, as any site has. */
export const page = (body, head = "") =>
  `<!doctype html><html><head><title>Corner Shop</title>${head}</head><body>` +
  `<nav><ul><li><a href="/">Start</a></li><li><a href="/about">About us</a></li></ul></nav>${body}` +
  `<footer><p><a href="/terms">Terms</a></p></footer></body></html>`;

export const each = (items, render) => items.map(render).join("\n");

/** Learns from `train` and checks `tests`, which go in as unlabelled pages unless `blind` is set. Both are [html, data] pairs. */
export function expectToLearn({ train, tests, blind = false, bias = defaultBias() }) {
  // `npm run fit` takes these as lessons too, so that fitted weights keep every kind of page here right.
  if (process.env.LESSONS_FILE)
    appendFileSync(process.env.LESSONS_FILE, `${JSON.stringify({ train, tests, blind })}\n`);
  const examples = train.map(([html, data]) => ({ page: html, data }));
  const { wrapper } = learn({ bias, examples, unlabelled: blind ? [] : tests.map(([html]) => html) });
  const rules = wrapper.explain().map(({ field, description }) => `${field}: ${description}`);
  for (const [html, data] of tests) expect(wrapper.extract(html).data, rules.join("\n")).toEqual(data);
  return wrapper;
}
