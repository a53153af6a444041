import type { PageInput, Wrapper } from "@wrapsmith/core";
import { diffRules, type RuleChange } from "./rules.ts";
import { diffValues, type ValueChange } from "./values.ts";

export interface Diff {
  readonly rules: readonly RuleChange[];
  readonly values: readonly ValueChange[];
}

/** The rules that differ between two wrappers, and the values that differ on these pages. */
export function diff(before: Wrapper, after: Wrapper, pages: Iterable<PageInput> = []): Diff {
  const values = Array.from(pages, (page) => diffValues(before, after, page)).flat();
  return { rules: diffRules(before, after), values };
}
