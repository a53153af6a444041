import { firstAtLeast, hidesOutright, type Page, type Span } from "@wrapsmith/core/builder";
import { type Condition, innerStep, type Mark, type Step } from "./path.ts";
import { compileHeading } from "./sections.ts";

export type NodeTest = (node: number, scope: Span) => boolean;

export function compileStep({ tag, where = [] }: Step): NodeTest {
  return where.map(compileCondition).reduce<NodeTest>(
    (earlier, test) => (node, scope) => earlier(node, scope) && test(node, scope),
    (node, { page }) => page.name(node) === tag,
  );
}

export function compileCondition(condition: Condition): NodeTest {
  if ("class" in condition) return (node, { page }) => page.hasClass(node, condition.class);
  if ("notClass" in condition) return (node, { page }) => !page.hasClass(node, condition.notClass);
  if ("nth" in condition) return (node, scope) => positionOf(node, scope, condition.nth < 0) === condition.nth;
  if ("after" in condition) {
    const isPrevious = compileStep(innerStep(condition));
    return (node, scope) => isPrevious(scope.page.previous(node), scope);
  }
  if ("precedes" in condition) {
    const isNext = compileStep(innerStep(condition));
    return (node, scope) => isNext(nextOf(scope.page, node), scope);
  }
  if ("has" in condition) return compileContent(condition.has, condition.marked, true);
  if ("lacks" in condition) return compileContent(condition.lacks, condition.marked, false);
  if ("under" in condition) {
    const isUnder = compileHeading(condition.under);
    return (node, { page }) => isUnder(node, page);
  }
  if ("except" in condition) return (node, { page }) => leadOf(page, node) !== condition.except;
  const { attribute, equals, startsWith, endsWith } = condition;
  return (node, { page }) => {
    if (page.isEncoding(node, attribute)) return true;
    const value = page.attribute(node, attribute);
    if (value === undefined || (equals !== undefined && value !== equals)) return false;
    return (!startsWith || value.startsWith(startsWith)) && (!endsWith || value.endsWith(endsWith));
  };
}

/** The next sibling that is an element, or -1. */
export function nextOf(page: Page, element: number): number {
  const end = page.last(page.parent(element));
  let next = page.last(element) + 1;
  while (next <= end && page.isText(next)) next++;
  return next <= end ? next : -1;
}

/** The first text in an element. */
export function leadOf(page: Page, element: number): string {
  for (let node = element + 1; node <= page.last(element); node++)
    if (page.isText(node) && !page.isBlank(node)) return page.text(node).trim();
  return "";
}

function compileContent(tag: string, mark: Mark | undefined, isWanted: boolean): NodeTest {
  const test = mark && compileCondition(mark);
  const marked = test && ((page: Page): number[] => page.named(tag).filter((node) => test(node, page.root)));
  return (node, { page }) => {
    const all = marked ? page.cached(marked) : page.named(tag);
    return (all[firstAtLeast(all, node + 1)] ?? page.size) <= page.last(node) === isWanted;
  };
}

/** Tests whether a node in a scope lies below an element that matches a step. */
export function compileAncestor(step: Step): (scope: Span) => (node: number) => boolean {
  const [test, key] = [compileStep(step), JSON.stringify(step)];
  return (scope) => {
    const search = (): number[] =>
      outermost(
        scope.page,
        scope.page.namedIn(step.tag, scope).filter((node) => test(node, scope)),
      );
    const known = scope.first === 0 ? scope.page.cached(ancestorsByStep) : undefined;
    const ancestors = known?.get(key) ?? search();
    known?.set(key, ancestors);
    return (node) => isBelowAny(scope.page, ancestors, node);
  };
}

const ancestorsByStep = (): Map<string, number[]> => new Map();

function outermost(page: Page, elements: readonly number[]): number[] {
  let end = -1;
  return elements.filter((node) => {
    if (node <= end) return false;
    end = page.last(node);
    return true;
  });
}

function isBelowAny(page: Page, ancestors: readonly number[], node: number): boolean {
  const count = firstAtLeast(ancestors, node);
  return count > 0 && node <= page.last(ancestors[count - 1] as number);
}

function hiddenElements(page: Page): number[] {
  const hidden: number[] = [];
  for (let node = 1; node < page.size; node++) {
    if (page.isText(node) || !hidesOutright(page, node)) continue;
    hidden.push(node);
    node = page.last(node);
  }
  return hidden;
}

export const isVisible: NodeTest = (node, { page }) =>
  !hidesOutright(page, node) && !isBelowAny(page, page.cached(hiddenElements), node);

const positionsByTag = (): Map<string, Int32Array> => new Map();

/** For the nth element with a tag, its place among its siblings at 2n and their number at 2n + 1. */
function positionsOfTag(page: Page, tag: string): Int32Array {
  const known = page.cached(positionsByTag);
  let positions = known.get(tag);
  if (!positions) {
    const [elements, counts] = [page.named(tag), new Int32Array(page.size)];
    positions = new Int32Array(2 * elements.length);
    for (let at = 0; at < elements.length; at++)
      positions[2 * at] = ++(counts[page.parent(elements[at] as number)] as number);
    for (let at = 0; at < elements.length; at++)
      positions[2 * at + 1] = counts[page.parent(elements[at] as number)] as number;
    known.set(tag, positions);
  }
  return positions;
}

/** An element's place among its siblings with the same tag, counting only those in the scope. */
export function positionOf(node: number, scope: Span, fromEnd: boolean): number {
  const { page } = scope;
  const parent = page.parent(node);
  const elements = page.named(page.name(node));
  const positions = positionsOfTag(page, page.name(node));
  const at = firstAtLeast(elements, node);
  const own = positions[2 * at] as number;
  if (parent >= scope.first && page.last(parent) <= scope.last)
    return fromEnd ? own - (positions[2 * at + 1] as number) - 1 : own;
  // In a run of siblings, the outermost sibling with this tag sets the count.
  const step = fromEnd ? -1 : 1;
  let edge = fromEnd
    ? firstAtLeast(elements, Math.min(scope.last, page.last(parent)) + 1) - 1
    : firstAtLeast(elements, Math.max(scope.first, parent));
  while (edge !== at && page.parent(elements[edge] as number) !== parent) edge += step;
  return own - (positions[2 * edge] as number) + step;
}
