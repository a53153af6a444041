import {
  compareSpans,
  firstAtLeast,
  hasTextBetween,
  isStruck,
  type Page,
  pulse,
  type Span,
} from "@wrapsmith/core/builder";
import { compileAncestor, compileStep, isVisible, type NodeTest } from "./conditions.ts";
import { definitionsOf } from "./definitions.ts";
import type { Path } from "./path.ts";
import { pieces, take } from "./take.ts";

/** Whether `node` is a child of the scope's element, or one of the siblings that the scope is a run of. */
export function isAtTop(node: number, scope: Span): boolean {
  const parent = scope.page.parent(node);
  return node !== scope.element && (parent === scope.element || parent < scope.first);
}

const NONE: readonly number[] = [];

/** The parts of nested elements interleave. */
const mayInterleave = ({ take }: Path): boolean => take !== undefined && !("attribute" in take);

/** Compiles a path once into the function that executes it, which may stop once it has the `wanted` spans. */
export function compilePath(path: Path): (scope: Span, wanted?: number) => Span[] {
  const { also, dividedBy, otherwise } = path;
  if (also) {
    const both = [path.steps, path.steps.with(-1, also)].map((steps) =>
      compilePath({ ...path, also: undefined, steps }),
    );
    return (scope) => both.flatMap((find) => find(scope)).sort(compareSpans);
  }
  if (otherwise) {
    const find = compilePath({ ...path, otherwise: undefined });
    const standIns = otherwise.map((step) => compilePath({ ...path, otherwise: undefined, steps: [step] }));
    return (scope, wanted) => {
      const found = find(scope, wanted);
      return found.length > 0 ? found : nearFirst(standIns.flatMap((own) => own(scope)).sort(compareSpans));
    };
  }
  if (dividedBy) {
    const find = compilePath({ ...path, dividedBy: undefined });
    return (scope, wanted) =>
      find(scope, mayInterleave(path) ? Infinity : wanted).flatMap((span) => pieces(span, dividedBy));
  }
  if (path.defined) {
    const find = compilePath({ ...path, defined: false });
    return (scope, wanted) => find(definitionsOf(scope) ?? scope, wanted);
  }
  const testIn = compileTest(path);
  const tag = path.steps.at(-1)?.tag ?? "";
  if (!path.before) {
    const [{ take: part, blank }, isInterleaved] = [path, mayInterleave(path)];
    return (scope, wanted = Infinity) => {
      const { page, first, last } = scope;
      const candidates = scope.inset ? NONE : page.named(tag);
      let found: Span[] | undefined;
      let matches: NodeTest | undefined;
      pulse();
      for (let at = firstAtLeast(candidates, first); at < candidates.length; at++) {
        const node = candidates[at] as number;
        if (node > last) break;
        matches ??= testIn(scope);
        if (page.last(node) > last || !matches(node, scope)) continue;
        const parts = take(page, node, part, blank);
        if (!found) found = parts;
        else for (const own of parts) found.push(own);
        if (found.length < wanted) continue;
        // Nothing that is found later can come before a part that lies before the next element.
        if (!isInterleaved || (wanted === 1 && (parts[0]?.first ?? Infinity) < (candidates[at + 1] ?? 0))) break;
      }
      return found && isInterleaved ? found.sort(compareSpans) : (found ?? []);
    };
  }
  const onPage = (page: Page): number[] => {
    const matches = testIn(page.root);
    return page.named(tag).filter((node) => matches(node, page.root));
  };
  return ({ page, first }) => {
    const matches = page.cached(onPage);
    const node = matches[firstAtLeast(matches, first) - 1];
    if (node === undefined || page.holds(node, first)) return [];
    return path.before === "adjacent" && hasTextBetween(page, node, first)
      ? []
      : take(page, node, path.take, path.blank);
  };
}

/** Namesakes that are further off belong to something else, such as a reply inside a post. A new price may be anywhere. */
function nearFirst(found: Span[]): Span[] {
  const [first] = found;
  if (!first || isStruck(first.page, first.trimmed.first, true)) return found;
  return found.filter((own) => first.page.holds(first.page.parent(first.first), own.first));
}

function compileTest({ steps, rooted, within = [], notWithin = [], visible }: Path): (scope: Span) => NodeTest {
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

  if (required.length + forbidden.length === 0) return () => endsPath;
  return (scope) => {
    const isBelowRequired = required.map((ancestor) => ancestor(scope));
    const isBelowForbidden = forbidden.map((ancestor) => ancestor(scope));
    return (node) => {
      for (const isBelow of isBelowRequired) if (!isBelow(node)) return false;
      for (const isBelow of isBelowForbidden) if (isBelow(node)) return false;
      return endsPath(node, scope);
    };
  };
}
