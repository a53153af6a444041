import { compareSpans, concatMap, firstAtLeast, type Page, type Span } from "@wrapsmith/core";
import { compileAncestor, compileStep, isVisible, type NodeTest } from "./conditions.ts";
import type { Path } from "./path.ts";
import { take } from "./take.ts";

/** Whether `node` is a child of the scope's element, or one of the siblings that the scope is a run of. */
export function isAtTop(node: number, scope: Span): boolean {
  const parent = scope.page.parent(node);
  return node !== scope.element && (parent === scope.element || parent < scope.first);
}

/** Compiles a path once into the function that executes it. */
export function compilePath(path: Path): (scope: Span) => Span[] {
  const select = compileSelection(path);
  const parts = (page: Page, nodes: readonly number[]): Span[] =>
    concatMap(nodes, (node) => take(page, node, path.take, path.blank));
  if (!path.before) {
    // The parts of nested elements interleave.
    const mayInterleave = path.take && !("attribute" in path.take);
    return (scope) =>
      mayInterleave ? parts(scope.page, select(scope)).sort(compareSpans) : parts(scope.page, select(scope));
  }
  const onPage = (page: Page): number[] => select(page.root);
  return ({ page, first }) => {
    const matches = page.cached(onPage);
    const node = matches[firstAtLeast(matches, first) - 1];
    if (node === undefined || page.holds(node, first)) return [];
    return path.before === "adjacent" && hasTextBetween(page, node, first) ? [] : parts(page, [node]);
  };
}

export function hasTextBetween(page: Page, element: number, node: number): boolean {
  for (let between = page.last(element) + 1; between < node; between++) {
    if (page.isText(between) && !page.isBlank(between)) return true;
  }
  return false;
}

function compileSelection({ steps, rooted, within = [], notWithin = [], visible }: Path): (scope: Span) => number[] {
  const tests = steps.map(compileStep).reverse();
  const tag = steps.at(-1)?.tag ?? "";
  const [required, forbidden] = [within.map(compileAncestor), notWithin.map(compileAncestor)];

  const endsPath = (target: number, scope: Span): boolean => {
    let node = target;
    for (let level = 0; level < tests.length; level++) {
      if (level > 0) node = scope.page.parent(node);
      if (node < scope.first || !(tests[level] as NodeTest)(node, scope)) return false;
    }
    return (!rooted || isAtTop(node, scope)) && (!visible || isVisible(target, scope));
  };

  return (scope) => {
    let nodes = scope.page.namedIn(tag, scope);
    for (const ancestor of required) nodes = nodes.filter(ancestor(scope));
    for (const ancestor of forbidden) {
      const isBelow = ancestor(scope);
      nodes = nodes.filter((node) => !isBelow(node));
    }
    return nodes.filter((node) => endsPath(node, scope));
  };
}
