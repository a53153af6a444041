import type { Wrapper } from "@wrapsmith/core";
import { printable } from "./streams.ts";

/** Each field with the builders that made its rule, and under it the rule in plain words. */
export function explanation(wrapper: Wrapper): string {
  const entries = wrapper.explain().map(({ field, description, builders }) => {
    return `${field}${builders.length > 0 ? ` (${builders.join(", ")})` : ""}\n  ${description}`;
  });
  return printable(entries.join("\n"));
}
