import { learn } from "@wrapsmith/core";
import { defaultBias } from "@wrapsmith/preset";
import { describe, expect, test } from "vitest";
import { SITES } from "./judged-pages.js";

const taught = (examples, unlabelled = []) =>
  learn({ bias: defaultBias(), examples: examples.map(([page, data]) => ({ page, data })), unlabelled }).wrapper;

describe.each(Object.entries(SITES))("%s", (_, { examples, unlabelled, tests }) => {
  const wrapper = taught(examples, unlabelled);

  test.each(tests)("%s", (_, page, data, ...warnings) => {
    const wanted = warnings.map((warning) => {
      const [, field, kind, words] = warning.match(/^(\S+) (\w+): (.*)/);
      return { field, kind, message: expect.stringContaining(words) };
    });
    const result = wrapper.extract(page);
    expect(result.warnings).toMatchObject(wanted);
    expect(result.data).toEqual(data);
  });
});
