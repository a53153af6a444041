import { compareSpans, firstAtLeast, hasTextBetween, type Page, type Span } from "@wrapsmith/core/builder";
import { compileAncestor, compileStep, isVisible, type NodeTest } from "./conditions.ts";
import { definitionsOf } from "./definitions.ts";
import type { Path } from "./path.ts";
import { pieces, take } from "./take.ts";

/** Whether `node` is a child of the scope's element, or one of the siblings that the scope is a run of. */
export function isAtTop(node: number, scope: Span): boolean {
  const parent = scope.page.parent(node);
  return node !== scope.element && (parent === scope.element || parent < scope.first);
}

/** Compiles a path once into the function that executes it, which may stop once it has the `wanted` spans. */
export function compilePath(path: Path): (scope: Span, wanted?: number) => Span[] {
  const { dividedBy, otherwise } = path;
  if (otherwise) {
    const find = compilePath({ ...path, otherwise: undefined });
    const standIns = otherwise.map((step) => compilePath({ ...path, otherwise: undefined, steps: [step] }));
    return (scope, wanted) => {
      const found = find(scope, wanted);
      return found.length > 0 ? found : standIns.flatMap((own) => own(scope)).sort(compareSpans);
    };
  }
  if (dividedBy) {
    const find = compilePath({ ...path, dividedBy: undefined });
    return (scope, wanted) => find(scope, wanted).flatMap((span) => pieces(span, dividedBy));
  }
  if (path.defined) {
    const find = compilePath({ ...path, defined: false });
    return (scope, wanted) => find(definitionsOf(scope) ?? scope, wanted);
  }
  const testIn = compileTest(path);
  const tag = path.steps.at(-1)?.tag ?? "";
  if (!path.before) {
    // The parts of nested elements interleave.
    const mayInterleave = path.take && !("attribute" in path.take);
    return (scope, wanted = Infinity) => {
      const candidates = scope.page.namedIn(tag, scope);
      const found: Span[] = [];
      if (candidates.length === 0) return found;
      const matches = testIn(scope);
      for (const node of candidates) {
        if (!matches(node)) continue;
        for (const part of take(scope.page, node, path.take, path.blank)) found.push(part);
        if (found.length >= wanted && !mayInterleave) break;
      }
      return mayInterleave ? found.sort(compareSpans) : found;
    };
  }
  const onPage = (page: Page): number[] => page.named(tag).filter(testIn(page.root));
  return ({ page, first }) => {
    const matches = page.cached(onPage);
    const node = matches[firstAtLeast(matches, first) - 1];
    if (node === undefined || page.holds(node, first)) return [];
    return path.before === "adjacent" && hasTextBetween(page, node, first)
      ? []
      : take(page, node, path.take, path.blank);
  };
}

function compileTest({
  steps,
  rooted,
  within = [],
  notWithin = [],
  visible,
}: Path): (scope: Span) => (node: number) => boolean {
  const tests = steps.map(compileStep).reverse();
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
    if (required.length + forbidden.length === 0) return (node) => endsPath(node, scope);
    const isBelowRequired = required.map((ancestor) => ancestor(scope));
    const isBelowForbidden = forbidden.map((ancestor) => ancestor(scope));
    return (node) => {
      for (const isBelow of isBelowRequired) if (!isBelow(node)) return false;
      for (const isBelow of isBelowForbidden) if (isBelow(node)) return false;
      return endsPath(node, scope);
    };
  };
}
