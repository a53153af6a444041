import type { Page } from "@wrapsmith/core/builder";
import nthCheck from "nth-check";

type Pseudo = (node: number, argument?: string | null) => boolean;

/** The pseudo-classes that count siblings. css-select's own count afresh for each, which is quadratic in a long list. */
export function positionPseudos(page: Page, spend: (steps: number) => void): Record<string, Pseudo | string> {
  const checks = new Map<string, (index: number) => boolean>();
  const nth =
    (indexes: (page: Page) => Int32Array): Pseudo =>
    (node, argument) => {
      spend(1);
      const formula = argument ?? "";
      const check = checks.get(formula) ?? nthCheck(formula);
      checks.set(formula, check);
      return check(page.cached(indexes)[node] as number);
    };
  return {
    "nth-child": nth(children),
    "nth-last-child": nth(childrenFromEnd),
    "nth-of-type": nth(ofType),
    "nth-last-of-type": nth(ofTypeFromEnd),
    "last-child": ":nth-last-child(1)",
    "only-child": ":first-child:last-child",
    "first-of-type": ":nth-of-type(1)",
    "last-of-type": ":nth-last-of-type(1)",
    "only-of-type": ":first-of-type:last-of-type",
  };
}

const children = (page: Page): Int32Array => siblingIndexes(page, false, false);
const childrenFromEnd = (page: Page): Int32Array => siblingIndexes(page, false, true);
const ofType = (page: Page): Int32Array => siblingIndexes(page, true, false);
const ofTypeFromEnd = (page: Page): Int32Array => siblingIndexes(page, true, true);

function siblingIndexes(page: Page, byTag: boolean, fromEnd: boolean): Int32Array {
  const indexes = new Int32Array(page.size);
  for (let parent = 0; parent < page.size; parent++) {
    if (page.last(parent) === parent) continue;
    const counts = new Map<string, number>();
    for (const node of fromEnd ? page.children(parent).reverse() : page.children(parent)) {
      const group = byTag ? page.name(node) : "";
      const index = counts.get(group) ?? 0;
      indexes[node] = index;
      counts.set(group, index + 1);
    }
  }
  return indexes;
}
