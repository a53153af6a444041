import { type Page, parsePage, quote, type Span, WrapsmithError } from "@wrapsmith/core/builder";
import { compile } from "css-select";
import { adapterFor } from "./adapter.ts";
import { type Parsed, parseSelector, RECORD } from "./parse.ts";
import { positionPseudos } from "./positions.ts";

/** A selector's steps on one page. css-select backtracks, so a few combinators could otherwise take years. */
const BUDGET = { base: 20_000_000, perNode: 200 };

type Select = (scope: Span) => readonly number[];

/** Compiles a selector into the function that gives its elements in a scope. Throws if it is not valid. */
export function compileSelector(text: string): Parsed & { readonly select: Select } {
  try {
    const parsed = parseSelector(text);
    const bound = (page: Page): Select => bind(page, text);
    // css-select finds some faults only as it compiles.
    bound(parsePage(""));
    return { ...parsed, select: (scope) => scope.page.cached(bound)(scope) };
  } catch (cause) {
    throw new WrapsmithError(`The CSS selector ${quote(text)} is not valid: ${(cause as Error).message}.`, { cause });
  }
}

function bind(page: Page, text: string): Select {
  // css-select changes the tokens that it compiles.
  const { alternatives, namesScope } = parseSelector(text);
  let left = BUDGET.base + BUDGET.perNode * page.size;
  const spend = (steps: number): void => {
    left -= steps;
    if (left >= 0) return;
    throw new WrapsmithError(
      `The CSS selector ${quote(text)} takes too many steps on this page. Use fewer parts, or ">" for a space.`,
    );
  };
  let record: number | undefined;
  const matches = compile<number, number>(alternatives, {
    adapter: adapterFor(page, spend),
    pseudos: { ...positionPseudos(page, spend), [RECORD]: (node) => node === record },
    // Its caches need nodes to be objects.
    cacheResults: false,
  });

  // Asking again is free, so the budget does not depend on how often a page is read.
  const known = new Map<string, number[]>();
  const search = (scope: Span): number[] => {
    record = scope.element === 0 ? page.children(0)[0] : scope.element;
    const found: number[] = [];
    for (let node = scope.first; node <= scope.last; node++) {
      const counts = node === scope.element ? namesScope : page.last(node) <= scope.last;
      if (counts && matches(node)) found.push(node);
      if (page.name(node) === "template") node = page.last(node);
    }
    known.set(scope.key, found);
    return found;
  };
  return (scope) => (scope.inset ? [] : (known.get(scope.key) ?? search(scope)));
}
